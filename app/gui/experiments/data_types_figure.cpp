// Data types: a bar for each on an axis that doubles, with the figures beside it.
#include <cmath>

#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

struct TypeLine {
    const ProbeRow* dense = nullptr;
    const ProbeRow* sparse = nullptr;
};

std::vector<TypeLine> type_lines(const std::vector<ProbeRow>& rows) {
    std::vector<TypeLine> lines;
    for (const ProbeRow& row : rows) {
        if (row.probe->sparse && !lines.empty() &&
            lines.back().dense->probe->type_label == row.probe->type_label) {
            lines.back().sparse = &row;
        } else {
            lines.push_back({&row});
        }
    }
    return lines;
}

/// From the power of two under half the least figure, so that every bar shows.
AxisRange doubling_range(const std::vector<ProbeRow>& rows) {
    std::vector<double> figures;
    for (const ProbeRow& row : rows) {
        for (const auto& rate : {row.rate, row.peak}) {
            if (rate > PerClkPerSm{0}) {
                figures.push_back(rate->value);
            }
        }
    }
    if (figures.empty()) {
        return {1, 1024};
    }
    const auto [least, most] = std::ranges::minmax(figures);
    return {std::exp2(std::round(std::log2(least)) - 1), most * 1.1};
}

QString times_text(std::optional<double> ratio) {
    if (!ratio) {
        return {};
    }
    return number(*ratio, *ratio >= 9.95 ? 0 : *ratio >= 0.95 ? 1 : *ratio >= 0.095 ? 2 : 3) + u'×';
}

QColor type_colour(const Sketch& sketch, const ProbeRow& row) {
    const QColor colour = sketch.series(row.emulated ? 1 : row.probe->is_matrix() ? 0 : 2);
    return row.probe->sparse ? sketch.look().tint(colour, 0.4F) : colour;
}

void draw_doublings(Sketch& sketch, const Scale& scale, double top, double bottom) {
    double free_from = 0;
    for (int power = -8; power < 32; ++power) {
        const double tick = std::exp2(power);
        if (tick < scale.range.low || tick > scale.range.high) {
            continue;
        }
        sketch.line({scale(tick), top}, {scale(tick), bottom}, sketch.look().grid);
        const Ink ink{sketch.look().muted, 11};
        if (power % 2 == 0 && scale(tick) > free_from) {
            sketch.text_at({scale(tick), top - sketch.px(9)}, figure(tick), ink);
            free_from = scale(tick) + sketch.width_of(figure(4 * tick), ink) + sketch.px(6);
        }
    }
}

void draw_type_bars(Sketch& sketch, const Scale& scale, const QRectF& row, const TypeLine& line) {
    const double half = std::min(sketch.px(9), row.height() * 0.31);
    const double middle = row.center().y();
    for (const ProbeRow* one : {line.sparse, line.dense}) {
        if (one != nullptr && (one->rate || one->peak)) {
            // A peak alone is a hollow bar.
            const double end = scale.bounded(one->rate ? one->rate->value : one->peak->value);
            const QRectF bar(scale.from, middle - half, end - scale.from, 2 * half);
            const QColor colour = type_colour(sketch, *one);
            sketch.fill(bar, one->rate ? colour : sketch.look().card, 2);
            if (!one->rate) {
                sketch.outline(bar, colour, 1, 2);
            }
        }
    }
    for (const ProbeRow* one : {line.sparse, line.dense}) {
        if (one != nullptr && one->peak) {
            const double at = scale.bounded(one->peak->value);
            sketch.line({at, middle - half - sketch.px(2)}, {at, middle + half + sketch.px(2)},
                        sketch.look().text, 2);
        }
    }
}

