#include "app/gui/model/selection.hpp"

#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "tests/support/records.hpp"

namespace warpscope::gui {
namespace {

Selection::Offers gpu_of(ComputeCapability cc) {
    return [cc](const Probe& probe) { return probe.why_unavailable(cc); };
}

Selection on_hopper(std::string_view id) {
    return {probe_named(id), gpu_of({9, 0})};
}

TEST(Selection, KeepsTheShapeWhenTheTypeChanges) {
    Selection selection = on_hopper("mma.m16n8k8.f16.f32");
    selection.choose(Facet::type, "BF16 → FP32");
    EXPECT_EQ(selection.probe().id, "mma.m16n8k8.bf16.f32");
}

TEST(Selection, KeepsMAndNWhereKMustChange) {
    Selection selection = on_hopper("wgmma.m64n40k16.f16.f32.ss");
    selection.choose(Facet::type, "TF32 → FP32");
    EXPECT_EQ(selection.probe().id, "wgmma.m64n40k8.tf32.f32.ss");
    selection.choose(Facet::instruction, "wgmma.sp.rs");
    EXPECT_EQ(selection.probe().id, "wgmma.sp.m64n40k16.tf32.f32.rs");
}

TEST(Selection, ADetourLosesNothing) {
    Selection selection = on_hopper("mma.m16n8k8.bf16.f32");
    selection.choose(Facet::instruction, "popc");
    EXPECT_TRUE(selection.choices(Facet::shape).empty());
    selection.choose(Facet::instruction, "mma");
    EXPECT_EQ(selection.probe().id, "mma.m16n8k8.bf16.f32");
}

TEST(Selection, FallsBackOnADeviceThatLacksItAndReturns) {
    Selection selection = on_hopper("wgmma.m64n128k16.bf16.f32.ss");
    selection.set_device(gpu_of({8, 9}));
    EXPECT_EQ(selection.probe().id, "mma.m16n8k16.bf16.f32");
    selection.set_device(gpu_of({6, 1}));
    EXPECT_EQ(selection.probe().instruction, "fma");
    selection.set_device(gpu_of({9, 0}));
    EXPECT_EQ(selection.probe().id, "wgmma.m64n128k16.bf16.f32.ss");
}

TEST(Selection, RefusesWhatTheDeviceLacksAndSaysWhy) {
    Selection selection = on_hopper("fma.f32");
    const std::vector<FacetChoice> choices = selection.choices(Facet::instruction);
    const FacetChoice& tcgen05 = *std::ranges::find(choices, "tcgen05", &FacetChoice::key);
    EXPECT_TRUE(tcgen05.why_unavailable.is(Cause::other_architecture));
    selection.choose(Facet::instruction, "tcgen05");
    EXPECT_EQ(selection.probe().id, "fma.f32");
}

TEST(Selection, TheThreeKeysTellEveryProbeApart) {
    std::set<std::array<std::string, 3>> keys;
    for (const Probe& probe : every_probe()) {
        keys.insert({Selection::key(Facet::instruction, probe), Selection::key(Facet::type, probe),
                     Selection::key(Facet::shape, probe)});
    }
    EXPECT_EQ(keys.size(), Catalog::built_in().probes().size());
}

TEST(Selection, ADeviceThatHasTheProbeKeepsIt) {
    constexpr std::size_t stride = 23;
    for (std::size_t index = 0; index < Catalog::built_in().probes().size(); index += stride) {
        const Probe& probe = *Catalog::built_in().probes()[index];
        Selection selection = on_hopper(probe.id);
        selection.set_device([](const Probe&) { return Reason(); });
        EXPECT_EQ(selection.probe().id == probe.id, !probe.is_case) << probe.id;
    }
}

}  // namespace
}  // namespace warpscope::gui
