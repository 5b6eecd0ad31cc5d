// Draws any experiment from plain values, into any painter, at any size and in any theme.
#pragma once

#include <QRectF>
#include <QString>

#include "core/results/records.hpp"

class QPainter;

namespace warpscope::gui {

struct Theme;

struct ExperimentFigure {
    ExperimentResult experiment{.status = Status::cancelled};
    DeviceInfo device;
    bool running = false;
    /// Why there is no data, if there is none.
    QString notice;
    /// Where the waterfall ends; the best point if empty.
    std::optional<Point> end_point;
};

/// A part of a figure that has more to say on hover.
struct Hotspot {
    QRectF box;
    QString description;
};

/// Paints no background. The hotspots are in reading order.
std::vector<Hotspot> paint_experiment(QPainter& painter, const QRectF& box, const ExperimentFigure& figure,
                                      const Theme& look);

}  // namespace warpscope::gui
