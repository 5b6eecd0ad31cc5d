// A timeline as rows of cells, each with the words that explain it.
#pragma once

#include "core/base/display/table.hpp"
#include "core/model/views/profile.hpp"

namespace warpscope {

/// A warp, or a unit of a sub-partition or of the whole SM. A sub-partition's rows begin with its
/// scheduler's.
struct TimelineRow {
    int partition = 0;
    std::optional<int> warp;
    Unit unit = Unit::scheduler;
    /// For a unit, the share of the cycles in which it is busy.
    double busy = 0;
    /// It heads a sub-partition whose warps are left out.
    bool is_folded = false;

    [[nodiscard]] bool is_heading() const { return !warp && unit == Unit::scheduler; }
    [[nodiscard]] Tags tags() const;
};

/// The one row that says most of a sub-partition: its busiest unit, or its scheduler where that is both
/// halves of the FMA pipe.
Unit main_unit(const Profile& profile);

/// What is left of each sub-partition but the open one.
enum class Folding { none, to_busiest_unit, to_scheduler };

/// Leaves out units that are hardly used, and more of them when it folds the most.
std::vector<TimelineRow> timeline_rows(const Profile& profile, Folding folding, int open_partition);
Message row_name(const Profile& profile, const TimelineRow& row);
Message row_description(const Profile& profile, const TimelineRow& row);

struct TimelineCell {
    enum class Kind { issue, wait, busy };

    Kind kind = Kind::issue;
    double from = 0;
    double until = 0;
    int warp = 0;
    std::uint32_t instruction = 0;
    /// For an issue, its pipe.
    Unit unit = Unit::scheduler;
    // For a wait.
    StallReason reason = StallReason::wait;
    std::uint32_t cause = 0;
};

/// Those that reach into the cycles, in the order of time. A warp's waits come before its issues.
std::vector<TimelineCell> cells_of(const Profile& profile, const TimelineRow& row, double from, double until);
/// False where a warp waits for other warps, and not for an instruction of its own.
inline bool waits_for_cause(StallReason reason) {
    return reason != StallReason::not_selected && reason != StallReason::math_pipe_throttle &&
           reason != StallReason::dispatch_stall && reason != StallReason::mio_throttle &&
           reason != StallReason::block_launch;
}
/// The issue that a wait was for.
const IssueEvent* cause_of(const Profile& profile, const TimelineCell& wait);
/// Cycles are counted from the start of the profile's window.
Message cell_description(const Profile& profile, const TimelineCell& cell);
/// For an issue, which may need no pipe, and does not tell which half of the FMA pipe it will get.
Message pipe_name(Unit pipe);

/// A row for each issue and wait within the cycles.
Table timeline_table(const Profile& profile, double from, double until);

}  // namespace warpscope
