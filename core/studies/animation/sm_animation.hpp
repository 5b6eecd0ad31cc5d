// Inside an SM: what each warp, scheduler and pipe does at any moment of a simulated run.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/results/records/records.hpp"
#include "core/studies/animation/animation.hpp"
#include "core/studies/animation/instruction_flights.hpp"

namespace warpscope {

enum class WarpActivity { issues, waits_for_result, waits_for_pipe, not_selected, waits_otherwise, finished };

/// One warp in one cycle.
struct AnimatedWarp {
    WarpActivity activity = WarpActivity::finished;
    /// The instruction that it issues, or else its next one that is no NOP. Null once it has finished.
    const Flight* flight = nullptr;
    StallReason reason = StallReason::wait;
    /// For a result, its register or else the opcode that gives it.
    std::string awaited;
    /// When the wait began, and when it ends.
    double from = 0;
    double until = 0;
};

/// A result of the whole run, which stands above the picture.
struct SmReadout {
    Message value;
    Message caption;
    /// Of the peak, from 0 to 1.
    std::optional<double> share;
    Unit pipe = Unit::scheduler;
};

/// The part of a run that is shown, and what is known of the whole.
struct SmClip {
    std::shared_ptr<const Profile> profile;
    CycleWindow cycles;
    /// Empty to show all sub-partitions.
    std::optional<int> only_partition;
    std::string gpu;
    std::vector<SmReadout> readouts;
    std::map<std::string, double> values;
    std::vector<Message> assumptions;
    /// Set where the run is a point of that probe's sweep, which a GPU can measure.
    ProbeRef probe;
    Point point;
};

class SmAnimation : public Animation {
public:
    explicit SmAnimation(SmClip clip);

    [[nodiscard]] double length() const override { return steps_.back(); }
    [[nodiscard]] double pace() const override { return pace_; }
    [[nodiscard]] const std::vector<double>& steps() const override { return steps_; }
    [[nodiscard]] Message sentence(double moment) const override;
    [[nodiscard]] std::vector<KeyFrame> key_frames() const override;
    [[nodiscard]] std::map<std::string, double> values() const override { return clip_.values; }

    [[nodiscard]] const SmClip& clip() const { return clip_; }
    [[nodiscard]] const Profile& profile() const { return *clip_.profile; }
    /// In the cycles of the run.
    [[nodiscard]] double time_at(double moment) const {
        return static_cast<double>(clip_.cycles.from) + moment;
    }
    /// Those that are shown.
    [[nodiscard]] const std::vector<int>& partitions() const { return partitions_; }
    [[nodiscard]] const std::vector<Unit>& pipes() const { return pipes_; }
    [[nodiscard]] std::vector<int> warps_of(int partition) const;
    /// Over the whole run, from 0 to 1.
    [[nodiscard]] double busy_share(int partition, Unit unit) const;
    /// The cycles from an issue to its result, for the pipe's typical instruction.
    [[nodiscard]] double latency_of(Unit pipe) const { return latencies_.at(pipe); }
    [[nodiscard]] const SassInstruction& instruction_of(const Flight& flight) const {
        return profile().workload.code[flight.instruction];
    }

    [[nodiscard]] AnimatedWarp state_of(int warp, double moment) const;
    /// Those that are issued from the moment `from` to before `until`.
    [[nodiscard]] std::span<const Flight> issued_between(int partition, double from, double until) const;
    /// Those that are issued within the next cycle, or are on their way.
    [[nodiscard]] std::vector<const Flight*> in_flight(int partition, double moment) const;

private:
    void choose_pipes();
    [[nodiscard]] Message sentence_on(int partition, double moment) const;
    [[nodiscard]] Message issue_sentence(const Flight& flight) const;
    [[nodiscard]] Message wait_sentence(int warp, const AnimatedWarp& state) const;

    SmClip clip_;
    Flights flights_;
    std::vector<int> partitions_;
    std::vector<Unit> pipes_;
    std::map<Unit, double> latencies_;
    std::vector<double> steps_;
    double pace_ = 1;
};

/// The whole steady state of any run.
std::shared_ptr<const SmAnimation> animation_of_run(const std::shared_ptr<const Profile>& profile,
                                                    std::optional<int> only_partition);

/// A few words: "Waits for R4".
Message state_text(const AnimatedWarp& state);
/// For a legend: "Waits for a result".
Message activity_name(WarpActivity activity);

}  // namespace warpscope
