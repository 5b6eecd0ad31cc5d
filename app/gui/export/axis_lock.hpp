// Reads and words the ranges of locked axes.
#pragma once

#include <QLocale>

#include "app/gui/views/picture.hpp"

namespace warpscope::gui {

/// Reads "0:4096". Blank text is no range. Throws Error.
std::optional<AxisRange> parse_axis_range(const QString& text, const QLocale& locale = QLocale::c());
/// As parse_axis_range() reads it.
QString axis_range_text(const std::optional<AxisRange>& range, QLocale locale = QLocale::c());

}  // namespace warpscope::gui
