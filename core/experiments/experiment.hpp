// The experiments: what each asks of a back end, and running one.
#pragma once

#include <functional>
#include <span>

#include "core/measure/backend.hpp"

namespace warpscope {

inline constexpr double max_phase_seconds = 3600;

struct ExperimentPlan {
    ExperimentKind kind = ExperimentKind::shapes;
    /// For shapes, any probe of the instruction and type. Unused by data_types.
    std::string probe;
    /// For co_issue: the second instruction, and how many of it go with each first. No ratios: a fitting
    /// range.
    std::string partner;
    std::vector<int> ratios;
    /// For sustained: the time on random operands, and then on zeros; over and over if `endless`.
    double phase_seconds = 4;
    bool endless = false;

    friend bool operator==(const ExperimentPlan&, const ExperimentPlan&) = default;
};

struct ExperimentInfo {
    ExperimentKind kind = ExperimentKind::shapes;
    /// For the command line: "co-issue".
    std::string name;
    Message title;
    Message question;
};
std::span<const ExperimentInfo> experiment_infos();
const ExperimentInfo& experiment_info(ExperimentKind kind);

/// A plan from resources/tables/experiments.csv.
struct ExperimentPreset {
    /// "HMMA + FFMA", or the probe's id.
    std::string label;
    ExperimentPlan plan;
};
/// Those that `cc` can run. The first of each kind is its default; a bundled recording holds them all.
std::vector<ExperimentPreset> experiment_presets(ComputeCapability cc);

/// The probes that shapes or data_types sets side by side; for another kind, the plan's own.
std::vector<const Probe*> experiment_probes(const ExperimentPlan& plan, ComputeCapability cc);

/// Whether two are the same experiment on the same instructions, so that the later replaces the earlier.
bool same_subject(const ExperimentResult& one, const ExperimentResult& other);

/// Why a back end cannot run the plan, if so. A theory-only device can still draw the peaks. Never blocks.
Availability experiment_availability(const ExperimentPlan& plan, const Backend& backend);

/// `so_far` counts as cancelled until the run has ended. `fraction` is empty for an endless run.
using ExperimentProgress =
    std::function<void(const ExperimentResult& so_far, std::optional<double> fraction)>;

/// Blocks. A recording replays the experiment if it holds it, or else what its sweeps allow.
/// Does not throw Error: the status and reason tell.
ExperimentResult run_experiment(const ExperimentPlan& plan, Backend& backend,
                                const ExperimentProgress& progress, const std::stop_token& stop);

}  // namespace warpscope
