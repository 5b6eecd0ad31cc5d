// Occupancy: a heat map of warps by chains, with the least work that saturates marked.
#include <map>

#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/experiments/experiment_choice.hpp"
#include "core/findings/finding.hpp"

namespace warpscope::gui {
namespace {

/// The place of each value of warps, and of chains, in the grid.
struct HeatGrid {
    std::map<int, int> columns;
    std::map<int, int> rows;
};

HeatGrid heat_grid(const ProbeResult& result) {
    HeatGrid grid;
    const auto add = [&](int warps, int chains) { grid.columns[warps] = grid.rows[chains] = 0; };
    for (const Point& point : result.points) {
        add(point.warps, point.chains);
    }
    // The planned points hold the grid still while it fills.
    if (const Probe* probe = find_probe(result.probe);
        probe != nullptr && result.status != Status::measured) {
        const SweepPlan plan = occupancy_sweep(*probe);
        for (const int warps : plan.warps) {
            for (const int chains : plan.chains) {
                add(warps, chains);
            }
        }
    }
    for (std::map<int, int>* places : {&grid.columns, &grid.rows}) {
        int next = 0;
        for (auto& [value, place] : *places) {
            place = next++;
        }
    }
    return grid;
}

/// Squared, because the differences near the top are the ones that matter.
float heat_of(double share) {
    return static_cast<float>(0.07 + 0.93 * share * share);
}

}  // namespace

void paint_occupancy(Sketch& sketch, QRectF box, const ExperimentFigure& figure) {
    if (figure.experiment.results.empty() || figure.experiment.results.front().points.empty()) {
        return;
    }
    const Theme& look = sketch.look();
    const ProbeResult& result = figure.experiment.results.front();
    const PerClkPerSm best = std::ranges::max(result.points, {}, &Point::per_clk_per_sm).per_clk_per_sm;
    const std::optional<Point> least = find_saturation(figure.experiment, figure.device).least;
    const QString unit = rate_unit_text(result.probe);
    std::vector<LegendKey> keys{
        {Text::tr("Percent of the best rate, %1 %2").arg(gui::figure(best.value), unit), sketch.series(0)}};
    if (least) {
        keys.push_back({Text::tr("The least in flight that saturates: %1 × %2")
                            .arg(warps_text(least->warps), chains_text(least->chains)),
                        sketch.series(1), LegendKey::Sample::outline});
    }
    sketch.legend(box, keys);

    const HeatGrid grid = heat_grid(result);
    sketch.text(cut_top(box, sketch.px(22)), Text::tr("Chains a warp"), sketch.heading());
    cut_left(box, sketch.px(24));
    sketch.text(cut_bottom(box, sketch.px(18)), Text::tr("Warps per SM"), sketch.heading(), Qt::AlignHCenter);
    const QRectF foot = cut_bottom(box, sketch.px(22));
    const QSizeF pitch(box.width() / static_cast<double>(grid.columns.size()),
                       box.height() / static_cast<double>(grid.rows.size()));
    const double gap = std::min(sketch.px(1.5), std::min(pitch.width(), pitch.height()) / 8);
    const auto cell_at = [&](int column, int row) {
        return QRectF({box.left() + column * pitch.width(), box.bottom() - (row + 1) * pitch.height()}, pitch)
            .adjusted(gap, gap, -gap, -gap);
    };
    for (const auto& [warps, column] : grid.columns) {
        sketch.text({cell_at(column, 0).left(), foot.top(), pitch.width() - 2 * gap, foot.height()},
                    number(warps), sketch.note(), Qt::AlignHCenter);
    }
    for (const auto& [chains, row] : grid.rows) {
        const QRectF first = cell_at(0, row);
        sketch.text_at({box.left() - sketch.px(8), first.center().y()}, number(chains), sketch.note(),
                       Qt::AlignRight);
        if (result.status != Status::measured) {
            sketch.fill(first.adjusted(0, 0, box.width() - pitch.width(), 0), look.tint(look.muted, 0.04F),
                        4);
        }
    }
    for (const Point& point : result.points) {
        const QRectF cell = cell_at(grid.columns.at(point.warps), grid.rows.at(point.chains));
        const double share = best > PerClkPerSm{0} ? point.per_clk_per_sm / best : 0;
        sketch.fill(cell, look.tint(sketch.series(0), heat_of(share)), 4);
        sketch.text(cell, number(100 * share),
                    {heat_of(share) > 0.66 ? look.card : look.text, 12, QFont::Medium}, Qt::AlignHCenter);
        sketch.hotspot(cell, {Text::tr("%1 × %2").arg(warps_text(point.warps), chains_text(point.chains)),
                              gui::figure(point.per_clk_per_sm.value) + ' ' + unit,
                              result.status == Status::measured
                                  ? translated(finding_for(result, figure.device, point).sentence)
                                  : QString()});
    }
    if (least) {
        const QRectF cell = cell_at(grid.columns.at(least->warps), grid.rows.at(least->chains));
        sketch.outline(cell, look.card, 7, 4);
        sketch.outline(cell.adjusted(-gap, -gap, gap, gap), sketch.series(1), 3.5, 5);
    }
}

}  // namespace warpscope::gui
