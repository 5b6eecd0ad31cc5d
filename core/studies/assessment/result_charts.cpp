#include "core/studies/assessment/result_charts.hpp"

#include <cmath>
#include <tuple>

#include "core/base/display/highlight.hpp"
#include "core/base/text/user_text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/studies/assessment/finding.hpp"
#include "core/studies/assessment/pipeline_fit.hpp"

namespace warpscope {
namespace {

constexpr double room_above = 1.12;
constexpr double room_beside = 1.025;

Message describe_point(const Assessment& of, const Point& point) {
    const std::optional<double> percent = of.percent_of_peak(point);
    return lines(
        {point_text(point), spaced({value_text(of.value(point)), of.unit_text()}),
         percent ? Message::tr("%1 of peak").with(percent_text(*percent)) : Message(),
         point.spread && point.repeats ? Message::tr("Spread of %1 over %2 repeats")
                                             .with(percent_text(100 * *point.spread, 2), *point.repeats)
                                       : Message(),
         of.clock(point) ? labelled(Message::tr("SM clock"), clock_text(*of.clock(point))) : Message(),
         finding_for(of, point).sentence});
}

void add_curve(Panel& panel, Series curve) {
    std::ranges::sort(curve.marks, {}, &Mark::x);
    for (const Mark& mark : curve.marks) {
        panel.x.ticks.try_emplace(mark.x);
        panel.x.high = std::max(panel.x.high, mark.x * room_beside);
        panel.y.high = std::max(panel.y.high, mark.y * room_above);
    }

    panel.series.push_back(std::move(curve));
}

Message timing_text(const PipelineFit& fit) {
    return Message::tr("Latency of %1 cycles, issue interval of %2")
        .with(Number{fit.latency.value, 1}, Number{fit.issue_interval.value, 1});
}

}  // namespace

Tags point_tags(const Assessment& assessment, const Point& point) {
    Tags tags{number_tag("warps", point.warps), number_tag("chains", point.chains)};
    if (assessment.best && point.warps == assessment.best->warps && point.chains == assessment.best->chains) {
        tags.emplace_back("highest");
    }
    return tags;
}

Chart sweep_chart(const Assessment& assessment, const std::vector<int>& planned_warps) {
    const double peak = assessment.theoretical().value_or(0);
    const bool per_second = assessment.unit.basis == UnitBasis::per_second;
    Panel panel{
        .x = {.label = Message::tr("Warps per SM"), .lockable = true},
        .y = {.label = lines({assessment.unit_text(), counting_rule(assessment.unit, *assessment.probe)}),
              .high = std::max(peak * room_above, 1e-3),
              .hidden = peak == 0 && assessment.points().empty(),
              .lockable = true}};
    for (const int warps : planned_warps.empty() && assessment.points().empty()
                               ? assessment.probe->warps.defaults
                               : planned_warps) {
        panel.x.ticks.try_emplace(warps);
        panel.x.high = warps * room_beside;
    }
    std::map<int, std::vector<Mark>> by_chains;
    for (const Point& point : assessment.points()) {
        if (const auto value = assessment.value(point)) {
            by_chains[point.chains].push_back({.x = 1.0 * point.warps,
                                               .y = *value,
                                               .description = describe_point(assessment, point),
                                               .row = point.warps,
                                               .column = point.chains,
                                               .tags = point_tags(assessment, point)});
        }
    }
    for (auto& [chains, marks] : by_chains) {
        add_curve(panel, {chains == 1 ? Message::tr("ILP 1 (one chain per warp)")
                                      : Message::tr("ILP %1").with(chains),
                          SeriesStyle::patterned_curve,
                          {nth_hue(panel.series.size())},
                          std::move(marks)});
    }
    if (peak > 0) {
        const PeakConfidence confidence = assessment.peak.confidence;
        const Message label =
            per_second ? Message::tr("Theoretical %1 at %2").with(rounded(peak), assessment.clock_note())
                       : Message::tr("Theoretical %1").with(rounded(peak));
        panel.rules = {
            {peak,
             dotted(
                 {label, confidence == PeakConfidence::documented ? Message() : confidence_text(confidence)}),
             {"peak"}}};
        panel.y.tick_unit = per_second || peak != std::round(peak) ? std::nullopt : std::optional(peak);
    }
    const bool invalid = assessment.has(FlagKind::invalid);
    return {.panels = {panel},
            .notice = invalid ? Message::tr("INVALID")
                      : by_chains.empty() && !assessment.points().empty()
                          ? Message::tr("The clock is not known")
                      : by_chains.empty() && assessment.best ? Message::tr("The result holds no points")
                                                             : Message(),
            .notice_is_alarm = invalid,
            .is_estimate = assessment.is_estimate()};
}

void add_fitted_curves(Chart& sweep, const Assessment& assessment) {
    const std::optional<PipelineFit> fit = pipeline_fit(assessment);
    Panel& panel = sweep.panels.front();
    std::set<int> all_chains;
    for (const Point& point : fit ? assessment.points() : std::span<const Point>()) {
        all_chains.insert(point.chains);
    }
    for (std::size_t index = 0; const int chains : all_chains) {
        Series curve{index == 0 ? Message::tr("Fit, not measured") : Message(),
                     SeriesStyle::model,
                     {nth_hue(index++)}};
        for (int warps = fit->warps_per_instruction; warps <= std::min<double>(panel.x.high, max_warps);
             warps += fit->warps_per_instruction) {
            const Point point{warps, chains, fit->throughput(warps, chains)};
            if (const auto value = assessment.value(point)) {
                curve.marks.push_back(
                    {.x = 1.0 * warps,
                     .y = *value,
                     .description =
                         lines({labelled(Message::tr("Fit"), point_text(point)),
                                spaced({rounded(*value), assessment.unit_text()}), timing_text(*fit)}),
                     .row = warps,
                     .column = chains});
            }
        }
        panel.series.push_back(std::move(curve));
    }
}

void add_pinned_curve(Chart& sweep, const Assessment& pinned, const Message& name) {
    std::map<int, Mark> best;
    for (const Point& point : pinned.points()) {
        if (const auto value = pinned.value(point); value && *value >= best[point.warps].y) {
            best[point.warps] = {
                1.0 * point.warps, *value,
                lines({name, point_text(point), spaced({rounded(*value), pinned.unit_text()})})};
        }
    }
    Panel& panel = sweep.panels.front();
    // Past the colours of the usual four numbers of chains.
    Series curve{name,
                 SeriesStyle::pinned_curve,
                 {nth_hue(4 + std::ranges::count(panel.series, SeriesStyle::pinned_curve, &Series::style))}};
    for (const auto& [warps, mark] : best) {
        curve.marks.push_back(mark);
    }
    if (!best.empty()) {
        panel.y.hidden = false;
        add_curve(panel, std::move(curve));
    }
}

Chart on_steady_axes(Chart next, const Chart& shown) {
    constexpr double least_readable_share = 1.0 / 8;
    for (const auto axis : {&Panel::x, &Panel::y}) {
        ChartAxis& wanted = next.panels.front().*axis;
        const ChartAxis& held = shown.panels.front().*axis;
        if (wanted.high <= held.high && wanted.high >= held.high * least_readable_share) {
            std::tie(wanted.low, wanted.high, wanted.tick_unit) =
                std::tie(held.low, held.high, held.tick_unit);
        }
    }
    return next;
}

Message describe(const Assessment& assessment) {
    const std::optional<double> percent = assessment.percent_of_peak();
    const std::optional<double> peak = assessment.theoretical();
    const std::optional<PipelineFit> fit = pipeline_fit(assessment);
    const Message against_peak =
        percent ? Message::tr("%1 of the peak of %2").with(percent_text(*percent), value_text(peak))
                : Message::tr("Theoretical %1").with(value_text(peak));
    return lines(
        {assessment.probe->id,
         assessment.best ? spaced({value_text(assessment.measured()), assessment.unit_text()}) : Message(),
         peak ? against_peak : Message(), fit ? timing_text(*fit) : Message(),
         assessment.result ? assessment.result->count_check.became : "", assessment.warning().text});
}

ChartAxis rows_axis(std::size_t count) {
    ChartAxis axis{.low = -0.5, .high = static_cast<double>(count) - 0.5, .hidden = true};
    for (std::size_t row = 0; row < count; ++row) {
        axis.ticks.try_emplace(static_cast<double>(row) - 0.5);
    }
    return axis;
}

Chart throughput_bars(std::span<const Assessment> assessments, BarNames bar_names) {
    Panel names = text_panel(rows_axis(assessments.size()), true, SeriesStyle::names);
    names.width = 280;
    Panel bars{.x = names.x,
               .y = {.label = assessments.front().unit_text(), .lockable = true},
               .series = {{{}, SeriesStyle::bars},
                          {Message::tr("Theoretical peak"), SeriesStyle::limits, {Hue::text}}},
               .horizontal = true,
               .column = 1};
    for (double row = 0; const Assessment& one : assessments) {
        const std::optional<double> value = one.has(FlagKind::invalid) ? std::nullopt : one.measured();
        const bool of_gpus = bar_names == BarNames::gpus;
        const Message instruction = value ? one.probe->name : Message::tr("No such instruction");
        names.series[0].marks.push_back(
            of_gpus ? text_mark(row, device_name(one.device),
                                dotted({architecture_text(one.device.cc),
                                        Message::tr("%1 SMs").with(one.device.sms), instruction}))
                    : text_mark(row, title_text(*one.probe), one.probe->id));
        bars.series[0].marks.push_back({.x = row,
                                        .y = value.value_or(0),
                                        .description = describe(one),
                                        .label = dotted({value_text(value), one.flag_labels()}),
                                        .shade = Shade{one.emulated ? Hue::orange : Hue::blue},
                                        .tags = {of_gpus ? normalised(one.device.name) : one.probe->id}});
        if (const std::optional<double> peak = one.theoretical()) {
            bars.series[1].marks.push_back({row, *peak});
        }
        // The peaks are known from the start, so the axis holds still while the results arrive.
        bars.y.high = std::max(
            {bars.y.high, room_above * one.theoretical().value_or(0), room_above * value.value_or(0)});
        ++row;
    }
    return {.panels = {names, bars},
            .least_width = 640,
            .least_height = 34 * static_cast<int>(assessments.size()) + 60,
            .is_estimate = std::ranges::any_of(assessments, &Assessment::is_estimate)};
}

}  // namespace warpscope
