// The Backend that measures a GPU.
#pragma once

#include "kernels/run/sweep.hpp"

namespace warpscope {

class LiveBackend : public Backend {
public:
    LiveBackend(std::unique_ptr<Gpu> gpu, DiskCache cache) : gpu_(std::move(gpu)), cache_(std::move(cache)) {}

    [[nodiscard]] const DeviceInfo& device() const override { return gpu_->device(); }

    [[nodiscard]] std::string uuid() const override { return gpu_->uuid(); }

    [[nodiscard]] bool needs_restart() const override { return gpu_->is_poisoned(); }

    void open() override;
    void expect(std::span<const SweepPlan> plans) override;

    /// Throws Error only if the GPU cannot be opened.
    std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                 std::stop_token stop) override;
    void run_mixes(std::span<const MixPlan> plans, const std::function<void(const MixPoint&)>& on_point,
                   const std::stop_token& stop) override;
    void sustain(const SustainPlan& plan, const std::function<void(const SustainedSample&)>& on_sample,
                 const std::stop_token& stop) override;

    std::vector<double> dot(const Probe& probe, std::span<const DotProduct> dots,
                            const std::stop_token& stop) override;
    /// It runs the plan in a child process, so that a kernel which faults or hangs costs nothing else.
    std::vector<MeasuredTime> time(const TimingPlan& plan, const std::stop_token& stop) override;

private:
    /// Starts one build for the plans that can run.
    std::shared_ptr<Module> start_module(std::span<const SweepPlan> plans, const std::stop_token& stop);
    /// Returns false after a stop.
    bool load(Module& module, const std::stop_token& stop);
    ProbeResult run_sweep(const SweepPlan& plan, std::shared_ptr<Module> module, bool is_shared,
                          RunObserver& observer, const std::stop_token& stop);
    std::unique_ptr<Gpu> gpu_;
    DiskCache cache_;
    /// Made on opening, so that a GPU that is only listed costs no threads.
    std::unique_ptr<KernelBuilder> builder_;
    ClockHistory clock_history_;
};

}  // namespace warpscope
