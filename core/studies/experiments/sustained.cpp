// Sustained: the best point of a sweep, run for seconds on random operands and then on zeros.
#include "core/machine/clocks.hpp"
#include "core/probes/peaks/datasheet.hpp"
#include "core/results/records/described_records.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/experiments/experiment.hpp"
#include "core/studies/experiments/sustained_samples.hpp"

namespace warpscope {
namespace {

constexpr int usual_phase_seconds = 4;
constexpr int longest_phase_seconds = 3600;
using Samples = std::vector<SustainedSample>;

void measure_sustained(const ExperimentPlan& plan, Recorder& recorder) {
    const Point& best = *best_point(recorder.result().results.at(0));
    recorder.sustain({plan.probe, best.warps, best.chains, 1.0 * plan.setting("seconds", usual_phase_seconds),
                      plan.setting("endless", 0) == 1 ? std::nullopt : std::optional(2)});
}

Message throttles_text(const SustainedSample& sample) {
    std::vector<Message> reasons;
    for (const Throttle throttle : sample.throttles.value_or(std::vector<Throttle>())) {
        reasons.push_back(throttle_text(throttle));
    }
    return listed(reasons);
}

/// The clock that the GPU ran at before the load told. A GeForce's lies well above its rated one.
double starting_clock(const Assessment& sweep, const Samples& samples) {
    std::optional<Megahertz> highest = expected_clock(sweep.device);
    for (const Point& point : sweep.points()) {
        highest = std::max(highest, point.sm_mhz);
    }
    for (const SustainedSample& sample : samples) {
        highest = std::max(highest, sample.sm_mhz);
    }
    return lasting_clock(highest.value_or(Megahertz()), sweep.device).value;
}

Conclusion conclude_on_clock(double drift, double on_random, double on_zeros, const Assessment& sweep,
                             const Samples& samples) {
    if (!(drift < 0.05)) {
        return {"unsteady",
                Message::tr("The throughput per clock varied by %1%, although it should be constant. "
                            "Another process may be using the GPU.")
                    .with(100 * drift),
                Tone::warning};
    }
    const Message steady = Message::tr("The throughput per clock stayed within %1%.")
                               .with(Number{std::max(0.1, 100 * drift), 1});
    const double highest = starting_clock(sweep, samples);
    if (std::min(on_random, on_zeros) <= highest * 0.97) {
        return {"throttled",
                spaced({steady, Message::tr("The clock fell from %1 MHz to %2 on random operands "
                                            "and %3 on zeros, so the clock sets the throughput per second.")
                                    .with(highest, on_random, on_zeros)})};
    }
    if (const std::set<Throttle> causes = lasting_throttles(samples, sweep.device); !causes.empty()) {
        return {"throttled", spaced({steady, Message::tr("The clock was held at %1 MHz by %2.")
                                                 .with(on_random, throttle_text(*causes.begin()))})};
    }
    return sweep.device.max_sm_mhz
               ? Conclusion{"not_throttled",
                            spaced({steady,
                                    Message::tr(
                                        "The clock held at %1 MHz, so this work does not throttle the GPU.")
                                        .with(on_random)})}
               : Conclusion{"steady", steady};
}

/// A cell for each stretch of time over which `key` stays the same. A sample covers the time since the one
/// before.
std::vector<Mark> stretches(const Samples& samples, const ChartAxis& time, const auto& key,
                            const std::function<Mark(const SustainedSample&)>& styled) {
    std::vector<Mark> marks;
    double start = time.low;
    for (std::size_t last = 0; last < samples.size(); ++last) {
        if (last + 1 == samples.size() || samples[last + 1].*key != samples[last].*key) {
            Mark& mark = marks.emplace_back(styled(samples[last]));
            mark.width = samples[last].seconds - start;
            mark.x = start + mark.width / 2;
            start = samples[last].seconds;
        }
    }
    return marks;
}

struct Strip {
    std::string tag;
    Message name;
    Message unit;
    Hue hue;
    std::function<std::optional<double>(const SustainedSample&)> of;
    bool from_zero = false;
    std::optional<double> ceiling;
    Message ceiling_name;
};

Panel strip_panel(const Strip& strip, const Samples& samples, const std::vector<Message>& descriptions,
                  const ChartAxis& time) {
    Series line{{}, SeriesStyle::area, {strip.hue}};
    std::set<double> values;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (const std::optional<double> value = strip.of(samples[index])) {
            line.marks.push_back(
                {.x = samples[index].seconds,
                 .y = *value,
                 .description = descriptions[index],
                 .tags = {strip.tag, boost::describe::enum_to_string(samples[index].operands, "")}});
            values.insert(*value);
        }
    }
    if (values.empty()) {
        Panel empty = text_panel(time, false, SeriesStyle::captions);
        empty.series[0].marks = {
            text_mark(std::midpoint(time.low, time.high), {}, Message::tr("not reported"))};
        empty.series[0].marks[0].width = time.high - time.low;
        return empty;
    }
    const double highest = std::max({*values.rbegin(), strip.ceiling.value_or(0), 1e-3});
    // A steady value must look steady, so the range is at least a tenth of it.
    const double lowest = strip.from_zero ? 0 : std::min(*values.begin(), 0.9 * highest);
    const double margin = 0.2 * (highest - lowest);
    Panel panel{.x = time,
                .y = {.low = lowest - margin,
                      .high = highest + margin,
                      .ticks = {{lowest, rounded(std::round(lowest))},
                                {highest, rounded(highest < 10 ? highest : std::round(highest))}}}};
    const auto shaded = [&](const SustainedSample& sample) {
        return Mark{.y = panel.y.high,
                    .base = panel.y.low,
                    .shade = Shade{Hue::muted, sample.operands == OperandData::zeros ? 0.07 : 0}};
    };
    for (Mark& mark : line.marks) {
        mark.base = strip.from_zero ? 0 : panel.y.low;
    }
    panel.series = {
        {{}, SeriesStyle::cells, {}, stretches(samples, time, &SustainedSample::operands, shaded)}, line};
    if (strip.ceiling) {
        panel.rules = {{*strip.ceiling, strip.ceiling_name}};
    }
    return panel;
}

Chart sustained_chart(const Samples& samples, bool is_running, const std::vector<Strip>& strips) {
    const double start = samples.size() < max_sustained_samples ? 0 : samples.front().seconds;
    const ChartAxis time{
        .low = start,
        .high = std::max(samples.back().seconds, start + (is_running ? 2 * usual_phase_seconds : 0.1)),
        .hidden = true,
        .lockable = true};
    const auto limited_by = [](const SustainedSample& sample) {
        return !sample.throttles           ? Message::tr("not reported")
               : sample.throttles->empty() ? Message::tr("no reported cause")
                                           : throttles_text(sample);
    };
    std::vector<Message> descriptions;
    for (const SustainedSample& sample : samples) {
        std::vector<Message> parts{
            dotted({Message::tr("%1 s").with(Number{sample.seconds, 1}), operands_text(sample.operands)}),
            labelled(Message::tr("Clock limited by"), limited_by(sample))};
        for (const Strip& strip : strips) {
            parts.insert(parts.end() - 1,
                         strip.of(sample) ? spaced({value_text(strip.of(sample)), strip.unit}) : Message());
        }
        descriptions.push_back(lines(parts));
    }
    Chart chart{.least_width = 700, .least_height = 310};
    const auto add_row = [&](Panel middle, const Mark& name, const Mark& latest) {
        std::array row{text_panel(rows_axis(1), true, SeriesStyle::names), std::move(middle),
                       text_panel(rows_axis(1), true, SeriesStyle::values)};
        row[0].series[0].marks = {name};
        row[0].width = 112;
        row[2].series[0].marks = {latest};
        row[2].width = 56;
        for (int column = 0; Panel & panel : row) {
            panel.row = static_cast<int>(chart.panels.size() / 3);
            panel.column = column++;
            panel.height = row[1].height;
        }
        chart.panels.insert(chart.panels.end(), row.begin(), row.end());
    };
    const auto lane = [&](const ChartAxis& x, std::vector<Mark> marks) {
        return Panel{.x = x,
                     .y = {.hidden = true},
                     .series = {{{}, SeriesStyle::cells, {}, std::move(marks)}},
                     .height = 22};
    };
    add_row(lane(time, stretches(samples, time, &SustainedSample::operands,
                                 [](const SustainedSample& sample) {
                                     return text_mark(
                                         0, operands_text(sample.operands), {},
                                         Shade{Hue::muted, sample.operands == OperandData::zeros ? 0.07 : 0});
                                 })),
            {}, text_mark(0, Message::tr("latest"), {}, Shade{Hue::muted}));
    for (const Strip& strip : strips) {
        add_row(strip_panel(strip, samples, descriptions, time), text_mark(0, strip.name, strip.unit),
                text_mark(0, value_text(strip.of(samples.back()))));
    }
    Panel throttles = lane(
        time, stretches(samples, time, &SustainedSample::throttles, [&](const SustainedSample& sample) {
            return text_mark(0, limited_by(sample), {},
                             throttles_text(sample).empty() ? Shade{Hue::grid} : Shade{Hue::warning, 0.2});
        }));
    throttles.x.hidden = false;
    throttles.x.label = Message::tr("Seconds");
    add_row(throttles, text_mark(0, Message::tr("Clock limited by")), {});
    return chart;
}

Analysis analyse_sustained(const Evidence& evidence) {
    const Samples samples = with_credible_throttles(evidence.result.samples, evidence.device);
    const Probe counted = evidence.result.probe ? *evidence.result.probe : Probe();
    Analysis analysis{{.columns = {{Message::tr("Seconds"), "seconds"},
                                   {Message::tr("Operands"), "operands"},
                                   {Message::tr("Per clock"), throughput_key({}, counted)},
                                   {Message::tr("Per second"), throughput_key(tera_ops, counted)},
                                   {Message::tr("MHz"), "sm_mhz"},
                                   {Message::tr("Watts"), "watts"},
                                   {Message::tr("°C"), "celsius"},
                                   {Message::tr("Clock limited by"), "clock_limited_by"},
                                   {.header = "unit"}},
                       .notes = {Message::tr("Throughput per clock per SM counts an FMA as one operation. "
                                             "TFLOPS and TOPS count it as two.")}},
                      {.notice = evidence.running ? Message::tr("Finding the best point to run…")
                                                  : Message::tr("No samples were taken")}};
    if (samples.empty() || !evidence.result.probe) {
        return analysis;
    }
    const Assessment of = evidence.sweep().value_or(Assessment(*evidence.result.probe, evidence.device));
    const auto per_second = [&](const SustainedSample& sample) {
        return in_unit(sample.per_clk_per_sm, tera_ops, *of.probe, of.device, sample.sm_mhz);
    };
    for (const SustainedSample& sample : samples) {
        analysis.table.rows.push_back({number_cell(sample.seconds, 1),
                                       {.text = operands_text(sample.operands),
                                        .key = boost::describe::enum_to_string(sample.operands, "unknown")},
                                       number_cell(sample.per_clk_per_sm.value, 1),
                                       number_cell(per_second(sample), 1),
                                       number_cell(value_of(sample.sm_mhz), 0),
                                       number_cell(sample.watts, 0),
                                       number_cell(sample.celsius, 0),
                                       {throttles_text(sample)},
                                       {unit_key({}, counted)}});
    }
    analysis.chart = sustained_chart(
        samples, evidence.running,
        {{"throughput", Message::tr("Per clock"), of.unit_text(), Hue::blue,
          [](const SustainedSample& sample) { return sample.per_clk_per_sm.value; }, true, of.theoretical(),
          Message::tr("peak")},
         {"per_second", Message::tr("Per second"), unit_name(tera_ops, *of.probe), Hue::green, per_second},
         {"clock", Message::tr("SM clock"), Message::tr("MHz"), Hue::orange,
          [](const SustainedSample& sample) { return value_of(sample.sm_mhz); }, false,
          value_of(of.device.max_sm_mhz), Message::tr("rated clock")},
         {"power", Message::tr("Power"), "W", Hue::pink, &SustainedSample::watts, true,
          highest_power_limit(samples, of.device), Message::tr("power limit")},
         {"temperature", Message::tr("Temperature"), Message::tr("°C"), Hue::red,
          &SustainedSample::celsius}});
    const auto [slowest, fastest] = std::ranges::minmax(samples, {}, &SustainedSample::per_clk_per_sm);
    const double drift =
        fastest.per_clk_per_sm.value > 0 ? 1 - slowest.per_clk_per_sm / fastest.per_clk_per_sm : 1;
    const std::optional<double> on_random = settled_clock(samples, OperandData::random);
    const std::optional<double> on_zeros = settled_clock(samples, OperandData::zeros);
    analysis.values = {
        {"clock_on_random", on_random}, {"clock_on_zeros", on_zeros}, {"throughput_drift", drift}};
    analysis.conclusion =
        on_random && on_zeros ? conclude_on_clock(drift, *on_random, *on_zeros, of, samples) : Conclusion();
    return analysis;
}

}  // namespace

Experiment sustained_experiment() {
    return {.key = "sustained",
            .name = "sustained",
            .title = Message::tr("Sustained"),
            .question = Message::tr("What happens when the work goes on for seconds?"),
            .parameters = {{"seconds",
                            ParameterType::number,
                            Message::tr("Seconds per phase"),
                            Message::tr("The time on random operands, and then on zeros."),
                            longest_phase_seconds,
                            {1, 2, 4, 10, 30},
                            usual_phase_seconds},
                           {"endless", ParameterType::toggle, Message::tr("Until stopped")}},
            .value_names = {"clock_on_random", "clock_on_zeros", "throughput_drift"},
            .waits_to_be_asked = true,
            .needs_hardware = true,
            .sweeps = own_sweep,
            .measure = measure_sustained,
            .analyse = analyse_sustained};
}

}  // namespace warpscope
