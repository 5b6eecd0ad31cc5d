// Words a result's five headline values.
#pragma once

#include "app/gui/views/tile.hpp"
#include "core/results/measure/source.hpp"
#include "core/studies/assessment/assessment.hpp"

namespace warpscope::gui {

inline constexpr std::array headline_names{"measured", "theoretical", "of_peak", "latency", "clock"};
/// In the order of headline_names.
std::array<TileContent, headline_names.size()> headline(const Assessment& assessment, const Source& source);
/// Most curves are flat from 8 of 32 warps on, so each doubling of the warps gets the same room.
void spread_out_the_rise(ChartAxis& warps);
/// Says on a sweep's chart why it dips, where uneven warps are the cause.
void explain_first_dip(Panel& panel, const Assessment& assessment);
/// sweep_chart(), saying why it is empty if it is.
Chart explained_sweep_chart(const Assessment& assessment, const Source& source,
                            const std::vector<int>& planned_warps = {});

}  // namespace warpscope::gui
