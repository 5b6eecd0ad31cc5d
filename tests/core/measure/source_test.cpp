#include <gmock/gmock.h>

#include "core/measure/recorder.hpp"
#include "tests/support/fake_backend.hpp"
#include "tests/support/records.hpp"

namespace warpscope {
namespace {

TEST(Source, ARecordingSaysWhatItLacks) {
    const Source recording{Origin::recorded,
                           {.device = test::fake_h100(), .results = {result_of("fma.f32", 127)}}};
    EXPECT_TRUE(recording.why_unavailable(probe_named("fma.f32")).empty());
    EXPECT_TRUE(recording.why_unavailable(probe_named("fma.f64")).is(Cause::not_recorded));
    EXPECT_TRUE(
        recording.why_unavailable(probe_named("mma.m16n8k32.e2m1.f32")).is(Cause::other_architecture));
}

TEST(Source, OfSeveralResultsForAProbeTheLastSoundOneCounts) {
    Source source{Origin::recorded,
                  {.results = {result_of("fma.f32", 1), result_of("fma.f64", 2), result_of("fma.f32", 3),
                               result_of("fma.f32", 4)}}};
    std::vector<ProbeResult>& results = source.results.results;
    results[3].valid = false;
    EXPECT_EQ(source.result(probe_named("fma.f32")), &results[2]);
    EXPECT_THAT(source.current_results(), testing::ElementsAre(&results[2], &results[1]));
}

TEST(Source, ABundledRecordingOpensByTheGpusName) {
    for (const char* name : {"h100", " H100 ", "NVIDIA H100 80GB HBM3"}) {
        EXPECT_EQ(open_sources(name).at(0).device(), recorded_h100().device());
    }
    EXPECT_THAT([] { open_sources("voodoo"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("h100")));
}

TEST(Source, EveryPublishedOneHasItsCredit) {
    ASSERT_FALSE(published_sources().empty());
    for (const Source& source : published_sources()) {
        EXPECT_THAT(source.citation, testing::HasSubstr(source.credit));
        EXPECT_FALSE(source.results.results.empty());
    }
}

TEST(Recorder, AStopKeepsThePointsSoFarAndStartsNothingElse) {
    test::FakeBackend gpu;
    std::stop_source stop;
    ExperimentResult run;
    std::vector<double> fractions;
    const auto listener = [&](const RunProgress& progress) {
        fractions.push_back(progress.fraction.value());
        if (progress.so_far.results.back().points.size() == 2) {
            stop.request_stop();
        }
    };
    const SweepPlan plan{probe_named("fma.f32"), {1, 2, 4, 8}, {1}};
    Recorder(gpu, run, listener, stop.get_token()).sweep({plan, plan});
    EXPECT_THAT(fractions, testing::ElementsAre(0, 0.125, 0.25, 0.5));
    ASSERT_EQ(run.results.size(), 1U);
    EXPECT_EQ(run.results[0].status, Status::cancelled);
    EXPECT_EQ(run.results[0].points.size(), 2U);
}

}  // namespace

}  // namespace warpscope
