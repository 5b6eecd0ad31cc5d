// What a generated kernel runs, and the memory that it shares with the host.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/catalog/probe.hpp"
#include "core/measure/mix_plan.hpp"

namespace warpscope {

/// One instruction's share of a kernel.
struct Strand {
    const Probe* probe = nullptr;
    int chains = 1;
    /// Instructions in a trip of the timed loop, over all chains.
    int per_trip = 1;

    /// The operations of one trip, over the `warps` that run it.
    [[nodiscard]] double work_per_trip(int warps) const {
        return probe->work_per_instruction() * per_trip * warps / probe->warps_per_instruction();
    }
};

inline constexpr int max_strands = 2;

enum class Placement {
    /// Every warp runs all strands, interleaved in one loop.
    every_warp,
    /// Each strand has a loop of its own, which the warps of its mask run.
    chosen_warps
};

struct KernelSpec {
    std::string name;
    std::vector<Strand> strands;
    Placement placement = Placement::every_warp;
};

/// Unrolled so far that the loop's own instructions cost well under 1%.
Strand unrolled_strand(const Probe& probe, int chains, ComputeCapability cc);
KernelSpec timed_kernel(const Probe& probe, int chains, ComputeCapability cc);
/// Throws Error where the mix cannot be built.
KernelSpec mixed_kernel(const MixPlan& plan, ComputeCapability cc);
/// The kernel whose output is checked: the timed one for a matrix probe, a single step for a scalar one.
KernelSpec checked_kernel(const Probe& probe, ComputeCapability cc);

/// One PTX module for a GPU, at the lowest version that allows its kernels. Throws Error if `cc` lacks one.
std::string module_ptx(std::span<const KernelSpec> kernels, ComputeCapability cc);
/// "sm_90a" where a kernel needs the architecture-specific target, otherwise "sm_90".
std::string module_target(std::span<const KernelSpec> kernels, ComputeCapability cc);

/// The kernel's last parameter, after the addresses of its operands, outputs and records.
struct LoopCounts {
    /// The last pass is timed. Each earlier one makes a single trip, to land the loads and fill the caches.
    std::uint32_t passes = 2;
    /// With Placement::every_warp only the first counts.
    std::array<std::uint32_t, max_strands> trips{};
    /// Bit w stands for warp w. Read with Placement::chosen_warps only.
    std::array<std::uint32_t, max_strands> warp_masks{};
};

/// What each warp writes, at index block * warps + warp.
struct WarpRecord {
    std::uint64_t start_cycle = 0;
    std::uint64_t end_cycle = 0;
    std::uint64_t start_ns = 0;
    std::uint64_t end_ns = 0;
    std::uint32_t sm = 0;
    /// Nonzero if a bounded wait ran out.
    std::uint32_t timed_out = 0;
};

/// Each strand has one region of the operand buffer and one of the output buffer, laid out alike:
/// tiles for operands that are read from memory, then a slot for each register.
/// A slot has 8 bytes for each thread of a warpgroup; further warpgroups repeat the first.
namespace region {
inline constexpr int tile_a = 0;
inline constexpr int tile_b = 4 << 10;
/// wmma's accumulators, a chain after another.
inline constexpr int tile_d = 20 << 10;
inline constexpr int tile_d_bytes = 1 << 10;
inline constexpr int first_slot = 36 << 10;

inline constexpr int slot_threads = 128;
inline constexpr int slot_bytes = slot_threads * 8;
inline constexpr int slot_a = 0;
inline constexpr int slot_b = 8;
inline constexpr int slot_metadata = 16;
inline constexpr int slot_scale = 17;
/// Always 0, which the assembler cannot know.
inline constexpr int slot_zero = 18;
inline constexpr int slot_d = 19;
inline constexpr int slots = slot_d + 512;

constexpr int slot_offset(int slot) {
    return first_slot + slot * slot_bytes;
}
inline constexpr int bytes = slot_offset(slots);
}  // namespace region

/// Slots that one chain's accumulator or ring takes.
int slots_per_chain(const Probe& probe);
/// The width of a scalar probe's registers: 32 or 64.
int scalar_register_bits(const Probe& probe);
/// Bytes in a row of A as stored, and in a column of B.
int a_row_bytes(const Probe& probe);
int b_column_bytes(const Probe& probe);

}  // namespace warpscope
