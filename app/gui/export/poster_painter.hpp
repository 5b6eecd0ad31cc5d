// Lays a poster out and draws it.
#pragma once

#include "app/gui/views/painter.hpp"
#include "core/studies/compare/poster.hpp"

namespace warpscope::gui {

/// At a theme scale of 1, a poster is this wide, as on a phone's screen.
inline constexpr double phone_width = 390;

void paint_poster(const Painter& painter, const QRectF& box, const Poster& poster);

}  // namespace warpscope::gui
