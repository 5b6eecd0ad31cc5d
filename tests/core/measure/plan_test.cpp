#include "core/measure/plan.hpp"

#include <gmock/gmock.h>

#include "core/catalog/catalog.hpp"
#include "core/measure/mix_plan.hpp"

namespace warpscope {
namespace {

TEST(Plan, EveryDefaultSweepIsValid) {
    for (const Probe& probe : catalog()) {
        EXPECT_NO_THROW(validate(default_sweep(probe), probe)) << probe.id;
    }
}

TEST(Plan, ABadValueIsNamedWithItsRange) {
    const Probe& probe = probe_by_id("wgmma.m64n256k16.f16.f32.ss");
    const SweepPlan odd_warps{.warps = {5}, .chains = {1}};
    EXPECT_THAT([&] { validate(odd_warps, probe); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("5 warps: the range is 4 to 32")));
    const SweepPlan too_many_chains{.warps = {4}, .chains = {2}};
    EXPECT_THAT([&] { validate(too_many_chains, probe); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("2 chains: the range is 1 to 1")));
}

TEST(Plan, TheQuickSuiteTakesTheBestNativeFormOfEachType) {
    const auto has = [](const char* id) { return testing::Contains(testing::Field(&SweepPlan::probe, id)); };
    EXPECT_THAT(suite_plans(Suite::quick, {9, 0}), has("wgmma.m64n128k32.e4m3.f32.ss"));
    EXPECT_THAT(suite_plans(Suite::quick, {8, 9}), has("mma.m16n8k32.e4m3.f32"));
    EXPECT_THAT(suite_plans(Suite::quick, {6, 1}), has("dp4a.s8"));
}

TEST(Plan, TheFullSuiteTakesWhatTheGpuHasWithPowersOfTwoForN) {
    const std::vector<SweepPlan> plans = suite_plans(Suite::full, {9, 0});
    EXPECT_GT(plans.size(), 200U);
    for (const SweepPlan& plan : plans) {
        EXPECT_THAT(plan.probe, testing::Not(testing::ContainsRegex("tcgen05|n24k|e2m1")));
    }
}

TEST(Plan, OnlyASweepThatCouldMissTheBestPointIsNarrowed) {
    for (const Suite suite : {Suite::quick, Suite::full}) {
        for (const SweepPlan& plan : suite_plans(suite, {9, 0})) {
            EXPECT_FALSE(is_narrowed(plan, probe_by_id(plan.probe))) << plan.probe;
        }
    }
    const Probe& fma = probe_by_id("fma.f32");
    EXPECT_TRUE(is_narrowed({.warps = {1, 4}, .chains = default_sweep(fma).chains}, fma));
    EXPECT_TRUE(is_narrowed({.warps = default_sweep(fma).warps, .chains = {1}}, fma));
}

TEST(Plan, ALongSustainedRunHasLongerSamplesAndNoMoreOfThem) {
    EXPECT_EQ((SustainPlan{.phase_seconds = 4, .phases = 2}).sample_seconds(), 0.1);
    EXPECT_EQ((SustainPlan{.phase_seconds = 3600}).sample_seconds(), 0.1);
    EXPECT_EQ((SustainPlan{.phase_seconds = 3600, .phases = 2}).sample_seconds(), 12);
}

}  // namespace
}  // namespace warpscope
