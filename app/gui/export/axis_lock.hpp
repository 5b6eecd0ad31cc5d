// Reads and words the ranges of locked axes.
#pragma once

#include "app/gui/export/card.hpp"

namespace warpscope::gui {

/// Reads "0:4096". Blank text is no range. Throws Error.
std::optional<AxisRange> parse_axis_range(const QString& text);
/// As parse_axis_range() reads it, in any locale.
QString axis_range_text(const std::optional<AxisRange>& range);

}  // namespace warpscope::gui
