#include <boost/json/value.hpp>

#include "core/base/platform/files.hpp"
#include "core/results/records/json_text.hpp"
#include "core/results/records/result_file.hpp"
#include "tests/app/cli/cli_fixture.hpp"
#include "tests/support/records.hpp"

namespace warpscope::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* fixture_file = WARPSCOPE_SOURCE_DIR "/tests/fixtures/smallest.json";

TEST_F(Cli, EveryCommandIsListedAndHasHelp) {
    const Outcome overview = call({"--help"});
    for (const std::string name : {"devices", "list", "peak", "kernel", "run", "suite", "show"}) {
        EXPECT_THAT(overview.out, HasSubstr("\n  " + name));
        const Outcome help = call({name, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("Usage: warpscope-cli " + name));
    }
    EXPECT_EQ(call({"--version"}).out, "warpscope-cli " WARPSCOPE_VERSION "\n");
}

TEST_F(Cli, BadUsageNamesItsCauseAndMeasuresNothing) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "Usage:"},
        {{"measure"}, "no command \"measure\""},
        {{"run"}, "run needs ID"},
        {{"run", "fma.f33"}, "The nearest are fma.f32"},
        {{"run", "fma.f32", "--wraps", "1"}, "--wraps"},
        {{"run", "fma.f32", "--warps", "4,33"}, "--warps takes a whole number from 1 to 32, not \"33\""},
        {{"run", "fma.f32", "--warps", "-1"}, "--warps takes a whole number from 1 to 32"},
        {{"run", "fma.f32", "--warps", "1", "--warps", "2"}, "--warps is given twice"},
        {{"run", "fma.f32", "--chains", "2x"}, "--chains takes a whole number from 1 to"},
        {{"run", "wgmma.m64n8k16.f16.f32.ss", "--warps", "5"}, "cannot be 5 for wgmma.m64n8k16.f16.f32.ss"},
        {{"run", "fma.f32", "--data", "ones"}, "--data takes one of random, zeros"},
        {{"suite", "--device", "2"}, "--device takes a whole number from 0 to 1"},
        {{"suite", "--format", "xml"}, "--format takes one of"},
        {{"suite", "quick"}, "Unexpected argument \"quick\""},
        {{"suite", "-o", ""}, "--output needs a file name"},
        {{"list", "--cc", "nine"}, "--cc: \"nine\" is not a compute capability"},
        {{"peak", "fma.f32"}, "peak needs --gpu"},
        {{"run", "HMMA"}, "mma.m16n8k16.bf16.f32"},
        {{"kernel", "wgmma.m64n8k16.f16.f32.ss", "--arch", "sm_120a"}, "sm_90a only"}};
    for (const auto& [words, cause] : cases) {
        const Outcome outcome = call(words);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_TRUE(hopper->asked.empty());
}

TEST_F(Cli, WithNoGpuOnlyWhatNeedsOneFails) {
    machine.backends.clear();
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"devices"}, {"run", "fma.f32"}, {"suite", "--device", "all"}}) {
        const Outcome outcome = call(words);
        EXPECT_EQ(outcome.status, 3);
        EXPECT_THAT(outcome.err, HasSubstr("No driver is installed"));
    }
    EXPECT_EQ(call({"devices", "--json"}).out, "[]\n");
    EXPECT_EQ(parse_json(call({"list", "--json"}).out, "list").as_array().size(),
              Catalog::built_in().probes().size());
}

TEST_F(Cli, DevicesAndListSayHowFarAnArchitectureIsTested) {
    EXPECT_THAT(call({"devices"}).out,
                AllOf(testing::ContainsRegex("Fake H100 +9.0 +Hopper +132 +tested on hardware"),
                      testing::ContainsRegex("Fake GTX 1080 .*against the SASS, but not yet run")));
    EXPECT_EQ(parse_json(call({"devices", "--json"}).out, "devices").at(1).at("cc"), "6.1");
    EXPECT_THAT(call({"list", "--cc", "8.6"}).out, testing::ContainsRegex("Ampere.*SASS, but not yet run"));
}

