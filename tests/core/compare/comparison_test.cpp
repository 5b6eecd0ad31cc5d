#include "core/compare/comparison.hpp"

#include <gmock/gmock.h>

#include "core/catalog/catalog.hpp"
#include "core/compare/comparison_report.hpp"
#include "core/compare/device_table.hpp"
#include "core/compare/generations.hpp"

namespace warpscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* fp16_mma = "mma.m16n8k16.f16.f32";
constexpr const char* fp16_wgmma = "wgmma.m64n128k16.f16.f32.ss";

ProbeResult rate_of(const char* probe, double rate) {
    return {.probe = probe, .per_clk_per_sm = PerClkPerSm{rate}, .sm_mhz = Megahertz{1000}};
}

class Comparing : public testing::Test {
public:
    ResultSet hopper{.device = {"NVIDIA H100 80GB HBM3", {9, 0}, 132},
                     .results = {rate_of(fp16_mma, 1300), rate_of(fp16_wgmma, 2000)}};
    ResultSet ada{.device = {"NVIDIA GeForce RTX 4090", {8, 9}, 128}, .results = {rate_of(fp16_mma, 250)}};
    ResultSet b200{.device = {"B200 (HGX)", {10, 0}, 148}};
    std::vector<Contender> gpus{{Provenance::live, &hopper},
                                {Provenance::file, &ada, "ada.json"},
                                {Provenance::theory, &b200},
                                published_gpus().front()};

    [[nodiscard]] std::vector<ComparedCell> cells(const std::string& id, RateUnit unit = {},
                                                  std::size_t baseline = 0) const {
        const Comparison all = compare(gpus, unit, baseline);
        return all.rows.at(std::ranges::find(all.rows, id, &ComparedRow::id) - all.rows.begin()).cells;
    }
};

TEST_F(Comparing, TheBestWayNamesEachGpusInstruction) {
    const auto best = cells("best.f16");
    EXPECT_EQ(best[0].probe->id, fp16_wgmma);
    EXPECT_EQ(best[0].ways_measured, 2);
    EXPECT_EQ(best[0].peak, 2048);
    EXPECT_EQ(best[1].probe->id, fp16_mma);
    EXPECT_EQ(best[1].ratio, 0.125);
    EXPECT_EQ(best[2].probe->family, Family::tcgen05);
    EXPECT_EQ(best[2].value, 4096);
    EXPECT_FALSE(best[2].share);
    EXPECT_EQ(best[3].probe->family, Family::wmma);
    EXPECT_EQ(cells("best.f16", {}, 1)[0].ratio, 8);
}

TEST_F(Comparing, PerSecondUsesTheMeasuredClockAndForTheoryTheDatasheets) {
    const auto best = cells("best.f16", tera_ops);
    EXPECT_DOUBLE_EQ(best[0].value.value_or(0), 2000 * 2 * 132 * 1e-3);
    EXPECT_DOUBLE_EQ(best[0].peak.value_or(0), 2048 * 2 * 132 * 1e-3);
    EXPECT_NEAR(best[2].value.value_or(0), 2250, 10);
    hopper.results[0].sm_mhz = Megahertz{1900};
    EXPECT_EQ(cells("best.f16", tera_ops)[0].probe->id, fp16_mma);
    ada.results[0].sm_mhz.reset();
    EXPECT_EQ(cells("best.f16", tera_ops)[1].why_blank.english(), "The clock is not known");
}

