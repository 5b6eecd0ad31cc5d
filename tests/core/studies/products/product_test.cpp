// What holds for every matrix product, and for its pictures.
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/machine/products.hpp"
#include "core/studies/products/product_charts.hpp"
#include "core/studies/products/product_report.hpp"

namespace warpscope {
namespace {

TEST(MatrixProduct, KeepsToThePeakAndTheBandwidthAndGainsFromWarmthAndFreedom) {
    std::mt19937 random(26);
    const auto size = [&] { return static_cast<int>(std::exp2(static_cast<double>(random() % 1400) / 100)); };
    for (const auto& [name, type, bytes_per_microsecond] : {std::tuple("H100 SXM5", "bf16", 3.36e6),
                                                            {"4090", "w4a16", 1.008e6},
                                                            {"GTX 1080 Ti", "f32", 0.485e6}}) {
        const DeviceInfo& gpu = product_named(name);
        for (int count = 0; count < 60; ++count) {
            const int grain = count % 2 == 0 ? 1 : 64;
            MatrixProduct product{size(), (size() / grain + 1) * grain, (size() / grain + 1) * grain,
                                  &product_type(type)};
            SCOPED_TRACE(product_text(product).english());
            const ProductEstimate cold = estimate_product(product, gpu);
            EXPECT_LE(cold.tera_ops, cold.peak_tera_ops);
            EXPECT_LE(product.input_bytes() / cold.time.value, bytes_per_microsecond);
            MatrixProduct warm = product;
            warm.is_warm = true;
            EXPECT_LE(estimate_product(warm, gpu).time.value, cold.time.value);
            product.tile = {64 << random() % 2, 64 << random() % 3};
            EXPECT_GE(estimate_product(product, gpu).time.value, cold.time.value);
        }
    }
}

TEST(MatrixProduct, OneMoreRowThanTheSmsHoldMakesASecondWaveAndAStair) {
    const DeviceInfo& gpu = product_named("H100 SXM5");
    const MatrixProduct product{12 * 128 + 1,          11 * 128, 4096, &product_type("bf16"), false,
                                ProductTile{128, 128}, 1};
    const ProductEstimate estimate = estimate_product(product, gpu);
    std::map<Hue, int> boxes;
    const Chart waves = waves_chart(product, estimate);
    for (const Mark& mark : waves.panels.at(0).series.at(0).marks) {
        ++boxes[mark.shade.value().hue];
    }
    EXPECT_EQ(boxes, (std::map<Hue, int>{{Hue::blue, 132}, {Hue::orange, 11}, {Hue::grid, 121}}));
    const std::vector<Mark> stairs =
        staircase_chart(product, estimate, gpu, ProductSize::m).panels.at(0).series.at(0).marks;
    const auto after = std::ranges::lower_bound(stairs, product.m, {}, &Mark::x);
    EXPECT_GT(after->y, 1.3 * std::prev(after)->y);
}

}  // namespace
}  // namespace warpscope
