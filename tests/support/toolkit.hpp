// Tests that read machine code are skipped without nvdisasm.
#pragma once

#include "core/base/text/reason.hpp"
#include "kernels/audit/toolkit.hpp"

namespace warpscope {

inline bool has_nvdisasm() try {
    find_nvdisasm({9, 0});
    return true;
} catch (const Error&) {
    return false;
}

/// "nvcc" or "cuobjdump"
inline bool has_compiler_tool(const std::string& name) try {
    require_compiler_tool(name, {9, 0});
    return has_nvdisasm();
} catch (const Error&) {
    return false;
}

}  // namespace warpscope
