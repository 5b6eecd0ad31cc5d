// NVML, loaded at run time. It may be missing, whole or field by field (WSL, Jetson), and nothing here
// throws.
#pragma once

#include <string>

namespace warpscope {

/// Empty without NVML.
std::string nvml_driver_version();

}  // namespace warpscope
