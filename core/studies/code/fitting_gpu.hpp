// Finds a listed GPU for code that was compiled for one architecture.
#pragma once

#include <string_view>

#include "core/machine/device_info.hpp"

namespace warpscope {

/// The H100 if it can run the code, and else the first with a datasheet on the oldest architecture that can.
/// Null if none can.
const DeviceInfo* product_that_runs(std::string_view target);

}  // namespace warpscope
