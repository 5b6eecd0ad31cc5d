#include "core/studies/products/product_charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>

#include "core/studies/products/product_report.hpp"

namespace warpscope {
namespace {

constexpr double least_intensity = 0.5;
constexpr double most_intensity = 8192;

/// The share of a block's tile that holds data. The blocks go through the result row by row.
double filled_share(const MatrixProduct& product, const ProductEstimate& estimate, std::int64_t block) {
    const auto [m, n] = estimate.tile;
    const std::int64_t across = (product.n + n - 1) / n;
    const std::int64_t tile = block / estimate.split_k;
    const std::int64_t values = std::min<std::int64_t>(m, product.m - tile / across * m) *
                                std::min<std::int64_t>(n, product.n - tile % across * n);
    return static_cast<double>(values) / (m * n);
}

}  // namespace

Chart waves_chart(const MatrixProduct& product, const ProductEstimate& estimate) {
    constexpr std::int64_t most_rows = 10;
    const Waves& waves = estimate.waves;
    const std::int64_t rows = std::min(waves.count(), most_rows);
    const std::int64_t in_last = waves.blocks - (waves.count() - 1) * waves.sms;
    Panel panel{.title = dotted({labelled(Message::tr("Tile"), tile_text(estimate)),
                                 labelled(Message::tr("Blocks"), Number{static_cast<double>(waves.blocks)}),
                                 Message::tr("The last wave uses %1 of %2 SMs").with(in_last, waves.sms)}),
                .x = {.label = Message::tr(
                          "SM. Blue is a full tile, orange a partly empty one, and grey an idle SM."),
                      .low = 0.5,
                      .high = waves.sms + 0.5},
                .y = {.label = Message::tr("Wave"), .high = std::max(3.0, static_cast<double>(rows))},
                .series = {{.style = SeriesStyle::cells}}};
    for (std::int64_t row = 0; row < rows; ++row) {
        const auto base = static_cast<double>(row);
        if (waves.count() > rows && row == rows - 2) {
            panel.y.ticks.emplace(base + 0.5, "…");
            continue;
        }
        const std::int64_t wave = row == rows - 1 ? waves.count() - 1 : row;
        panel.y.ticks.emplace(base + 0.5, Number{static_cast<double>(wave + 1)});
        for (int sm = 0; sm < waves.sms; ++sm) {
            const std::int64_t block = wave * waves.sms + sm;
            const double filled = block < waves.blocks ? filled_share(product, estimate, block) : 0;
            panel.series[0].marks.push_back(
                {.x = sm + 1.0,
                 .y = base + 0.96,
                 .description = filled > 0
                                    ? Message::tr("In wave %1, SM %2 has a tile of which %3 holds data.")
                                          .with(wave + 1, sm + 1, percent_text(100 * filled, 0))
                                    : Message::tr("In wave %1, SM %2 is idle.").with(wave + 1, sm + 1),
                 .base = base + 0.04,
                 .width = 1,
                 .shade = Shade{filled == 1  ? Hue::blue
                                : filled > 0 ? Hue::orange
                                             : Hue::grid}});
        }
    }
    return {.panels = {panel}, .is_estimate = true};
}

Chart staircase_chart(const MatrixProduct& product, const ProductEstimate& estimate, const DeviceInfo& gpu,
                      ProductSize size) {
    constexpr int most_points = 128;
    const auto place = static_cast<std::size_t>(size);
    int MatrixProduct::*const varied =
        std::array{&MatrixProduct::m, &MatrixProduct::n, &MatrixProduct::k}.at(place);
    const char* name = std::array{"M", "N", "K"}.at(place);
    const int last = std::clamp(2 * product.*varied, 256, largest_product_size);
    // Rows that are not aligned would hide the stairs.
    const int grain = size == ProductSize::m ? 1 : 32;
    const int step = (last + most_points * grain - 1) / (most_points * grain) * grain;
    const auto mark = [&](int at, const ProductEstimate& its) {
        return Mark{1.0 * at, its.time.value,
                    lines({labelled(name, Number{1.0 * at}),
                           labelled(Message::tr("Estimated µs"), rounded(its.time.value)),
                           labelled(Message::tr("Tile"), tile_text(its)),
                           labelled(Message::tr("Waves"), Number{static_cast<double>(its.waves.count())})})};
    };
    Series stairs{Message::tr("Estimated time"), SeriesStyle::line};
    double highest = estimate.time.value;
    MatrixProduct other = product;
    for (other.*varied = step; other.*varied <= last; other.*varied += step) {
        if (const ProductOnGpu there = product_on(other, gpu); there.estimate) {
            stairs.marks.push_back(mark(other.*varied, *there.estimate));
            highest = std::max(highest, there.estimate->time.value);
        }
    }
    const double at_peak = product.operations() / estimate.peak_tera_ops / 1e6 * last / product.*varied;
    return {.panels = {{.x = {.label = name, .high = 1.0 * last},
                        .y = {.label = Message::tr("Estimated µs"), .high = 1.1 * highest, .lockable = true},
                        .series = {stairs,
                                   {Message::tr("At the peak"),
                                    SeriesStyle::dotted,
                                    {Hue::muted},
                                    {{0, 0}, {1.0 * last, at_peak}}},
                                   {Message::tr("This product"),
                                    SeriesStyle::marker,
                                    {Hue::orange},
                                    {mark(product.*varied, estimate)}}}}},
            .is_estimate = true};
}

std::vector<Mark> roof_marks(double tera_bytes, double top, const Message& about) {
    return {{least_intensity, std::min(top, least_intensity * tera_bytes)},
            {top / tera_bytes, top, about},
            {2 * most_intensity, top}};
}

Panel roofline_panel(const MatrixProduct& product, const ProductEstimate& estimate, double rate, double top,
                     const std::vector<MemoryRoof>& roofs) {
    Panel panel{.x = {.label = Message::tr("Operations per byte"),
                      .low = least_intensity,
                      .high = most_intensity,
                      .logarithmic = true},
                .y = {.label = tera_unit(*product.type),
                      .low = std::min(top / 256, rate / 2),
                      .high = 2.5 * top,
                      .logarithmic = true,
                      .lockable = true}};
    for (const MemoryRoof& roof : roofs) {
        const Message name = spaced({roof.name, rounded(roof.tera_bytes), "TB/s"});
        panel.series.push_back({name,
                                SeriesStyle::line,
                                {roof.hue},
                                roof_marks(roof.tera_bytes, top, name),
                                {"roof", roof.tag}});
    }
    for (const auto& [level, tag, hue, bytes] : {std::tuple("DRAM", "dram", Hue::blue, estimate.dram_bytes),
                                                 {"L2", "l2", Hue::green, estimate.l2_bytes}}) {
        if (bytes > 0) {
            const Message name = Message::tr("This product, at %1").with(level);
            const double intensity = product.operations() / bytes;
            panel.series.push_back(
                {name,
                 SeriesStyle::marker,
                 {hue},
                 {{std::clamp(intensity, least_intensity, most_intensity), rate,
                   lines({name, labelled(Message::tr("Operations per byte"), rounded(intensity))})}},
                 {"product", tag}});
        }
    }
    return panel;
}

Chart product_roofline_chart(const MatrixProduct& product, const ProductEstimate& estimate) {
    const ProductMachine& machine = *estimate.machine;
    // Tiles that share their lines get more from L2 than SMs that each read their own.
    const double l2 = std::max(machine.l2_bytes * estimate.waves.sms * estimate.clock.value,
                               estimate.l2_bytes / estimate.time.value);
    Panel panel = roofline_panel(product, estimate, estimate.tera_ops, estimate.peak_tera_ops,
                                 {{"L2", l2 / 1e6, Hue::green, "l2"},
                                  {"DRAM", machine.dram_bytes_per_microsecond / 1e6, Hue::blue, "dram"}});
    panel.callouts = {{most_intensity / 3, estimate.peak_tera_ops,
                       labelled(machine.instruction->common_name(), rounded(estimate.peak_tera_ops))}};
    return {.panels = {panel}, .is_estimate = true};
}

}  // namespace warpscope
