// A simulated point's timeline as a card for export.
#pragma once

#include "app/gui/export/card.hpp"
#include "app/gui/views/animation/timeline_pane.hpp"

namespace warpscope::gui {

Picture timeline_beside_sass(const TimelineScene& scene);

/// The timeline as it is in view, beside its SASS. It carries the result that it is compared with.
Card timeline_card(const Assessment& assessment, const Source& source, const SimulatedPoint& simulated,
                   const TimelineScene& scene);
/// Empty where the pane has no timeline.
std::optional<Card> timeline_card(const TimelinePane& pane, const Source& source);

}  // namespace warpscope::gui
