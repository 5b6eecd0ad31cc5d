// Decides what each access of a launch takes from L2 and from DRAM. The launch is taken to run again and
// again, as when it is timed, so data that fits in L2 is found there.
#pragma once

#include "core/model/kernel/block_reuse.hpp"
#include "core/model/kernel/grid_samples.hpp"

namespace warpscope {

struct LaunchTraffic {
    std::map<std::uint32_t, Traffic> by_instruction;
    /// The same once L1 holds all that will stay there.
    std::map<std::uint32_t, Traffic> when_warm;
    /// Of the whole launch.
    double l2_bytes = 0;
    double dram_bytes = 0;
};

/// What a launch has shown of itself.
struct EvaluatedGrid {
    const KernelProgram& program;
    const KernelLaunch& launch;
    /// Those of the typical block.
    std::span<const WarpRun> warps;
    const GridSamples& samples;
    Waves waves;
};

LaunchTraffic traffic_of(const EvaluatedGrid& grid, const DeviceInfo& device);

}  // namespace warpscope
