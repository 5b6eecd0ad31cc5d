// Which experiments there are, and their ready-made plans.
#pragma once

#include "core/studies/experiments/experiment.hpp"

namespace warpscope {

/// The settings store a place in this list, so new ones go last.
std::span<const Experiment> all_experiments();
/// Null for a kind from a later version.
const Experiment* find_experiment(std::string_view key);
/// Ignores letter case and surrounding space, and takes _ or a space for -. Throws Error, listing the names.
const Experiment& experiment_named(std::string_view name);
Message experiment_names();
/// The experiment's title, or else its key.
Message experiment_title(const std::string& key);

struct ExperimentPreset {
    /// "HMMA + FFMA", or nothing.
    std::string label;
    ExperimentPlan plan;
};

/// Those of resources/tables/experiments.csv that `cc` can run. A bundled recording holds them all.
std::vector<ExperimentPreset> experiment_presets(ComputeCapability cc);
/// The first preset of the kind. Where the GPU has none, the usual one, which it then cannot run.
ExperimentPlan default_plan(const Experiment& experiment, ComputeCapability cc);
/// The same, but the roofline of a card that was sold without its architecture's tensor cores is that of
/// HFMA2.
ExperimentPlan default_plan_on(const DeviceInfo& device, const Experiment& experiment);
/// Whether two plans or results are the same experiment on the same instructions.
template <typename One, typename Other>
bool same_subject(const One& one, const Other& other) {
    if (one.kind != other.kind || one.partner != other.partner) {
        return false;
    }
    const Experiment* experiment = find_experiment(one.kind);
    return one.probe == other.probe ||
           (experiment != nullptr && experiment->same_group != nullptr && one.probe && other.probe &&
            experiment->same_group(*one.probe, *other.probe));
}

}  // namespace warpscope
