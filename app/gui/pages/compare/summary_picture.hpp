// Draws the summary of a comparison: the headline, and under it a column for each GPU.
#pragma once

#include "app/gui/views/picture.hpp"
#include "core/studies/compare/summary.hpp"

namespace warpscope::gui {

/// A spot's row and column are its place in the summary. An export has the headline as its title instead.
Picture summary_picture(Summary summary, std::optional<std::size_t> baseline, bool with_headline = true);

}  // namespace warpscope::gui
