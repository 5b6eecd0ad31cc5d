// The one interface to a GPU that runs probes: on this machine, on another, or in the simulator.
#pragma once

#include <functional>
#include <stop_token>

#include "core/model/precision/dot_product.hpp"
#include "core/results/measure/mix_plan.hpp"
#include "core/results/measure/plan.hpp"
#include "core/results/measure/timing_plan.hpp"

namespace warpscope {

/// Called on the thread that called Backend::run.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    /// `planned_points` is an upper bound: points that do not fit the SM are left out.
    virtual void probe_started(const SweepPlan& /*plan*/, int /*planned_points*/) {}
    virtual void point_measured(const Point& /*point*/) {}
    /// The values per clock are final, but the check against the SASS may still be running. It is called
    /// again after a clock run.
    virtual void sweep_finished(const ProbeResult& /*result*/) {}
    /// Follows every probe_started, whatever the status.
    virtual void probe_finished(const ProbeResult& /*result*/) {}
};

/// One run at a time. Each run blocks, returns early after a stop, and throws Error if the GPU cannot be
/// used.
class Backend {
public:
    virtual ~Backend() = default;

    /// These four never block, and may be called from any thread, also during a run.
    [[nodiscard]] virtual const DeviceInfo& device() const = 0;
    /// Tells this card from others of its model. It identifies a machine, so no file may hold it.
    [[nodiscard]] virtual std::string uuid() const { return {}; }

    /// After a GPU fault, the driver fails every call until the program restarts.
    [[nodiscard]] virtual bool needs_restart() const { return false; }
    /// Whether what it gives are estimates.
    [[nodiscard]] virtual bool is_simulated() const { return false; }

    /// Gets ready to measure, so that the first run starts at once. Calling it is optional.
    virtual void open() {}
    /// Names sweeps that may be wanted soon, in place of any named before, so that their kernels can be
    /// compiled ahead. It does not wait for them.
    virtual void expect(std::span<const SweepPlan> /*plans*/) {}

    /// Runs the plans in order. A probe that fails is recorded with its reason, and the rest go on.
    /// After a stop, the current probe ends as cancelled with its points so far.
    virtual std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                         std::stop_token stop) = 0;
    virtual void run_mixes(std::span<const MixPlan> plans,
                           const std::function<void(const MixPoint&)>& on_point,
                           const std::stop_token& stop) = 0;
    virtual void sustain(const SustainPlan& plan,
                         const std::function<void(const SustainedSample&)>& on_sample,
                         const std::stop_token& stop) = 0;
    /// What the matrix instruction makes of each dot product, whose values its types must hold. A long one
    /// takes several instructions, each of which starts from the result before. Returns nothing after a stop.
    virtual std::vector<double> dot(const Probe& probe, std::span<const DotProduct> dots,
                                    const std::stop_token& stop) = 0;

    /// One time for each of the plan's kernels, and then for each of its products. Returns nothing after a
    /// stop.
    virtual std::vector<MeasuredTime> time(const TimingPlan& /*plan*/, const std::stop_token& /*stop*/) {
        throw Error(Reason(Cause::needs_live_gpu, {}, Message::tr("this GPU cannot run code")));
    }
};

/// The GPUs of one machine.
struct LiveDevices {
    /// In CUDA's order.
    std::vector<std::shared_ptr<Backend>> backends;
    /// Why there are none.
    Message why_none;
    /// A line for each GPU that the driver counts but cannot describe.
    std::vector<Message> left_out;
};

}  // namespace warpscope
