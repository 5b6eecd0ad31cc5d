// Draws every bar: those of charts, of Compare and of posters.
#pragma once

#include "app/gui/views/painter.hpp"
#include "core/base/display/chart.hpp"
#include "core/results/measure/source.hpp"

namespace warpscope::gui {

/// Solid where WarpScope measured, hatched where others did, and hollow for an estimate.
Fill fill_for(Origin origin);

struct Bar {
    QColor colour;
    Fill fill = Fill::solid;

    void paint(const Painter& painter, const QRectF& box) const;
    /// From the left of `track`, over `share` of its width and with a tick at `peak_share`. Returns the room
    /// after them.
    QRectF paint_along(const Painter& painter, const QRectF& track, double share,
                       double peak_share = 0) const;
    /// One line of text on the bar, which no hatching runs through.
    void label(const Painter& painter, const QRectF& box, const QString& text, const TextStyle& style,
               Qt::Alignment side) const;
};

/// The tick that marks a peak, across the end of a bar.
void paint_peak(const Painter& painter, const QRectF& bar, const QColor& colour,
                Qt::Edge end = Qt::RightEdge);

}  // namespace warpscope::gui
