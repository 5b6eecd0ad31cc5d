// What the simulated SM reports. The simulator knows no output: each view of a run is a listener.
#pragma once

#include <cstdint>

namespace warpscope {

using Cycle = std::int64_t;

/// What an instruction can keep busy. The pipes have Nsight Compute's names.
enum class Unit : std::uint8_t {
    /// A sub-partition's issue slot.
    scheduler,
    /// The read ports of its register banks. It is reported for the cycles that a conflict costs.
    register_file,
    alu,
    /// Before Ampere's consumer chips, this is the whole FMA pipe.
    fma_heavy,
    fma_lite,
    fp16,
    fp64,
    tensor,
    xu,
    uniform,
    branch,
    /// The unit that serves the whole SM with barriers, constants, special registers and reductions.
    adu,
    /// A sub-partition's path to the load-store unit.
    lsu,
    /// The SM's array of shared memory and L1.
    shared_memory,
    l2,
    dram
};
inline constexpr int unit_count = static_cast<int>(Unit::dram) + 1;

/// Why a warp did not issue, in Nsight Compute's terms.
enum class StallReason : std::uint8_t {
    /// It was ready, and another warp issued.
    not_selected,
    /// The stall count of its last instruction.
    wait,
    math_pipe_throttle,
    /// The whole sub-partition was held up, as by a conflict between register banks.
    dispatch_stall,
    /// A result from shared memory, the XU or another unit within the SM.
    short_scoreboard,
    /// A result from global or local memory.
    long_scoreboard,
    /// The queue of its next instruction was full.
    mio_throttle,
    barrier,
    branch_resolving,
    /// wgmma or tcgen05.
    gmma,
    /// Its block has ended, and the next has not started.
    block_launch
};
inline constexpr int stall_reason_count = static_cast<int>(StallReason::block_launch) + 1;

struct IssueEvent {
    Cycle cycle = 0;
    int warp = 0;
    /// Its place in Workload::code.
    std::uint32_t instruction = 0;
    /// The pipe that executes it, or Unit::scheduler if it needs none.
    Unit pipe = Unit::scheduler;
    /// Whether it is the first step of a section, or of one of its repeats.
    bool begins_repeat = false;
};

/// A warp's issues and waits cover every cycle from 0 to its last issue, in order. Before Volta, two of its
/// issues may share a cycle.
struct WaitEvent {
    Cycle from = 0;
    Cycle until = 0;
    int warp = 0;
    /// The instruction that could not issue.
    std::uint32_t instruction = 0;
    StallReason reason = StallReason::wait;
    /// The instruction that it waited for: the producer of a result, or else the warp's one before.
    std::uint32_t cause = 0;
};

/// One unit's events never overlap. They may be reported before their time.
struct BusyEvent {
    /// A unit may take a fraction of a cycle for an instruction.
    double from = 0;
    double until = 0;
    Unit unit = Unit::scheduler;
    /// Its sub-partition, or `whole_sm` for a unit that they share.
    int partition = 0;
    int warp = 0;
    std::uint32_t instruction = 0;

    static constexpr int whole_sm = -1;
};

/// When an instruction's result is written. The results of one instruction of one warp come in the order of
/// its issues.
struct ResultEvent {
    Cycle cycle = 0;
    int warp = 0;
    std::uint32_t instruction = 0;
};

class SmListener {
public:
    virtual ~SmListener() = default;
    virtual void issued(const IssueEvent& /*event*/) {}
    /// Working out the waits takes most of the time of a run that is watched.
    [[nodiscard]] virtual bool hears_waits() const { return true; }
    virtual void waited(const WaitEvent& /*event*/) {}
    /// It is not called for Unit::scheduler, which each issue keeps busy for its cycle.
    virtual void kept_busy(const BusyEvent& /*event*/) {}
    /// It is called once for each issue, and may come before its time.
    virtual void completed(const ResultEvent& /*event*/) {}
};

}  // namespace warpscope
