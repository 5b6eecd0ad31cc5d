// Sets a Card on a page of fixed width, the same for every format.
#pragma once

#include "app/gui/export/card.hpp"

namespace warpscope::gui {

QSize card_size(const Card& card, const AxisLock& axes);
/// In the colours of the current theme, at the ordinary size of type even in a presentation.
void paint_card(QPainter& painter, const Card& card, const AxisLock& axes);

/// "Live", "Recorded" or "Theory only".
Message source_origin(const Source& source);
/// The GPU's compute capability, SMs and driver, and the version and time of its results.
Message source_details(const Source& source);

}  // namespace warpscope::gui
