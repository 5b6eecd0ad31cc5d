// A drawing made from plain values, for any painter and theme, whose parts can be pointed at.
#pragma once

#include <functional>
#include <vector>

#include "app/gui/export/card.hpp"

namespace warpscope::gui {

/// A bar or a cell.
struct Spot {
    QRectF box;
    int row = 0;
    int column = 0;
};

struct Picture {
    /// The least height at which it is legible. It makes use of more.
    std::function<int(int width, const Theme&)> height_for;
    /// Draws only what the painter's clip leaves in view, but returns every spot.
    std::function<std::vector<Spot>(const Canvas&)> paint;
    std::function<QString(const Spot&)> describe;
};

/// Makes the picture the card's body, at least `least_height` tall.
void set_body(Card& card, const Picture& picture, int least_height = 0);

/// All of the canvas, unless its painter is clipped.
QRectF in_view(const Canvas& canvas);
double text_width(const QString& text, const QFont& font);
/// The theme's series, and after them the same hues in other strengths.
QColor nth_colour(const Theme& look, std::size_t place);

}  // namespace warpscope::gui
