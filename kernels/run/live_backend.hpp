// The Backend that measures a GPU.
#pragma once

#include "core/measure/backend.hpp"
#include "kernels/run/kernel_builder.hpp"

namespace warpscope {

class LiveBackend : public Backend {
public:
    LiveBackend(std::unique_ptr<Gpu> gpu, DiskCache cache) : gpu_(std::move(gpu)), cache_(std::move(cache)) {}

    [[nodiscard]] const DeviceInfo& device() const override { return gpu_->device(); }

    [[nodiscard]] bool needs_restart() const override { return gpu_->is_poisoned(); }

    void open() override;
    /// Throws Error only if the GPU cannot be opened.
    std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                 std::stop_token stop) override;
    void run_mixes(std::span<const MixPlan> plans, const std::function<void(const MixPoint&)>& on_point,
                   const std::stop_token& stop) override;
    void sustain(const SustainPlan& plan, const std::function<void(const SustainedSample&)>& on_sample,
                 const std::stop_token& stop) override;

private:
    std::unique_ptr<Gpu> gpu_;
    DiskCache cache_;
    /// Made on opening, so that a GPU that is only listed costs no threads.
    std::unique_ptr<KernelBuilder> builder_;
};

}  // namespace warpscope
