// Compares a kernel's timed loop, in machine code, with what was asked for.
#pragma once

#include "kernels/audit/listing.hpp"
#include "kernels/ptx/kernel_spec.hpp"

namespace warpscope {

struct Audit {
    CountCheck count;
    /// Empty where no timed loop was found.
    std::optional<bool> emulated;
};

/// With several streams, `asked` and `found` are sums, and any one stream can fail the count.
Audit audit_kernel(const KernelSpec& spec, const SassKernel& code);

}  // namespace warpscope
