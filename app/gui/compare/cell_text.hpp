// The words for a comparison's GPUs and cells, shared by the bars, the table and the exports.
#pragma once

#include <memory>

#include <QString>

#include "app/gui/style/theme.hpp"
#include "core/compare/comparison.hpp"

namespace warpscope::gui {

using SharedComparison = std::shared_ptr<const Comparison>;

/// One word: "recorded", "theory", "ASTRON".
QString origin_tag(const ComparedGpu& gpu);
/// "Recorded 25 Dec 2026", "Published by ASTRON", the file's name.
QString origin_line(const ComparedGpu& gpu);

/// "2.00×"; empty with no ratio.
QString ratio_text(const ComparedCell& cell);
/// "99 %"; empty with no share.
QString share_text(const ComparedCell& cell);
QString marks_text(const ComparedCell& cell);
/// Of the figure and its marks; empty where there is nothing to warn of.
std::optional<Tone> cell_tone(const ComparedCell& cell);
/// "wgmma", "mma.sp", "fma"; empty outside a "best way" row, where the row names it.
QString way_text(const ComparedRow& row, const ComparedCell& cell);
/// The origin, the marks and the way; or the origin and why the cell is blank.
QString cell_caption(const Comparison& comparison, std::size_t row, std::size_t column);
QString cell_description(const Comparison& comparison, std::size_t row, std::size_t column);

}  // namespace warpscope::gui
