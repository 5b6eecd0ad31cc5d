// Paints a Table, for the screen and for export.
#pragma once

#include "app/gui/views/painter.hpp"
#include "app/gui/views/picture.hpp"

namespace warpscope::gui {

/// The places of the columns that are painted.
std::vector<int> painted_columns(const Table& table);
/// Columns that do not fit across continue in a band below. A spot's column counts the painted ones after the
/// first.
Picture table_picture(Table table);

}  // namespace warpscope::gui
