// From datasheet to measured: two totals, and the steps that lead from one to the other.
#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {
namespace {

bool is_total(const WaterfallStep& step) {
    return step.kind == StepKind::headline || step.kind == StepKind::measured;
}

QString step_figure(const WaterfallStep& step) {
    QString size = number(std::abs(is_total(step) ? step.level : step.change), 1);
    if (is_total(step) || size == number(0, 1)) {
        return size;
    }
    return QChar(step.change < 0 ? u'−' : u'+') + size;
}

QColor step_colour(const Sketch& sketch, const WaterfallStep& step) {
    if (step.kind == StepKind::headline) {
        return sketch.look().tint(sketch.look().muted, 0.55F);
    }
    return sketch.series(is_total(step) ? 0 : step.change < 0 ? 1 : 2);
}

}  // namespace

void paint_waterfall(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const Theme& look = sketch.look();
    const std::vector<ProbeResult>& results = figure.experiment.results;
    const Waterfall waterfall =
        build_waterfall(results.empty() ? ProbeResult{} : results.front(), figure.device, figure.end_point);
    if (waterfall.steps.empty()) {
        return sketch.paragraph(box,
                                figure.running ? Text::tr("Measuring…") : translated(waterfall.conclusion),
                                {look.muted, 14}, Qt::AlignCenter);
    }
    const Probe& probe = probe_by_id(results.front().probe);
    const QString unit = translated(unit_name(tera_ops, probe));
    const double top = std::ranges::max(waterfall.steps, {}, &WaterfallStep::level).level;
    const QRectF foot = cut_bottom(box, sketch.px(58));
    const Axes axes = sketch.axes(box, {.range = {0, static_cast<double>(waterfall.steps.size())}},
                                  {dotted({unit, translated(counting_rule(tera_ops, probe))}),
                                   figure.axes.y.value_or(AxisRange{0, top * 1.1})});
    const double pitch = axes.x(1) - axes.x(0);
    const double inset = std::max(pitch * 0.18, (pitch - sketch.px(110)) / 2);
    double left = axes.area.left();
    for (const WaterfallStep& step : waterfall.steps) {
        const double level = axes.y.bounded(step.level);
        const double from = axes.y.bounded(is_total(step) ? 0 : step.level - step.change);
        const QRectF bar(left + inset, std::min(level, from), pitch - 2 * inset,
                         std::max(sketch.px(2), std::abs(level - from)));
        if (step.kind != StepKind::measured) {
            sketch.line({bar.right(), level}, {bar.right() + 2 * inset, level}, look.muted);
        }
        sketch.fill(bar, step_figure(step) == number(0, 1) ? look.muted : step_colour(sketch, step));
        sketch.text_at({bar.center().x(), bar.top() - sketch.px(12)}, step_figure(step),
                       sketch.strong(is_total(step) ? 16 : 14));
        QRectF words(left + sketch.px(4), foot.top() + sketch.px(5), pitch - sketch.px(8),
                     foot.height() - sketch.px(5));
        sketch.text(cut_top(words, sketch.px(20)), translated(step.label), sketch.strong(13),
                    Qt::AlignHCenter);
        sketch.paragraph(words, translated(step.detail), sketch.note(), Qt::AlignHCenter | Qt::AlignTop);
        sketch.hotspot({left, axes.area.top(), pitch, foot.bottom() - axes.area.top()},
                       {translated(step.label), translated(step.detail), step_figure(step) + ' ' + unit,
                        is_total(step) ? QString() : Text::tr("That leaves %1").arg(number(step.level, 1))});
        left += pitch;
    }
}

}  // namespace warpscope::gui
