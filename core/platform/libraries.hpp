// The NVIDIA libraries that are loaded at run time.
#pragma once

#include <string>

namespace warpscope {

inline constexpr const char* cuda_driver_library = "libcuda.so.1";
inline constexpr const char* nvml_library = "libnvidia-ml.so.1";
/// What the loader says of a library that is there but fails to load; empty if it is missing.
std::string why_library_fails(const std::string& name);

}  // namespace warpscope
