// A comparison as a card to export.
#pragma once

#include "app/gui/export/card.hpp"
#include "core/studies/compare/comparison.hpp"

namespace warpscope::gui {

/// The settings store these by number.
enum class CompareView { bars, table, devices };
Message comparison_title(const Comparison& comparison, CompareView view);
/// `sources` are those that the comparison was made from.
Card comparison_card(Comparison comparison, std::span<const Source* const> sources, CompareView view);
/// How to read the summary.
Message summary_notes();
/// `comparison` is per second.
Card summary_card(const Comparison& comparison, std::span<const Source* const> sources);

}  // namespace warpscope::gui
