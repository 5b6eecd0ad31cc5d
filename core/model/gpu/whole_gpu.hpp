// What lies beyond one SM, for kernels and matrix products alike: the launch, the waves of blocks, and L2's
// contents. docs/simulator.md gives the experiment behind each constant.
#pragma once

#include <cstdint>

#include "core/machine/device_info.hpp"

namespace warpscope {

using Microseconds = Quantity<struct MicrosecondsUnit>;

/// What a launch adds to the time between two CUDA events.
inline constexpr Microseconds launch_between_events{4.6};

/// How a grid falls onto the SMs.
struct Waves {
    std::int64_t blocks = 1;
    int sms = 1;
    /// The most that an SM holds at once.
    int blocks_per_sm = 1;

    /// Those of the SM that gets the most.
    [[nodiscard]] std::int64_t on_busiest_sm() const { return (blocks + sms - 1) / sms; }
    [[nodiscard]] int resident() const {
        return static_cast<int>(std::min<std::int64_t>(blocks_per_sm, on_busiest_sm()));
    }
    /// With the last, which may be partial.
    [[nodiscard]] std::int64_t count() const { return (on_busiest_sm() + blocks_per_sm - 1) / blocks_per_sm; }
    /// The share of the SMs that are busy, as the mean over the launch.
    [[nodiscard]] double busy_sms() const {
        return static_cast<double>(blocks) / sms / static_cast<double>(on_busiest_sm());
    }
};

/// The fewest cycles between two blocks that start on one SM.
int block_interval(const Waves& waves, Megahertz clock);
/// From the end of a block to the first instruction of the next.
inline constexpr int block_turnaround = 265;

/// What writing a sector costs L2, as a multiple of reading one.
inline constexpr double l2_write_cost = 1.85;

/// The share of so many bytes that is still in L2 when they are used again. It is 1 where L2's size is
/// unknown.
double share_kept_in_l2(double bytes, const DeviceInfo& device);

}  // namespace warpscope
