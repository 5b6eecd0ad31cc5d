// Each is defined in the file of its name.
#include "core/studies/experiments/registry.hpp"

#include "core/base/embedded/embedded.hpp"
#include "core/base/text/number_list.hpp"
#include "core/base/text/sizes.hpp"
#include "core/base/text/user_text.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/peaks/peak.hpp"

namespace warpscope {

Experiment shapes_experiment();
Experiment data_types_experiment();
Experiment latency_hiding_experiment();
Experiment sub_partitions_experiment();
Experiment co_issue_experiment();
Experiment sustained_experiment();
Experiment waterfall_experiment();
Experiment bank_conflicts_experiment();
Experiment warp_tile_experiment();
Experiment memory_hierarchy_experiment();
Experiment roofline_experiment();
Experiment precision_experiment();
Experiment overlap_budget_experiment();

std::span<const Experiment> all_experiments() {
    static const std::array all{
        shapes_experiment(),           data_types_experiment(),     latency_hiding_experiment(),
        sub_partitions_experiment(),   co_issue_experiment(),       sustained_experiment(),
        waterfall_experiment(),        bank_conflicts_experiment(), warp_tile_experiment(),
        memory_hierarchy_experiment(), roofline_experiment(),       precision_experiment(),
        overlap_budget_experiment()};
    return all;
}

std::vector<int> parse_dimensions(const Parameter& parameter, std::string_view text) {
    constexpr std::size_t longest = 100;
    std::vector<int> values = sizes_in(text, parameter.highest);
    if (values.size() != parameter.choices.size() || std::ranges::count(values, 0) > 0) {
        throw Error(Message::tr("%1 takes %2 whole numbers from 1 to %3, separated by x, and not \"%4\"")
                        .with(parameter.label, parameter.choices.size(), parameter.highest,
                              normalised(text.substr(0, longest))));
    }
    return values;
}

const Experiment* find_experiment(std::string_view key) {
    const auto found = std::ranges::find(all_experiments(), key, &Experiment::key);
    return found == all_experiments().end() ? nullptr : &*found;
}

const Experiment& experiment_named(std::string_view name) {
    for (const Experiment& experiment : all_experiments()) {
        if (words_in(experiment.name) == words_in(name)) {
            return experiment;
        }
    }
    throw Error(Message::tr("There is no experiment \"%1\": choose from %2")
                    .with(std::string(name), experiment_names()));
}

Message experiment_names() {
    std::vector<Message> names;
    for (const Experiment& experiment : all_experiments()) {
        names.emplace_back(experiment.name);
    }
    return listed(names);
}

Message experiment_title(const std::string& key) {
    const Experiment* experiment = find_experiment(key);
    return experiment != nullptr ? experiment->title : key;
}

std::vector<ExperimentPreset> experiment_presets(ComputeCapability cc) {
    std::vector<ExperimentPreset> presets;
    for (const TableRow& row : embedded_table("experiments")) {
        const Experiment& experiment = experiment_named(row.text("kind"));
        const ExperimentPlan plan{experiment.key, Catalog::built_in().first_native(row.words("probe"), cc),
                                  Catalog::built_in().first_native(row.words("partner"), cc)};
        if ((plan.probe ? 1 : 0) + (plan.partner ? 1 : 0) == experiment.instructions &&
            (experiment.sweeps == nullptr || !experiment.sweeps(plan, cc).empty()) &&
            std::ranges::count(presets, plan, &ExperimentPreset::plan) == 0) {
            presets.push_back({row.text("label"), plan});
        }
    }
    return presets;
}

ExperimentPlan default_plan(const Experiment& experiment, ComputeCapability cc) {
    for (const ExperimentPreset& preset : experiment_presets(cc)) {
        if (preset.plan.kind == experiment.key) {
            return preset.plan;
        }
    }
    return {experiment.key, experiment.instructions > 0 ? probe_named("mma.m16n8k16.f16.f32") : ProbeRef(),
            experiment.instructions > 1 ? probe_named("fma.f32") : ProbeRef()};
}

ExperimentPlan default_plan_on(const DeviceInfo& device, const Experiment& experiment) {
    ExperimentPlan plan = default_plan(experiment, device.cc);
    if (plan.kind == "roofline" && plan.probe->on_tensor_cores() && lacks_tensor_cores(device)) {
        plan.probe = probe_named("fma.f16x2");
    }
    return plan;
}

}  // namespace warpscope