TEST_F(Cli, ListShowsWhatTheGpuHasAndCountsTheRest) {
    const std::string listed = call({"list", "mma", "e4m3", "--cc", "12.0"}).out;
    EXPECT_THAT(listed, AllOf(HasSubstr("mma.m16n8k32.e4m3.f32 "), HasSubstr("--all"),
                              testing::Not(HasSubstr("wgmma"))));
    EXPECT_EQ(call({"list", "mma e4m3", "RTX", "5090"}).out, listed);
    EXPECT_EQ(call({"list", "sm_120a", "mma", "e4m3"}).out, listed);
    EXPECT_THAT(call({"list", "mma", "e4m3", "5090", "--all"}).out, HasSubstr("wgmma"));
    EXPECT_THAT(call({"list", "wgmma", "5090"}).out, HasSubstr("sm_90a"));
    EXPECT_EQ(call({"list", "3060", "4090"}).status, 2);
}

TEST_F(Cli, AnOutputCannotReplaceTheRemoteProgram) {
    const TemporaryFolder place;
    place.write("program", "mine");
    const std::string program = (place.path() / "program").string();
    const Outcome outcome =
        call({"run", "fma.f32", "--via", "env", "--remote-program", program, "-o", program});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("would replace the program"));
}

TEST_F(Cli, ListGivesTheReasonForWhatAGpuLacks) {
    const auto listed = parse_json(call({"list", "FMA", "bf16", "--device", "1", "--json"}).out, "list");
    ASSERT_EQ(listed.as_array().size(), 1U);
    EXPECT_EQ(listed.at(0).at("probe"), "fma.bf16x2");
    EXPECT_EQ(listed.at(0).at("available"), false);
    EXPECT_THAT(json_line(listed.at(0).at("reason")), HasSubstr("8.0 or later"));
}

TEST_F(Cli, PeakGivesANumberWithItsSourceOrNullWithTheReason) {
    const auto peak = [&](const std::string& gpu) {
        return parse_json(call({"PEAK", " MMA.m16n8k16.F16.f32", "--GPU", gpu, "--json"}).out, "peak");
    };
    EXPECT_EQ(peak("rtx 4090").at("peak_per_clk_per_sm"), 256);
    EXPECT_EQ(peak("rtx4090").at("peak_per_clk_per_sm"), 256);
    EXPECT_EQ(peak("5090").at("peak_per_clk_per_sm"), 256);
    EXPECT_THAT(json_line(peak("rtx 4090").at("source")), HasSubstr("Ada whitepaper"));
    EXPECT_TRUE(peak("GTX 1660").at("peak_per_clk_per_sm").is_null());
    EXPECT_NE(peak("GTX 1660").at("source"), "");
}

TEST_F(Cli, KernelNeedsNoGpu) {
    machine.backends.clear();
    const Outcome ptx = call({"kernel", "wgmma.m64n8k16.f16.f32.ss", "--arch", "SM_90a"});
    EXPECT_THAT(ptx.out, AllOf(HasSubstr(".target sm_90a"), HasSubstr("wgmma.mma_async")));
    EXPECT_THAT(call({"kernel", "fma.f32", "--arch", "sm_75", "--format", "cu"}).out, HasSubstr("int main"));
}

TEST_F(Cli, ShowOpensTheBundledRecordingAndOneKindOfItsExperiments) {
    EXPECT_EQ(from_json(call({"show", "H100", "--format", "json"}).out, ""), recorded_h100().results);
    EXPECT_GT(from_json(call({"show", "h100", "--experiment", "shapes", "--format", "json"}).out, "")
                  .experiments.size(),
              1U);
    const std::string csv = call({"show", "h100", "--experiment", "co-issue", "--format", "csv"}).out;
    EXPECT_THAT(csv, testing::StartsWith("ratio,"));
    EXPECT_THAT(csv.substr(1),
                AllOf(testing::Not(HasSubstr("ratio,")), HasSubstr(",co_issue,mad.u32,fma.f32\n")));
}

TEST_F(Cli, ShowPrintsAFileInEachFormat) {
    EXPECT_THAT(call({"show", fixture_file}).out,
                testing::ContainsRegex("fma.f32 +127.1 +128 +99.3% +66.4 TFLOPS\\* +1,980"));
    EXPECT_THAT(call({"show", fixture_file, "--format", "CSV"}).out,
                HasSubstr("\nfma.f32,127.1,128,99.296875,"));
    EXPECT_THAT(call({"show", fixture_file, "--format=markdown", "--points"}).out,
                HasSubstr("| 8 | 127.1 |"));
    EXPECT_EQ(from_json(call({"show", fixture_file, "--format", "json"}).out, ""),
              read_one_set(fixture_file));
    const Outcome missing = call({"show", folder.file("gone.json")});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("gone.json: No such file"));
}

}  // namespace
}  // namespace warpscope::cli
