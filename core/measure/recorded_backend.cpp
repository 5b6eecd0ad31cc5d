#include "core/measure/recorded_backend.hpp"

#include <algorithm>
#include <tuple>

#include "core/results/trust.hpp"

namespace warpscope {
namespace {

Message not_recorded() {
    return Message::tr("This probe is not in this recording");
}

ProbeResult replay_points(ProbeResult result, RunObserver& observer, const std::stop_token& stop) {
    for (auto point = result.points.begin(); point != result.points.end(); ++point) {
        if (stop.stop_requested()) {
            return {.probe = result.probe,
                    .status = Status::cancelled,
                    .operands = result.operands,
                    .peak_per_clk_per_sm = result.peak_per_clk_per_sm,
                    .points = {result.points.begin(), point}};
        }
        observer.point_measured(*point);
    }
    if (result.status == Status::measured) {
        observer.sweep_finished(result);
    }
    return result;
}

}  // namespace

RecordedBackend::RecordedBackend(ResultSet recording) : recording_(std::move(recording)) {
    for (std::size_t place = 0; place < recording_.results.size(); ++place) {
        places_[recording_.results[place].probe].push_back(place);
    }
}

Availability RecordedBackend::offers(const Probe& probe) const {
    if (Availability on_device = availability(probe, device().cc); !on_device.available) {
        return on_device;
    }
    return places_.contains(probe.id) ? Availability{} : Availability{false, not_recorded()};
}

ProbeResult RecordedBackend::recorded_result(const SweepPlan& plan) const {
    const Probe* probe = find_probe(plan.probe);
    const auto found = places_.find(probe != nullptr ? probe->id : plan.probe);
    if (found == places_.end()) {
        return {.probe = plan.probe,
                .status = Status::unsupported,
                .reason = (probe != nullptr ? offers(*probe).reason : not_recorded()).english()};
    }
    return recording_.results[std::ranges::max(found->second, {}, [&](std::size_t place) {
        const ProbeResult& result = recording_.results[place];
        return std::tuple(worth(result), result.operands == plan.operands, place);
    })];
}

std::vector<ProbeResult> RecordedBackend::run(std::span<const SweepPlan> plans, RunObserver& observer,
                                              std::stop_token stop) {
    std::vector<ProbeResult> results;
    for (const SweepPlan& plan : plans) {
        if (stop.stop_requested()) {
            break;
        }
        ProbeResult recorded = recorded_result(plan);
        observer.probe_started(plan, static_cast<int>(recorded.points.size()));
        observer.probe_finished(results.emplace_back(replay_points(std::move(recorded), observer, stop)));
    }
    return results;
}

}  // namespace warpscope
