// Runs the PTX that older GPUs get on this one, whose driver compiles it. This tests the kernels and their
// fragment layouts, and says nothing of those GPUs' speed.

#include <gtest/gtest.h>

#include "kernels/cuda/cuda_gpu.hpp"
#include "kernels/live_devices.hpp"
#include "kernels/run/live_backend.hpp"

namespace warpscope {
namespace {

class PosingGpu : public Gpu {
public:
    PosingGpu(std::unique_ptr<Gpu> real, ComputeCapability cc)
        : real_(std::move(real)), device_(real_->device()) {
        device_.cc = cc;
        device_.name = "GeForce RTX";
    }

    [[nodiscard]] const DeviceInfo& device() const override { return device_; }
    [[nodiscard]] std::string uuid() const override { return real_->uuid(); }
    [[nodiscard]] std::string compiler_identity() const override { return real_->compiler_identity(); }
    [[nodiscard]] bool is_poisoned() const override { return real_->is_poisoned(); }
    void open() override { real_->open(); }
    std::string compile(const std::string& ptx) override { return real_->compile(ptx); }
    std::map<std::string, GpuKernel> load(const std::string& cubin,
                                          std::span<const KernelSpec> specs) override {
        return real_->load(cubin, specs);
    }
    std::vector<WarpRecord> launch(std::span<const Launch> launches) override {
        return real_->launch(launches);
    }

    void write_operands(int stream, const OperandImage& operands) override {
        real_->write_operands(stream, operands);
    }

    void wipe_outputs(std::size_t bytes) override { real_->wipe_outputs(bytes); }
    void read_outputs(std::size_t offset, OperandImage& outputs) override {
        real_->read_outputs(offset, outputs);
    }

    [[nodiscard]] std::size_t largest_working_set() const override { return real_->largest_working_set(); }
    std::uint64_t prepare_working_set(std::size_t bytes, OperandData data) override {
        return real_->prepare_working_set(bytes, data);
    }

    std::vector<MeasuredTime> time(const TimingPlan& plan) override { return real_->time(plan); }
    void read_sensors(SustainedSample& sample) const override { real_->read_sensors(sample); }
    [[nodiscard]] std::optional<double> present_memory_gb_s() const override {
        return real_->present_memory_gb_s();
    }

private:
    std::unique_ptr<Gpu> real_;
    DeviceInfo device_;
};

TEST(OlderTargets, EveryKernelRunsAndComputesTheRightResult) {
    const LiveDevices devices = find_live_devices();
    if (devices.backends.empty()) {
        GTEST_SKIP() << devices.why_none.english();
    }
    for (const Architecture& architecture : architectures()) {
        if (architecture.ptx_specific || architecture.cc >= devices.backends.front()->device().cc) {
            continue;
        }
        LiveBackend backend(std::make_unique<PosingGpu>(cuda_gpu(0), architecture.cc), DiskCache({}));
        std::vector<SweepPlan> plans = suite_plans(Suite::full, backend.device());
        for (SweepPlan& plan : plans) {
            plan.with_clock_run = false;
        }
        RunObserver quiet;
        const std::vector<ProbeResult> results = backend.run(plans, quiet, {});
        EXPECT_EQ(results.size(), plans.size());
        for (const ProbeResult& result : results) {
            SCOPED_TRACE(sm_name(architecture.cc) + ' ' + result.probe->id);
            EXPECT_EQ(result.status, Status::measured) << result.reason.message().english();
            EXPECT_EQ(result.output_check.verdict, Verdict::passed) << result.output_check.detail.english;
            EXPECT_EQ(result.scaling_check.verdict, Verdict::passed);
        }
        std::cout << sm_name(architecture.cc) << ": " << results.size() << " probes\n";
    }
}

}  // namespace

}  // namespace warpscope
