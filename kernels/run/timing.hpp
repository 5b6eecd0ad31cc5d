// From clock readings to cycles an iteration: calibration, repeats, and the check that time scales.
#pragma once

#include <stop_token>

#include "kernels/run/gpu.hpp"

namespace warpscope {

/// One launch, as the median over its SMs.
struct LaunchTime {
    Cycles cycles;
    /// Empty if the launch was too short for the nanosecond timer.
    std::optional<Megahertz> clock;
};

/// An SM's time runs from its first start to its last end. An SM that ran two blocks is left out.
/// Throws Error if no SM is left, or a wait in the kernel ran out.
LaunchTime launch_time(std::span<const WarpRecord> records, int warps);

/// A kernel with the warps that run it.
struct Launcher {
    GpuKernel* kernel = nullptr;
    int warps = 0;
    std::array<std::uint32_t, max_streams> warp_masks{};

    [[nodiscard]] LaunchTime run(std::uint32_t iterations) const;
};

struct Timing {
    /// The median of the repeats.
    Cycles per_iteration;
    std::optional<Megahertz> clock;
    double spread = 0;
    int repeats = 0;
    std::uint32_t iterations = 0;
    /// The repeats ran clearly slower than the brief calibration, as when another process takes turns on the
    /// GPU.
    bool disturbed = false;
};

/// Calibrates, then repeats until the launches agree. Empty after a stop.
std::optional<Timing> time_iterations(const Launcher& launcher, const std::stop_token& stop);

ScalingCheck check_scaling(const Launcher& launcher, const Timing& timing);

}  // namespace warpscope
