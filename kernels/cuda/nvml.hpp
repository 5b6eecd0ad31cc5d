// NVML, loaded at run time. It may be missing, whole or field by field (WSL, Jetson), and nothing here
// throws.
#pragma once

#include "core/results/records.hpp"

namespace warpscope {

/// Empty without NVML.
std::string nvml_driver_version();

/// Leaves empty what NVML does not give.
void read_nvml_sensors(const std::string& uuid, SustainedSample& sample);

}  // namespace warpscope
