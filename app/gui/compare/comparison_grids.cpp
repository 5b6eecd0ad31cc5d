// Lays out the comparison's figures and its devices as grids.
#include "app/gui/compare/comparison_pictures.hpp"
#include "app/gui/picture/grid.hpp"
#include "app/gui/text/text.hpp"
#include "core/compare/device_table.hpp"

namespace warpscope::gui {
namespace {

std::vector<GridColumn> gpu_columns(const Comparison& comparison) {
    std::vector<GridColumn> columns;
    for (const ComparedGpu& gpu : comparison.gpus) {
        columns.push_back({qt(gpu.label), origin_line(gpu),
                           comparison.gpus.size() > 1 && columns.size() == comparison.baseline
                               ? Text::tr("baseline")
                               : QString(),
                           Tone::accent, columns.size()});
    }
    return columns;
}

}  // namespace

Picture comparison_grid(const Comparison& comparison) {
    Grid grid{.columns = gpu_columns(comparison),
              .label_width = 270,
              .least_column_width = 168,
              .least_row_height = 34,
              .two_lines = true};
    for (const ComparedRow& row : comparison.rows) {
        GridRow line{translated(row.title()), translated(row.unit)};
        for (const ComparedCell& cell : row.cells) {
            line.cells.push_back({.text = dotted({figure(cell.value), ratio_text(cell), share_text(cell)}),
                                  .detail = cell_caption(comparison, grid.rows.size(), line.cells.size()),
                                  .tone = cell.value ? cell_tone(cell) : Tone::neutral,
                                  .bold = cell.value.has_value()});
        }
        grid.rows.push_back(std::move(line));
    }
    return grid_picture(std::move(grid));
}

Picture device_cards(const Comparison& comparison) {
    Grid grid{.columns = gpu_columns(comparison), .label_width = 168, .least_column_width = 134};
    for (const DeviceFactRow& row : device_table(comparison)) {
        GridRow& line = grid.rows.emplace_back(GridRow{translated(row.name)});
        for (const DeviceFact& fact : row.facts) {
            if (fact.text.empty()) {
                line.cells.push_back({.text = no_figure(), .tone = Tone::neutral});
            } else {
                line.cells.push_back({.text = translated(fact.text),
                                      .ground_strength = fact.differs ? 0.13F : 0,
                                      .bold = fact.differs});
            }
        }
    }
    grid.footnotes << Text::tr(
        "Bold on a tint: differs from the baseline, or else from the first GPU that is known. A dash: not "
        "known. "
        "Lanes are results a clock, from NVIDIA's throughput tables.");
    return grid_picture(std::move(grid));
}

}  // namespace warpscope::gui
