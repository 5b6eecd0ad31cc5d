#include "core/measure/theory_backend.hpp"

#include "core/peaks/peak.hpp"

namespace warpscope {

Availability TheoryBackend::offers(const Probe& probe) const {
    return availability(probe, device_.cc);
}

std::vector<ProbeResult> TheoryBackend::run(std::span<const SweepPlan> plans, RunObserver& observer,
                                            std::stop_token stop) {
    std::vector<ProbeResult> results;
    for (const SweepPlan& plan : plans) {
        if (stop.stop_requested()) {
            break;
        }
        observer.probe_started(plan, 0);
        ProbeResult result{.probe = plan.probe,
                           .status = Status::unsupported,
                           .reason = Message::tr("Theory only: nothing was measured on this GPU").english(),
                           .operands = plan.operands};
        if (const Probe* probe = find_probe(plan.probe)) {
            result.peak_per_clk_per_sm = theoretical_peak(*probe, device_).rate;
            if (const Availability offered = offers(*probe); !offered.available) {
                result.reason = offered.reason.english();
            }
        }
        observer.probe_finished(results.emplace_back(std::move(result)));
    }
    return results;
}

}  // namespace warpscope
