// What must be known of a cubin before nvdisasm reads it, and the GPUs that can run it.
#pragma once

#include "core/machine/architecture.hpp"

namespace warpscope {

/// Whether they start as one.
bool is_cubin(std::string_view bytes);

/// From its ELF header. Throws Error if the bytes are not a whole cubin.
ComputeCapability cubin_architecture(std::string_view cubin);

/// Code for a target such as "sm_86" runs on later GPUs of the same major version, and code for "sm_90a" on
/// that architecture alone.
bool target_runs_on(std::string_view target, ComputeCapability gpu);

}  // namespace warpscope
