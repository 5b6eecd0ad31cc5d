#include "core/catalog/catalog.hpp"

#include <bit>
#include <set>

#include <gmock/gmock.h>

#include "core/catalog/element_type.hpp"

namespace warpscope {
namespace {

TEST(Catalog, IdsAreUniqueAndSoIsEachChoiceOfThePickers) {
    std::set<std::string> ids;
    std::set<std::string> choices;
    for (const Probe& probe : catalog()) {
        EXPECT_TRUE(ids.insert(probe.id).second) << probe.id;
        const std::string shape = probe.shape.value_or(Shape{}).text();
        EXPECT_TRUE(choices.insert(probe.instruction + probe.type_label + shape).second) << probe.id;
    }
}

TEST(Catalog, AnIdIsFoundInAnyCaseAndWithSpaceAround) {
    EXPECT_EQ(probe_by_id(" MMA.sp.M16N8K32.F16.F32\r\n").id, "mma.sp.m16n8k32.f16.f32");
}

TEST(Catalog, AnUnknownIdGetsTheNearest) {
    EXPECT_THAT([] { probe_by_id("fmaa.f32"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("nearest are fma.f32,")));
    EXPECT_THAT([] { probe_by_id("wgmma.m64n256k16.f16.f32"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("wgmma.m64n256k16.f16.f32.rs")));
}

TEST(Catalog, WorkCountsPackedLanesLogicalKAndAllFourVoltaProducts) {
    EXPECT_EQ(probe_by_id("fma.f16x2").work_per_instruction(), 64);
    EXPECT_EQ(probe_by_id("dp4a.s8").work_per_instruction(), 128);
    EXPECT_EQ(probe_by_id("mma.sp.m16n8k32.f16.f32").work_per_instruction(), 4096);
    EXPECT_EQ(probe_by_id("mma.m8n8k4.f16.f32").work_per_instruction(), 1024);
}

TEST(Catalog, AvailabilityIsASetAndNotAMinimum) {
    const Probe& wgmma = probe_by_id("wgmma.m64n24k16.f16.f32.ss");
    EXPECT_TRUE(availability(wgmma, {9, 0}).available);
    EXPECT_EQ(availability(wgmma, {12, 0}).reason.english(), "Exists on sm_90a only; this GPU is sm_120");
    const Probe& mma = probe_by_id("mma.m16n8k16.f16.f32");
    EXPECT_FALSE(availability(mma, {7, 5}).available);
    EXPECT_TRUE(availability(mma, {14, 0}).available);
}

TEST(Catalog, IntegerWgmmaSkipsTheValuesOfNThatPtxForbids) {
    EXPECT_NE(find_probe("wgmma.m64n48k32.s8.s32.ss"), nullptr);
    EXPECT_EQ(find_probe("wgmma.m64n40k32.s8.s32.ss"), nullptr);
}

TEST(ComputeCapability, AMajorVersionAloneIsRefusedAndNotSplit) {
    EXPECT_EQ(parse_compute_capability(" SM_120a"), (ComputeCapability{12, 0}));
    EXPECT_THROW(parse_compute_capability("12"), Error);
}

TEST(ElementType, EncodesAsTheHardwareFormatsDo) {
    EXPECT_EQ(element_type("f32").encode(0.1), std::bit_cast<std::uint32_t>(0.1F));
    EXPECT_EQ(element_type("f64").encode(-0.1), std::bit_cast<std::uint64_t>(-0.1));
    EXPECT_EQ(element_type("tf32").encode(1.5), std::bit_cast<std::uint32_t>(1.5F));
    EXPECT_EQ(element_type("f16").encode(2049), 0x6800U) << "a tie goes to the even value";
    EXPECT_EQ(element_type("bf16").encode(-1), 0xbf80U);
    EXPECT_EQ(element_type("e4m3").encode(448), 0x7eU);
    EXPECT_EQ(element_type("e2m1").encode(0.5), 1U);
    EXPECT_EQ(element_type("s4").encode(-1), 0xfU);
}

TEST(ElementType, EveryPatternOfASmallFormatSurvivesDecodingAndEncoding) {
    for (const char* name : {"f16", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1", "s8", "u4", "b1"}) {
        const ElementType& type = element_type(name);
        for (std::uint64_t pattern = 0; pattern >> type.bits == 0; ++pattern) {
            ASSERT_EQ(type.encode(type.decode(pattern)), pattern) << name;
        }
    }
}

}  // namespace
}  // namespace warpscope
