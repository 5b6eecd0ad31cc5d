// Evaluates each lane of a typical block of a launch, to give the simulated SM its workload.
#pragma once

#include <stop_token>

#include "core/base/text/message.hpp"
#include "core/machine/device_info.hpp"
#include "core/model/gpu/occupancy.hpp"
#include "core/model/kernel/launch.hpp"
#include "core/model/kernel/traffic.hpp"
#include "core/model/sm/workload.hpp"

namespace warpscope {

inline constexpr std::size_t most_kernel_instructions = 100'000;

struct EvaluatedLoop {
    /// The place in the code at which each iteration begins.
    std::size_t header = 0;
    /// In its code, with those of inner loops.
    std::size_t instructions = 0;
    /// Of the warp that makes the most, over all the times that it enters the loop.
    std::int64_t iterations = 0;
    /// For each warp, its iterations in the steady state. It is empty for a warp that never enters the loop.
    std::vector<WarpPath> steady_paths;
    /// How many iterations each of those is.
    std::size_t steady_iterations = 1;
};

/// An instruction that accesses shared, global or local memory.
struct EvaluatedAccess {
    /// Its place in the code.
    std::size_t instruction = 0;
    bool is_shared = false;
    /// How often the block's warps execute it with active lanes.
    double requests = 0;
    /// The mean wavefronts for shared memory, and otherwise sectors. Empty if its addresses depend on data.
    std::optional<double> per_request;
    /// What the lanes' bytes would need if they were contiguous, or free of bank conflicts.
    double ideal = 0;
    bool is_local = false;
};

struct KernelRun {
    /// That of the SM that gets the most blocks.
    Workload workload;
    Occupancy occupancy;
    Waves waves;
    LaunchTraffic traffic;
    /// The global memory that the grid touches.
    AddressRanges ranges;
    Guesses guesses;
    /// The positions of parameters that have no value, although a branch or an address depends on them.
    std::vector<std::size_t> wanted_arguments;
    /// Those that a warp enters, in the order of the code.
    std::vector<EvaluatedLoop> loops;
    std::vector<EvaluatedAccess> accesses;
    std::vector<Message> assumptions;
    /// A loop's number of iterations is unknown, and may follow from an argument that was not given.
    bool lacks_arguments = false;

    /// Every warp makes `steady_iterations` iterations of the loop, so many times over.
    [[nodiscard]] Workload steady_workload(const EvaluatedLoop& loop, std::int64_t repeats = 1) const;
};

/// "n, k", with its position for one that has no name.
Message parameter_names(const SassFunction& kernel, std::span<const std::size_t> positions);

/// Throws Error if no block fits an SM.
Occupancy occupancy_of(const SassFunction& kernel, const KernelLaunch& launch, ComputeCapability cc);

/// Throws Error if the kernel cannot be
/// launched like this, if it never ends or is too large, and after a stop.
KernelRun evaluate_kernel(const SassFunction& kernel, const KernelLaunch& launch, const DeviceInfo& device,
                          const std::stop_token& stop = {});

}  // namespace warpscope
