// A GPU behind the CUDA driver.
#pragma once

#include "kernels/run/gpu.hpp"

namespace warpscope {

/// Reads the device's properties, and opens no context yet. Throws Error.
std::unique_ptr<Gpu> cuda_gpu(int ordinal);

}  // namespace warpscope
