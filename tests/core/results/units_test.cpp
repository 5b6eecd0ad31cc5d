#include "core/results/units.hpp"

#include <gtest/gtest.h>

#include "core/catalog/catalog.hpp"

namespace warpscope {
namespace {

std::optional<double> on_h100(std::string_view probe, double rate, RateUnit unit,
                              std::optional<Megahertz> clock = {}) {
    return in_unit({rate}, unit, probe_by_id(probe),
                   {.name = "NVIDIA H100 80GB HBM3", .cc = {9, 0}, .sms = 132}, clock);
}

TEST(Units, ScaleByTensorCoresAndSms) {
    EXPECT_EQ(on_h100("mma.m16n8k16.f16.f32", 2048, {RateBasis::per_tensor_core}), 512);
    EXPECT_EQ(on_h100("mma.m16n8k16.f16.f32", 2048, {RateBasis::per_sm}), 2048);
    EXPECT_EQ(on_h100("mma.m16n8k16.f16.f32", 2048, {RateBasis::per_gpu}), 270336);
}

TEST(Units, PerSecondGivesTheDatasheetFigure) {
    EXPECT_NEAR(on_h100("mma.m16n8k16.f16.f32", 2048, tera_ops, Megahertz{1830}).value_or(0), 989.4, 0.05);
}

TEST(Units, OnlyAMultiplyAddIsDoubled) {
    EXPECT_EQ(on_h100("fma.f32", 128, {RateBasis::per_sm, true}), 256);
    EXPECT_EQ(on_h100("add.f32", 128, {RateBasis::per_sm, true}), 128);
    EXPECT_TRUE(counting_rule(tera_ops, probe_by_id("add.f32")).empty());
}

TEST(Units, AreEmptyRatherThanGuessed) {
    EXPECT_FALSE(on_h100("fma.f32", 128, {RateBasis::per_tensor_core}));
    EXPECT_FALSE(on_h100("fma.f32", 128, tera_ops));
    EXPECT_FALSE(in_unit({128}, {RateBasis::per_gpu}, probe_by_id("fma.f32"), {.cc = {9, 0}}, {}));
}

TEST(Units, NamesSayWhatIsCounted) {
    const Probe& fma = probe_by_id("fma.f32");
    EXPECT_EQ(unit_name({}, fma).english(), "FMA / clock / SM");
    EXPECT_EQ(unit_name({RateBasis::per_sm, true}, fma).english(), "ops / clock / SM");
    EXPECT_EQ(unit_name({RateBasis::per_second}, fma).english(), "T FMA / s");
    EXPECT_EQ(unit_name(tera_ops, fma).english(), "TFLOPS");
    EXPECT_EQ(unit_name(tera_ops, probe_by_id("mad.u32")).english(), "TOPS");
}

TEST(PeakShare, IsFlaggedAndNotClampedAboveThePeak) {
    const PeakShare over =
        peak_share({.per_clk_per_sm = PerClkPerSm{128}}, PerClkPerSm{64}).value_or(PeakShare{});
    EXPECT_EQ(over.percent, 200);
    EXPECT_TRUE(over.above_peak);
    EXPECT_FALSE(
        peak_share({.per_clk_per_sm = PerClkPerSm{64.1}}, PerClkPerSm{64}).value_or(over).above_peak);
}

TEST(PeakShare, IsEmptyForAnEmulatedFormOrAnUnknownPeak) {
    EXPECT_FALSE(peak_share({.per_clk_per_sm = PerClkPerSm{700}, .emulated = true}, PerClkPerSm{4096}));
    EXPECT_FALSE(peak_share({.per_clk_per_sm = PerClkPerSm{700}}, std::nullopt));
}

}  // namespace
}  // namespace warpscope
