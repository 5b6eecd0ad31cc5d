// Each experiment as calls on a back end.
#include <algorithm>
#include <numeric>

#include "core/experiments/experiment_choice.hpp"

namespace warpscope {
namespace {

std::vector<int> warps_from(int first, int count) {
    std::vector<int> warps(count);
    std::iota(warps.begin(), warps.end(), first);
    return warps;
}

std::vector<SweepPlan> sweeps_of(const ExperimentPlan& plan, ComputeCapability cc) {
    std::vector<SweepPlan> sweeps;
    for (const Probe* probe : experiment_probes(plan, cc)) {
        sweeps.push_back(plan.kind == ExperimentKind::occupancy ? occupancy_sweep(*probe)
                                                                : default_sweep(*probe));
        sweeps.back().full_listing = false;
    }
    return sweeps;
}

/// One warp alone, then every pair of twice as many warps as any SM has sub-partitions.
std::vector<MixPlan> warp_pairs(const Probe& probe) {
    constexpr int warps = 8;
    std::vector<MixPlan> plans{{.first = probe.id, .first_warps = {0}}};
    for (int one = 0; one < warps; ++one) {
        for (int other = one + 1; other < warps; ++other) {
            plans.push_back({.first = probe.id, .first_warps = {one, other}});
        }
    }
    return plans;
}

/// Spans the ratio at which the two take equally long.
std::vector<int> fitting_ratios(const Probe& first, const Probe& second) {
    if (first.family == Family::wgmma && !second.is_matrix()) {
        const int n = first.shape.value().n;
        return {std::max(1, n / 16), std::max(2, n / 8), std::max(3, n / 4), n / 2, 3 * n / 4, n};
    }
    return first.is_matrix() && !second.is_matrix() ? std::vector{1, 2, 4, 6, 8, 12}
                                                    : std::vector{1, 2, 3, 4};
}

/// Each instruction gets one warp on each sub-partition that it uses, so all the times are comparable.
std::vector<MixPlan> co_issue_mixes(const ExperimentPlan& plan, const Probe& first, const Probe& second,
                                    ComputeCapability cc) {
    const int partitions = sub_partitions_of(cc);
    const std::vector<int> one_each = warps_from(0, partitions);
    const std::vector<int> ratios = plan.ratios.empty() ? fitting_ratios(first, second) : plan.ratios;
    // Alone, but in a kernel that holds both: beside an mma, ptxas keeps HFMA2 off the tensor pipe.
    std::vector<MixPlan> plans{
        {Arrangement::first_alone, first.id, second.id, std::ranges::min(ratios), one_each, {}},
        {Arrangement::second_alone, first.id, second.id, std::ranges::max(ratios), {}, one_each}};
    for (const int ratio : ratios) {
        plans.push_back({Arrangement::interleaved, first.id, second.id, ratio, one_each, one_each});
        plans.push_back({Arrangement::same_partition, first.id, second.id, ratio, one_each,
                         warps_from(partitions, partitions)});
        // A warpgroup takes all the sub-partitions.
        if (first.warps_per_instruction() == 1 && second.warps_per_instruction() == 1) {
            plans.push_back({Arrangement::different_partitions, first.id, second.id, ratio,
                             warps_from(0, partitions / 2), warps_from(partitions / 2, partitions / 2)});
        }
    }
    return plans;
}

/// Throws Error. Returns the plan with its ids in their usual spelling.
ExperimentPlan checked(ExperimentPlan plan, ComputeCapability cc) {
    const auto usable = [&](std::string& id) -> const Probe& {
        const Probe& probe = probe_by_id(id);
        id = probe.id;
        if (const Availability offered = availability(probe, cc); !offered.available) {
            throw Error(offered.reason);
        }
        return probe;
    };
    if (plan.kind == ExperimentKind::data_types) {
        return {.kind = plan.kind};
    }
    const Probe& probe = usable(plan.probe);
    if (plan.kind == ExperimentKind::shapes && !probe.is_matrix()) {
        throw Error(Message::tr("%1 has no shapes: pick a matrix instruction").arg(probe.id));
    }
    if (plan.kind == ExperimentKind::sub_partitions && probe.warps_per_instruction() > 1) {
        throw Error(
            Message::tr("%1 takes all the sub-partitions at once: pick an instruction that one warp issues")
                .arg(probe.id));
    }
    if (plan.kind == ExperimentKind::sustained &&
        !(plan.phase_seconds > 0 && plan.phase_seconds <= max_phase_seconds)) {
        throw Error(Message::tr("A phase of a sustained run lasts over 0 and at most %1 seconds")
                        .arg(max_phase_seconds));
    }
    if (plan.kind != ExperimentKind::co_issue) {
        plan.partner.clear();
        return plan;
    }
    const Probe& partner = usable(plan.partner);
    for (const int ratio : plan.ratios.empty() ? fitting_ratios(probe, partner) : plan.ratios) {
        validate_pair(probe, partner, ratio);
    }
    return plan;
}

const ExperimentResult* recorded(const ExperimentPlan& plan, const Backend& backend) {
    return find_experiment(backend.recorded_experiments(), plan);
}

bool needs_only_sweeps(ExperimentKind kind) {
    return kind != ExperimentKind::sub_partitions && kind != ExperimentKind::co_issue &&
           kind != ExperimentKind::sustained;
}

class ExperimentRun : RunObserver {
public:
    ExperimentRun(ExperimentResult& result, Backend& backend, const ExperimentProgress& progress,
                  const std::stop_token& stop)
        : result_(result), backend_(backend), progress_(progress), stop_(stop) {}

