// A drawing made from plain values, for any painter and theme, whose parts can be pointed at.
#pragma once

#include <functional>

#include <QPainter>

#include "app/gui/style/theme.hpp"

namespace warpscope::gui {

struct AxisRange {
    double low = 0;
    double high = 1;

    friend bool operator==(const AxisRange&, const AxisRange&) = default;
};

/// Ranges that the user has fixed, so that two people's images line up. `y` is the axis of the measured
/// value, whichever way it runs.
struct AxisLock {
    std::optional<AxisRange> x;
    std::optional<AxisRange> y;

    friend bool operator==(const AxisLock&, const AxisLock&) = default;
};

/// The painter may be on a widget, an image, an SVG or a PDF, so draw shapes and text, never a grabbed
/// widget.
struct Canvas {
    QPainter* painter = nullptr;
    QRect box;
    Theme theme;
    AxisLock axes;

    /// All of the box, unless the painter is clipped.
    [[nodiscard]] QRectF in_view() const {
        return painter->hasClipping() ? painter->clipBoundingRect() : box;
    }
};

/// A point, a bar or a cell.
struct Spot {
    QRectF box;
    /// Shown on hover.
    Message description;
    int row = 0;
    int column = 0;
    /// The left and right keys stay among the spots of one group where they can.
    int group = 0;
};

struct Picture {
    /// The least size at which it is legible, given a width. It makes use of more height.
    std::function<QSize(int width, const Theme&)> least_size;
    /// Draws what is in view, and returns every spot.
    std::function<std::vector<Spot>(const Canvas&)> paint;
    /// Which of an AxisLock's ranges it follows.
    bool locks_x = false;
    bool locks_y = false;
};

}  // namespace warpscope::gui
