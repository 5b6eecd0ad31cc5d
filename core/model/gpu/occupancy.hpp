// How many blocks an SM holds at once, and what keeps it from holding more.
#pragma once

#include <array>
#include <cstdint>

#include "core/base/text/message.hpp"
#include "core/machine/architecture.hpp"

namespace warpscope {

struct BlockResources {
    int threads = 0;
    /// For each thread.
    int registers = 0;
    /// Static and dynamic, without what the system reserves.
    std::int64_t shared_bytes = 0;
};

enum class OccupancyLimiter { warps, blocks, registers, shared_memory };

struct Occupancy {
    int blocks = 0;
    int warps = 0;
    /// The most warps that the SM can hold of any kernel.
    int most_warps = 0;
    /// Of several that allow equally many blocks, the first.
    OccupancyLimiter limiter = OccupancyLimiter::warps;

    [[nodiscard]] double percent() const { return 100.0 * warps / most_warps; }
};

/// Throws Error, with the cause, if not even one block fits.
Occupancy occupancy_of(const BlockResources& block, ComputeCapability cc);

/// "limited by registers"
Message limiter_text(OccupancyLimiter limiter);

}  // namespace warpscope
