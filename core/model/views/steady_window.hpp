// Cuts a workload's loops down to a few iterations, and finds the cycles of its run that stand for all of
// them.
#pragma once

#include <algorithm>

#include "core/model/sm/events.hpp"
#include "core/model/sm/workload.hpp"

namespace warpscope {

struct CycleWindow {
    Cycle from = 0;
    Cycle until = 0;

    [[nodiscard]] Cycle length() const { return until - from; }
    [[nodiscard]] bool contains(Cycle cycle) const { return from <= cycle && cycle < until; }
    /// How much of a span lies inside.
    template <typename Time>
    [[nodiscard]] Time overlap(Time start, Time end) const {
        return std::max<Time>(
            0, std::min(end, static_cast<Time>(until)) - std::max(start, static_cast<Time>(from)));
    }
};

/// The same workload with about that many instructions over all its warps, but at least four iterations of
/// each loop that had as many. Paths of a single section count as endless, and may get more repeats. It keeps
/// a few waves of short blocks.
Workload shortened(Workload workload, std::int64_t instructions);

/// The window runs from the first warp's second iteration of its longest loop to the last warp's last. It
/// thus holds both the time in which younger warps starve the older ones and the time in which those catch
/// up, as a measurement does. Without such a loop, it is the whole run. Several waves of blocks count as a
/// loop.
class SteadyWindow : public SmListener {
public:
    explicit SteadyWindow(const Workload& workload);

    void issued(const IssueEvent& event) override;

    [[nodiscard]] CycleWindow window() const;
    /// For each warp, the part of the window from its own second iteration to its own last.
    [[nodiscard]] std::vector<CycleWindow> warp_windows() const;

private:
    struct Warp {
        /// Counted over all sections of its path.
        std::int64_t second_repeat = 0;
        std::int64_t last_repeat = 0;
        std::int64_t repeats_begun = 0;
        std::optional<Cycle> from;
        std::optional<Cycle> until;
    };
    std::vector<Warp> warps_;
    Cycle end_ = 0;
};

}  // namespace warpscope
