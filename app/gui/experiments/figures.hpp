// The figure of each experiment. paint_experiment() chooses among them.
#pragma once

#include "app/gui/experiments/sketch.hpp"
#include "core/experiments/analysis.hpp"

namespace warpscope::gui {

void paint_shapes(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_data_types(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_occupancy(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_sub_partitions(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_co_issue(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_sustained(Sketch& sketch, QRectF box, const ExperimentFigure& figure);
void paint_waterfall(Sketch& sketch, QRectF box, const ExperimentFigure& figure);

template <typename Unit>
std::optional<double> value_of(const std::optional<Quantity<Unit>>& quantity) {
    return quantity ? std::optional(quantity->value) : std::nullopt;
}

/// "FMA / clock / SM", or the general name where the probe is unknown.
QString rate_unit_text(const std::string& probe);
/// "emulated", "invalid", "failed" or "above peak"; empty for an ordinary row.
QString row_flag(const ProbeRow& row);
/// All that is known of a probe of shapes or data types, for its hotspot.
QString row_description(const ProbeRow& row);

}  // namespace warpscope::gui
