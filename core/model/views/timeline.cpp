#include "core/model/views/timeline.hpp"

#include <algorithm>

namespace warpscope {

void Timeline::replay(SmListener& listener) const {
    for (const Warp& warp : warps) {
        std::ranges::for_each(warp.issues, [&](const IssueEvent& event) { listener.issued(event); });
        std::ranges::for_each(warp.waits, [&](const WaitEvent& event) { listener.waited(event); });
    }
    for (const auto& [place, events] : units) {
        std::ranges::for_each(events, [&](const BusyEvent& event) { listener.kept_busy(event); });
    }
}

TimelineView::TimelineView(const Workload& workload, Waits waits) : workload_(&workload), waits_(waits) {
    timeline_.warps.resize(workload.warps.size());
}

void TimelineView::issued(const IssueEvent& event) {
    timeline_.warps.at(event.warp).issues.push_back(event);
}

void TimelineView::waited(const WaitEvent& event) {
    Timeline::Warp& warp = timeline_.warps.at(event.warp);
    WaitEvent& kept = warp.waits.emplace_back(event);
    // A NOP lengthens the stall count before it, and a wait on an mbarrier is for the copy that completes it.
    const std::string& opcode = workload_->code.at(event.cause).opcode;
    const bool is_nop = opcode == "NOP";
    if (!is_nop && (event.reason == StallReason::wait || !opcode.starts_with("SYNCS"))) {
        return;
    }
    constexpr std::ptrdiff_t farthest = 256;
    const auto end = warp.issues.rbegin() + std::min(farthest, std::ssize(warp.issues));
    const auto earlier = std::find_if(warp.issues.rbegin(), end, [&](const IssueEvent& issue) {
        const std::string_view stem = workload_->code[issue.instruction].stem();
        return issue.cycle < event.from && (is_nop ? stem != "NOP" : is_one_of(stem, "UBLKCP UTMALDG"));
    });
    kept.cause = earlier != end ? earlier->instruction : kept.cause;
}

void TimelineView::kept_busy(const BusyEvent& event) {
    timeline_.units[{event.partition, event.unit}].push_back(event);
}

void TimelineView::completed(const ResultEvent& event) {
    if (waits_ == Waits::kept) {
        timeline_.warps.at(event.warp).results.push_back(event);
    }
}

Timeline TimelineView::take() {
    for (auto& [place, events] : timeline_.units) {
        if (!std::ranges::is_sorted(events, {}, &BusyEvent::from)) {
            std::ranges::stable_sort(events, {}, &BusyEvent::from);
        }
    }
    return std::move(timeline_);
}

}  // namespace warpscope
