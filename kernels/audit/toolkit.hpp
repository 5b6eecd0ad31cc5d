// Finds and runs the CUDA Toolkit's programs.
#pragma once

#include <filesystem>
#include <stop_token>

#include "core/base/platform/files.hpp"
#include "core/base/text/reason.hpp"
#include "core/machine/architecture.hpp"

namespace warpscope {

// Each looks at its variable (WARPSCOPE_NVDISASM or WARPSCOPE_PTXAS, with _12 appended for a GPU that CUDA 13
// dropped), which is final if set, then in PATH and the toolkits' usual folders. Of several, it takes the
// first that knows the architecture.
/// Throws Error where there is none.
std::filesystem::path find_nvdisasm(ComputeCapability cc);
std::optional<std::filesystem::path> find_ptxas(ComputeCapability cc);
/// Throws Error where there is none.
std::filesystem::path require_ptxas(ComputeCapability cc);
/// "nvcc" or "cuobjdump". Where there is none, it throws an Error that says how to get it.
std::filesystem::path require_compiler_tool(const std::string& name, ComputeCapability cc);

/// Its message has the first complaint.
struct ToolError : Error {
    ToolError(const std::filesystem::path& tool, std::string all_that_it_said);
    std::string report;
};

/// The tools want files, not pipes. They run in the files' folder, since on Windows they may not be able to
/// spell its path. Returns the tool's output. Throws ToolError, also after a stop.
std::string run_tool(const std::vector<std::string>& command, const TemporaryFolder& folder,
                     const std::stop_token& stop);

/// Starts a cache key, and changes when the file is replaced.
std::string tool_identity(const std::filesystem::path& tool);

/// "13.0.88"
std::string tool_version(const std::filesystem::path& tool);

/// The driver's linker asks for relocatable code. A whole cubin also gets line information.
enum class Linking { later, now };

/// Returns the cubin.
/// Throws Error with what ptxas said, and after a stop.
std::string assemble(const std::filesystem::path& ptxas, const std::string& ptx, const std::string& target,
                     const std::stop_token& stop = {}, Linking linking = Linking::later);
/// Throws Error with what nvdisasm said, and after a stop.
std::string disassemble(const std::filesystem::path& nvdisasm, const std::string& cubin,
                        const std::stop_token& stop = {});

}  // namespace warpscope
