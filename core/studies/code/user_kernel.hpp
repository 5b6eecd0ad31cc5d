// A user's kernel once it is compiled: its SASS, the source that goes with that, and how to launch it.
#pragma once

#include <memory>

#include "core/machine/device_info.hpp"
#include "core/model/kernel/launch.hpp"
#include "core/studies/code/user_code.hpp"

namespace warpscope {

/// The name under which a user's text is compiled, so that no path of theirs gets into a cubin.
inline constexpr const char* compiled_file_name = "your-code.cu";

/// A launch as far as it has been given. The values are as typed.
struct LaunchText {
    std::string grid;
    std::string block;
    std::string shared;
    /// By a parameter's name or position.
    std::map<std::string, std::string> arguments;

    /// Reads "grid=64x64, block=32x8, n=2048". Throws Error.
    static LaunchText read(std::string_view text);
    /// What this one leaves open is taken from `other`.
    void fill_from(const LaunchText& other);
};

struct UserKernel {
    SassFunction sass;
    /// "sgemm<64, 8>"
    std::string name;
    /// "sm_90a"
    std::string target;
    /// The text that its line numbers refer to, if that is at hand, and that file's name with no folder.
    std::shared_ptr<const std::string> source;
    std::string source_name;
    bool is_in_own_text = false;
    /// From "// launch:" comments, or from Triton's JSON file.
    std::vector<LaunchText> launches;
    /// Null for an example that came with the program.
    std::shared_ptr<const std::string> cubin;
};

using KernelRef = std::shared_ptr<const UserKernel>;

/// The kernels of one cubin that was made from `code`, in the order of the source.
std::vector<KernelRef> kernels_in(SassListing listing, const UserCode& code,
                                  const std::shared_ptr<const std::string>& cubin);

/// Those with this name, or else with this in their name in any letter case. Throws Error if there is none.
std::vector<KernelRef> kernels_named(const std::vector<KernelRef>& kernels, std::string_view name);

struct ResolvedLaunch {
    KernelLaunch launch;
    /// What had to be made up.
    std::vector<Message> assumptions;
};

/// Takes what is not given from the kernel's first launch, or else makes it up. Throws Error.
ResolvedLaunch resolve_launch(const UserKernel& kernel, LaunchText given, const DeviceInfo& gpu);

}  // namespace warpscope
