// Finds the GPUs of this machine.
#pragma once

#include <memory>
#include <vector>

#include "core/measure/backend.hpp"

namespace warpscope {

struct LiveDevices {
    /// In CUDA's order. No context is open until one is opened or run.
    std::vector<std::shared_ptr<Backend>> backends;
    /// One line on why there is none (built without the toolkit, no driver, driver too old, no device), or
    /// one is left out.
    Message why_none;
    /// A line for each GPU that the driver counts but cannot describe.
    std::vector<Message> left_out;
};

/// Loads the driver, which can take a second. Does not throw.
LiveDevices find_live_devices();

}  // namespace warpscope
