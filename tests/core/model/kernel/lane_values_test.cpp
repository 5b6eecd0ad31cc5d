// What instructions compute in a lane, read from the address of a store that follows them.
#include <gtest/gtest.h>

#include "core/base/text/reason.hpp"
#include "core/model/kernel/warp_stepper.hpp"
#include "tests/support/sass_text.hpp"

namespace warpscope {
namespace {

/// R3:R2 in lane 5, where R0 is the lane, R1 is -7, and R3 starts as 0.
std::optional<std::uint64_t> result_in_lane(const std::string& lines, ComputeCapability cc = {9, 0}) {
    SassFunction kernel =
        kernel_of_sass("S2R R0, SR_TID.X\nMOV R1, -0x7\nMOV R3, RZ\n" + lines + "\nSTG.E [R2], RZ");
    kernel.stack_bytes = 16;
    const LaunchValues launch(kernel, {.block = {32, 3}, .arguments = {{2, "1000"}}}, cc);
    const KernelProgram program = decode_kernel(kernel, launch, cc);
    WarpState warp{WarpValues(program, {}), Divergence(program, every_lane)};
    for (WarpPath path; warp.lanes.place() + 1 < kernel.code.size();) {
        step_warp(program, warp, path, nullptr, false);
    }
    const PerLane<std::uint64_t> address = warp.values.read(program.instructions.back().access->address);
    return has_lane(address.known, 5) ? std::optional(address.lanes[5]) : std::nullopt;
}

using ExpectedValues = std::initializer_list<std::pair<const char*, std::optional<std::uint64_t>>>;

TEST(LaneValues, IntegerInstructionsGiveWhatTheGpuDoes) {
    for (const auto& [lines, expected] : ExpectedValues{
             {"IMAD.WIDE R2, R1, 0x4, c[0x0][0x218]", (std::uint64_t{2} << 48) - 28},
             {"IADD3 R2, P0, P1, R1, R1, 0x20\nIADD3.X R3, RZ, RZ, RZ, P0, P1", 0x2'0000'0012},
             {"IADD3 R2, P0, R0, -RZ, RZ\nIMAD.X R3, RZ, RZ, ~RZ, P0", 5},
             {"LEA R2, P0, R1, 0x40, 0x3\nLEA.HI.X.SX32 R3, R1, 0x9, 0x3, P0", 0x9'0000'0008},
             {"SHF.R.S32.HI R2, RZ, 0x1, R1", 0xffff'fffc},
             {"SHF.L.W.U32.HI R2, R1, 0x24, R0", 0x5f},
             {"LOP3.LUT R2, R0, 0x6, R1, 0x78, !PT", 5 ^ (6 & -7)},
             {"PRMT R2, R0, 0x7c40, R1", 0xffff'f905},
             {"VIMNMX.U32 R2, R0, R1, PT", 5},
             {"VIADDMNMX R2, R0, R1, RZ, !PT", 0},
             {"ISETP.LT.AND P0, PT, R1, R0, PT\nP2R R4, PR, RZ, 0x1\nR2P PR, R4, 0x3\nSEL R2, R0, 0x1, P0",
              5},
             {"HFMA2.MMA R2, -RZ, RZ, 1.875, 2.384185791015625e-07", 0x3f80'0004},
             {"ULDC UR4, c[0x0][0x4]\nUIMAD UR4, UR4, 0x3, URZ\nMOV R2, UR4", 9},
             {"SHFL.BFLY PT, R2, R0, 0x3, 0x1f", 6},
             {"LOP3.LUT P0, RZ, R0, 0x4, RZ, 0xc0, !PT\nVOTE.ANY R2, PT, P0", 0xf0f0'f0f0},
             {"STL.64 [RZ+0x8], R0\nLDL R2, [RZ+0xc]", 0xffff'fff9}}) {
        EXPECT_EQ(result_in_lane(lines), expected) << lines;
    }
}

TEST(LaneValues, MaxwellMultipliesInHalvesAndCarriesInFlags) {
    for (const auto& [lines, expected] : ExpectedValues{
             {"XMAD R4, R1, R1, R0\nXMAD.MRG R5, R1, R1.H1, RZ\nXMAD.PSL.CBCC R2, R1.H1, R5.H1, R4", 54},
             {"IADD R2.CC, R0, -0x1\nIADD.X R3, RZ, RZ", 0x1'0000'0004},
             {"IADD RZ.CC, R0, -R1\nISETP.LT.X.AND P0, PT, RZ, RZ, PT\nSEL R2, R0, 0x1, P0", 5},
             {"IADD3 R2.CC, R1, R1, 0x20\nIADD3.X R3, RZ, RZ, RZ", 0x2'0000'0012},
             {"IADD3 R2, R0, 0xffffe, RZ", 3},
             {"ISETP.LT.AND P1, PT, R1, R0, PT\nPSET.AND.AND R2, P1, PT, PT", 0xffff'ffff},
             {"BFE.U32 R2, R1, 0x402", 14},
             {"MOV R2, c[0x0][0xc]", 3}}) {
        EXPECT_EQ(result_in_lane(lines, {6, 1}), expected) << lines;
    }
}

TEST(LaneValues, DataIsUnknownUnlessAKnownPredicateSettlesIt) {
    const std::string data = "LDS R4, [RZ]\nFSETP.GT.AND P0, PT, R4, 1, ";
    EXPECT_EQ(result_in_lane(data + "PT\nSEL R2, R0, 0x1, P0"), std::nullopt);
    EXPECT_EQ(result_in_lane(data + "!PT\nSEL R2, R0, 0x1, P0"), 1U);
    EXPECT_EQ(result_in_lane(data + "PT\nMOV R2, RZ\n@P0 MOV R2, R0"), std::nullopt);
    EXPECT_EQ(result_in_lane("MOV R2, RZ\nNEWOP R2, R0, R0"), std::nullopt);
}

TEST(LaunchValues, ArgumentsAreReadAsPeopleTypeThem) {
    const SassFunction kernel = kernel_of_sass("EXIT");
    const auto bits_of = [&](const char* typed) {
        return LaunchValues(kernel, {.arguments = {{2, typed}}}, {9, 0}).constant(0, 0x220);
    };
    for (const char* million : {"1000000", " 1,000,000", "1_000_000", "1E6", "0xF4240", "+1000000"}) {
        EXPECT_EQ(bits_of(million), 1'000'000U) << million;
    }
    EXPECT_EQ(bits_of("-1"), 0xffff'ffffU);
    EXPECT_EQ(bits_of("2^20"), 1U << 20);
    EXPECT_EQ(bits_of("0.5f"), 0x3f00'0000U);
    EXPECT_EQ(bits_of("5e-1"), 0x3f00'0000U);
    for (const char* bad : {"", "many", "4294967296", "-2147483649", "inf"}) {
        EXPECT_THROW(bits_of(bad), Error) << bad;
    }
}

}  // namespace
}  // namespace warpscope
