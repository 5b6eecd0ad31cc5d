// A comparison as a card to export.
#pragma once

#include "app/gui/export/card.hpp"
#include "core/compare/comparison.hpp"

namespace warpscope::gui {

enum class CompareView { bars, table, devices };

QString comparison_title(const Comparison& comparison, CompareView view);
/// `contenders` are those that the comparison was made from.
Card comparison_card(Comparison comparison, std::span<const Contender> contenders, CompareView view);

}  // namespace warpscope::gui
