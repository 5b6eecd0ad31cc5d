#include "app/gui/explore/headline.hpp"

#include <map>
#include <set>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/findings/finding.hpp"
#include "core/peaks/products.hpp"

namespace warpscope::gui {
namespace {

QString unit_text(const Reading& reading) {
    return translated(unit_name(reading.unit, *reading.probe));
}

QString why_unmeasured(const Reading& reading) {
    if (reading.running) {
        return Text::tr("Measuring…");
    }
    if (!reading.offered.available) {
        return translated(reading.offered.reason);
    }
    if (reading.origin == Origin::theory) {
        return Text::tr("Theory only: nothing is measured");
    }
    return reading.result ? Text::tr("Nothing was measured") : Text::tr("Not measured yet");
}

TileContent measured_tile(const Reading& reading) {
    TileContent tile{
        .title = Text::tr("Measured"), .value = figure(reading.measured()), .tone = Tone::accent};
    const Point* best = reading.best_point();
    tile.caption = reading.measured() ? unit_text(reading) : why_unmeasured(reading);
    if (best != nullptr) {
        tile.detail = Text::tr("at %1 × %2").arg(warps_text(best->warps), chains_text(best->chains));
        if (reading.unit.basis == RateBasis::per_second) {
            tile.detail = Text::tr("best per clock: %1 × %2").arg(number(best->warps), number(best->chains));
        }
    }
    if (reading.result && reading.result->status == Status::cancelled) {
        tile.flag = Text::tr("partial");
    } else if (reading.emulated()) {
        tile.flag = Text::tr("emulated");
    } else if (reading.result && reading.result->narrowed == true) {
        tile.flag = Text::tr("narrowed");
    }
    return tile;
}

TileContent theoretical_tile(const Reading& reading) {
    const Peak& peak = reading.peak;
    TileContent tile{.title = Text::tr("Theoretical"),
                     .value = figure(reading.theoretical()),
                     .caption = translated(peak.arithmetic)};
    if (!peak.rate) {
        return tile;
    }
    if (reading.unit != RateUnit{}) {
        tile.caption = Text::tr("From %1 / clock / SM").arg(figure(peak.rate->value));
    }
    if (!peak.source.empty()) {
        tile.detail = Text::tr("Source: %1").arg(translated_if_known(peak.brief_source));
        tile.in_full = Text::tr("Source: %1").arg(translated_if_known(peak.source));
    }
    if (peak.standing != PeakStanding::documented) {
        tile.flag = standing_text(peak.standing);
    }
    return tile;
}

TileContent share_tile(const Reading& reading) {
    TileContent tile{.title = Text::tr("Of peak"), .value = no_figure()};
    const auto share = reading.share();
    if (share) {
        tile.value = percent(share->percent);
        tile.meter = share->percent / 100;
        if (share->above_peak) {
            tile.tone = Tone::warning;
            tile.flag = Text::tr("above peak");
        }
    } else if (reading.emulated()) {
        tile.caption = Text::tr("None: emulated");
    } else if (reading.measured()) {
        tile.caption = Text::tr("The peak is not known");
    }
    if (const auto rate = reading.result ? reading.result->per_clk_per_sm : std::nullopt;
        rate && reading.result->sm_mhz) {
        tile.detail = reading.per_second_text(rate);
        if (const QString peak = reading.per_second_text(reading.peak.rate); share && !peak.isEmpty()) {
            tile.detail =
                Text::tr("%1 of %2")
                    .arg(figure(in_unit(*rate, tera_ops, *reading.probe, reading.device, reading.clock())),
                         peak);
        }
    } else if (const QString peak = reading.per_second_text(reading.peak.rate); !peak.isEmpty() && !share) {
        tile.caption = Text::tr("The peak is %1").arg(peak);
    }
    return tile;
}

TileContent latency_tile(const Reading& reading) {
    if (!reading.result || !reading.result->latency_cycles) {
        return {.title = Text::tr("Latency"), .value = no_figure()};
    }
    return {.title = Text::tr("Latency"),
            .value = number(reading.result->latency_cycles->value, 1),
            .caption = Text::tr("cycles"),
            .detail = Text::tr("in one dependent chain")};
}

TileContent clock_tile(const Reading& reading) {
    TileContent tile{.title = Text::tr("SM clock"), .value = no_figure()};
    const auto datasheet = datasheet_clock(*reading.probe, reading.device);
    if (reading.result && reading.result->sm_mhz) {
        tile.value = number(reading.result->sm_mhz->value);
        tile.caption = Text::tr("MHz, measured");
        tile.detail = datasheet ? Text::tr("datasheet: %1").arg(clock_text(*datasheet)) : QString();
        if (const auto stated = reading.device.max_sm_mhz;
            stated && *reading.result->sm_mhz > *stated * 1.01) {
            tile.detail = Text::tr("over the stated %1").arg(number(stated->value));
            tile.in_full = Text::tr(
                               "The driver gives %1 as the highest clock, but the GPU ran faster for this "
                               "short launch. That raises the rate per second, not the rate per clock.")
                               .arg(clock_text(*stated));
        }
    } else if (datasheet && reading.origin == Origin::theory) {
        tile.value = number(datasheet->value);
        tile.caption = Text::tr("MHz, from the datasheet");
    }
    return tile;
}

QString point_description(const Reading& reading, const Point& point) {
    QStringList lines{Text::tr("%1 × %2").arg(warps_text(point.warps), chains_text(point.chains)),
                      figure(reading.value(point)) + ' ' + unit_text(reading)};
    if (const auto share = reading.share(point)) {
        lines << Text::tr("%1 of peak").arg(percent(share->percent));
    }
    if (point.spread && point.repeats) {
        lines << Text::tr("Spread %1 over %2 repeats")
                     .arg(percent(100 * *point.spread, 2), number(*point.repeats));
    }
    if (point.sm_mhz) {
        lines << Text::tr("SM clock %1").arg(clock_text(*point.sm_mhz));
    }
    if (!reading.running && reading.result->status == Status::measured) {
        lines << QString() << translated(finding_for(*reading.result, reading.device, point).sentence);
    }
    return lines.join('\n');
}

std::vector<ChartSeries> series_by_chains(const Reading& reading) {
    std::map<int, std::vector<ChartPoint>> by_chains;
    for (const Point& point : reading.points()) {
        if (const auto value = reading.value(point)) {
            by_chains[point.chains].push_back(
                {static_cast<double>(point.warps), *value, point_description(reading, point)});
        }
    }
    std::vector<ChartSeries> all;
    for (auto& [chains, points] : by_chains) {
        std::ranges::sort(points, {}, &ChartPoint::x);
        all.push_back({Text::tr("%1 a warp").arg(chains_text(chains)), static_cast<int>(all.size()),
                       std::move(points)});
    }
    return all;
}

ChartAxis warps_axis(const Reading& reading, const std::vector<int>& planned_warps) {
    std::set<double> warps(planned_warps.begin(), planned_warps.end());
    for (const Point& point : reading.points()) {
        warps.insert(point.warps);
    }
    if (warps.empty()) {
        const std::vector<int> usual = default_sweep(*reading.probe).warps;
        warps.insert(usual.begin(), usual.end());
    }
    return {.label = Text::tr("Warps per SM"),
            .high = *warps.rbegin() * 1.025,
            .ticks = {warps.begin(), warps.end()}};
}

ChartRule theoretical_rule(const Reading& reading, double value) {
    const auto clock = reading.unit.basis == RateBasis::per_second ? reading.clock() : std::nullopt;
    const QString label = clock ? Text::tr("Theoretical %1 at %2").arg(figure(value), clock_text(*clock))
                                : Text::tr("Theoretical %1").arg(figure(value));
    const PeakStanding standing = reading.peak.standing;
    return {value,
            dotted({label, standing == PeakStanding::documented ? QString() : standing_text(standing)})};
}

}  // namespace

std::array<TileContent, headline_names.size()> headline(const Reading& reading) {
    std::array tiles{measured_tile(reading), theoretical_tile(reading), share_tile(reading),
                     latency_tile(reading), clock_tile(reading)};
    if (reading.invalid()) {
        for (const int from_the_count : {0, 2, 3}) {
            tiles.at(from_the_count).tone = Tone::bad;
            tiles.at(from_the_count).flag = Text::tr("invalid");
        }
        // It is the rate per second, which would not be struck through.
        tiles.at(2).detail.clear();
    }
    return tiles;
}

Chart sweep_chart(const Reading& reading, const std::vector<int>& planned_warps) {
    Chart chart{.x = warps_axis(reading, planned_warps), .series = series_by_chains(reading)};
    const QString rule = translated(counting_rule(reading.unit, *reading.probe));
    chart.y.label = rule.isEmpty() ? unit_text(reading) : unit_text(reading) + '\n' + rule;
    double top = 0;
    for (const ChartSeries& series : chart.series) {
        top = std::max(top, std::ranges::max(series.points, {}, &ChartPoint::y).y);
    }
    if (const auto peak = reading.theoretical()) {
        chart.rules.push_back(theoretical_rule(reading, *peak));
        top = std::max(top, *peak);
        if (reading.unit.basis != RateBasis::per_second) {
            chart.y.tick_unit = *peak;
        }
    }
    constexpr double room_for_the_label = 1.12;
    chart.y.high = top > 0 ? top * room_for_the_label : 1;
    chart.y.low = -chart.y.high / 200;
    if (reading.invalid()) {
        chart.notice = Text::tr("INVALID");
        chart.notice_is_alarm = true;
    } else if (chart.series.empty()) {
        chart.notice = reading.measured() ? Text::tr("The result holds no points") : why_unmeasured(reading);
    }
    return chart;
}

}  // namespace warpscope::gui
