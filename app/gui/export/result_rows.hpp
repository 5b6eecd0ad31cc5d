// Paints results as the rows of a card, each with a bar for its share of the peak.
#pragma once

#include "app/gui/export/card.hpp"
#include "app/gui/model/device.hpp"

namespace warpscope::gui {

/// A roomy row names the instruction in words above its id.
enum class RowSpacing { compact, roomy };

/// Whether the result is finished, and has passed all three checks.
bool is_proven(const ProbeResult& result);

void set_body_to_rows(Card& card, const Device& device, const std::vector<ProbeResult>& results,
                      RowSpacing spacing);

}  // namespace warpscope::gui
