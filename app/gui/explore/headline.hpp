// Words a reading's five headline figures, and makes its chart.
#pragma once

#include <array>

#include "app/gui/chart/chart.hpp"
#include "app/gui/model/reading.hpp"
#include "app/gui/widgets/tile.hpp"

namespace warpscope::gui {

inline constexpr std::array headline_names{"measured", "theoretical", "of_peak", "latency", "clock"};

/// In the order of headline_names.
std::array<TileContent, headline_names.size()> headline(const Reading& reading);

/// Rate against warps, a series for each number of chains, under the theoretical line.
/// `planned_warps` holds the x axis still while points arrive.
Chart sweep_chart(const Reading& reading, const std::vector<int>& planned_warps);

}  // namespace warpscope::gui