/// Dense, its peak, sparse, its peak, and the two ratios.
void draw_type_figures(Sketch& sketch, QRectF cells, const TypeLine& line, double size) {
    const Theme& look = sketch.look();
    const double width = cells.width() / 6;
    for (const ProbeRow* one : {line.dense, line.sparse}) {
        const QRectF measured = cut_left(cells, width);
        const QRectF peak = cut_left(cells, width);
        if (one != nullptr) {
            const QString flag = row_flag(*one);
            sketch.text(measured,
                        one->rate ? number(one->rate->value, one->rate->value < 10 ? 1 : 0) : no_figure(),
                        {one->rate ? look.text : look.disabled, size, QFont::DemiBold}, Qt::AlignRight);
            sketch.text(peak, flag.isEmpty() ? figure(value_of(one->peak)) : flag,
                        flag.isEmpty() ? Ink{look.muted, size} : Ink{look.warning, size - 1}, Qt::AlignRight);
        }
    }
    sketch.text(cut_left(cells, width), times_text(line.dense->times_fp32), {look.text, size},
                Qt::AlignRight);
    sketch.text(cells, times_text(line.dense->times_fp16), {look.text, size}, Qt::AlignRight);
}

}  // namespace

void paint_data_types(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const Theme& look = sketch.look();
    const std::vector<ProbeRow> rows = compare_data_types(figure.experiment, figure.device).rows;
    const std::vector<TypeLine> lines = type_lines(rows);
    sketch.legend(box, {{Text::tr("Scalar"), sketch.series(2)},
                        {Text::tr("Tensor, dense"), sketch.series(0)},
                        {Text::tr("Sparse"), look.tint(sketch.series(0), 0.4F)},
                        {Text::tr("Emulated"), sketch.series(1)},
                        {Text::tr("Theoretical peak"), look.text, LegendKey::Sample::tick}});
    const double names_width = sketch.px(196);
    const double cells_width = sketch.px(6 * 60);
    QRectF head = cut_top(box, sketch.px(18));
    sketch.text(cut_left(head, names_width - sketch.px(12)), Text::tr("FMA / clock / SM, log scale"),
                {look.muted, 11, QFont::DemiBold});
    QRectF titles = cut_right(head, cells_width);
    for (const QString& title : {Text::tr("Dense"), Text::tr("peak"), Text::tr("Sparse"), Text::tr("peak"),
                                 Text::tr("vs FP32"), Text::tr("vs FP16")}) {
        sketch.text(cut_left(titles, cells_width / 6), title, {look.muted, 11, QFont::DemiBold},
                    Qt::AlignRight);
    }
    const double pitch = std::min(sketch.px(36), box.height() / static_cast<double>(lines.size()));
    const double size = std::min(12.0, 0.78 * pitch / look.scale);
    const Scale scale{figure.axes.y.value_or(doubling_range(rows)), box.left() + names_width,
                      box.right() - cells_width - sketch.px(6), true};
    for (std::size_t index = 0; index < lines.size(); index += 2) {
        sketch.fill({box.left(), box.top() + pitch * static_cast<double>(index), box.width(), pitch},
                    look.tint(look.muted, 0.045F));
    }
    draw_doublings(sketch, scale, box.top(), box.top() + pitch * static_cast<double>(lines.size()));
    for (const TypeLine& line : lines) {
        QRectF row = cut_top(box, pitch);
        sketch.hotspot(row, {row_description(*line.dense),
                             line.sparse != nullptr ? '\n' + row_description(*line.sparse) : QString()});
        QRectF name = cut_left(row, names_width).adjusted(sketch.px(4), 0, -sketch.px(8), 0);
        const QString label = qt(line.dense->probe->type_label);
        const Ink label_ink{look.text, size, QFont::Medium};
        sketch.text(cut_left(name, std::min(name.width(), sketch.width_of(label, label_ink) + sketch.px(4))),
                    label, label_ink);
        sketch.text(name, qt(line.dense->probe->instruction).section('.', 0, 0), {look.muted, size - 1},
                    Qt::AlignRight);
        draw_type_bars(sketch, scale, row, line);
        draw_type_figures(sketch, cut_right(row, cells_width).translated(-sketch.px(2), 0), line, size);
    }
}

}  // namespace warpscope::gui
