// What the window needs from outside itself. main() binds these to kernels/; tests bind fakes.
#pragma once

#include "core/results/measure/simulated_backend.hpp"
#include "core/results/measure/source.hpp"
#include "core/results/remote/remote_backend.hpp"
#include "core/studies/code/user_kernel.hpp"

namespace warpscope::gui {

/// As in kernels/kernel_source.hpp.
struct KernelTexts {
    std::function<std::string(const Probe&, ComputeCapability, int chains)> ptx;
    std::function<std::string(const Probe&, ComputeCapability, int chains, const std::stop_token&)> sass;
    std::function<std::string(const Probe&, ComputeCapability, int chains, OperandData)> reproducer;
    std::function<std::string(const Probe&, ComputeCapability)> snippet;
    /// As in kernels/snippet_compiler.hpp.
    SnippetCompiler compile_snippet;
    /// As in kernels/compile/code_compiler.hpp.
    std::function<std::vector<KernelRef>(const UserCode&, ComputeCapability, const std::string& wanted,
                                         const std::stop_token&)>
        compile_code;
    std::function<std::optional<std::string>(const UserCode&, const std::stop_token&)> own_target;
};

using RemoteConnector = std::function<decltype(warpscope::connect_remote)>;

struct Services {
    std::function<LiveDevices()> find_devices;
    KernelTexts kernels;
    /// The first is shown when there is no GPU.
    std::function<std::vector<Source>()> recordings = bundled_recordings;
    /// Empty to keep no history.
    QString history_folder;
    RemoteConnector connect_remote = warpscope::connect_remote;
};

}  // namespace warpscope::gui
