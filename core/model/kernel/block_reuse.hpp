// How much of what a block reads it finds in L1, from the first requests of each of its accesses.
#pragma once

#include "core/model/kernel/warp_runner.hpp"

namespace warpscope {

/// Sums over the traced requests of one instruction.
struct AccessReuse {
    double requests = 0;
    double lanes = 0;
    double sectors = 0;
    /// The sectors that L1 lacked, and the requests that had to wait for L2, also behind another warp's.
    double missed = 0;
    double waiting = 0;
    /// The 128-byte lines that the missing sectors lay in.
    double missed_lines = 0;
    /// The sectors that the block had not read before, or for a store not written before. Likewise for the
    /// pairs of sectors in which DRAM is read.
    double new_sectors = 0;
    double new_pairs = 0;
};

/// The warps take turns at a cache of that size. The result is by instruction.
std::map<std::size_t, AccessReuse> reuse_in_block(const KernelProgram& program,
                                                  std::span<const WarpRun> warps, double l1_bytes);

}  // namespace warpscope
