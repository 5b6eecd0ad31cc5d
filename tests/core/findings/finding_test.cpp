#include "core/findings/finding.hpp"

#include <gmock/gmock.h>

#include "core/catalog/catalog.hpp"
#include "core/findings/pipeline_model.hpp"
#include "core/peaks/peak.hpp"
#include "tests/support/recorded_h100.hpp"

namespace warpscope {
namespace {

using enum FindingKind;
using testing::HasSubstr;

Finding h100_finding(const char* probe) {
    return finding_for(h100_result(probe), recorded_h100().device);
}

FindingKind h100_kind_at(const char* probe, int warps, int chains) {
    const ProbeResult& result = h100_result(probe);
    const auto point = std::ranges::find_if(
        result.points, [&](const Point& one) { return one.warps == warps && one.chains == chains; });
    return finding_for(result, recorded_h100().device, result.points.at(point - result.points.begin())).kind;
}

/// A saturated sweep on a GPU that the project cannot run.
ProbeResult constructed(const char* probe, const DeviceInfo& device, double rate) {
    return {.probe = probe,
            .per_clk_per_sm = {{rate}},
            .peak_per_clk_per_sm = theoretical_peak(probe_by_id(probe), device).rate,
            .points = {{8, 4, {rate}}, {16, 4, {rate}}}};
}

TEST(Findings, NameEachLimitOfARealH100) {
    EXPECT_EQ(h100_finding("fma.f32").kind, at_peak);
    EXPECT_EQ(h100_finding("mma.m16n8k16.f16.f32").kind, instruction_ceiling);
    EXPECT_EQ(h100_finding("mma.m16n8k32.e4m3.f32").kind, emulated);
    EXPECT_EQ(h100_finding("wgmma.m64n8k16.f16.f32.ss").kind, shared_memory_bound);
    EXPECT_EQ(h100_finding("wgmma.sp.m64n256k32.f16.f32.ss").kind, shared_memory_bound);
    EXPECT_EQ(h100_finding("dp2a.s16").kind, saturated);
    EXPECT_THAT(h100_finding("min.f16x2").sentence.english(), HasSubstr("not known"));
}

TEST(Findings, ExplainEachPointOfASweep) {
    EXPECT_EQ(h100_kind_at("mma.m16n8k16.f16.f32", 2, 4), partitions_idle);
    EXPECT_EQ(h100_kind_at("mma.m16n8k16.f16.f32", 5, 4), partitions_uneven);
    EXPECT_EQ(h100_kind_at("mma.m16n8k16.f16.f32", 8, 1), latency_bound);
    EXPECT_EQ(h100_kind_at("mma.m16n8k16.f16.f32", 32, 4), instruction_ceiling);
}

TEST(Findings, EveryNextStepIsFasterOrAsFastOnTheSameGpu) {
    EXPECT_EQ(h100_finding("mma.m16n8k16.f16.f32").next.value().probe, "wgmma.m64n256k16.f16.f32.ss");
    for (const ProbeResult& result : recorded_h100().results) {
        const Finding finding = finding_for(result, recorded_h100().device);
        EXPECT_THAT(finding.kind, testing::Not(testing::AnyOf(invalid, above_peak, cause_unknown)))
            << result.probe;
        if (finding.next) {
            EXPECT_GE(h100_result(finding.next->probe).per_clk_per_sm, result.per_clk_per_sm.value() * 0.99)
                << result.probe;
        }
    }
}

TEST(Findings, DoNotFollowTheGpusName) {
    DeviceInfo renamed = recorded_h100().device;
    renamed.name = "Something else";
    for (const char* probe : {"fma.f32", "mma.m16n8k16.f16.f32", "wgmma.m64n8k16.f16.f32.ss"}) {
        EXPECT_EQ(finding_for(h100_result(probe), renamed).sentence, h100_finding(probe).sentence);
    }
}

TEST(Findings, AGeForcesHalfRateAndPascalsFp16AreProductLimits) {
    const DeviceInfo geforce{.name = "NVIDIA GeForce RTX 4090", .cc = {8, 9}, .sms = 128};
    const Finding halved = finding_for(constructed("mma.m16n8k16.f16.f32", geforce, 255.5), geforce);
    EXPECT_EQ(halved.kind, product_class_limit);
    EXPECT_THAT(halved.sentence.english(), HasSubstr("50%"));
    EXPECT_EQ(finding_for(constructed("mma.m16n8k16.f16.f16", geforce, 511), geforce).kind, at_peak);
    EXPECT_EQ(finding_for(constructed("mma.m16n8k16.f16.f32", geforce, 511), geforce).kind, above_peak);

    const DeviceInfo pascal{.name = "NVIDIA GeForce GTX 1080", .cc = {6, 1}, .sms = 20};
    EXPECT_THAT(finding_for(constructed("fma.f16x2", pascal, 2), pascal).sentence.english(),
                HasSubstr("1/64 of its FP32"));
}

TEST(Findings, AThrottledDisturbedOrInvalidResultSaysSo) {
    const DeviceInfo device{.name = "NVIDIA H100 PCIe", .cc = {9, 0}, .sms = 114, .max_sm_mhz = {{1755}}};
    ProbeResult result = constructed("fma.f32", device, 127);
    result.points[0].sm_mhz = {1200};
    EXPECT_EQ(finding_for(result, device).kind, throttled);
    result.points[0].disturbed = true;
    EXPECT_EQ(finding_for(result, device).kind, disturbed);
    result.count_check = {Verdict::failed, 512, 256};
    EXPECT_THAT(finding_for(result, device).sentence.english(), HasSubstr("256 of the 512"));
}

TEST(Findings, ASweepOfOneWarpIsNotCalledACeiling) {
    ProbeResult result = h100_result("fma.f32");
    std::erase_if(result.points, [](const Point& point) { return point.warps > 1; });
    result.per_clk_per_sm = std::ranges::max(result.points, {}, &Point::per_clk_per_sm).per_clk_per_sm;
    EXPECT_EQ(finding_for(result, recorded_h100().device).kind, partitions_idle);
}

TEST(Findings, ASingleLowPointIsNotCalledACeiling) {
    const DeviceInfo device = recorded_h100().device;
    ProbeResult result = constructed("fma.f32", device, 90);
    result.points.pop_back();
    EXPECT_EQ(finding_for(result, device).kind, cause_unknown);
}

TEST(PipelineModel, IsWithinATenthAtNineInTenOfTheRecordedPoints) {
    int sweeps = 0;
    for (const ExperimentResult& experiment : recorded_h100().experiments) {
        if (experiment.kind != ExperimentKind::occupancy || experiment.probe == "fma.f32") {
            continue;
        }
        for (const ProbeResult& result : {experiment.results.at(0), h100_result(experiment.probe)}) {
            const PipelineModel model = pipeline_model(result, recorded_h100().device.cc).value();
            const auto near = std::ranges::count_if(result.points, [&](const Point& point) {
                return std::abs(model.rate(point.warps, point.chains) / point.per_clk_per_sm - 1) <= 0.1;
            });
            EXPECT_GE(10 * near, 9 * std::ssize(result.points))
                << result.probe << ": " << near << " of " << result.points.size();
            ++sweeps;
        }
    }
    EXPECT_EQ(sweeps, 4);
}

}  // namespace
}  // namespace warpscope
