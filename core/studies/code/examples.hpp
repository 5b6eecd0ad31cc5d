// The examples of CUDA C++ that come with the program, already compiled for every architecture.
#pragma once

#include "core/studies/code/user_kernel.hpp"

namespace warpscope {

struct CodeExample {
    /// "1-coalescing"
    std::string key;
    /// From its first line.
    std::string title;
    std::string text;
};

const std::vector<CodeExample>& code_examples();

/// Empty unless the code is an example as it came, with no options. Throws Error if the GPU cannot run it.
std::vector<KernelRef> bundled_kernels(const UserCode& code, ComputeCapability cc);

}  // namespace warpscope
