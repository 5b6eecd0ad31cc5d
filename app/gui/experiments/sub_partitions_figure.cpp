// Sub-partitions: the matrix of pairs of warps, and the SM that it implies.
#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

constexpr int paired_warps = 8;

/// None where no two warps share, as the groups then say nothing.
std::vector<std::vector<int>> telling_groups(const UnitSharing& sharing) {
    const bool any_share = std::ranges::any_of(sharing.pairs, &WarpPair::share_a_unit);
    return any_share ? sharing.groups : std::vector<std::vector<int>>{};
}

QColor colour_of_warp(const Sketch& sketch, const std::vector<std::vector<int>>& groups, int warp) {
    const auto group = std::ranges::find_if(
        groups, [warp](const std::vector<int>& warps) { return std::ranges::count(warps, warp) > 0; });
    return group == groups.end() ? sketch.look().muted
                                 : sketch.series(static_cast<int>(group - groups.begin()));
}

void draw_pair_matrix(Sketch& sketch, QRectF box, const UnitSharing& sharing) {
    const Theme& look = sketch.look();
    const std::vector<std::vector<int>> groups = telling_groups(sharing);
    sketch.text(cut_top(box, sketch.px(20)), Text::tr("Measured: two warps together, over one alone"),
                sketch.strong(13));
    sketch.text(cut_top(box, sketch.px(18)), Text::tr("2 means separate units; near 1, a shared one"),
                sketch.note());
    cut_top(box, sketch.px(4));
    const QRectF top = cut_top(box, sketch.px(22));
    const QRectF side = cut_left(box, sketch.px(58));
    const QSizeF pitch = box.size() / paired_warps;
    const auto cell_at = [&](int row, int column) {
        const double gap = sketch.px(1.5);
        return QRectF({box.left() + column * pitch.width(), box.top() + row * pitch.height()}, pitch)
            .adjusted(gap, gap, -gap, -gap);
    };
    for (int warp = 0; warp < paired_warps; ++warp) {
        const QPointF diagonal = cell_at(warp, warp).center();
        sketch.text_at({diagonal.x(), top.center().y()}, number(warp), sketch.heading());
        sketch.text_at({side.right() - sketch.px(8), diagonal.y()}, Text::tr("Warp %1").arg(warp),
                       sketch.heading(), Qt::AlignRight);
        sketch.text_at(diagonal, QStringLiteral("·"), {look.disabled});
    }
    for (const WarpPair& pair : sharing.pairs) {
        if (std::max(pair.one, pair.other) >= paired_warps) {
            continue;
        }
        for (const QRectF& cell : {cell_at(pair.one, pair.other), cell_at(pair.other, pair.one)}) {
            sketch.fill(cell, pair.share_a_unit ? colour_of_warp(sketch, groups, pair.one) : look.grid, 5);
            sketch.text(cell, number(pair.speedup, 2),
                        pair.share_a_unit ? Ink{look.card, 13, QFont::Bold} : sketch.note(),
                        Qt::AlignHCenter);
            sketch.hotspot(cell, {Text::tr("Warps %1 and %2").arg(pair.one).arg(pair.other),
                                  Text::tr("%1 times the work of one warp").arg(number(pair.speedup, 2)),
                                  pair.share_a_unit ? Text::tr("They share a unit")
                                                    : Text::tr("Each has a unit of its own")});
        }
    }
}

void draw_warp_group(Sketch& sketch, QRectF box, const std::vector<int>& warps, const QColor& colour,
                     const QString& unit) {
    const Theme& look = sketch.look();
    sketch.fill(box, look.tint(colour, 0.1F), 8);
    sketch.outline(box, look.tint(colour, 0.45F), 1, 8);
    box.adjust(sketch.px(8), sketch.px(10), -sketch.px(8), -sketch.px(10));
    const double high = std::min(sketch.px(34), box.height() * 0.36);
    const double spare = std::max(0.0, box.height() - 3.4 * high) / 2;
    box.adjust(0, spare, 0, -spare);
    const QRectF hardware = cut_bottom(box, high * 1.1).adjusted(sketch.px(3), 0, -sketch.px(3), 0);
    QRectF chips = cut_top(box, high * 0.9);
    const double width = chips.width() / static_cast<double>(warps.size());
    for (const int warp : warps) {
        const QRectF chip = cut_left(chips, width).adjusted(sketch.px(3), 0, -sketch.px(3), 0);
        sketch.line(QPolygonF(QList<QPointF>{{chip.center().x(), chip.bottom()},
                                             {hardware.center().x(), hardware.top()}}),
                    colour, 1.5);
        sketch.fill(chip, look.card, 6);
        sketch.outline(chip, colour, 1.5, 6);
        sketch.text(chip, width > sketch.px(56) ? Text::tr("Warp %1").arg(warp) : number(warp),
                    sketch.strong(), Qt::AlignHCenter);
    }
    sketch.fill(hardware, colour, 6);
    sketch.text(hardware, unit, {look.card, 13, QFont::DemiBold}, Qt::AlignHCenter);
}

void draw_inferred_sm(Sketch& sketch, QRectF box, const UnitSharing& sharing,
                      const ExperimentFigure& figure) {
    const std::vector<std::vector<int>> groups = telling_groups(sharing);
    const int count = static_cast<int>(groups.size());
    sketch.text(
        cut_top(box, sketch.px(20)),
        count < 2 ? Text::tr("Inferred: one SM") : Text::tr("Inferred: one SM has %1 units").arg(count),
        sketch.strong(13));
    sketch.text(cut_top(box, sketch.px(18)), Text::tr("From the pairs alone, not from a table"),
                sketch.note());
    cut_top(box, sketch.px(10));
    sketch.outline(box.adjusted(1, 1, -1, -1), sketch.look().border, 1.5, 12);
    box.adjust(sketch.px(7), sketch.px(7), -sketch.px(7), -sketch.px(7));
    if (groups.empty()) {
        const bool finished = figure.experiment.status == Status::measured;
        return sketch.paragraph(
            box, finished ? Text::tr("The pairs show no groups") : Text::tr("This needs every pair"),
            sketch.note(), Qt::AlignCenter);
    }
    const Probe* probe = find_probe(figure.experiment.probe);
    const bool tensor =
        probe != nullptr && probe->is_matrix() && !probe->emulated_on.contains(figure.device.cc);
    const int columns = count > 1 ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const QSizeF pitch(box.width() / columns, box.height() / rows);
    for (int group = 0; group < count; ++group) {
        const int row = group / columns;
        const QRectF place(box.topLeft() + QPointF(group % columns * pitch.width(), row * pitch.height()),
                           pitch);
        draw_warp_group(sketch, place - QMarginsF(1, 1, 1, 1) * sketch.px(5), groups[group],
                        sketch.series(group), tensor ? Text::tr("Tensor core") : Text::tr("Unit"));
    }
}

}  // namespace

void paint_sub_partitions(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    const UnitSharing sharing = find_unit_sharing(figure.experiment);
    draw_pair_matrix(sketch, cut_left(box, box.width() * 0.54), sharing);
    cut_left(box, sketch.px(32));
    draw_inferred_sm(sketch, box, sharing, figure);
}

}  // namespace warpscope::gui
