#include <algorithm>

#include "core/experiments/analysis.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/results/trust.hpp"

namespace warpscope {

Message doubt_about(const ExperimentResult& experiment) {
    // The first point of a sweep gives its latency.
    const auto was_disturbed = [](const ProbeResult& result) {
        return is_disturbed(result) || (!result.points.empty() && is_disturbed(result.points.front()));
    };
    if (std::ranges::any_of(experiment.results, was_disturbed) ||
        std::ranges::any_of(experiment.mixes, [](const MixPoint& mix) { return is_disturbed(mix); })) {
        return Message::tr(
            "Disturbed: some launches were stretched or disagree, as when another process uses the GPU, so "
            "nothing is concluded.");
    }
    // Shapes and data types mark an invalid row and leave it out.
    const bool rests_on_one_sweep =
        experiment.kind != ExperimentKind::shapes && experiment.kind != ExperimentKind::data_types;
    if ((rests_on_one_sweep && !std::ranges::all_of(experiment.results, &ProbeResult::valid)) ||
        std::ranges::any_of(experiment.mixes, [](const MixPoint& mix) {
            return mix.scaling_check.verdict == Verdict::failed;
        })) {
        return Message::tr("Invalid: a check failed, so these figures are not to be trusted.");
    }
    return {};
}

bool supersedes(const ExperimentResult& later, const ExperimentResult& earlier) {
    const auto rank = [](const ExperimentResult& one) {
        const bool finished = one.status == Status::measured;
        return std::tuple(finished, is_sound(one), finished && doubt_about(one).empty());
    };
    return rank(later) >= rank(earlier);
}

Message conclusion_of(const ExperimentResult& experiment, const DeviceInfo& device) {
    if (experiment.status == Status::failed || experiment.status == Status::unsupported) {
        return Message::verbatim(experiment.reason);
    }
    if (Message doubt = doubt_about(experiment); !doubt.empty()) {
        return doubt;
    }
    switch (experiment.kind) {
        case ExperimentKind::shapes:
            return compare_shapes(experiment, device).conclusion;
        case ExperimentKind::data_types:
            return compare_data_types(experiment, device).conclusion;
        case ExperimentKind::occupancy:
            return find_saturation(experiment, device).conclusion;
        case ExperimentKind::sub_partitions:
            return find_unit_sharing(experiment).conclusion;
        case ExperimentKind::co_issue:
            return find_overlap(experiment).conclusion;
        case ExperimentKind::sustained:
            return sustained_conclusion(experiment, device);
        case ExperimentKind::waterfall:
            break;
    }
    const bool finished = experiment.status == Status::measured && !experiment.results.empty();
    return finished ? build_waterfall(experiment.results.front(), device).conclusion : Message();
}

}  // namespace warpscope
