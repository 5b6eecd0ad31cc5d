// A kernel's study as tiles, and as cards for export.
#pragma once

#include "app/gui/export/card.hpp"
#include "core/studies/code/kernel_study.hpp"

namespace warpscope::gui {

/// The estimated time, the measured one if there is one, the occupancy, the registers and the shared memory.
std::vector<TileContent> kernel_tiles(const KernelStudy& study);

/// With `table` as its body. It holds no path, and the source only if that is short enough to be shown whole.
Card kernel_card(const KernelStudy& study, const UserCode& code, Table table);

Card side_by_side_card(const KernelStudy& one, const KernelStudy& other);

}  // namespace warpscope::gui
