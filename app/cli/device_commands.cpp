// The commands that say what there is to measure: devices and list.
#include <algorithm>
#include <ostream>

#include <boost/algorithm/string.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/device_choice.hpp"
#include "core/report/text_table.hpp"
#include "core/results/json_text.hpp"

namespace warpscope::cli {
namespace {

struct Standing {
    std::string architecture = "unknown";
    /// For scripts, and the same for people.
    std::string proven = "unknown";
    std::string explanation = "not in the tables: it can be measured, but has no peaks";
};

Standing standing_of(ComputeCapability cc) {
    const Architecture* known = find_architecture(cc);
    if (known == nullptr) {
        return cc < architectures().front().cc ? Standing{.explanation = "too old to be measured"}
                                               : Standing{};
    }
    if (known->proven == Proven::run) {
        return {known->name, "run", "run on hardware"};
    }
    if (known->proven == Proven::audited) {
        return {known->name, "audited", "assembled and audited, not yet run on hardware"};
    }
    return {known->name, "assembled", "assembled only, not yet audited or run on hardware"};
}

ExitStatus print_devices(const Arguments& arguments, const Environment& environment) {
    const LiveDevices live = find_and_report_devices(environment);
    boost::json::array listed;
    TextTable table{
        .columns = {"Device", "Name", "CC", "Architecture", "SMs", "Max MHz", "Driver", "Kernels"}};
    for (const auto& backend : live.backends) {
        const DeviceInfo& device = backend->device();
        const Standing standing = standing_of(device.cc);
        const std::optional<Megahertz> clock = device.max_sm_mhz;
        table.rows.push_back({std::to_string(listed.size()), device.name, device.cc.text(),
                              standing.architecture, Message::Number{static_cast<double>(device.sms)},
                              clock ? TableCell(Message::Number{clock->value}) : TableCell(), device.driver,
                              standing.explanation});
        listed.push_back({{"index", listed.size()},
                          {"name", device.name},
                          {"cc", device.cc.text()},
                          {"architecture", standing.architecture},
                          {"sms", device.sms},
                          {"max_sm_mhz", clock ? boost::json::value(clock->value) : boost::json::value()},
                          {"driver", device.driver},
                          {"cuda", device.cuda},
                          {"proven", standing.proven}});
    }
    if (arguments.has("json")) {
        environment.out << json_document(listed);
    } else if (!listed.empty()) {
        environment.out << render(table, TableFormat::table);
    }
    require_a_gpu(live);
    return ExitStatus::done;
}

/// Empty with no --cc and no GPU.
std::optional<ComputeCapability> capability_to_list(const Arguments& arguments,
                                                    const Environment& environment) {
    if (arguments.has("cc") && arguments.has("device")) {
        throw Failure(ExitStatus::bad_usage, "Give --cc or --device, not both");
    }
    if (arguments.has("cc")) {
        return arguments.compute_capability("cc");
    }
    const LiveDevices live = find_and_report_devices(environment);
    if (live.backends.empty() && !arguments.has("device") && !arguments.has("ssh") && !arguments.has("via")) {
        environment.err << "No GPU, so this is the whole catalog; --cc narrows it to one architecture.\n";
        return std::nullopt;
    }
    return live.backends[chosen_device(arguments, live)]->device().cc;
}

ExitStatus print_probes(const Arguments& arguments, const Environment& environment) {
    const std::optional<ComputeCapability> cc = capability_to_list(arguments, environment);
    boost::json::array listed;
    TextTable table{.columns = {"Probe", "Type", cc ? "On " + sm_name(*cc) : "Targets"}};
    std::vector<std::string> words;
    boost::split(words, boost::join(arguments.operands, " "), boost::is_space());
    for (const Probe& probe : catalog()) {
        if (!std::ranges::all_of(words,
                                 [&](const std::string& text) { return boost::icontains(probe.id, text); })) {
            continue;
        }
        const Availability offered = cc ? availability(probe, *cc) : Availability{};
        const bool emulated = cc && offered.available && probe.emulated_on.contains(*cc);
        listed.push_back({{"probe", probe.id},
                          {"available", offered.available},
                          {"reason", offered.reason.english()},
                          {"emulated", emulated},
                          {"targets", probe.targets.text()}});
        std::string state = offered.available ? "available" : offered.reason.english();
        state += emulated ? ", emulated" : "";
        table.rows.push_back({probe.id, probe.type_label, cc ? state : probe.targets.text()});
    }
    environment.out << (arguments.has("json") ? json_document(listed) : render(table, TableFormat::table));
    if (cc && !arguments.has("json")) {
        const Standing standing = standing_of(*cc);
        environment.out << fmt::format("\n{} ({}): {}.\n", sm_name(*cc), standing.architecture,
                                       standing.explanation);
    }
    return ExitStatus::done;
}

Option json_list_option() {
    return {"json", "", "Print a JSON list."};
}

}  // namespace

Command devices_command() {
    return {.name = "devices",
            .summary = "List the GPUs of this machine.",
            .options = {json_list_option()},
            .example = "--json",
            .perform = print_devices};
}

Command list_command() {
    return {.name = "list",
            .operands = "[TEXT...]",
            .most_operands = Command::any_number,
            .summary = "List the probes whose ids hold every TEXT, and whether a GPU has them.",
            .options = {{"cc", "X.Y", "For this compute capability, with no GPU needed."},
                        {"device", "N", "For this GPU of the machine. Default: 0."},
                        json_list_option()},
            .example = "wgmma bf16 --cc 9.0",
            .perform = print_probes};
}

}  // namespace warpscope::cli
