#include <gmock/gmock.h>

#include "core/results/unknown_fields.hpp"
#include "tests/support/random_records.hpp"

namespace warpscope {
namespace {

using namespace std::string_view_literals;
using testing::StartsWith;

constexpr auto one_grey_pixel =
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3a\x7e\x9b\x55"
    "\0\0\0\nIDAT\x78\x9c\x63\x60\0\0\0\2\0\1\x48\xaf\xa4\x71\0\0\0\0IEND\xae\x42\x60\x82"sv;

std::string image_of(const std::vector<ResultSet>& sets) {
    return with_results(one_grey_pixel, sets);
}

std::string complaint_about_image(std::string_view contents) {
    try {
        result_sets_in(contents, "a.png");
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

TEST(ResultImage, AnyRecordsComeBackIdentical) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        RandomRecords random(seed);
        std::vector<ResultSet> sets(1 + seed % 3);
        std::ranges::generate(sets, [&] { return random.result_set(); });
        ASSERT_TRUE(result_sets_in(image_of(sets), "a.png") == sets) << "seed " << seed;
    }
}

TEST(ResultImage, AStrippedOrConvertedImageSaysSo) {
    for (const std::string_view image : {one_grey_pixel, "\xff\xd8\xff\xe0"sv, "RIFF....WEBP"sv}) {
        EXPECT_THAT(complaint_about_image(image), StartsWith("a.png is an image with no results in it"));
    }
}

TEST(ResultImage, EveryTruncationIsRefused) {
    const std::string image = image_of({{.device = {.cc = {9, 0}}}});
    for (std::size_t size = 8; size < image.size(); ++size) {
        ASSERT_THAT(complaint_about_image(image.substr(0, size)), StartsWith("a.png is cut short")) << size;
    }
}

TEST(ResultImage, AChangedByteIsNoticed) {
    std::string image = image_of({RandomRecords(1).result_set()});
    image[image.size() - 40] ^= 1;
    EXPECT_THAT(complaint_about_image(image), StartsWith("a.png is damaged"));
}

TEST(ResultImage, TooManyGpusAreNeitherWrittenNorRead) {
    std::vector<ResultSet> sets(100, {.device = {.cc = {9, 0}}});
    const std::string full = image_of(sets);
    EXPECT_EQ(complaint_about_image(full), "accepted");
    EXPECT_THAT(complaint_about_image(with_results(full, std::span(sets).first(1))),
                StartsWith("a.png carries too many results"));
    sets.push_back(sets.front());
    EXPECT_THROW(image_of(sets), Error);
}

TEST(ResultFile, ARealVersion1FileStillReads) {
    const ResultSet set = read_one_set(WARPSCOPE_SOURCE_DIR "/tests/fixtures/version-1.json");
    EXPECT_EQ(set.device.sms, 132);
    ASSERT_EQ(set.results.size(), 2);
    EXPECT_EQ(set.results[0].probe.id(), "fma.f32");
    EXPECT_NEAR(set.results[0].per_clk_per_sm.value_or(PerClkPerSm{}).value, 128, 2);
    EXPECT_EQ(set.results[1].output_check.verdict, Verdict::passed);
    ASSERT_EQ(set.experiments.size(), 1);
    EXPECT_THAT(set.experiments[0].mixes, testing::Not(testing::IsEmpty()));
    // A field that had been renamed would turn up here.
    EXPECT_THAT(unknown_fields_of(set), testing::IsEmpty());
}

TEST(UnknownFields, AreListedOnceWithTheirPlace) {
    const Point odd{.unknown = {{"watts", "7"}}};
    const ResultSet set{.device = {.unknown = {{"watts", "700"}}},
                        .results = {{}, {.points = {{}, odd, odd}}}};
    EXPECT_EQ(unknown_fields_of(set),
              (UnknownFields{{"device.watts", "700"}, {"results[1].points[1].watts", "7"}}));
}

}  // namespace
}  // namespace warpscope
