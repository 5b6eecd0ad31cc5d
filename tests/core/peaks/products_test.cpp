#include "core/peaks/products.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/catalog/catalog.hpp"
#include "core/peaks/peak.hpp"
#include "core/peaks/rate_tables.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

TEST(Products, EachIsRecognisedByItsOwnName) {
    EXPECT_EQ(listed_products().size(), 32U);
    for (const DeviceInfo& product : listed_products()) {
        EXPECT_EQ(compute_capability_from_name(product.name), product.cc) << product.name;
    }
}

/// Within 2%. Where no clock is published, at some clock in a range too narrow to hide a factor of two.
bool reproduces(const DatasheetFigure& figure, const Peak& peak, int sms) {
    const double dense_tera = figure.dense_tera.value_or(figure.headline_tera / figure.sparse_factor);
    const double implied_mhz = dense_tera * 1e6 / (2 * sms * peak.rate.value_or(PerClkPerSm{1e-9}).value);
    return figure.clock ? std::abs(implied_mhz / figure.clock->value - 1) <= 0.02
                        : implied_mhz > 1650 && implied_mhz < 2550;
}

TEST(Products, TheRatesReproduceThePublishedPeaks) {
    std::set<std::string> seen;
    std::set<std::string> missed;
    for (const DeviceInfo& product : listed_products()) {
        for (const Probe& probe : catalog()) {
            const auto figure = probe.sparse ? std::nullopt : datasheet_figure(probe, product);
            if (!figure) {
                continue;
            }
            const std::string row = figure->product + ' ' + (probe.is_matrix() ? table_key(probe) : probe.id);
            seen.insert(row);
            if (!reproduces(*figure, theoretical_peak(probe, product), product.sms)) {
                missed.insert(row);
            }
        }
    }
    EXPECT_EQ(seen.size(), embedded_table("datasheets").size());
    // docs/peaks.md gives the cause of each.
    EXPECT_THAT(missed, testing::UnorderedElementsAre("DGX Spark (GB10) fp4_block/f32", "L40S s4/s32",
                                                      "H20 fma.f64"));
}

TEST(Products, TheDatasheetFollowsTheDriversNameAndTheType) {
    const DeviceInfo h100{.name = "NVIDIA H100 80GB HBM3", .cc = {9, 0}, .sms = 132};
    const Probe& wgmma = probe_by_id("wgmma.m64n256k16.f16.f32.ss");
    EXPECT_EQ(datasheet_clock(wgmma, h100), Megahertz{1830});
    EXPECT_EQ(datasheet_clock(probe_by_id("mma.m8n8k4.f64.f64"), h100), Megahertz{1980});
    const DatasheetFigure figure = datasheet_figure(wgmma, h100).value_or(DatasheetFigure{});
    EXPECT_EQ(figure.dense_tera, 989.4);
    EXPECT_EQ(figure.headline_tera, 1978.8);
    EXPECT_FALSE(datasheet_figure(probe_by_id("mma.m16n8k32.e4m3.f32"), h100));
}

TEST(Products, ARelativeOfAListedProductHasNoDatasheet) {
    for (const DeviceInfo& device : std::vector<DeviceInfo>{{"NVIDIA H100 80GB HBM3 MIG 1g.10gb", {9, 0}},
                                                            {"NVIDIA GeForce RTX 4090 Laptop GPU", {8, 9}},
                                                            {"NVIDIA GeForce RTX 4090 D", {8, 9}},
                                                            {"NVIDIA GeForce RTX 3080", {8, 6}, 70}}) {
        EXPECT_FALSE(datasheet_clock(probe_by_id("fma.f32"), device)) << device.name;
    }
}

}  // namespace
}  // namespace warpscope
