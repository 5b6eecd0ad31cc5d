#include "core/studies/animation/tile_journey.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/machine/products.hpp"

namespace warpscope {
namespace {

std::map<std::string, double> tile_values(const char* gpu,
                                          const std::map<std::string, std::string>& settings) {
    return make_animation({"tile", settings}, product_named(gpu))->values();
}

TEST(TileJourney, EachControlAloneRaisesTheUsualThroughputPlainly) {
    for (const char* gpu : {"RTX 4090", "H100 SXM5"}) {
        SCOPED_TRACE(gpu);
        const auto usual = tile_values(gpu, {});
        EXPECT_EQ(usual.at("conflict_degree"), 8);
        EXPECT_EQ(usual.at("wavefronts"), 32);
        for (const char* layout : {"padded", "swizzled"}) {
            const auto values = tile_values(gpu, {{"layout", layout}});
            EXPECT_EQ(values.at("conflict_degree"), 1);
            EXPECT_EQ(values.at("wavefronts"), 4);
            EXPECT_GT(values.at("throughput"), 1.4 * usual.at("throughput"));
        }
        const auto larger = tile_values(gpu, {{"tile", "128"}});
        EXPECT_EQ(larger.at("fma_per_byte"), 2 * usual.at("fma_per_byte"));
        EXPECT_GT(larger.at("throughput"), 1.4 * usual.at("throughput"));
        EXPECT_GT(tile_values(gpu, {{"buffers", "2"}}).at("throughput"), 1.2 * usual.at("throughput"));
    }
}

TEST(TileJourney, ATileIsMultipliedAfterItArrivesAndBeforeItsBufferIsFilledAgain) {
    std::set<std::string> architectures;
    for (const DeviceInfo& gpu : listed_products()) {
        for (int buffers = architectures.insert(sm_name(gpu.cc)).second ? 1 : 4; buffers <= 3; buffers += 2) {
            SCOPED_TRACE(gpu.name + ' ' + std::to_string(buffers));
            const TileJourney journey(TileView::buffers, {32, TileLayout::swizzled, buffers}, gpu);
            const std::vector<TileStep>& steps = journey.run().steps;
            const int used = journey.tiling().buffers;
            EXPECT_EQ(used < buffers, !journey.loop().why_fewer_buffers.empty());
            for (int at = 0; at < 4; ++at) {
                EXPECT_LE(steps[at].fetching.until, steps[at].multiplying.from);
                EXPECT_LE(steps[at].multiplying.until, steps[at + used].fetching.from);
                EXPECT_EQ(steps[at + 1].fetching.from<steps[at].multiplying.until, used> 1);
            }
            EXPECT_THAT(journey.values().at("percent_of_peak"),
                        testing::AllOf(testing::Gt(1), testing::Le(100)));
        }
    }
}

TEST(TileJourney, SaysWhatAGpuLacks) {
    const auto caption = [](const char* gpu) {
        return TileJourney(TileView::banks, {128, TileLayout::padded, 2}, product_named(gpu))
            .caption()
            .english();
    };
    EXPECT_THAT(caption("GTX 1660 Ti"), testing::HasSubstr("with FFMA"));
    EXPECT_THAT(caption("RTX 2080 Ti"), testing::HasSubstr("No more buffers fit in this SM's 64 KiB"));
}

TEST(StagedTiling, TheWavefrontsThatAreDrawnAreThoseThatAreSimulated) {
    for (const bool uses_tensor_cores : {true, false}) {
        for (const TileLayout layout : {TileLayout::plain, TileLayout::padded, TileLayout::swizzled}) {
            const StagedTiling tiling{64, layout, 1, uses_tensor_cores};
            for (int load = 0; load < tiling.slices() * tiling.loads_per_slice(); ++load) {
                EXPECT_EQ(std::ssize(tiling.wavefronts_of(3, load)),
                          shared_wavefronts(tiling.load_request(3, load)));
            }
        }
    }
}

}  // namespace
}  // namespace warpscope
