#include "core/measure/recorded_backend.hpp"

#include <gmock/gmock.h>

#include "core/measure/theory_backend.hpp"

namespace warpscope {
namespace {

/// Spells out the calls that it gets, a letter each.
struct CallLog : RunObserver {
    std::string calls;
    std::size_t stop_after = 0;
    std::stop_source stop;

    void probe_started(const SweepPlan& /*plan*/, int points) override { calls += std::to_string(points); }
    void point_measured(const Point& /*point*/) override {
        if ((calls += 'p').size() == stop_after) {
            stop.request_stop();
        }
    }
    void sweep_finished(const ProbeResult& /*result*/) override { calls += 's'; }
    void probe_finished(const ProbeResult& /*result*/) override { calls += 'f'; }

    std::vector<ProbeResult> run(Backend& backend, const std::vector<SweepPlan>& plans) {
        return backend.run(plans, *this, stop.get_token());
    }
};

ResultSet two_runs_of_fma() {
    const ProbeResult random{.probe = "fma.f32", .points = {{1, 1, {8}}, {4, 4, {127}}}};
    const ProbeResult zeros{.probe = "fma.f32", .operands = OperandData::zeros};
    return {.device = {"NVIDIA H100", {9, 0}, 132}, .results = {random, zeros}};
}

TEST(RecordedBackend, ReplaysWhatItHasAndSaysWhatItLacks) {
    RecordedBackend backend(two_runs_of_fma());
    CallLog log;
    const auto results =
        log.run(backend, {{"fma.f32"}, {"fma.f64"}, {.probe = "FMA.F32", .operands = OperandData::zeros}});
    EXPECT_EQ(log.calls, "2ppsf0f0sf");
    EXPECT_EQ(results.at(0), backend.recording().results[0]);
    EXPECT_EQ(results.at(1).status, Status::unsupported);
    EXPECT_THAT(results.at(1).reason, testing::HasSubstr("not in this recording"));
    EXPECT_EQ(results.at(2), backend.recording().results[1]);
    EXPECT_TRUE(backend.offers(probe_by_id("fma.f32")).available);
    EXPECT_THAT(backend.offers(probe_by_id("mma.m16n8k32.e2m1.f32")).reason.english(),
                testing::HasSubstr("sm_120a"));
}

TEST(RecordedBackend, AStopKeepsThePointsSoFarAndStartsNothingElse) {
    RecordedBackend backend(two_runs_of_fma());
    CallLog log;
    log.stop_after = 2;
    const auto results = log.run(backend, {{"fma.f32"}, {"fma.f32"}});
    EXPECT_EQ(log.calls, "2pf");
    EXPECT_EQ(results.at(0).status, Status::cancelled);
    EXPECT_EQ(results.at(0).points.size(), 1U);
}

TEST(TheoryBackend, GivesThePeakAndNoMeasurement) {
    TheoryBackend backend(two_runs_of_fma().device);
    CallLog log;
    const ProbeResult result = log.run(backend, {{"fma.f64"}}).at(0);
    EXPECT_EQ(log.calls, "0f");
    EXPECT_EQ(result.peak_per_clk_per_sm, PerClkPerSm{64});
    EXPECT_FALSE(result.per_clk_per_sm);
    EXPECT_EQ(result.status, Status::unsupported);
}

}  // namespace
}  // namespace warpscope
