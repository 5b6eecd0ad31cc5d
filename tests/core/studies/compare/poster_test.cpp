#include "core/studies/compare/poster.hpp"

#include <gmock/gmock.h>

#include "core/machine/products.hpp"
#include "tests/support/records.hpp"

namespace warpscope {
namespace {

std::string alt_text_beside_h100(const Source& gpu, const char* row) {
    return Poster(compare(std::array{&gpu, &recorded_h100()}, {}, std::nullopt, row)).alt_text().english();
}

Source listed_source(const char* name) {
    return {Origin::theory, {.device = product_named(name)}};
}

Summary summary_of(std::initializer_list<const char*> names, const OwnClocks& clocks = {}) {
    std::vector<Source> gpus;
    std::ranges::transform(names, std::back_inserter(gpus), listed_source);
    std::vector<const Source*> sources;
    std::ranges::transform(gpus, std::back_inserter(sources), [](const Source& gpu) { return &gpu; });
    return summary_of_cards(compare(sources, tera_ops, 0, "best.f16", clocks));
}

TEST(CardAgainstCard, ExplainsItsRatiosByTheDatasheets) {
    const Summary summary = summary_of({"RTX 3060", "RTX 5070 Ti"});
    EXPECT_THAT(summary.headline.english(),
                testing::ContainsRegex(
                    "^RTX 5070 Ti is an estimated 3\\..× as fast as RTX 3060.*and 2\\..× per token"));
    EXPECT_DOUBLE_EQ(summary.rows.at(1).factors(1, 0).at(0), 896.0 / 360);
    EXPECT_THAT(summary.rows.at(2).factors(1, 0),
                testing::Pointwise(testing::DoubleNear(0.01), {70.0 / 28, 2452.0 / 1777, 1.0}));
}

TEST(CardAgainstCard, SaysBothWhereArithmeticAndMemoryDisagree) {
    EXPECT_THAT(summary_of({"RTX 3090", "DGX Spark"}).headline.english(),
                testing::ContainsRegex("^DGX Spark.*but RTX 3090 is 3\\..× as fast per token"));
}

TEST(CardAgainstCard, DecodesTheAdvertisedAiTops) {
    const Summary summary = summary_of({"RTX 4090", "RTX 5070 Ti", "RTX 3060"});
    EXPECT_NEAR(summary.gpus.at(0).ai_tops.value().tera_ops, 1321, 1);
    EXPECT_NEAR(summary.gpus.at(1).ai_tops.value().tera_ops, 1406, 1);
    EXPECT_FALSE(summary.gpus.at(2).ai_tops);
}

TEST(CardAgainstCard, AnOwnClockMovesArithmeticButNotMemoryAndIsNamed) {
    const Summary listed = summary_of({"RTX 5070 Ti"});
    const Summary halved = summary_of({"RTX 5070 Ti"}, {{"GeForce RTX 5070 Ti", {1226}}});
    EXPECT_NEAR(halved.rows.at(0).highest() / listed.rows.at(0).highest(), 0.5, 0.03);
    EXPECT_NEAR(halved.rows.at(1).highest() / listed.rows.at(1).highest(), 1, 0.1);
    EXPECT_DOUBLE_EQ(halved.rows.at(2).highest() / listed.rows.at(2).highest(), 0.5);
    EXPECT_THAT(halved.gpus.at(0).name.english(), testing::HasSubstr("@ 1226 MHz"));
    EXPECT_THAT(halved.footnote.english(), testing::HasSubstr("the user chose"));
}

TEST(PosterRemarks, NameAVariantThatIsNotThePlainInstruction) {
    const std::string fp8 = alt_text_beside_h100(listed_source("RTX 5070 Ti"), "best.fp8");
    EXPECT_THAT(fp8, testing::HasSubstr("as fast as RTX 5070 Ti (block-scaled)"));
    EXPECT_THAT(fp8, testing::HasSubstr("(estimated, block-scaled"));
    EXPECT_THAT(fp8, testing::HasSubstr("(measured)"));
    const std::string fp64 = alt_text_beside_h100(listed_source("GTX 1080 Ti"), "best.f64");
    EXPECT_THAT(fp64, testing::HasSubstr("(measured, with mma)"));
    EXPECT_THAT(alt_text_beside_h100(listed_source("GTX 1080 Ti"), "best.int8"),
                testing::HasSubstr("without tensor cores"));
}

TEST(PosterRemarks, HoldEveryMarkOfCompare) {
    int marks = 0;
    ProbeResult flawed = result_of("mad.u32", 30);
    flawed.narrowed = true;
    flawed.operands = OperandData::zeros;
    for (const Source& gpu :
         {listed_source("RTX 5090"), listed_source("DGX Spark"),
          Source{Origin::recorded, {.device = recorded_h100().device(), .results = {flawed}}}}) {
        for (const char* row : {"best.f16", "mad.u32"}) {
            const Comparison alone = compare(std::array{&gpu}, {}, std::nullopt, row);
            for (const Flag& flag :
                 alone.rows.empty() ? std::vector<Flag>() : alone.rows[0].cells[0].assessment.value().flags) {
                if (flag.is_mark && flag.kind != FlagKind::estimated) {
                    EXPECT_THAT(alt_text_beside_h100(gpu, row), testing::HasSubstr(flag.label.english()));
                    ++marks;
                }
            }
        }
    }
    EXPECT_GE(marks, 4);
}

}  // namespace
}  // namespace warpscope
