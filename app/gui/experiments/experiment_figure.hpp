// Draws any experiment from plain values, into any painter, at any size and in any theme.
#pragma once

#include <QRectF>
#include <QString>

#include "app/gui/export/card.hpp"

namespace warpscope::gui {

struct ExperimentFigure {
    ExperimentResult experiment{.status = Status::cancelled};
    DeviceInfo device;
    bool running = false;
    /// Why there is no data, if there is none.
    QString notice;
    /// Where the waterfall ends; the best point if empty.
    std::optional<Point> end_point;
    AxisLock axes;
};

/// A part of a figure that has more to say on hover.
struct Hotspot {
    QRectF box;
    QString description;
};

/// Whether there is a figure even before anything is measured.
bool has_peaks_to_draw(const ExperimentFigure& figure);

/// Paints no background.
std::vector<Hotspot> paint_experiment(QPainter& painter, const QRectF& box, const ExperimentFigure& figure,
                                      const Theme& look);

}  // namespace warpscope::gui
