// The one interface to anything that yields results: a live GPU or a recording.
#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include "core/catalog/catalog.hpp"
#include "core/measure/mix_plan.hpp"
#include "core/measure/plan.hpp"
#include "core/results/records.hpp"

namespace warpscope {

enum class Origin { live, recorded, theory };

/// Called on the thread that called Backend::run.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    /// `planned_points` is an upper bound: points that do not fit the SM are left out.
    virtual void probe_started(const SweepPlan& /*plan*/, int /*planned_points*/) {}
    virtual void point_measured(const Point& /*point*/) {}
    /// The figures are final; the audit of the machine code may still be running.
    virtual void sweep_finished(const ProbeResult& /*result*/) {}
    /// Follows every probe_started, whatever the status.
    virtual void probe_finished(const ProbeResult& /*result*/) {}
};

class Backend {
public:
    virtual ~Backend() = default;

    // These three never block, and may be called from any thread, also during a run.
    [[nodiscard]] virtual const DeviceInfo& device() const = 0;
    [[nodiscard]] virtual Origin origin() const = 0;
    [[nodiscard]] virtual Availability offers(const Probe& probe) const = 0;

    /// How a remote GPU is reached, for the user's eyes only; empty for any other. Never blocks.
    [[nodiscard]] virtual std::string route() const { return {}; }
    /// Why the last run lost its link, if it did; before any run, why a GPU there is left out.
    /// It names the route, so no result holds it. Call it on the thread that made the run.
    [[nodiscard]] virtual Message link_trouble() const { return {}; }
    /// After a GPU fault the driver fails every call until the program starts anew. Never blocks.
    [[nodiscard]] virtual bool needs_restart() const { return false; }

    /// Gets ready to measure, so that the first run starts at once. Optional; blocks; throws Error.
    virtual void open() {}

    /// Runs the plans in order, blocking. A probe that fails is recorded with its reason and the rest go on.
    /// After a stop, the probe in hand ends as cancelled with its points so far, and no other starts.
    /// One run at a time.
    virtual std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                         std::stop_token stop) = 0;

    // Experiments are made of run() and these. Both block, return early after a stop, and throw Error.
    virtual void run_mixes(std::span<const MixPlan> /*plans*/,
                           const std::function<void(const MixPoint&)>& /*on_point*/,
                           const std::stop_token& /*stop*/) {
        throw Error(needs_live_gpu());
    }
    virtual void sustain(const SustainPlan& /*plan*/,
                         const std::function<void(const SustainedSample&)>& /*on_sample*/,
                         const std::stop_token& /*stop*/) {
        throw Error(needs_live_gpu());
    }
    [[nodiscard]] virtual std::span<const ExperimentResult> recorded_experiments() const { return {}; }

    static Message needs_live_gpu() {
        return Message::tr("This experiment needs a live GPU, or a recording that holds it");
    }
};

}  // namespace warpscope
