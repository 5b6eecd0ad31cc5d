// Sustained: a strip for each quantity against time, which scrolls once a minute has passed.
#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {
namespace {

using Samples = std::vector<SustainedSample>;

struct Strip {
    QString name;
    QString unit;
    std::function<std::optional<double>(const SustainedSample&)> of;
    /// A dashed line to compare with.
    std::optional<double> ceiling;
    bool from_zero = false;
    QString ceiling_name;
};

std::vector<Strip> sustained_strips(const ExperimentFigure& figure) {
    const Probe* probe = find_probe(figure.experiment.probe);
    const std::vector<ProbeResult>& sweeps = figure.experiment.results;
    const auto per_second = [probe, &figure](const SustainedSample& sample) {
        return probe == nullptr
                   ? std::nullopt
                   : in_unit(sample.per_clk_per_sm, tera_ops, *probe, figure.device, sample.sm_mhz);
    };
    return {{Text::tr("Per clock"), rate_unit_text(figure.experiment.probe),
             [](const SustainedSample& sample) { return sample.per_clk_per_sm.value; },
             sweeps.empty() ? std::nullopt : value_of(sweeps.front().peak_per_clk_per_sm), true,
             Text::tr("peak")},
            {Text::tr("Per second"), probe == nullptr ? QString() : translated(unit_name(tera_ops, *probe)),
             per_second},
            {Text::tr("SM clock"), Text::tr("MHz"),
             [](const SustainedSample& sample) { return value_of(sample.sm_mhz); },
             value_of(figure.device.max_sm_mhz), false, Text::tr("highest clock")},
            {Text::tr("Power"), Text::tr("W"), &SustainedSample::watts, {}, true},
            {Text::tr("Temperature"), Text::tr("°C"), &SustainedSample::celsius}};
}

QString throttle_text(const SustainedSample& sample) {
    if (!sample.throttles) {
        return Text::tr("not reported");
    }
    QStringList reasons;
    for (const Throttle throttle : *sample.throttles) {
        reasons << translated(describe(throttle));
    }
    return reasons.isEmpty() ? Text::tr("nothing") : reasons.join(", ");
}

/// A sample covers the time since the one before.
QRectF span_of(const Samples& samples, std::size_t first, std::size_t last, const Scale& time, QRectF lane) {
    lane.setLeft(first == 0 ? time.from : time.bounded(samples[first - 1].seconds));
    lane.setRight(time.bounded(samples[last].seconds));
    return lane;
}

/// Calls `draw` with each stretch of `lane` over which `key` stays the same.
void for_each_stretch(const Samples& samples, const Scale& time, const QRectF& lane, const auto& key,
                      const std::function<void(const QRectF&, const SustainedSample&)>& draw) {
    for (std::size_t first = 0, last = 0; last < samples.size(); ++last) {
        if (last + 1 == samples.size() || samples[last + 1].*key != samples[first].*key) {
            draw(span_of(samples, first, last, time, lane), samples[first]);
            first = last + 1;
        }
    }
}

void draw_strip(Sketch& sketch, QRectF box, const Strip& strip, const Samples& samples, const Scale& time,
                const QColor& colour) {
    const Theme& look = sketch.look();
    sketch.line(box.bottomLeft(), box.bottomRight(), look.border);
    const QRectF side(box.left(), box.center().y(), time.from - box.left() - sketch.px(48), 0);
    sketch.text(side.translated(0, -sketch.px(8)), strip.name, sketch.strong());
    sketch.text(side.translated(0, sketch.px(8)), strip.unit, {look.muted, 11});
    QPolygonF values;
    for (const SustainedSample& sample : samples) {
        if (const auto value = strip.of(sample)) {
            values << QPointF(sample.seconds, *value);
        }
    }
    if (values.isEmpty()) {
        return sketch.text_at({time.from + sketch.px(8), box.center().y()}, Text::tr("not reported"),
                              {look.disabled}, Qt::AlignLeft);
    }
    const double highest = std::max(values.boundingRect().bottom(), strip.ceiling.value_or(0));
    // A steady figure must look steady, so the range is at least a tenth of it.
    const double lowest = strip.from_zero ? 0 : std::min(values.boundingRect().top(), 0.9 * highest);
    const Scale level{{lowest, highest}, box.bottom() - sketch.px(8), box.top() + sketch.px(8)};
    for (const double tick : {lowest, highest}) {
        sketch.text_at({time.from - sketch.px(6), level(tick)}, number(tick, highest < 10 ? 1 : 0),
                       {look.muted, 10}, Qt::AlignRight);
    }
    sketch.text({time.to, box.top(), box.right() - time.to, box.height()},
                number(values.back().y(), highest < 10 ? 1 : 0), sketch.strong(16), Qt::AlignRight);
    for (QPointF& value : values) {
        value = {time.bounded(value.x()), level(value.y())};
    }
    QColor wash = colour;
    wash.setAlphaF(0.13F);
    const double floor = strip.from_zero ? level(0) : box.bottom();
    sketch.shade(values + QPolygonF(QList<QPointF>{{values.back().x(), floor}, {values.front().x(), floor}}),
                 wash);
    sketch.line(values, colour, 2);
    if (strip.ceiling) {
        sketch.line({time.from, level(*strip.ceiling)}, {time.to, level(*strip.ceiling)}, look.text, 1,
                    Stroke::dashed);
        sketch.text_at({time.to - sketch.px(4), level(*strip.ceiling) + sketch.px(9)}, strip.ceiling_name,
                       {look.muted, 10}, Qt::AlignRight);
    }
}

void add_sample_hotspots(Sketch& sketch, const QRectF& lane, const Samples& samples, const Scale& time,
                         const std::vector<Strip>& strips) {
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const SustainedSample& sample = samples[index];
        QStringList lines{
            dotted({Text::tr("%1 s").arg(number(sample.seconds, 1)), operands_text(sample.operands)})};
        for (const Strip& strip : strips) {
            if (const auto value = strip.of(sample)) {
                lines << figure(*value) + ' ' + strip.unit;
            }
        }
        lines << Text::tr("Clock held by: %1").arg(throttle_text(sample));
        sketch.hotspot(span_of(samples, index, index, time, lane), lines);
    }
}

}  // namespace

