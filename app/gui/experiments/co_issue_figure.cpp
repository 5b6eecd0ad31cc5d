// Co-issue: the time of a round against the ratio, between the two predictions.
#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

struct Placement {
    QString name;
    std::optional<Cycles> OverlapRow::*time = nullptr;
    /// The warps of two sub-partitions, by what each issues.
    std::array<QStringList, 2> warps;
};

std::array<Placement, 3> placements() {
    return {
        {{Text::tr("Interleaved in one warp"), &OverlapRow::interleaved, {{{"A + B"}, {"A + B"}}}},
         {Text::tr("Two warps, one sub-partition"), &OverlapRow::same_partition, {{{"A", "B"}, {"A", "B"}}}},
         {Text::tr("Different sub-partitions"), &OverlapRow::different_partitions, {{{"A"}, {"B"}}}}}};
}

QString hidden_text(const OverlapRow& row, Cycles time) {
    return Text::tr("%1 overlap").arg(percent(100 * row.overlap(time), 0));
}

ChartSeries placement_series(const Overlap& overlap, const Placement& placement, int style) {
    ChartSeries series{placement.name, style};
    for (const OverlapRow& row : overlap.rows) {
        if (const std::optional<Cycles> time = row.*placement.time) {
            const QStringList lines{
                placement.name,
                Text::tr("1 to %1: %2 cycles a round").arg(number(row.ratio), number(time->value, 1)),
                Text::tr("Perfect overlap %1, none %2")
                    .arg(number(row.perfect_overlap.value, 1), number(row.no_overlap.value, 1)),
                hidden_text(row, *time)};
            series.points.push_back({1.0 * row.ratio, time->value, lines.join('\n')});
        }
    }
    return series;
}

void draw_predictions(Sketch& sketch, const Axes& axes, Cycles first, Cycles second) {
    const Theme& look = sketch.look();
    const double last = axes.x.range.high;
    QPolygonF perfect;
    QPolygonF none;
    QPolygonF scheduler;
    // Perfect overlap bends where the two take equally long.
    for (const double ratio : {0.0, std::min(last, first / second), last}) {
        const OverlapPrediction predicted = predict_overlap(first, second, ratio);
        perfect << axes.at(ratio, predicted.perfect_overlap.value);
        none.prepend(axes.at(ratio, predicted.no_overlap.value));
        scheduler << axes.at(ratio, predicted.issue_limit.value);
    }
    QColor wash = look.muted;
    wash.setAlphaF(0.09F);
    sketch.clip(axes.area);
    sketch.shade(perfect + none, wash);
    sketch.line(none, look.bad, 1.5, Stroke::dashed);
    sketch.line(perfect, look.text, 1.5, Stroke::dashed);
    sketch.line(scheduler, look.muted, 1.5, Stroke::dotted);
    sketch.clip({});
}

void draw_placement_picture(Sketch& sketch, QRectF box, const Placement& placement, const QColor& colour) {
    const double width = box.width() / 2;
    for (const QStringList& warps : placement.warps) {
        QRectF partition = cut_left(box, width).adjusted(0, 0, -sketch.px(4), 0);
        sketch.outline(partition, sketch.look().disabled, 1, 5);
        partition -= QMarginsF(2, 4, 2, 4) * sketch.px(1);
        const double each = partition.width() / static_cast<double>(warps.size());
        for (const QString& warp : warps) {
            const QRectF chip = cut_left(partition, each).adjusted(sketch.px(2), 0, -sketch.px(2), 0);
            sketch.fill(chip, sketch.look().tint(colour, 0.25F));
            sketch.text(chip, warp, sketch.strong(11), Qt::AlignHCenter);
        }
    }
}

void draw_placements(Sketch& sketch, QRectF box, const Overlap& overlap, const ExperimentResult& experiment) {
    const auto alone = [&](const QString& letter, const std::string& probe, std::optional<Cycles> time) {
        QRectF name = cut_top(box, sketch.px(17));
        sketch.text(cut_left(name, sketch.px(20)), letter, sketch.strong(13));
        sketch.text(name, qt(probe), sketch.strong());
        sketch.text(cut_top(box, sketch.px(17)).adjusted(sketch.px(20), 0, 0, 0),
                    Text::tr("%1 cycles alone").arg(time ? number(time->value, 2) : no_figure()),
                    sketch.note());
        cut_top(box, sketch.px(4));
    };
    alone("A", experiment.probe, overlap.first_alone);
    alone("B", experiment.partner, overlap.second_alone);
    if (overlap.rows.empty()) {
        return;
    }
    const OverlapRow row = most_telling(overlap.rows);
    cut_top(box, sketch.px(4));
    sketch.line(box.topLeft(), box.topRight(), sketch.look().grid);
    sketch.text(cut_top(box, sketch.px(30)), Text::tr("At 1 to %1").arg(number(row.ratio)), sketch.heading());
    const double pitch = std::min(sketch.px(78), box.height() / 3);
    int style = 0;
    for (const Placement& placement : placements()) {
        QRectF place = cut_top(box, pitch);
        QRectF name = cut_top(place, sketch.px(18));
        sketch.marker(cut_left(name, sketch.px(12)).center(), style);
        sketch.text(name.adjusted(sketch.px(8), 0, 0, 0), placement.name, {sketch.look().text});
        cut_top(place, sketch.px(4));
        place.setHeight(sketch.px(32));
        cut_left(place, sketch.px(20));
        draw_placement_picture(sketch, cut_left(place, sketch.px(112)), placement, sketch.series(style++));
        cut_left(place, sketch.px(6));
        if (const std::optional<Cycles> time = row.*placement.time) {
            sketch.text(cut_top(place, sketch.px(16)), Text::tr("%1 cycles").arg(number(time->value, 1)),
                        sketch.strong(13));
            sketch.text(place, hidden_text(row, *time), sketch.note());
        } else {
            sketch.text(place, Text::tr("not measured"), {sketch.look().disabled});
        }
    }
}

}  // namespace

void paint_co_issue(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const Theme& look = sketch.look();
    const Overlap overlap = find_overlap(figure.experiment);
    draw_placements(sketch, cut_right(box, sketch.px(240)), overlap, figure.experiment);
    cut_right(box, sketch.px(20));
    sketch.legend(box, {{Text::tr("No overlap"), look.bad, LegendKey::Sample::line, Stroke::dashed},
                        {Text::tr("Perfect overlap"), look.text, LegendKey::Sample::line, Stroke::dashed},
                        {Text::tr("A scheduler's limit: one a cycle"), look.muted, LegendKey::Sample::line,
                         Stroke::dotted}});
    AxisSpec across{Text::tr("Instructions B for each A"), {0, 1}, {0}};
    AxisSpec up{Text::tr("Cycles a round · lower is better"), {0, 1}};
    for (const OverlapRow& row : overlap.rows) {
        across.ticks.push_back(row.ratio);
        across.range.high = row.ratio * 1.03;
        up.range.high = 1.08 * value_of(std::max({std::optional(row.no_overlap), row.interleaved,
                                                  row.same_partition, row.different_partitions}))
                                   .value();
    }
    across.range = figure.axes.x.value_or(across.range);
    up.range = figure.axes.y.value_or(up.range);
    const Axes axes = sketch.axes(box, across, up);
    if (!overlap.rows.empty()) {
        draw_predictions(sketch, axes, overlap.first_alone.value(), overlap.second_alone.value());
    }
    int style = 0;
    for (const Placement& placement : placements()) {
        sketch.curve(axes, placement_series(overlap, placement, style++));
    }
}

}  // namespace warpscope::gui