    /// `share` is the part of the whole experiment that the sweeps are.
    void sweep(const std::vector<SweepPlan>& plans, double share) {
        share_per_sweep_ = share / static_cast<double>(plans.size());
        backend_.run(plans, *this, stop_);
        const auto is_measured = [](const ProbeResult& result) { return result.status == Status::measured; };
        if (!stop_.stop_requested() && !result_.results.empty() &&
            std::ranges::none_of(result_.results, is_measured)) {
            throw Error(Message::verbatim(result_.results.front().reason));
        }
    }

    void mix(const std::vector<MixPlan>& plans) {
        backend_.run_mixes(
            plans,
            [&](const MixPoint& point) {
                result_.mixes.push_back(point);
                progress_(result_,
                          static_cast<double>(result_.mixes.size()) / static_cast<double>(plans.size()));
            },
            stop_);
    }

    /// Runs the best point of the sweep that went before.
    void sustain(const ExperimentPlan& plan) {
        if (stop_.stop_requested()) {
            return;
        }
        const Point best = std::ranges::max(result_.results.at(0).points, {}, &Point::per_clk_per_sm);
        backend_.sustain(
            {plan.probe, best.warps, best.chains, plan.phase_seconds,
             plan.endless ? std::nullopt : std::optional(2)},
            [&](const SustainedSample& sample) {
                if (plan.endless && result_.samples.size() == max_sustained_samples) {
                    result_.samples.erase(result_.samples.begin());
                }
                result_.samples.push_back(sample);
                progress_(result_, plan.endless ? std::nullopt
                                                : std::optional(std::min(
                                                      1.0, sample.seconds / (2 * plan.phase_seconds))));
            },
            stop_);
    }

private:
    void probe_started(const SweepPlan& plan, int planned_points) override {
        // It counts as cancelled until it has finished.
        result_.results.push_back({.probe = plan.probe, .status = Status::cancelled});
        planned_points_ = std::max(1, planned_points);
    }

    void point_measured(const Point& point) override {
        std::vector<Point>& points = result_.results.back().points;
        points.push_back(point);
        report(static_cast<double>(points.size()) / planned_points_);
    }

    void probe_finished(const ProbeResult& result) override {
        result_.results.back() = result;
        report(1);
    }

    void report(double of_this_sweep) {
        progress_(result_,
                  share_per_sweep_ * (static_cast<double>(result_.results.size()) - 1 + of_this_sweep));
    }

    ExperimentResult& result_;
    Backend& backend_;
    const ExperimentProgress& progress_;
    const std::stop_token& stop_;
    double share_per_sweep_ = 1;
    int planned_points_ = 1;
};

}  // namespace

SweepPlan occupancy_sweep(const Probe& probe) {
    SweepPlan plan = default_sweep(probe);
    if (probe.warps_per_instruction() == 1) {
        plan.warps = warps_from(1, 16);
        plan.warps.insert(plan.warps.end(), {20, 24, 28, 32});
    }
    plan.chains = warps_from(1, std::min(8, chain_limit(probe)));
    return plan;
}

Availability experiment_availability(const ExperimentPlan& plan, const Backend& backend) {
    try {
        const ExperimentPlan valid = checked(plan, backend.device().cc);
        if (backend.origin() == Origin::live || recorded(valid, backend) != nullptr) {
            return {};
        }
        const auto offered = [&](const Probe* probe) { return backend.offers(*probe).available; };
        const bool from_sweeps = backend.origin() == Origin::recorded && needs_only_sweeps(plan.kind) &&
                                 std::ranges::any_of(experiment_probes(valid, backend.device().cc), offered);
        return from_sweeps ? Availability{} : Availability{false, Backend::needs_live_gpu()};
    } catch (const Error& error) {
        return {false, error.message()};
    }
}

ExperimentResult run_experiment(const ExperimentPlan& plan, Backend& backend,
                                const ExperimentProgress& progress, const std::stop_token& stop) {
    if (const Availability offered = experiment_availability(plan, backend); !offered.available) {
        return {plan.kind, plan.probe, plan.partner, Status::unsupported, offered.reason.english()};
    }
    const ComputeCapability cc = backend.device().cc;
    const ExperimentPlan valid = checked(plan, cc);
    if (const ExperimentResult* replayed = recorded(valid, backend)) {
        progress(*replayed, 1);
        return *replayed;
    }
    ExperimentResult result{valid.kind, valid.probe, valid.partner, Status::cancelled};
    ExperimentRun run(result, backend, progress, stop);
    try {
        if (valid.kind == ExperimentKind::sub_partitions) {
            run.mix(warp_pairs(probe_by_id(valid.probe)));
        } else if (valid.kind == ExperimentKind::co_issue) {
            run.mix(co_issue_mixes(valid, probe_by_id(valid.probe), probe_by_id(valid.partner), cc));
        } else if (valid.kind == ExperimentKind::sustained) {
            run.sweep(sweeps_of(valid, cc), 0);
            run.sustain(valid);
        } else {
            run.sweep(sweeps_of(valid, cc), 1);
        }
        // Stop is how an endless run is meant to end.
        const bool ended_as_meant = valid.endless && !result.samples.empty();
        result.status = stop.stop_requested() && !ended_as_meant ? Status::cancelled : Status::measured;
    } catch (const Error& error) {
        result.status = Status::failed;
        result.reason = error.what();
    }
    return result;
}

}  // namespace warpscope
