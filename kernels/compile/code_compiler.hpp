// Turns a user's code into kernels with the CUDA Toolkit. It needs no GPU, and runs none of the code.
#pragma once

#include <stop_token>

#include "core/studies/code/user_kernel.hpp"
#include "kernels/compile/disk_cache.hpp"

namespace warpscope {

/// The architecture that a cubin or a PTX module was made for, or the newest in a program. Empty for CUDA
/// C++.
std::optional<std::string> own_target(const UserCode& code, const std::stop_token& stop = {});

/// Source is compiled for the GPU. Of a program it takes the cubins that the GPU would run, or else the PTX,
/// and only those that name `wanted`. Throws SnippetError where the compiler blames a line of the user's
/// text, and Error where there is no kernel, a tool is missing, or after a stop. It may be called from
/// several threads.
std::vector<KernelRef> compile_code(const UserCode& code, ComputeCapability cc,
                                    const std::string& wanted = {}, const std::stop_token& stop = {},
                                    const DiskCache& cache = DiskCache::of_user());

}  // namespace warpscope