void paint_sustained(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const Theme& look = sketch.look();
    const Samples& samples = figure.experiment.samples;
    if (samples.empty()) {
        return sketch.paragraph(
            box,
            figure.running ? Text::tr("Finding the best point to run…") : Text::tr("No samples were taken"),
            {look.muted, 14}, Qt::AlignCenter);
    }
    const double start = samples.size() < max_sustained_samples ? 0 : samples.front().seconds;
    const double least_span = figure.running ? 2 * ExperimentPlan().phase_seconds : 0.1;
    const Scale time{
        figure.axes.x.value_or(AxisRange{start, std::max(samples.back().seconds, start + least_span)}),
        box.left() + sketch.px(150), box.right() - sketch.px(62)};
    const QRectF foot = cut_bottom(box, sketch.px(20));
    for (const double tick : round_ticks(time.range, 8)) {
        sketch.text_at({time(tick), foot.center().y()}, Text::tr("%1 s").arg(gui::figure(tick)),
                       sketch.note());
    }
    const QRectF held = cut_bottom(box, sketch.px(28)).adjusted(0, sketch.px(5), 0, -sketch.px(2));
    sketch.text(held, Text::tr("Clock held by"), sketch.strong());
    for_each_stretch(samples, time, held, &SustainedSample::throttles,
                     [&](const QRectF& span, const SustainedSample& sample) {
                         const bool throttled = sample.throttles && !sample.throttles->empty();
                         sketch.fill(span, throttled ? look.tint(look.warning, 0.18F) : look.grid);
                         sketch.text(span, throttle_text(sample),
                                     {throttled ? look.warning : look.muted, 12, QFont::Medium},
                                     Qt::AlignHCenter);
                     });
    for_each_stretch(samples, time, box, &SustainedSample::operands,
                     [&](QRectF span, const SustainedSample& sample) {
                         const bool zeros = sample.operands == OperandData::zeros;
                         if (zeros) {
                             sketch.fill(span, look.tint(look.muted, 0.08F));
                         }
                         const QString word = zeros ? Text::tr("zeros") : Text::tr("random");
                         const QString whole = operands_text(sample.operands);
                         sketch.text(cut_top(span, sketch.px(22)),
                                     sketch.width_of(whole, sketch.heading()) < span.width() ? whole : word,
                                     sketch.heading(), Qt::AlignHCenter);
                     });
    sketch.text_at({box.right(), box.top() + sketch.px(11)}, Text::tr("latest"), sketch.note(),
                   Qt::AlignRight);
    cut_top(box, sketch.px(22));
    const std::vector<Strip> strips = sustained_strips(figure);
    // Each new sample would close the hover, and wording hundreds of them takes as long as drawing.
    if (!figure.running) {
        add_sample_hotspots(sketch, box, samples, time, strips);
    }
    const double pitch = box.height() / static_cast<double>(strips.size());
    int style = 0;
    for (const Strip& strip : strips) {
        constexpr std::array colours{0, 2, 1, 3, 5};
        draw_strip(sketch, cut_top(box, pitch), strip, samples, time, sketch.series(colours.at(style++)));
    }
}

}  // namespace warpscope::gui
