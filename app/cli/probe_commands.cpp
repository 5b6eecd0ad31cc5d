// The commands that describe one probe with no GPU: peak and kernel.
#include <boost/algorithm/string.hpp>

#include "app/cli/command.hpp"
#include "core/peaks/products.hpp"
#include "core/report/facts.hpp"
#include "core/results/described_records.hpp"
#include "kernels/kernel_source.hpp"

namespace warpscope::cli {
namespace {

std::string peak_json(const Probe& probe, const Peak& peak) {
    const bool known = peak.throughput.has_value();
    return json_document({{"probe", probe.id},
                          {"peak_per_clk_per_sm", record_json::write(peak.throughput)},
                          {"source", (known ? peak.source : peak.arithmetic).text(english_data)},
                          {"arithmetic", known ? peak.arithmetic.english() : ""},
                          {"standing", known ? confidence_key(peak.confidence) : "unknown"},
                          {"note", peak.note.english()},
                          {"uncut_per_clk_per_sm", record_json::write(peak.full_rate)}});
}

ExitStatus print_peak(const Arguments& arguments, const Environment& environment) {
    const Probe& probe = arguments.probe(0);
    const std::string name = boost::trim_copy(arguments.options.at("gpu"));
    std::vector<DeviceInfo> gpus = gpus_named(name);
    if (const std::optional<ComputeCapability> cc = arguments.compute_capability("cc")) {
        std::erase_if(gpus, [&](const DeviceInfo& gpu) { return gpu.cc != cc; });
        gpus = gpus.size() == 1 ? gpus : std::vector<DeviceInfo>{{name, *cc}};
    }
    Assessment assessment(probe, gpus.size() == 1 ? gpus.front() : DeviceInfo{name});
    if (gpus.size() != 1) {
        std::vector<Message> names;
        std::ranges::transform(gpus, std::back_inserter(names), &DeviceInfo::name);
        assessment.peak = {
            .arithmetic =
                gpus.empty()
                    ? Message::tr("The name is not recognised; give the compute capability with --cc")
                    : Message::tr("\"%1\" fits several GPUs: %2").with(name, listed(names))};
    }
    if (arguments.has("json")) {
        environment.out << peak_json(probe, assessment.peak);
        return ExitStatus::done;
    }
    Table table{{{"Probe"}, {probe.id}},
                {{{"GPU"}, {gpus.size() == 1 ? device_summary(gpus.front()) : name}}}};
    for (const auto& [fact, value] : peak_facts(assessment)) {
        table.rows.insert(table.rows.end(), value.empty() ? 0 : 1, {{fact}, {value}});
    }
    environment.out << render(table, TableFormat::table);
    return ExitStatus::done;
}

ExitStatus print_kernel(const Arguments& arguments, const Environment& environment) {
    const Probe& probe = arguments.probe(0);
    const ComputeCapability cc = arguments.compute_capability("arch").value_or(ComputeCapability{});
    const int chains =
        arguments.number("chains", 1, probe.chains.highest).value_or(default_sweep(probe).chains.back());
    const std::string format = arguments.choice("format", {"ptx", "sass", "cu"});
    if (const Reason why = probe.why_unavailable(cc); !why.empty()) {
        throw Failure(ExitStatus::bad_usage, probe.id + ": " + why.english);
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
            .options = {{"gpu", "NAME",
                         "The GPU's name, as the driver gives it, or a short one such as 5090.", true},
                        {"cc", "X.Y", "Its compute capability. By default it follows from the name."},
                        {"json", "", "Print a JSON object."}},
            .example = "mma.m16n8k16.f16.f32 --gpu \"RTX 4090\"",
            .perform = print_peak};
}

Command kernel_command() {
    return {.name = "kernel",
            .operands = "ID",
            .fewest_operands = 1,
            .most_operands = 1,
            .summary = "Print a probe's kernel. Needs no GPU.",
            .options = {{"arch", "SM", "The target, such as sm_90a.", true},
                        {"chains", "N",
                         "Independent chains per warp (ILP). Default: the highest of the default sweep."},
                        {"format", "F",
                         "ptx (default); sass, which needs ptxas and nvdisasm; or cu, one file for nvcc."}},
            .example = "wgmma.m64n256k16.f16.f32.ss --arch sm_90a --format sass",
            .perform = print_kernel};
}

}  // namespace warpscope::cli
