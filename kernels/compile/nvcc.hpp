// Compiles CUDA C++ to a cubin, and keeps that until the text, an option or a header changes.
#pragma once

#include <stop_token>

#include "core/studies/code/user_code.hpp"
#include "kernels/compile/disk_cache.hpp"

namespace warpscope {

/// An option that names an architecture replaces `target`. Throws ToolError with what nvcc said, and Error.
std::string compile_with_nvcc(const UserCode& code, const std::string& target, const std::stop_token& stop,
                              const DiskCache& cache);

}  // namespace warpscope
