// Some lines of a bundled example beside the SASS that they became, and the estimates that a lesson quotes.
#pragma once

#include "core/base/display/highlight.hpp"
#include "core/studies/code/examples.hpp"
#include "core/studies/code/kernel_study.hpp"

namespace warpscope {

inline constexpr std::size_t most_excerpt_lines = 16;

/// As a lesson names it.
struct CodeChoice {
    const CodeExample* example = nullptr;
    /// Its name, or its number in the example.
    std::string kernel;
    /// Without any, the first that have instructions.
    std::vector<int> lines;
    /// In lower case. Without any, all are shown.
    std::vector<std::string> opcodes;
};

struct CodeExcerpt {
    struct Line {
        /// In the source, also for an instruction.
        int number = 0;
        std::string text;
        Tags tags;
        bool highlighted = false;
    };

    std::string kernel;
    std::string target;
    std::vector<Line> source;
    std::vector<Line> sass;
    /// The instructions of these lines for which there is no room.
    std::size_t left_out = 0;
};

/// "padding" for "2-padding".
std::string example_name(const CodeExample& example);

// These throw Error where the example has no such kernel, or none for this GPU.
KernelRef example_kernel(const CodeExample& example, const std::string& kernel, ComputeCapability cc);
CodeExcerpt code_excerpt(const CodeChoice& choice, ComputeCapability cc);

/// Of the example's own launch. Null while it is deferred, and where the GPU cannot run it.
const KernelStudy* example_study(const CodeExample& example, int kernel, const DeviceInfo& gpu);

}  // namespace warpscope
