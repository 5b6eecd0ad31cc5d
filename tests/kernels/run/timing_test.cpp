// The timing, on kernels whose clock readings follow a script.
#include "kernels/run/timing.hpp"

#include <gmock/gmock.h>

namespace warpscope {
namespace {

WarpRecord warp_on(std::uint32_t sm, std::uint64_t start, std::uint64_t end) {
    return {start, end, start / 2, end / 2, sm};
}

/// One warp on one SM, at 2,000 MHz.
class ScriptedKernel : public GpuKernel {
public:
    /// The cycles of a launch, by its iterations and its number.
    std::function<double(std::uint32_t, int)> cycles = [](std::uint32_t iterations, int) {
        return 1000.0 * iterations;
    };
    int launches = 0;
    Launcher launcher{this, 1};

    [[nodiscard]] KernelResources resources() const override { return {}; }

    std::vector<WarpRecord> launch(int /*warps*/, const LoopCounts& counts) override {
        return {warp_on(0, 0, static_cast<std::uint64_t>(cycles(counts.iterations[0], launches++)))};
    }
};

TEST(LaunchTime, RunsFromAnSmsFirstStartToItsLastEndAndIsTheMedianOverSms) {
    const std::vector records{warp_on(0, 100, 500), warp_on(0, 200, 700), warp_on(1, 0, 100),
                              warp_on(1, 0, 100),   warp_on(2, 0, 9000),  warp_on(2, 0, 10)};
    EXPECT_EQ(launch_time(records, 2).cycles, Cycles{600});
    EXPECT_EQ(launch_time(records, 2).clock, Megahertz{2000});
}

TEST(LaunchTime, LeavesOutAnSmThatRanTwoBlocks) {
    std::vector records{warp_on(0, 0, 2000), warp_on(0, 0, 2000), warp_on(1, 0, 1000)};
    EXPECT_EQ(launch_time(records, 1).cycles, Cycles{1000});
    records.pop_back();
    EXPECT_THROW(launch_time(records, 1), Error);
}

TEST(LaunchTime, HasNoClockIfTheTimerDidNotTickAndFailsIfAWaitRanOut) {
    std::vector<WarpRecord> records{{.end_cycle = 50}};
    EXPECT_EQ(launch_time(records, 1).clock, std::nullopt);
    records[0].timed_out = 1;
    EXPECT_THROW(launch_time(records, 1), Error);
}

TEST(Timing, SteadyLaunchesAreRepeatedThreeTimesAndLastAboutThreeMillionCycles) {
    ScriptedKernel kernel;
    const Timing timing = time_iterations(kernel.launcher, {}).value();
    EXPECT_EQ(timing.per_iteration, Cycles{1000});
    EXPECT_EQ(timing.iterations, 3000U);
    EXPECT_EQ(timing.repeats, 3);
    EXPECT_EQ(timing.spread, 0);
    EXPECT_FALSE(timing.disturbed);
    EXPECT_EQ(check_scaling(kernel.launcher, timing), (ScalingCheck{Verdict::passed, 2}));
}

TEST(Timing, OneSlowLaunchCostsMoreRepeatsAndLeavesTheValueRight) {
    ScriptedKernel kernel;
    kernel.cycles = [](std::uint32_t iterations, int launch) {
        return (launch == 2 ? 1500.0 : 1000.0) * iterations;
    };
    const Timing timing = time_iterations(kernel.launcher, {}).value();
    EXPECT_EQ(timing.per_iteration, Cycles{1000});
    EXPECT_GT(timing.repeats, 3);
}

TEST(Timing, RepeatsThatAreAllSlowerThanTheCalibrationMeanInterference) {
    ScriptedKernel kernel;
    kernel.cycles = [](std::uint32_t iterations, int launch) {
        return (launch == 0 ? 1000.0 : 2000.0) * iterations;
    };
    EXPECT_TRUE(time_iterations(kernel.launcher, {}).value().disturbed);
}

TEST(Timing, AKernelThatIgnoresItsIterationsGetsABoundedLaunchAndFailsTheScalingCheck) {
    ScriptedKernel kernel;
    kernel.cycles = [](std::uint32_t, int) { return 2.0; };
    const Timing timing = time_iterations(kernel.launcher, {}).value();
    EXPECT_LE(timing.iterations, 30'000U);
    EXPECT_EQ(check_scaling(kernel.launcher, timing).verdict, Verdict::failed);
}

TEST(Timing, AStopEndsItBeforeTheNextLaunch) {
    ScriptedKernel kernel;
    std::stop_source stop;
    kernel.cycles = [&](std::uint32_t iterations, int) {
        stop.request_stop();
        return 1000.0 * iterations;
    };
    EXPECT_FALSE(time_iterations(kernel.launcher, stop.get_token()));
    EXPECT_EQ(kernel.launches, 1);
}

}  // namespace

}  // namespace warpscope
