// The commands that say what there is to measure: devices and list.
#include <boost/algorithm/string.hpp>

#include "app/cli/device_choice.hpp"
#include "core/machine/product_search.hpp"
#include "core/probes/catalog/query.hpp"
#include "core/results/measure/source.hpp"
#include "core/results/records/described_records.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::cli {
namespace {

std::string architecture_name(ComputeCapability cc) {
    const Architecture* known = find_architecture(cc);
    return known != nullptr ? known->name : "unknown";
}

ExitStatus print_devices(const Arguments& arguments, const Environment& environment) {
    const LiveDevices live = find_and_report_devices(environment);
    boost::json::array entries;
    Table table{
        {{"Device"}, {"Name"}, {"CC"}, {"Architecture"}, {"SMs"}, {"Rated MHz"}, {"Driver"}, {"Kernels"}}};
    for (const auto& backend : live.backends) {
        const DeviceInfo& device = backend->device();
        const Architecture* known = find_architecture(device.cc);
        table.rows.push_back({{std::to_string(entries.size())},
                              {device.name},
                              {device.cc.text()},
                              {architecture_name(device.cc)},
                              number_cell(device.sms),
                              number_cell(value_of(device.max_sm_mhz), 0),
                              {device.driver},
                              {kernel_status(device.cc)}});
        entries.push_back({{"index", entries.size()},
                           {"name", device.name},
                           {"cc", device.cc.text()},
                           {"architecture", architecture_name(device.cc)},
                           {"sms", device.sms},
                           {"max_sm_mhz", record_json::write(device.max_sm_mhz)},
                           {"driver", device.driver},
                           {"cuda", device.cuda},
                           {"proven", known != nullptr ? std::array{"assembled", "audited", "run"}.at(
                                                             static_cast<int>(verification_of(*known)))
                                                       : "unknown"}});
    }
    if (arguments.has("json")) {
        environment.out << json_document(entries);
    } else if (!entries.empty()) {
        environment.out << render(table, TableFormat::table);
    }
    require_a_gpu(live);
    return ExitStatus::done;
}

/// That of a GPU among the words, such as 4090 or sm_61.
ComputeCapability capability_of_named(const std::string& gpu) {
    const ProductChoice choice = choose_product(gpu);
    const std::vector<const DeviceInfo*> fitting =
        choice.product != nullptr ? std::vector{choice.product} : products_fitting(gpu);
    if (std::ranges::any_of(fitting, [&](const DeviceInfo* one) { return one->cc != fitting.front()->cc; })) {
        throw Failure(ExitStatus::bad_usage, choice.note.english());
    }
    return fitting.at(0)->cc;
}

/// Empty if no GPU is named and there is none.
std::optional<ComputeCapability> capability_to_list(const Arguments& arguments, const Query& query,
                                                    const Environment& environment) {
    if (arguments.has("cc") && arguments.has("device")) {
        throw Failure(ExitStatus::bad_usage, "Give --cc or --device, not both");
    }
    if (query.gpus.size() > (arguments.has("cc") || arguments.has("device") ? 0U : 1U)) {
        throw Failure(ExitStatus::bad_usage,
                      "list takes one GPU, and \"" + query.gpus.back() +
                          "\" names a second one. The command \"compare\" takes several");
    }
    if (!query.gpus.empty()) {
        return capability_of_named(query.gpus.front());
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
    const Query query = read_query(boost::join(arguments.operands, " "));
    const std::optional<ComputeCapability> cc = capability_to_list(arguments, query, environment);
    std::vector<ProbeRef> probes = Catalog::built_in().search(query.instruction);
    const auto is_missing = [&](const ProbeRef& probe) { return cc && !probe->why_unavailable(*cc).empty(); };
    // Where the GPU has none of them, the reasons are the answer.
    const bool shows_all =
        arguments.has("all") || arguments.has("json") || std::ranges::all_of(probes, is_missing);
    const std::size_t left_out = shows_all ? 0 : std::erase_if(probes, is_missing);
    boost::json::array entries;
    Table table{{{"Probe"}, {"Type"}, {cc ? "On " + sm_name(*cc) : "Targets"}}};
    for (const ProbeRef& probe : probes) {
        const Reason why = cc ? probe->why_unavailable(*cc) : Reason();
        const bool emulated = cc && why.empty() && probe->emulated_on.contains(*cc);
        entries.push_back({{"probe", probe->id},
                           {"available", why.empty()},
                           {"reason", why.english},
                           {"emulated", emulated},
                           {"targets", probe->targets.text()}});
        const std::string state = emulated ? "emulated" : why.empty() ? "available" : why.english;
        table.rows.push_back({{probe->id}, {probe->type_label}, {cc ? state : probe->targets.text()}});
    }
    if (entries.empty()) {
        environment.err << "No probe matches all of those words.\n";
    }
    if (cc) {
        table.notes = {
            labelled(Message::tr("Kernels for %1").with(architecture_text(*cc)), kernel_status(*cc))};
    }
    if (left_out > 0) {
        table.notes.emplace(table.notes.begin(), "Left out, since they need another GPU: " +
                                                     std::to_string(left_out) + ". --all lists them too.");
    }
    environment.out << (arguments.has("json") ? json_document(entries) : render(table, TableFormat::table));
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
            .summary = "List the probes that fit every TEXT, such as HMMA, fp8 or 4090, and that a GPU has.",
            .options = {{"cc", "X.Y", "For this compute capability, with no GPU needed."},
                        {"device", "N", "For this GPU of the machine. Default: 0."},
                        {"all", "", "List those that the GPU lacks too, with the reason."},
                        json_list_option()},
            .example = "wgmma bf16 --cc 9.0",
            .perform = print_probes};
}

}  // namespace warpscope::cli
