// What warpscope-cli analyze prints.
#pragma once

#include "core/studies/code/kernel_study.hpp"

namespace warpscope::cli {

std::string kernels_text(std::span<const KernelStudy> studies);

/// There must be at least one, and all on the same GPU.
std::string kernels_json(std::span<const KernelStudy> studies);

}  // namespace warpscope::cli
