// Shapes: bars side by side for an instruction of one warp, and curves against N for a warpgroup's.
#include <map>
#include <set>

#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

using ShapeRows = std::vector<ProbeRow>;

struct ShapeMeasure {
    QString title;
    QString unit;
    std::optional<double> (*of)(const ProbeRow&) = nullptr;
    int decimals = 0;
};

std::array<ShapeMeasure, 4> shape_measures(const ShapeRows& rows) {
    return {{{Text::tr("Work"), Text::tr("FMA an instruction"),
              [](const ProbeRow& row) { return std::optional(row.probe->work_per_instruction()); }},
             {Text::tr("Issue interval"), Text::tr("cycles"),
              [](const ProbeRow& row) { return value_of(row.issue_interval); }, 1},
             {Text::tr("Latency"), Text::tr("cycles"),
              [](const ProbeRow& row) { return value_of(row.latency); }, 1},
             {Text::tr("Throughput"), rate_unit_text(rows.front().probe->id),
              [](const ProbeRow& row) { return value_of(row.rate); }}}};
}

/// An emulated form can take many times as long, so it does not set the scale unless all are.
double longest_bar(const ShapeRows& rows, const ShapeMeasure& measure) {
    const bool all_emulated = std::ranges::all_of(rows, &ProbeRow::emulated);
    double longest = 0;
    for (const ProbeRow& row : rows) {
        longest = all_emulated || !row.emulated ? std::max(longest, measure.of(row).value_or(0)) : longest;
    }
    return longest > 0 ? longest : 1;
}

double highest_peak(const ShapeRows& rows) {
    return value_of(std::ranges::max(rows, {}, &ProbeRow::peak).peak).value_or(0);
}

/// D, m rows by n columns, to one scale.
void draw_outline_of_d(Sketch& sketch, const QRectF& box, const Shape& shape, const QColor& colour) {
    constexpr double largest_side = 32;
    const double cell = std::min(box.width(), box.height() - sketch.px(6)) / largest_side;
    QRectF tile(0, 0, shape.n * cell, shape.m * cell);
    tile.moveCenter(box.center());
    sketch.fill(tile, sketch.look().tint(colour, 0.2F), 1.5);
    sketch.outline(tile, colour, 1, 1.5);
}

void draw_shape_name(Sketch& sketch, QRectF box, const ProbeRow& row) {
    const Shape shape = row.probe->shape.value();
    draw_outline_of_d(sketch, cut_left(box, sketch.px(34)), shape, sketch.look().muted);
    const QPointF start(box.left() + sketch.px(10), box.center().y());
    const QString flag = row_flag(row);
    sketch.text_at(start - QPointF(0, sketch.px(8)), qt(shape.text()), sketch.strong(13), Qt::AlignLeft);
    sketch.text({start + QPointF(0, sketch.px(8)), QSizeF(box.width() - sketch.px(12), 0)},
                dotted({instruction_name(*row.probe), flag}),
                {flag.isEmpty() ? sketch.look().muted : sketch.look().warning, 11});
}

/// Its figure follows it, or stands inside it where there is no room before `limit`.
void draw_shape_bar(Sketch& sketch, const Scale& scale, double middle, double value, const QString& label,
                    const QColor& colour, double limit) {
    const QRectF bar(scale.from, middle - sketch.px(10), std::max(1.5, scale.bounded(value) - scale.from),
                     sketch.px(20));
    sketch.fill(bar, colour);
    if (value > scale.range.high * 1.001) {
        const double at = bar.center().x();
        sketch.line(QPolygonF(QList<QPointF>{{at + sketch.px(4), bar.top() - 1},
                                             {at - sketch.px(4), bar.bottom() + 1}}),
                    sketch.look().card, 4);
    }
    const bool inside = bar.right() + sketch.width_of(label, sketch.strong()) + sketch.px(8) > limit;
    sketch.text_at({bar.right() + sketch.px(inside ? -6 : 6), middle}, label,
                   {inside ? sketch.look().card : sketch.look().text, 12, QFont::DemiBold},
                   inside ? Qt::AlignRight : Qt::AlignLeft);
}

