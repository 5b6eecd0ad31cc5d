#include "core/experiments/analysis.hpp"

#include <gmock/gmock.h>

#include "core/measure/recorded_backend.hpp"
#include "tests/support/fake_backend.hpp"
#include "tests/support/recorded_h100.hpp"

namespace warpscope {
namespace {

using enum ExperimentKind;
using testing::HasSubstr;

constexpr const char* hmma = "mma.m16n8k16.f16.f32";
constexpr const char* wide_wgmma = "wgmma.m64n256k16.f16.f32.ss";

ExperimentResult replayed(const ExperimentPlan& plan) {
    static RecordedBackend backend(recorded_h100());
    return run_experiment(plan, backend, [](const auto&, auto) {}, {});
}

std::string concluded(const ExperimentResult& experiment) {
    return conclusion_of(experiment, recorded_h100().device).english();
}

TEST(Experiments, EveryPresetIsRecordedAndReachesAConclusion) {
    for (const ExperimentPreset& preset : experiment_presets({9, 0})) {
        const ExperimentResult experiment = replayed(preset.plan);
        EXPECT_EQ(experiment.status, Status::measured) << preset.label;
        EXPECT_NE(concluded(experiment), "") << preset.label;
        // A file may hold an experiment with no data.
        EXPECT_EQ(concluded({experiment.kind, experiment.probe, experiment.partner}), "") << preset.label;
    }
}

TEST(Experiments, ARecordingMakesOtherShapesFromItsSweepsButCannotMakeMixes) {
    EXPECT_THAT(concluded(replayed({shapes, " MMA.m16n8k32.s8.s32"})),
                HasSubstr("m16n8k32 does twice the work of m16n8k16"));
    EXPECT_THAT(replayed({co_issue, "ex2.f32", "fma.f64"}).reason, HasSubstr("needs a live GPU"));
}

TEST(Experiments, APlanThatMakesNoSenseSaysWhy) {
    EXPECT_THAT(replayed({shapes, "fma.f32"}).reason, HasSubstr("has no shapes"));
    EXPECT_THAT(replayed({sub_partitions, wide_wgmma}).reason, HasSubstr("all the sub-partitions"));
    EXPECT_THAT(replayed({co_issue, wide_wgmma, wide_wgmma}).reason, HasSubstr("more registers"));
    EXPECT_THAT(replayed({co_issue, hmma, "fma.f32", {0}}).reason, HasSubstr("1 to 256"));
}

TEST(Experiments, WgmmaNeedsAWiderNFromSharedMemory) {
    EXPECT_THAT(concluded(replayed({shapes, wide_wgmma})),
                HasSubstr("at least 64 with A in shared memory, and 32 with A in registers"));
}

TEST(Experiments, DataTypesAreSetAgainstFp32AndFp16) {
    ExperimentResult experiment = replayed({data_types});
    const ProbeComparison comparison = compare_data_types(experiment, recorded_h100().device);
    const auto row = [&](const char* input) {
        return *std::ranges::find_if(comparison.rows, [&](const ProbeRow& one) {
            return one.probe->is_matrix() && one.probe->input == input;
        });
    };
    EXPECT_NEAR(row("e4m3").times_fp16.value(), 2, 0.02);
    EXPECT_NEAR(row("f16").times_fp32.value(), 16, 0.3);
    EXPECT_TRUE(row("s4").emulated);
    EXPECT_THAT(concluded(experiment), HasSubstr("costs nothing"));

    for (ProbeResult& result : experiment.results) {
        result.per_clk_per_sm =
            result.per_clk_per_sm.value() * (result.probe.find("f16.f32") == std::string::npos ? 1 : 0.5);
    }
    EXPECT_THAT(concluded(experiment), HasSubstr("only 50%"));
}

TEST(Experiments, TheLeastSaturatingWorkIsWhatLittlesLawPredicts) {
    const Point least =
        find_saturation(replayed({occupancy, "mad.u32"}), recorded_h100().device).least.value();
    EXPECT_EQ(least.warps * least.chains, 8);
}

TEST(Experiments, TheUnitsAreCountedFromThePairs) {
    ExperimentResult experiment = replayed({sub_partitions, hmma});
    EXPECT_EQ(find_unit_sharing(experiment).groups,
              (std::vector<std::vector<int>>{{0, 4}, {1, 5}, {2, 6}, {3, 7}}));

    for (MixPoint& point : experiment.mixes) {
        const bool shares =
            point.first_warps.size() == 2 && (point.first_warps[0] + point.first_warps[1]) % 2 == 0;
        point.cycles_per_round = {shares ? 2.0 : 1.0};
    }
    EXPECT_EQ(find_unit_sharing(experiment).groups.size(), 2U);
    experiment.mixes.at(1).cycles_per_round = {2};
    EXPECT_THAT(concluded(experiment), HasSubstr("cannot be told"));
}

TEST(Experiments, DifferentSubPartitionsOverlapPerfectlyAndAFailedCountIsLeftOut) {
    ExperimentResult experiment = replayed({co_issue, hmma, "fma.f32"});
    const Overlap overlap = find_overlap(experiment);
    EXPECT_EQ(overlap.count, Verdict::passed);
    ASSERT_FALSE(overlap.rows.empty());
    for (const OverlapRow& row : overlap.rows) {
        EXPECT_NEAR(row.different_partitions.value() / row.perfect_overlap, 1, 0.05);
        EXPECT_GE(row.interleaved, row.perfect_overlap * 0.95);
    }
    experiment.mixes.back().count_check.verdict = Verdict::failed;
    EXPECT_EQ(find_overlap(experiment).rows.back().different_partitions, std::nullopt);
}

TEST(Experiments, TheClockFallsWhileTheRateForEachClockHolds) {
    EXPECT_THAT(concluded(replayed({sustained, wide_wgmma})),
                testing::ContainsRegex("held within 0\\..%, but the clock fell"));
}

TEST(Experiments, ALongSustainedRunKeepsItsWholeCourse) {
    test::FakeBackend gpu;
    const ExperimentResult run = run_experiment({.kind = sustained, .probe = hmma, .phase_seconds = 40}, gpu,
                                                [](const auto&, auto) {}, {});
    ASSERT_EQ(run.samples.size(), 800U);
    EXPECT_EQ(run.samples.front().seconds, 0.1);
}

TEST(Experiments, TheSettledClockIsThatOfTheLastSecond) {
    const auto at = [](double seconds, double mhz) {
        return SustainedSample{.seconds = seconds, .sm_mhz = Megahertz{mhz}};
    };
    EXPECT_EQ(settled_clock({at(1, 2000), at(2.5, 1500), at(3, 1300)}, OperandData::random), Megahertz{1400});
    EXPECT_EQ(settled_clock({at(1, 2000)}, OperandData::zeros), std::nullopt);
}

TEST(Waterfall, TheStepsAddUpToTheMeasuredFigureAtEveryPoint) {
    for (const char* id : {hmma, "mma.sp.m16n8k32.f16.f32", "fma.f32", "ex2.f32"}) {
        const ProbeResult& result = h100_result(id);
        for (const Point& point : result.points) {
            const std::vector<WaterfallStep> steps =
                build_waterfall(result, recorded_h100().device, point).steps;
            double sum = steps.at(0).level;
            for (const WaterfallStep& step : steps) {
                sum += step.change;
            }
            const double per_operation = probe_by_id(id).multiply_add ? 2 : 1;
            EXPECT_NEAR(sum,
                        per_operation * point.per_clk_per_sm.value * 132 * point.sm_mhz.value().value / 1e6,
                        1e-6)
                << id;
        }
    }
    const std::vector<WaterfallStep> steps = build_waterfall(h100_result(hmma), recorded_h100().device).steps;
    EXPECT_NEAR(steps.at(0).level, 1979, 1);
    EXPECT_NEAR(steps.at(1).change, -989.4, 1);
    EXPECT_TRUE(build_waterfall(h100_result("mma.m16n8k64.s4.s32"), recorded_h100().device).steps.empty());
}

}  // namespace
}  // namespace warpscope