TEST_F(Comparing, EveryBlankHasAReasonAndNoFigureIsZero) {
    ada.results.push_back({.probe = "fma.f32", .status = Status::failed, .reason = "it hung"});
    for (const RateUnit unit : {RateUnit{}, tera_ops}) {
        for (const ComparedRow& row : compare(gpus, unit, 0).rows) {
            for (const ComparedCell& cell : row.cells) {
                EXPECT_EQ(cell.value.has_value(), cell.why_blank.empty()) << row.id;
                EXPECT_NE(cell.value, 0) << row.id;
            }
        }
    }
    EXPECT_THAT(cells(fp16_wgmma)[1].why_blank.english(), HasSubstr("sm_90a only"));
    EXPECT_EQ(cells("fma.f32")[0].why_blank.english(), "Not measured yet");
    EXPECT_EQ(cells("fma.f32")[1].why_blank.english(), "The run failed: it hung");
    EXPECT_EQ(cells(fp16_mma)[3].why_blank.english(), "Not in ASTRON's figures");
}

TEST_F(Comparing, AnInvalidResultIsMarkedAndNeitherWinsNorGivesARatio) {
    hopper.results[1].valid = false;
    EXPECT_EQ(cells("best.f16")[0].value, 1300);
    EXPECT_EQ(cells(fp16_wgmma)[0].marks().at(0).english(), "invalid");
    hopper.results[0].valid = false;
    EXPECT_FALSE(cells(fp16_mma)[1].ratio);
    EXPECT_FALSE(cells(fp16_mma, {}, 1)[0].ratio);
}

TEST_F(Comparing, AnEmulatedResultHasNoPeakAndOneAboveItsPeakIsNotClamped) {
    hopper.results[0].emulated = true;
    ada.results[0].per_clk_per_sm = PerClkPerSm{300};
    const auto row = cells(fp16_mma);
    EXPECT_EQ(row[0].marks().at(0).english(), "emulated");
    EXPECT_FALSE(row[0].peak);
    EXPECT_EQ(row[1].value, 300);
    EXPECT_EQ(row[1].marks().at(0).english(), "above peak");
}

TEST_F(Comparing, UnknownIdsAreKeptAndOfRepeatsTheLastFinishedCounts) {
    ada.results.push_back(rate_of("future.f2", 7));
    ada.results.push_back(rate_of(" MMA.M16N8K16.F16.F32", 255));
    ada.results.push_back({.probe = fp16_mma, .status = Status::cancelled});
    EXPECT_EQ(cells("future.f2")[1].value, 7);
    EXPECT_FALSE(cells("future.f2")[0].value);
    EXPECT_EQ(cells(fp16_mma)[1].value, 255);
}

TEST_F(Comparing, NamesakesAreNumberedAndPublishersCredited) {
    gpus.push_back(gpus[0]);
    const Comparison all = compare(gpus, {}, 0);
    EXPECT_EQ(all.gpus.back().label, "H100 80GB HBM3 (2)");
    for (const TableFormat format : {TableFormat::table, TableFormat::csv, TableFormat::markdown}) {
        EXPECT_THAT(comparison_report(all, format), HasSubstr("ASTRON cudapeak-results"));
    }
    ASSERT_EQ(published_gpus().size(), 6);
    for (const Contender& gpu : published_gpus()) {
        for (const ProbeResult& result : gpu.results->results) {
            EXPECT_NE(find_probe(result.probe), nullptr) << result.probe;
        }
    }
}

TEST_F(Comparing, DevicesDifferFromTheBaselineOnlyWhereKnown) {
    hopper.device.l2_kib = 51200;
    std::map<std::string, std::vector<std::string>> shown;
    for (const DeviceFactRow& row : device_table(compare(gpus, {}, 1))) {
        for (const DeviceFact& fact : row.facts) {
            shown[row.name.english()].push_back(fact.text.english() + (fact.differs ? "*" : ""));
        }
    }
    EXPECT_THAT(shown["FP32 lanes / SM"], ElementsAre("128", "128", "128", "64*"));
    EXPECT_THAT(shown["Shared memory / SM"], ElementsAre("228 KiB*", "100 KiB", "228 KiB*", "164 KiB*"));
    EXPECT_THAT(shown["L2 cache"], ElementsAre("51,200 KiB", "", "", ""));
    EXPECT_FALSE(shown.contains("Driver"));
}

