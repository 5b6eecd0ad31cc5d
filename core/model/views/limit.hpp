// What keeps a simulated loop from running faster, as a kind and as one sentence.
#pragma once

#include "core/model/sm/simulator.hpp"
#include "core/model/views/names.hpp"

namespace warpscope {

/// From here on a unit is full: nothing else could make the loop more than a ninth faster.
inline constexpr double full_unit_share = 0.9;

enum class LimitKind {
    pipe,
    issue_slot,
    register_banks,
    /// No unit is full, but instructions for different pipes hold each other up.
    contention,
    /// Too few warps or independent chains hide an instruction's latency.
    latency,
    shared_memory,
    bank_conflicts,
    l1,
    l2,
    dram,
    memory_queue,
    barrier,
    branch,
    /// Blocks end sooner than the GPU starts new ones.
    block_launch,
    /// A unit is full until some warps have finished, and the others cannot fill it alone.
    starvation,
    idle_sub_partitions,
    uneven_sub_partitions
};

struct Limit {
    LimitKind kind = LimitKind::pipe;
    /// "The limit is the tensor pipe, which is busy in 99% of the cycles."
    Message sentence;
    /// The busiest unit, whether or not it is the limit, and the share of the cycles in which it is busy on
    /// the sub-partition that uses it most.
    Unit unit = Unit::scheduler;
    double busy = 0;
    /// For naming it. Where it is whole, Unit::fma_heavy stands for both halves together.
    FmaPipe fma_pipe = FmaPipe::split;
    /// That sub-partition, or BusyEvent::whole_sm.
    int partition = 0;
};

struct Profile;
/// Reads the other views of the profile.
Limit limit_in(const Profile& profile);
/// Simulates a few loop iterations, however many the workload has. Throws Error where the simulator does.
Limit limit_of(const Simulator& simulator, const Workload& workload);

}  // namespace warpscope