void paint_shape_bars(Sketch& sketch, QRectF box, const ShapeRows& rows, const AxisLock& lock) {
    const Theme& look = sketch.look();
    const double header = sketch.px(40);
    const double pitch = std::min(sketch.px(64), (box.height() - header) / static_cast<double>(rows.size()));
    const auto row_in = [&](const QRectF& column, std::size_t index) {
        return QRectF(column.left(), box.top() + header + pitch * static_cast<double>(index), column.width(),
                      pitch);
    };
    const QRectF whole = box;
    box.adjust(sketch.px(4), 0, -sketch.px(6), 0);
    const QRectF names = cut_left(box, sketch.px(184));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const QRectF row = row_in(whole, index);
        sketch.line(row.topLeft(), row.topRight(), look.grid);
        draw_shape_name(sketch, row_in(names, index), rows[index]);
        sketch.hotspot(row, {row_description(rows[index])});
    }
    const double narrow = box.width() * 0.22;
    const std::array colours{look.tint(look.muted, 0.55F), sketch.series(1), sketch.series(2),
                             sketch.series(0)};
    const std::array measures = shape_measures(rows);
    for (std::size_t place = 0; place < measures.size(); ++place) {
        const ShapeMeasure& measure = measures.at(place);
        const bool is_rate = place + 1 == measures.size();
        const QRectF column = cut_left(box, is_rate ? box.width() : narrow);
        QRectF head = column;
        sketch.text(cut_top(head, sketch.px(18)), measure.title, sketch.strong(13));
        sketch.text(cut_top(head, sketch.px(16)), measure.unit, {look.muted, 11});
        const AxisRange range{0, std::max(longest_bar(rows, measure), is_rate ? highest_peak(rows) : 0)};
        const Scale scale{is_rate ? lock.y.value_or(range) : range, column.left(),
                          column.right() - sketch.px(is_rate ? 46 : 54)};
        if (is_rate && highest_peak(rows) > 0) {
            sketch.text_at({column.right(), column.top() + sketch.px(26)}, Text::tr("Theoretical"),
                           {look.muted, 11}, Qt::AlignRight);
        }
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const ProbeRow& row = rows[index];
            const QRectF cell = row_in(column, index);
            const double middle = cell.center().y();
            double limit = column.right();
            if (is_rate && row.peak) {
                limit = scale.bounded(row.peak->value);
                sketch.fill({scale.from, middle - sketch.px(10), limit - scale.from, sketch.px(20)},
                            look.grid);
                sketch.line({limit, middle - sketch.px(13)}, {limit, middle + sketch.px(13)}, look.text, 2);
                sketch.text(cell, figure(row.peak->value), sketch.note(), Qt::AlignRight);
            }
            if (const auto value = measure.of(row)) {
                const QColor colour = colours.at(place);
                draw_shape_bar(sketch, scale, middle, *value, number(*value, measure.decimals),
                               row.emulated ? look.tint(colour, 0.45F) : colour, limit);
            } else {
                sketch.text(cell.adjusted(sketch.px(6), 0, 0, 0), no_figure(), {look.disabled});
            }
        }
    }
}

/// A series for each source of A, and for each M where there are several.
std::vector<ChartSeries> series_against_n(const ShapeRows& rows, const ShapeMeasure& measure) {
    const auto m_of = [](const ProbeRow& row) { return row.probe->shape.value().m; };
    const bool one_m = m_of(std::ranges::min(rows, {}, m_of)) == m_of(std::ranges::max(rows, {}, m_of));
    std::map<std::pair<bool, int>, ChartSeries> by_source;
    for (const ProbeRow& row : rows) {
        const bool in_registers = row.probe->variant == "rs";
        ChartSeries& series = by_source[{in_registers, m_of(row)}];
        series.name = dotted({in_registers ? Text::tr("A in registers") : Text::tr("A in shared memory"),
                              one_m ? QString() : Text::tr("M = %1").arg(m_of(row))});
        if (const auto value = measure.of(row)) {
            series.points.push_back({1.0 * row.probe->shape.value().n, *value, row_description(row)});
        }
    }
    std::vector<ChartSeries> all;
    for (auto& [source, series] : by_source) {
        series.style = static_cast<int>(all.size());
        all.push_back(std::move(series));
    }
    return all;
}

void paint_shape_widths(Sketch& sketch, QRectF box, const ShapeRows& rows, const AxisLock& lock) {
    const std::array measures = shape_measures(rows);
    const double peak = highest_peak(rows);
    std::vector<LegendKey> keys;
    for (const ChartSeries& series : series_against_n(rows, measures[0])) {
        keys.push_back(
            {series.name, sketch.series(series.style), LegendKey::Sample::line, Stroke::solid, series.style});
    }
    if (peak > 0) {
        keys.push_back({Text::tr("Theoretical %1").arg(figure(peak)), sketch.look().text,
                        LegendKey::Sample::line, Stroke::dashed});
    }
    sketch.legend(box, keys);

    std::set<double> widths;
    for (const ProbeRow& row : rows) {
        widths.insert(row.probe->shape.value().n);
    }
    const AxisSpec across{Text::tr("N, the width of the shape"),
                          {*widths.begin() / 1.15, *widths.rbegin() * 1.15},
                          {widths.begin(), widths.end()},
                          true};
    const auto plot = [&](const QRectF& part, const ShapeMeasure& measure, double level) {
        AxisSpec up{dotted({measure.title, measure.unit}),
                    {0, 1.06 * std::max(level, longest_bar(rows, measure))}};
        if (level > 0 && lock.y) {
            up.range = *lock.y;
        } else if (level > 0) {
            up.ticks = {0, level / 4, level / 2, 3 * level / 4, level};
        }
        const Axes axes = sketch.axes(part, across, up);
        if (level > 0 && level <= up.range.high) {
            sketch.line({axes.area.left(), axes.y(level)}, {axes.area.right(), axes.y(level)},
                        sketch.look().text, 1.5, Stroke::dashed);
        }
        for (const ChartSeries& series : series_against_n(rows, measure)) {
            sketch.curve(axes, series);
        }
    };
    if (std::ranges::none_of(rows, [](const ProbeRow& row) { return row.result != nullptr; })) {
        return plot(box, measures[3], peak);
    }
    QRectF times = cut_right(box, box.width() * 0.37);
    plot(box.adjusted(0, 0, -sketch.px(24), 0), measures[3], peak);
    plot(cut_top(times, times.height() / 2), measures[1], 0);
    plot(times, measures[2], 0);
}

}  // namespace

void paint_shapes(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const ShapeRows rows = compare_shapes(figure.experiment, figure.device).rows;
    if (!rows.empty()) {
        const bool by_warpgroup = rows.front().probe->warps_per_instruction() > 1;
        (by_warpgroup ? paint_shape_widths : paint_shape_bars)(sketch, box, rows, figure.axes);
    }
}

}  // namespace warpscope::gui
