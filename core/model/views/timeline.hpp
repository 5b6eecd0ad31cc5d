// Everything that happened in a run, by warp and by unit.
#pragma once

#include <map>

#include "core/model/sm/events.hpp"
#include "core/model/sm/workload.hpp"

namespace warpscope {

/// Each list is in the order of time.
struct Timeline {
    struct Warp {
        std::vector<IssueEvent> issues;
        std::vector<WaitEvent> waits;
        /// In the order in which they were reported, and only where the waits are kept.
        std::vector<ResultEvent> results;
    };
    /// One for each of Workload::warps.
    std::vector<Warp> warps;
    /// By sub-partition, which may be BusyEvent::whole_sm, and unit.
    std::map<std::pair<int, Unit>, std::vector<BusyEvent>> units;

    /// Reports every issue, wait and busy unit again, one warp and one unit after the other.
    void replay(SmListener& listener) const;
};

class TimelineView : public SmListener {
public:
    /// Most of a run's events are waits.
    enum class Waits { kept, ignored };

    /// The workload must outlive it.
    TimelineView(const Workload& workload, Waits waits);

    void issued(const IssueEvent& event) override;
    [[nodiscard]] bool hears_waits() const override { return waits_ == Waits::kept; }
    /// Where the cause only stands in for an earlier instruction, that one becomes the cause.
    void waited(const WaitEvent& event) override;
    void kept_busy(const BusyEvent& event) override;
    void completed(const ResultEvent& event) override;

    [[nodiscard]] Timeline take();

private:
    const Workload* workload_;
    Waits waits_;
    Timeline timeline_;
};

}  // namespace warpscope
