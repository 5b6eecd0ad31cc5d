#include "app/gui/views/headline.hpp"

#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/model/views/names.hpp"
#include "core/probes/peaks/datasheet.hpp"
#include "core/studies/assessment/finding.hpp"
#include "core/studies/assessment/per_second.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/assessment/result_tables.hpp"
#include "core/studies/assessment/snippet_answer.hpp"

namespace warpscope::gui {
namespace {

Message why_unmeasured(const Assessment& of, const Source& source) {
    if (const Reason why = source.why_unavailable(*of.probe); of.running || !why.empty()) {
        return of.running ? Message::tr("Measuring…") : why.message();
    }
    return source.origin == Origin::theory ? of.estimate_basis()
           : of.result                     ? Message::tr("Nothing was measured")
                                           : Message::tr("Not measured yet");
}

TileContent tile_of(const Message& title, const Message& value, const Message& caption = {},
                    const Message& detail = {}) {
    return {translated(title), translated(value), translated(caption), translated(detail)};
}

TileContent measured_tile(const Assessment& of, const Source& source) {
    const std::optional<double> value = of.measured();
    TileContent tile =
        tile_of(source.origin == Origin::theory ? Message::tr("Estimated") : Message::tr("Measured"),
                value ? rounded(*value) : Message(), value ? of.unit_text() : why_unmeasured(of, source),
                of.points().empty() ? Message() : Message::tr("at %1").with(point_text(of.best.value())));
    const auto flag = std::ranges::find_if(of.flags, [](const Flag& one) {
        return one.tone == Tone::warning && one.kind != FlagKind::above_peak &&
               one.kind != FlagKind::unsupported && one.kind != FlagKind::low_clock &&
               one.kind != FlagKind::estimated;
    });
    tile.in_full = translated(of.is_estimate() ? of.estimate_basis() : Message());
    tile.tone = Tone::accent;
    tile.flag = flag == of.flags.end() ? QString() : translated(flag->label);
    return tile;
}

TileContent theoretical_tile(const Assessment& of) {
    const Peak& peak = of.peak;
    const std::optional<double> value = of.theoretical();
    const bool converted = peak.throughput && of.unit != ThroughputUnit{};
    TileContent tile = tile_of(
        Message::tr("Theoretical"), value ? rounded(*value) : Message(),
        converted
            ? Message::tr("From %1 %2").with(value_text(value_of(peak.throughput)), unit_name({}, *of.probe))
            : peak.arithmetic,
        labelled(Message::tr("Source"), peak.brief_source));
    tile.in_full = translated(labelled(Message::tr("Source"), peak.source));
    tile.flag = peak.confidence == PeakConfidence::documented ? QString()
                                                              : translated(confidence_text(peak.confidence));
    return tile;
}

TileContent share_tile(const Assessment& of) {
    const std::optional<double> percent = of.percent_of_peak();
    const Message peak = per_second_text(of, of.peak.throughput);
    const Message measured = per_second_text(of, of.throughput());
    const Message why_none = of.emulated ? Message::tr("An emulation has no peak")
                             : of.best   ? Message::tr("The peak is not known")
                                         : labelled(Message::tr("Peak"), peak);
    TileContent tile = tile_of(
        Message::tr("Of peak"), percent ? percent_text(*percent) : Message(), percent ? Message() : why_none,
        measured.empty() || peak.empty() ? measured
                                         : Message::tr("%1 of %2")
                                               .with(value_text(in_unit(of.throughput(), per_second_unit(of),
                                                                        *of.probe, of.device, of.clock())),
                                                     peak));
    tile.meter = percent ? std::optional(*percent / 100) : std::nullopt;
    tile.flag = translated(of.is_estimate() ? Flag(FlagKind::estimated).label : Message());
    if (of.has(FlagKind::above_peak)) {
        tile.tone = Tone::warning;
        tile.flag = translated(Flag(FlagKind::above_peak).label);
    }
    return tile;
}

TileContent pass_tile(const Assessment& of) {
    const std::optional<double> cycles = cycles_per_pass(of);
    // The title leaves no room for a flag beside it.
    return tile_of(of.is_estimate() ? Message::tr("Estimated cycles") : Message::tr("Cycles per pass"),
                   cycles ? Message(Number{*cycles, 2}) : Message(),
                   !cycles            ? Message()
                   : of.is_estimate() ? Message::tr("per pass of one warp")
                                      : Message::tr("for one warp"),
                   cycles ? Message::tr("on a sub-partition") : Message());
}

TileContent pipe_tile(const Assessment& of) {
    const std::optional<PipeLoad> load = busiest_pipe(of);
    const std::optional<double> cycles = cycles_per_pass(of);
    if (!load || !cycles) {
        return tile_of(Message::tr("Busiest unit"), {});
    }
    TileContent tile =
        tile_of(Message::tr("Busiest unit"), unit_name(load->unit, FmaPipe::whole), {},
                labelled("SASS", Message::tr("%1 cycles").with(Number{load->cycles.value, 1})));
    tile.in_full = translated(Message::tr("%1 cycles, from the SASS").with(Number{load->cycles.value, 1}));
    tile.meter = load->cycles.value / *cycles;
    return tile;
}

TileContent clock_tile(const Assessment& of, const Source& source) {
    const Message title = Message::tr("SM clock");
    const std::optional<Megahertz> clock = of.clock();
    const std::optional<Megahertz> datasheet = datasheet_clock(*of.probe, of.device);
    const bool is_measured = of.best && !of.is_estimate();
    if (!clock || (!is_measured && source.origin != Origin::theory)) {
        return tile_of(title, {});
    }
    TileContent tile = tile_of(title, Number{clock->value}, Message::tr("MHz, from the datasheet"));
    tile.unit = "MHz";
    if (!is_measured) {
        tile.basis = translated(Message::tr("datasheet"));
        tile.in_full = translated(nominal_clocks_text(of));
        return tile;
    }
    const std::optional<ClockRun>& run = of.result.value().clock_run;
    tile.caption = translated(run ? Message::tr("MHz over %1 s").with(Number{run->seconds, 2})
                                  : Message::tr("MHz, in a burst"));
    tile.basis = translated(run ? Message() : Message::tr("burst"));
    tile.detail = translated(datasheet ? Message::tr("Datasheet uses %1").with(datasheet->value) : Message());
    tile.in_full = translated(spaced(
        {run ? Message::tr("The mean while every SM ran the best point: %1.").with(of.clock_note())
             : Message::tr(
                   "This is the clock of one launch of a few milliseconds. A longer run can be slower."),
         nominal_clocks_text(of),
         of.device.max_sm_mhz ? Message::tr("It may boost past its rated clock.") : Message()}));
    if (of.has(FlagKind::low_clock)) {
        tile.tone = Tone::warning;
        tile.flag = translated(Flag(FlagKind::low_clock).label);
    }
    return tile;
}

TileContent latency_tile(const Assessment& of) {
    const Message title = Message::tr("Latency");
    if (!of.latency()) {
        return tile_of(title, {});
    }
    TileContent tile =
        of.probe->is_asynchronous()
            ? tile_of(title, Number{*of.latency(), 1}, Message::tr("cycles, issue to issue"),
                      of.completion() ? Message::tr("%1 to completion").with(Number{*of.completion(), 1})
                                      : Message::tr("in a dependency chain"))
            : tile_of(title, Number{*of.latency(), 1}, Message::tr("cycles"),
                      Message::tr("in a dependency chain"));
    tile.unit = translated(Message::tr("cycles"));
    tile.in_full = translated(latency_explanation(of));
    tile.flag = translated(of.is_estimate() ? Flag(FlagKind::estimated).label : Message());
    return tile;
}

}  // namespace

std::array<TileContent, headline_names.size()> headline(const Assessment& assessment, const Source& source) {
    std::array tiles{measured_tile(assessment, source), theoretical_tile(assessment), share_tile(assessment),
                     latency_tile(assessment), clock_tile(assessment, source)};
    if (assessment.probe->snippet() != nullptr) {
        // A snippet has no peak.
        tiles[1] = pass_tile(assessment);
        tiles[2] = pipe_tile(assessment);
        tiles[1].tone = assessment.has(FlagKind::invalid) ? Tone::bad : Tone::neutral;
    }
    if (assessment.has(FlagKind::invalid)) {
        for (const int from_the_count : {0, 2, 3}) {
            tiles.at(from_the_count).tone = Tone::bad;
            tiles.at(from_the_count).flag = translated(Flag(FlagKind::invalid).label);
        }
        // It is the throughput per second, which would not be struck through.
        tiles.at(2).detail.clear();
    }
    return tiles;
}

void spread_out_the_rise(ChartAxis& warps) {
    constexpr double margin = 1.06;
    if (!warps.ticks.empty() && warps.ticks.begin()->first > 0) {
        warps.logarithmic = true;
        warps.low = warps.ticks.begin()->first / margin;
        warps.high *= margin;
    }
}

void explain_first_dip(Panel& panel, const Assessment& assessment) {
    constexpr double visible_dip = 0.9;
    for (const Point& point : assessment.points()) {
        double before = 0;
        for (const Point& other : assessment.points()) {
            before = other.chains == point.chains && other.warps < point.warps
                         ? std::max(before, assessment.value(other).value_or(0))
                         : before;
        }
        if (assessment.value(point).value_or(before) < visible_dip * before &&
            finding_for(assessment, point).kind == FindingKind::partitions_uneven) {
            panel.callouts.push_back(
                {1.0 * point.warps, assessment.measured().value_or(before),
                 Message::tr("The dip: %1 warps do not divide evenly among the sub-partitions")
                     .with(point.warps),
                 Hue::muted});
            return;
        }
    }
}

Chart explained_sweep_chart(const Assessment& assessment, const Source& source,
                            const std::vector<int>& planned_warps) {
    Chart chart = sweep_chart(assessment, planned_warps);
    chart.notice =
        chart.notice.empty() && !assessment.best ? why_unmeasured(assessment, source) : chart.notice;
    return chart;
}

}  // namespace warpscope::gui
