// The commands that describe one probe with no GPU: peak and kernel.
#include <ostream>

#include <boost/algorithm/string/trim.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/peaks/peak.hpp"
#include "core/peaks/products.hpp"
#include "core/report/text_table.hpp"
#include "core/results/json_text.hpp"
#include "kernels/kernel_source.hpp"

namespace warpscope::cli {
namespace {

std::string peak_json(const Probe& probe, const Peak& peak) {
    const auto number = [](std::optional<PerClkPerSm> rate) {
        return rate ? boost::json::value(rate->value) : boost::json::value();
    };
    return json_document({{"probe", probe.id},
                          {"peak_per_clk_per_sm", number(peak.rate)},
                          {"source", peak.rate ? peak.source : peak.arithmetic.english()},
                          {"arithmetic", peak.rate ? peak.arithmetic.english() : ""},
                          {"standing", peak.rate ? describe(peak.standing).english() : "unknown"},
                          {"note", peak.note},
                          {"uncut_per_clk_per_sm", number(peak.uncut_rate)}});
}

std::string datasheet_line(const Probe& probe, const DeviceInfo& device) {
    const std::optional<DatasheetFigure> figure = datasheet_figure(probe, device);
    if (!figure) {
        return {};
    }
    const char* unit = probe.is_floating_point() ? "TFLOPS" : "TOPS";
    std::string line = figure->product;
    line += figure->dense_tera
                ? fmt::format(", {} {}{}", *figure->dense_tera, probe.sparse ? "dense " : "", unit)
                : "";
    line += figure->sparse_tera ? fmt::format(", {} sparse {}", *figure->sparse_tera, unit) : "";
    line += figure->clock ? fmt::format(" at {} MHz", figure->clock->value) : "";
    return line + "; " + figure->source;
}

std::string peak_text(const Probe& probe, const DeviceInfo& device, const Peak& peak) {
    std::string text;
    const auto add = [&](const char* label, const std::string& value) {
        text += value.empty() ? "" : fmt::format("{:<11}{}\n", label, printable(value));
    };
    add("Probe", probe.id);
    add("GPU", device.name + (device.cc.major > 0 ? ", compute capability " + device.cc.text() : ""));
    if (peak.rate) {
        add("Peak",
            fmt::format("{} {} a clock an SM ({})", english_number({peak.rate->value}),
                        probe.multiply_add ? "multiply-adds" : "operations", peak.arithmetic.english()));
        add("Standing", describe(peak.standing).english());
    } else {
        add("Peak", "unknown or none. " + peak.arithmetic.english());
    }
    add("Uncut",
        peak.uncut_rate ? english_number({peak.uncut_rate->value}) + " on the chip's best products" : "");
    add("Source", peak.source);
    add("Note", peak.note);
    add("Datasheet", datasheet_line(probe, device));
    return text;
}

ExitStatus print_peak(const Arguments& arguments, const Environment& environment) {
    const Probe& probe = arguments.probe(0);
    DeviceInfo device{.name = boost::trim_copy(arguments.options.at("gpu"))};
    Peak peak{.arithmetic = Message::tr("The name is not recognised; give the compute capability with --cc")};
    if (const auto cc = arguments.has("cc") ? arguments.compute_capability("cc")
                                            : compute_capability_from_name(device.name)) {
        device.cc = *cc;
        peak = theoretical_peak(probe, device);
    }
    environment.out << (arguments.has("json") ? peak_json(probe, peak) : peak_text(probe, device, peak));
    return ExitStatus::done;
}

ExitStatus print_kernel(const Arguments& arguments, const Environment& environment) {
    const Probe& probe = arguments.probe(0);
    const ComputeCapability cc = arguments.compute_capability("arch").value_or(ComputeCapability{});
    const int chains =
        arguments.number("chains", 1, chain_limit(probe)).value_or(default_sweep(probe).chains.back());
    const std::string format = arguments.choice("format", {"ptx", "sass", "cu"});
    if (const Availability offered = availability(probe, cc); !offered.available) {
        throw Failure(ExitStatus::bad_usage, probe.id + ": " + offered.reason.english());
    }
    if (format == "cu") {
        environment.out << kernel_reproducer(probe, cc, chains);
    } else {
        environment.out << (format == "ptx" ? kernel_ptx : kernel_sass)(probe, cc, chains);
    }
    return ExitStatus::done;
}

}  // namespace

Command peak_command() {
    return {.name = "peak",
            .operands = "ID",
            .fewest_operands = 1,
            .most_operands = 1,
            .summary = "Print a probe's theoretical peak on any GPU, with its source.",
            .options = {{"gpu", "NAME", "The GPU's name, as the driver or a shop gives it.", true},
                        {"cc", "X.Y", "Its compute capability. Default: told from the name."},
                        {"json", "", "Print a JSON object."}},
            .example = "mma.m16n8k16.f16.f32 --gpu \"RTX 4090\"",
            .perform = print_peak};
}

Command kernel_command() {
    return {
        .name = "kernel",
        .operands = "ID",
        .fewest_operands = 1,
        .most_operands = 1,
        .summary = "Print a probe's kernel. Needs no GPU.",
        .options = {{"arch", "SM", "The target, such as sm_90a.", true},
                    {"chains", "N", "Independent chains in each warp. Default: the most that run sweeps."},
                    {"format", "F",
                     "ptx (default); sass, which needs ptxas and nvdisasm; or cu, one file for nvcc."}},
        .example = "wgmma.m64n256k16.f16.f32.ss --arch sm_90a --format sass",
        .perform = print_kernel};
}

}  // namespace warpscope::cli
