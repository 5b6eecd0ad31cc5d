// What stands behind one cell of a comparison.
#pragma once

#include "app/gui/explore/fact_panes.hpp"
#include "core/compare/comparison.hpp"

namespace warpscope::gui {

/// The origin, the figure, the checks and the peak. `contender` is the one that the column was made from.
Facts cell_evidence(const Comparison& comparison, std::size_t row, std::size_t column,
                    const Contender& contender);

}  // namespace warpscope::gui
