// A comparison drawn three ways, for the screen and for export.
#pragma once

#include "app/gui/compare/cell_text.hpp"
#include "app/gui/picture/picture.hpp"

namespace warpscope::gui {

/// A group of bars for each row, each group on a scale of its own unless the axis is locked.
Picture comparison_bars(SharedComparison comparison);
Picture comparison_grid(const Comparison& comparison);
/// A card for each GPU, with what differs from the baseline marked.
Picture device_cards(const Comparison& comparison);

}  // namespace warpscope::gui
