// How long a launch of a kernel takes on a GPU, and why.
#pragma once

#include "core/model/kernel/evaluation.hpp"
#include "core/model/views/warp_stalls.hpp"

namespace warpscope {

/// What one instruction costs the whole launch.
struct InstructionShare {
    /// By the warps of one block.
    double executions = 0;
    /// Of all the cycles in which warps issue or wait. As in Nsight Compute, a wait counts for the
    /// instruction that could not issue.
    double share = 0;
    StallReason main_stall = StallReason::wait;
};

struct KernelAnalysis {
    /// Its assumptions include the simulator's.
    KernelRun run;
    /// On the busiest SM, from the first instruction to the last. Empty if the run lacks arguments.
    std::optional<Cycles> cycles;
    /// With the launch itself. Empty also where the GPU's clock is not known.
    std::optional<Microseconds> time;
    std::optional<Megahertz> clock;
    /// For each of the run's loops, what one more iteration of every resident warp costs the SM. Empty for a
    /// loop that waits for warps outside it, and for all but the 16 loops that execute the most.
    std::vector<std::optional<Cycles>> cycles_per_iteration;
    /// For each instruction of the kernel.
    std::vector<InstructionShare> instructions;
    /// The loop that takes the most time, or the whole kernel if none takes half of it, and what limits that.
    Workload main_part;
    Message limit;
};

/// Without `clock` it takes the GPU's own, which may be lower where the tensor cores are busy. Throws Error
/// where evaluate_kernel() or the simulator does.
KernelAnalysis analyze_kernel(const SassFunction& kernel, const KernelLaunch& launch, DeviceInfo device,
                              std::optional<Megahertz> clock = {}, const std::stop_token& stop = {});

}  // namespace warpscope
