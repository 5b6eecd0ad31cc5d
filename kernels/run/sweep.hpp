// One probe from plan to result: its points, its latency and its three checks.
#pragma once

#include "core/measure/backend.hpp"
#include "kernels/run/kernel_builder.hpp"

namespace warpscope {

enum class Modules {
    /// The first point comes soonest.
    one_per_kernel,
    /// The least work in all.
    one_per_probe
};

class Sweep {
public:
    /// Starts compiling. A plan that cannot run is not thrown, but becomes the result's reason.
    Sweep(SweepPlan plan, Gpu& gpu, KernelBuilder& builder, Modules modules,
          const std::stop_token& abandoned);

    ProbeResult run(RunObserver& observer, const std::stop_token& stop);

private:
    void start_builds(KernelBuilder& builder, Modules modules, const std::stop_token& abandoned);
    /// Null after a stop.
    GpuKernel* loaded(const KernelSpec& spec, const std::stop_token& stop);
    // Each of these returns false after a stop.
    bool measure_points(RunObserver& observer, const std::stop_token& stop);
    bool measure_latency(const std::stop_token& stop);
    bool check_output(const std::stop_token& stop);
    bool collect_audit(const std::stop_token& stop);

    SweepPlan plan_;
    Gpu& gpu_;
    ProbeRef probe_;
    std::vector<Build> builds_;
    std::map<std::string, std::unique_ptr<GpuKernel>> loaded_;
    ProbeResult result_;
};

}  // namespace warpscope
