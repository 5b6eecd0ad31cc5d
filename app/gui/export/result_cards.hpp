// The cards that show one GPU's results: a sweep, a list of probes, and the report card.
#pragma once

#include "app/gui/export/card.hpp"
#include "app/gui/model/reading.hpp"

namespace warpscope::gui {

class Workspace;

/// The device with none of its results, to which a card adds those that it shows.
CardSource empty_source(const Device& device);

Card sweep_card(const Reading& reading, const Device& device, const Chart& chart);
/// Names the GPU of each pinned curve on the card, and has its result travel in the image.
void add_pinned_sources(Card& card, const std::vector<Reading>& pinned, const Workspace& workspace);
/// A row for each of `probes` that the device has a result for. Empty where it has none.
std::optional<Card> suite_card(const Device& device, const std::vector<std::string>& probes);
/// The quick suite on one page. Empty where the device has none of its results.
std::optional<Card> report_card(const Device& device);

}  // namespace warpscope::gui
