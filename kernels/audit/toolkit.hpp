// Finds and runs the CUDA Toolkit's ptxas and nvdisasm.
#pragma once

#include <filesystem>
#include <stop_token>

#include "core/catalog/architecture.hpp"

namespace warpscope {

// Each looks at its variable (WARPSCOPE_NVDISASM; WARPSCOPE_PTXAS, or WARPSCOPE_PTXAS_12 for a GPU that
// CUDA 13 dropped), which is final if set, then in PATH, CUDA_HOME and /usr/local/cuda.
/// Throws Error where there is none.
std::filesystem::path find_nvdisasm();
std::optional<std::filesystem::path> find_ptxas(ComputeCapability cc);

/// Returns the cubin. Throws Error with what ptxas said.
std::string assemble(const std::filesystem::path& ptxas, const std::string& ptx, const std::string& target);
/// Throws Error with what nvdisasm said, and after a stop.
std::string disassemble(const std::filesystem::path& nvdisasm, const std::string& cubin,
                        const std::stop_token& stop = {});

}  // namespace warpscope
