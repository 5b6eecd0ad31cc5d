// Ctrl+C and the menu of a right click, the same for every table, chart and picture.
#pragma once

#include <functional>

#include <QImage>
#include <QWidget>

#include "core/base/display/table.hpp"

namespace warpscope::gui {

/// So that a copied image stays sharp on a slide.
inline constexpr int copied_image_scale = 2;

/// As HTML and as text with tabs, which spreadsheets and slides paste as a table. A cell's suffix and
/// caption, which say whether it is an estimate, get a column beside it.
void copy_table(const Table& table, bool with_titles = true);

/// The menu has the view's own actions, and then the window's for exporting the page.
void add_copy_menu(QWidget* view);
/// Adds Ctrl+C, saving, and the menu. A null image means that there is nothing to copy.
void offer_as_image(QWidget* view, const std::function<QImage()>& draw);
/// For a widget that paints all of itself.
void offer_as_image(QWidget* view);

}  // namespace warpscope::gui
