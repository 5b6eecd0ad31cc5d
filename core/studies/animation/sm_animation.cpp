#include "core/studies/animation/sm_animation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/model/views/names.hpp"

namespace warpscope {
namespace {

WarpActivity activity_during(StallReason reason) {
    switch (reason) {
        case StallReason::not_selected:
            return WarpActivity::not_selected;
        case StallReason::math_pipe_throttle:
        case StallReason::mio_throttle:
            return WarpActivity::waits_for_pipe;
        case StallReason::short_scoreboard:
        case StallReason::long_scoreboard:
        case StallReason::gmma:
            return WarpActivity::waits_for_result;
        default:
            return WarpActivity::waits_otherwise;
    }
}

}  // namespace

SmAnimation::SmAnimation(SmClip clip)
    : clip_(std::move(clip)),
      flights_(flights_of(profile(), clip_.cycles.until)),
      steps_(std::max<Cycle>(clip_.cycles.length(), 1)) {
    std::iota(steps_.begin(), steps_.end(), 0.0);
    for (int partition = 0; partition < profile().sub_partitions; ++partition) {
        partitions_.insert(partitions_.end(), clip_.only_partition.value_or(partition) == partition ? 1 : 0,
                           partition);
    }
    choose_pipes();
}

void SmAnimation::choose_pipes() {
    std::map<Unit, std::vector<double>> latencies;
    double all = 0;
    for (int partition = 0; partition < profile().sub_partitions; ++partition) {
        for (const Flight& flight : issued_between(partition, -flights_.longest, length() + 1)) {
            if (flight.pipe != Unit::scheduler) {
                // A load's latency includes its way to the load-store unit.
                latencies[flight.pipe].push_back(flight.ready -
                                                 (flight.pipe == Unit::lsu ? flight.issued : flight.start));
                all += latencies[flight.pipe].back();
            }
        }
    }
    // What a loop's own counting takes would only distract.
    constexpr double least_share = 0.03;
    double shortest = flights_.longest;
    for (auto& [pipe, of_pipe] : latencies) {
        const UnitUse* use = profile().use_of(pipe);
        if (std::accumulate(of_pipe.begin(), of_pipe.end(), 0.0) >= 3 * least_share * all ||
            (use != nullptr && use->highest >= least_share)) {
            std::ranges::sort(of_pipe);
            shortest =
                std::min(shortest, latencies_[pipe] = of_pipe[pipe == Unit::lsu ? of_pipe.size() / 2 : 0]);
        }
    }
    if (latencies_.contains(Unit::fma_lite)) {
        latencies_.try_emplace(Unit::fma_heavy, latencies_[Unit::fma_lite]);
    }
    for (const auto& [pipe, latency] : latencies_) {
        pipes_.push_back(pipe);
    }
    // The quickest instruction takes about three seconds through its pipe.
    pace_ = std::clamp(shortest / 3, 1.25, 60.0);
}

std::vector<int> SmAnimation::warps_of(int partition) const {
    std::vector<int> warps;
    for (int warp = partition; warp < std::ssize(profile().workload.warps);
         warp += profile().sub_partitions) {
        warps.insert(warps.end(), profile().workload.warps[warp] ? 1 : 0, warp);
    }
    return warps;
}

double SmAnimation::busy_share(int partition, Unit unit) const {
    const UnitUse* use = profile().use_of(unit);
    return use == nullptr                          ? 0
           : use->partition == BusyEvent::whole_sm ? use->highest
                                                   : use->by_partition.at(partition);
}

AnimatedWarp SmAnimation::state_of(int warp, double moment) const {
    const double cycle = std::floor(time_at(moment));
    const std::vector<Flight>& flights = flights_.by_warp.at(warp);
    const auto next = std::ranges::lower_bound(flights, cycle, {}, &Flight::issued);
    if (next != flights.end() && next->issued == cycle) {
        return {WarpActivity::issues, &*next};
    }
    const std::vector<WaitEvent>& waits = profile().timeline.warps[warp].waits;
    const auto wait = std::ranges::upper_bound(waits, static_cast<Cycle>(cycle), {}, &WaitEvent::until);
    const auto does_work = [this](const Flight& flight) { return instruction_of(flight).opcode != "NOP"; };
    const auto work = std::find_if(next, flights.end(), does_work);
    if (wait == waits.end() || work == flights.end()) {
        return {};
    }
    AnimatedWarp state{activity_during(wait->reason),
                       &*work,
                       wait->reason,
                       std::string(profile().workload.code[wait->cause].stem()),
                       static_cast<double>(wait->from),
                       static_cast<double>(wait->until)};
    // A stall count does not say what it is for, but the registers do.
    if (work->operand_ready > cycle && work->operand_ready <= work->issued &&
        (wait->reason == StallReason::wait || state.activity == WarpActivity::waits_for_result)) {
        const auto before = std::find_if(std::reverse_iterator(next), flights.rend(), does_work);
        state.activity = WarpActivity::waits_for_result;
        state.awaited = "R" + std::to_string(work->operand);
        state.from = before == flights.rend() ? state.from : before->issued + 1;
        state.until = work->operand_ready;
    }
    return state;
}

std::span<const Flight> SmAnimation::issued_between(int partition, double from, double until) const {
    const std::vector<Flight>& flights = flights_.by_partition.at(partition);
    return {std::ranges::lower_bound(flights, time_at(from), {}, &Flight::issued),
            std::ranges::lower_bound(flights, time_at(until), {}, &Flight::issued)};
}

std::vector<const Flight*> SmAnimation::in_flight(int partition, double moment) const {
    std::vector<const Flight*> found;
    for (const Flight& flight : issued_between(partition, moment - flights_.longest - 1, moment + 1)) {
        found.insert(found.end(), flight.drained() > time_at(moment) ? 1 : 0, &flight);
    }
    return found;
}

Message SmAnimation::issue_sentence(const Flight& flight) const {
    const SassInstruction& instruction = instruction_of(flight);
    const std::string name(instruction.stem());
    if (flight.pipe == Unit::scheduler) {
        return name == "NOP"
                   ? Message::tr("Warp %1 issues a NOP, which only makes it wait longer.").with(flight.warp)
                   : Message::tr("Warp %1 issues %2.").with(flight.warp, name);
    }
    const std::optional<int> scoreboard = instruction.control.write_scoreboard;
    return (scoreboard
                ? Message::tr("Warp %1 issues %2 to %3, and its result will release SB%4.")
                      .with(flight.warp, name, unit_phrase(flight.pipe, profile().fma_pipe), *scoreboard)
                : Message::tr("Warp %1 issues %2 to %3.")
                      .with(flight.warp, name, unit_phrase(flight.pipe, profile().fma_pipe)));
}

Message SmAnimation::wait_sentence(int warp, const AnimatedWarp& state) const {
    const std::string name(instruction_of(*state.flight).stem());
    if (state.activity == WarpActivity::waits_for_result) {
        return Message::tr("The next %1 of warp %2 needs the result %3, which is still on its way.")
            .with(name, warp, state.awaited);
    }
    switch (state.reason) {
        case StallReason::math_pipe_throttle:
        case StallReason::mio_throttle:
            return Message::tr("The next %1 of warp %2 has its operands, but its pipe is still busy.")
                .with(name, warp);
        case StallReason::wait:
            return Message::tr("Warp %1 waits out a stall count that the compiler has set.").with(warp);
        case StallReason::dispatch_stall:
            return Message::tr(
                "An instruction holds up the whole sub-partition, for example to read its registers.");
        case StallReason::barrier:
            return Message::tr("Warp %1 waits at a barrier for the other warps.").with(warp);
        case StallReason::branch_resolving:
            return Message::tr("Warp %1 has taken a branch, and waits for the instruction at its target.")
                .with(warp);
        default:
            return labelled(Message::tr("Warp %1").with(warp), stall_meaning(state.reason));
    }
}

Message SmAnimation::sentence_on(int partition, double moment) const {
    const Flight* issuing = nullptr;
    int ready = 0;
    int for_results = 0;
    std::vector<std::pair<int, AnimatedWarp>> waiting;
    for (const int warp : warps_of(partition)) {
        const AnimatedWarp state = state_of(warp, moment);
        ready += state.activity == WarpActivity::not_selected ? 1 : 0;
        for_results += state.activity == WarpActivity::waits_for_result ? 1 : 0;
        if (state.activity == WarpActivity::issues) {
            issuing = state.flight;
        } else if (state.activity != WarpActivity::finished) {
            waiting.emplace_back(warp, state);
        }
    }
    if (issuing != nullptr) {
        return spaced({issue_sentence(*issuing),
                       ready > 0 ? Message::tr("Another warp is ready too, and must wait its turn.")
                       : for_results > 0
                           ? Message::tr("That fills a cycle in which another warp waits for a result.")
                           : Message()});
    }
    if (waiting.empty()) {
        return Message::tr("No warp is left to run.");
    }
    if (waiting.size() > 1 && for_results == std::ssize(waiting)) {
        return Message::tr("Every warp waits for a result, so the scheduler has nothing to issue.");
    }
    // Of the warps that have their operands, the one that issues next says most.
    const auto& [warp,
                 state] = *std::ranges::min_element(waiting, {}, [](const std::pair<int, AnimatedWarp>& one) {
        return std::pair(one.second.activity == WarpActivity::waits_for_result, one.second.flight->issued);
    });
    return spaced({wait_sentence(warp, state),
                   partitions_.size() == 1 ? Message::tr("The scheduler has nothing to issue.") : Message()});
}

Message SmAnimation::sentence(double moment) const {
    const double cycle = std::floor(moment);
    std::vector<int> issuing;
    int told = partitions_.front();
    for (const int partition : partitions_) {
        const auto issues = [&](int warp) { return state_of(warp, cycle).activity == WarpActivity::issues; };
        const std::vector<int> warps = warps_of(partition);
        issuing.insert(issuing.end(), std::ranges::any_of(warps, issues) ? 1 : 0, partition);
        told = warps_of(told).empty() ? partition : told;
    }
    const Message count =
        partitions_.size() == 1 ? Message()
        : issuing.empty()       ? Message::tr("No scheduler issues.")
        : issuing.size() == partitions_.size()
            ? Message::tr("All %1 schedulers issue.").with(partitions_.size())
        : issuing.size() == 1
            ? Message::tr("One of the %1 schedulers issues.").with(partitions_.size())
            : Message::tr("%1 of the %2 schedulers issue.").with(issuing.size(), partitions_.size());
    return spaced({count, sentence_on(issuing.empty() ? told : issuing.front(), cycle)});
}

std::vector<KeyFrame> SmAnimation::key_frames() const {
    // The first issue, the middle of the time for which that instruction is on its way, and its result.
    std::vector<double> moments{0, length()};
    const std::span<const Flight> issued = issued_between(partitions_.front(), 0, length());
    if (const auto first = std::ranges::find_if(
            issued, [this](const Flight& flight) { return latencies_.contains(flight.pipe); });
        first != issued.end()) {
        const double start = first->issued - time_at(0);
        const double end = std::min(length(), std::ceil(first->ready - time_at(0)));
        moments = {start, std::floor((start + end) / 2), end};
    }
    moments.erase(std::unique(moments.begin(), moments.end()), moments.end());
    std::vector<KeyFrame> frames;
    frames.reserve(moments.size());
    for (const double moment : moments) {
        frames.push_back({moment, sentence(moment)});
    }
    return frames;
}

std::shared_ptr<const SmAnimation> animation_of_run(const std::shared_ptr<const Profile>& profile,
                                                    std::optional<int> only_partition) {
    return std::make_shared<const SmAnimation>(SmClip{profile, profile->window, only_partition});
}

Message state_text(const AnimatedWarp& state) {
    return state.activity == WarpActivity::waits_for_result  ? Message::tr("Waits for %1").with(state.awaited)
           : state.activity != WarpActivity::waits_otherwise ? activity_name(state.activity)
           : state.reason == StallReason::wait               ? Message::tr("Stall count")
                                                             : stall_name(state.reason);
}

Message activity_name(WarpActivity activity) {
    static const std::array all{Message::tr("Issues"),
                                Message::tr("Waits for a result"),
                                Message::tr("Waits for its pipe"),
                                Message::tr("Ready, not selected"),
                                Message::tr("Another stall"),
                                Message::tr("Finished")};
    return all.at(static_cast<std::size_t>(activity));
}

}  // namespace warpscope