std::vector<double> generation_row(ProductLine line, RateBasis basis, const std::string& key) {
    std::vector<double> values;
    for (const GenerationRow& row : generation_table(line, basis).rows) {
        for (const GenerationRate& rate : row.rates) {
            EXPECT_EQ(rate.value.has_value(), rate.why_blank.empty());
            EXPECT_TRUE(!rate.value || !rate.peak.source.empty());
            if (row.type->key == key) {
                values.push_back(rate.value.value_or(-1));
            }
        }
    }
    return values;
}

TEST(Generations, Fp16PerTensorCoreIsWhatNvidiasWhitepapersSay) {
    EXPECT_THAT(generation_row(ProductLine::datacenter, RateBasis::per_tensor_core, "f16"),
                ElementsAre(-1, 64, 64, 256, 128, 512, 1024, 1024));
    // The B300's tensor rate is not published, and that of its ordinary lanes must not stand in for it.
    EXPECT_EQ(generation_row(ProductLine::datacenter, RateBasis::per_sm, "f16-f16").back(), -1);
    EXPECT_THAT(generation_row(ProductLine::geforce, RateBasis::per_sm, "f16"),
                ElementsAre(-1, 256, 256, 256, 256));
    EXPECT_THAT(generation_row(ProductLine::workstation, RateBasis::per_sm, "f32"),
                ElementsAre(64, 128, 128, 128));
}

TEST(Generations, TheGridTellsNativeFromEmulatedFromAbsent) {
    const ShapeGrid grid = shape_grid(std::nullopt);
    const auto history = [&](const std::string& instruction, const std::string& shape,
                             const std::string& input) {
        std::string letters;
        for (const ShapeRow& row : grid.rows) {
            if (row.instruction == instruction && row.shape == shape &&
                std::ranges::count(row.inputs, input) > 0) {
                for (const Support support : row.support) {
                    letters += std::string_view("-eN").at(static_cast<int>(support));
                }
            }
        }
        return letters;
    };
    // 6.0, 6.1, 7.0, 7.5, 8.0, 8.6, 8.7, 8.9, 9.0, 10.0, 10.3, 12.0, 12.1
    EXPECT_EQ(history("mma", "m8n8k4", "FP16"), "--NNeeeeeeeee");
    EXPECT_EQ(history("mma", "m16n8k64", "INT4"), "----NNNNeeeee");
    EXPECT_EQ(history("wgmma", "m64nNk16", "BF16"), "--------N----");
}

TEST(Comparison, MarksAFigureThatUndersellsItsGpu) {
    const auto marks_of = [](ProbeResult result) {
        result.sm_mhz = result.sm_mhz.value_or(Megahertz{1800});
        const ResultSet set{.device = {.name = "H100", .cc = {9, 0}, .sms = 132}, .results = {result}};
        const Comparison all = compare(std::array{Contender{Provenance::file, &set}}, tera_ops, 0);
        const std::vector<Message> marks = all.rows.at(0).cells.at(0).marks();
        return marks.empty() ? "" : marks.front().english();
    };
    const std::string wgmma = "wgmma.m64n128k16.f16.f32.ss";
    EXPECT_EQ(marks_of({.probe = wgmma, .per_clk_per_sm = PerClkPerSm{2047}}), "");
    EXPECT_EQ(marks_of({.probe = "mma.m16n8k16.f16.f32", .per_clk_per_sm = PerClkPerSm{1365}}),
              "not the fastest form");
    EXPECT_EQ(marks_of({.probe = "fma.f16x2", .per_clk_per_sm = PerClkPerSm{255}}), "not the fastest form");
    EXPECT_EQ(marks_of({.probe = wgmma, .per_clk_per_sm = PerClkPerSm{2047}, .sm_mhz = Megahertz{765}}),
              "low clock");
    EXPECT_EQ(marks_of({.probe = wgmma, .per_clk_per_sm = PerClkPerSm{2047}, .narrowed = true}), "narrowed");
}

}  // namespace
}  // namespace warpscope
