// What the simulated SM is given: machine code, and the path that each warp takes through it.
#pragma once

#include <map>

#include "core/probes/catalog/probe.hpp"
#include "core/sass/instruction.hpp"

namespace warpscope {

/// One execution of an instruction by a warp, with what its text does not tell.
struct Step {
    /// Its place in Workload::code.
    std::uint32_t instruction = 0;
    /// A branch, call or return that is taken.
    bool jumps = false;
    /// False where its guard is false in every lane. It then issues, but accesses nothing.
    bool has_active_lanes = true;
    /// The cycles for which it uses the array of shared memory and L1: wavefronts for shared memory, and for
    /// global memory the 128-byte lines that it touches. With 0, the simulator assumes contiguous lanes.
    std::uint16_t wavefronts = 0;
    /// For global memory, the 32-byte sectors that it touches. With 0, likewise.
    std::uint16_t sectors = 0;
    /// For a generic address, whether it leads to shared memory.
    bool is_shared = false;

    friend bool operator==(const Step&, const Step&) = default;
};

/// Steps that a warp executes several times in a row.
struct PathSection {
    std::vector<Step> steps;
    std::int64_t repeats = 1;

    friend bool operator==(const PathSection&, const PathSection&) = default;
};

using WarpPath = std::vector<PathSection>;

/// What an access to global or local memory asks of L2 and DRAM, as the mean of its requests.
struct Traffic {
    /// What it takes of each level, in sectors that are read, for each sector that a request touches.
    double l2 = 0;
    double dram = 0;
    /// The shares of the requests that wait at least as long as that level takes.
    double waits_for_l2 = 0;
    double waits_for_dram = 0;
    /// How long a request keeps L2 besides, because atomics on one address take turns.
    double atomic_cycles = 0;

    static Traffic all_from(MemoryLevel level) {
        const double from_dram = level == MemoryLevel::dram ? 1 : 0;
        const double from_l2 = level == MemoryLevel::l2 ? 1 : from_dram;
        return {from_l2, from_dram, from_l2, from_dram};
    }
};

/// The blocks of one SM. They are all alike.
struct BlockSchedule {
    /// Each has an equal part of Workload::warps. When it ends, the next block takes those warps.
    int resident = 1;
    std::int64_t total = 1;
    /// The fewest cycles between the starts of two blocks.
    int interval = 0;
    /// From the end of a block to the start of the next in its place.
    int turnaround = 0;

    [[nodiscard]] bool has_waves() const { return total > resident; }
};

/// What one SM runs.
struct Workload {
    std::vector<SassInstruction> code;
    /// The distinct paths.
    std::vector<WarpPath> paths;
    /// For each warp, its place in `paths`, or nothing if it has no work. Warp w is on sub-partition w mod 4.
    std::vector<std::optional<std::size_t>> warps;
    /// For tcgen05, whose shape and types are in a descriptor at run time, the probe that has the same.
    ProbeRef described_product;
    /// By instruction. Any other access hits in L1.
    std::map<std::uint32_t, Traffic> traffic;
    BlockSchedule blocks;
    /// The share of the GPU's SMs that run the same, and so compete for L2 and DRAM. With 0 it runs alone.
    double busy_sms = 0;
    /// Whether they also read the same lines, which L2 then serves to several at once.
    bool shares_lines = false;
    /// Loops that were shortened may no longer agree on how often they reach a barrier.
    bool is_shortened = false;
};

}  // namespace warpscope
