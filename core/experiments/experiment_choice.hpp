// From what a user names to a plan that can be run.
#pragma once

#include "core/experiments/experiment.hpp"

namespace warpscope {

/// "shapes, data-types, ..."
std::string experiment_names();
/// Ignores letter case and surrounding space, and takes _ or a space for -. Throws Error.
ExperimentKind experiment_named(std::string_view name);

/// The first preset of the kind. Where the GPU has none, the usual one, whose availability then says why.
ExperimentPlan default_experiment(ExperimentKind kind, ComputeCapability cc);

/// The sweep of the occupancy experiment, which is finer than the default one.
SweepPlan occupancy_sweep(const Probe& probe);

/// The last of `experiments` that has the plan's subject, or null.
const ExperimentResult* find_experiment(std::span<const ExperimentResult> experiments,
                                        const ExperimentPlan& plan);

}  // namespace warpscope
