#include <gmock/gmock.h>

#include "core/report/result_report.hpp"

namespace warpscope {
namespace {

using testing::HasSubstr;

std::string one_cell(const std::string& text, TableFormat format) {
    const std::string table = render({{"Name"}, {{text}}}, format);
    return table.substr(table.rfind('\n', table.size() - 2) + 1);
}

TEST(TextTable, EachFormatLaysOutTextAndNumbers) {
    const TextTable table{{"Type", "Rate"}, {{"A → B", Message::Number{1361.26, 1}}, {"C", TableCell()}}};
    EXPECT_EQ(render(table, TableFormat::table), "Type      Rate\nA → B  1,361.3\nC\n");
    EXPECT_EQ(render(table, TableFormat::csv), "Type,Rate\nA → B,1361.3\nC,\n");
    EXPECT_EQ(render(table, TableFormat::markdown),
              "| Type | Rate |\n| --- | --: |\n| A → B | 1,361.3 |\n| C |  |\n");
}

TEST(TextTable, NamesStayText) {
    EXPECT_EQ(one_cell("=SUM(1,\"2\")", TableFormat::csv), "\"'=SUM(1,\"\"2\"\")\"\n");
    EXPECT_EQ(one_cell("\t@a\r\nb", TableFormat::csv), "' @a  b\n");
    EXPECT_EQ(one_cell("a|<b>*c*\n[d](http://www.e)", TableFormat::markdown),
              "| a\\|\\<b\\>\\*c\\* \\[d\\](http\\://www\\.e) |\n");
    EXPECT_EQ(one_cell("\033[2J\xC2\x9Bx°", TableFormat::table), " [2J x°\n");
}

TEST(ResultReport, MarksWhatAReaderMustNotMiss) {
    const DeviceInfo h100{"NVIDIA H100", {9, 0}, 132};
    ProbeResult result{
        .probe = "add.u32", .per_clk_per_sm = PerClkPerSm{256}, .peak_per_clk_per_sm = PerClkPerSm{128}};
    EXPECT_EQ(result_summary(result, h100), "256.0 of 128 (200.0%); ABOVE PEAK; peak: sources conflict");
    result.peak_per_clk_per_sm.reset();
    result.emulated = true;
    result.valid = false;
    result.count_check = {.verdict = Verdict::failed, .became = "2 HMMA", .detail = "half are gone"};
    EXPECT_EQ(result_summary(result, h100), "256.0; INVALID; wrong count: half are gone; emulated: 2 HMMA");
    const ProbeResult shared{.probe = "fma.f32", .points = {{.disturbed = true}, {.disturbed = false}}};
    EXPECT_EQ(result_summary(shared, h100), "disturbed at 1 of 2 points");
    const ProbeResult future{
        .probe = "new.op", .status = Status::failed, .reason = "no", .unknown = {{"w", "3"}}};
    EXPECT_EQ(result_summary(future, h100), "FAILED: no; not in this version's catalog; w = 3");
}

TEST(ResultReport, TheDevicesNameStaysTextInEveryFormat) {
    const ResultSet set{.device = {"=A1 *x*\n", {9, 0}, 132}, .results = {{"fma.f32", Status::failed}}};
    EXPECT_THAT(results_report(set, TableFormat::csv),
                HasSubstr("\nfma.f32,,,,,,,,,,FAILED,'=A1 *x* ,9.0,132\n"));
    EXPECT_THAT(results_report(set, TableFormat::markdown), testing::StartsWith("GPU =A1 \\*x\\* , compute"));
}

TEST(ResultReport, ASweepLeavesBlankThePointsThatDidNotFit) {
    const ProbeResult result{.points = {{8, 1, {64}}, {4, 2, {60}}, {4, 1, {32}}}};
    EXPECT_EQ(render(sweep_table(result), TableFormat::csv),
              "Warps,1 chain,2 chains\n4,32.0,60.0\n8,64.0,\n");
}

TEST(Report, ASweepThatIsNoGridIsListedPointByPoint) {
    ProbeResult result;
    for (int step = 1; step <= 1000; ++step) {
        result.points.push_back({step, step, PerClkPerSm{1}});
    }
    EXPECT_EQ(sweep_table(result).columns.size(), 3U);
    EXPECT_EQ(sweep_table(result).rows.size(), 1000U);
}

TEST(Report, MarkdownMakesNoLinkOfAnAddressInAnyCase) {
    EXPECT_EQ(markdown_text("WWW.example"), "WWW\\.example");
}

}  // namespace
}  // namespace warpscope
