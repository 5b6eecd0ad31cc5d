#include "core/experiments/count_audit.hpp"

#include <algorithm>

namespace warpscope {

Verdict CountAudit::verdict() const {
    if (failed > 0) {
        return Verdict::failed;
    }
    return checks > 0 && passed == checks ? Verdict::passed : Verdict::not_checked;
}

CountAudit count_audit(const ExperimentResult& experiment) {
    CountAudit audit;
    const auto add = [&](const CountCheck& check) {
        ++audit.checks;
        audit.passed += check.verdict == Verdict::passed ? 1 : 0;
        const bool first_failure = check.verdict == Verdict::failed && audit.failed++ == 0;
        if (first_failure || (check.verdict == Verdict::not_checked && audit.detail.empty())) {
            audit.detail = check.detail;
        }
    };
    for (const ProbeResult& result : experiment.results) {
        if (result.status == Status::measured) {
            add(result.count_check);
        }
    }
    for (const MixPoint& mix : experiment.mixes) {
        add(mix.count_check);
    }
    return audit;
}

bool is_sound(const ExperimentResult& experiment) {
    return experiment.status == Status::measured && count_audit(experiment).failed == 0 &&
           std::ranges::none_of(
               experiment.mixes,
               [](const MixPoint& mix) { return mix.scaling_check.verdict == Verdict::failed; }) &&
           std::ranges::none_of(experiment.results, [](const ProbeResult& result) {
               return result.status == Status::failed || !result.valid;
           });
}

bool holds_data(const ExperimentResult& experiment) {
    return !experiment.mixes.empty() || !experiment.samples.empty() ||
           std::ranges::any_of(experiment.results, [](const ProbeResult& result) {
               return !result.points.empty() || result.per_clk_per_sm;
           });
}

}  // namespace warpscope
