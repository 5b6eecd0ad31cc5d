// A few probes' rates as large bars on one linear axis, each with its peak.
#pragma once

#include "app/gui/model/reading.hpp"
#include "app/gui/picture/picture.hpp"

namespace warpscope::gui {

Picture rate_bars(const std::vector<Reading>& readings);
TextTable rates_table(const std::vector<Reading>& readings);

}  // namespace warpscope::gui
