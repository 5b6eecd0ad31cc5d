// What passes between the program and "warpscope-cli serve": a marked line of JSON for each message.
#pragma once

#include <chrono>

#include "core/results/measure/mix_plan.hpp"
#include "core/results/measure/plan.hpp"
#include "core/results/measure/timing_plan.hpp"

namespace warpscope {

/// During a run each side sends something every second, and gives the other up after a long silence.
inline constexpr std::chrono::seconds heartbeat{1};
inline constexpr std::chrono::seconds longest_silence{20};

enum class RequestKind { ping, stop, sweeps, mixes, sustain, dots, time };

struct Request {
    RequestKind kind = RequestKind::ping;
    int device = 0;
    std::vector<SweepPlan> sweeps;
    std::vector<MixPlan> mixes;
    std::optional<SustainPlan> sustain;
    /// As for Backend::expect().
    std::vector<SweepPlan> expected;
    ProbeRef dot_probe;
    std::vector<DotRecord> dots;
    std::optional<TimingPlan> timing;
};

/// A server says that it has started at once, and hello when the driver has listed the GPUs.
enum class ReplyKind {
    ping,
    started,
    hello,
    probe_started,
    point,
    sweep_finished,
    probe_finished,
    mix,
    sample,
    done
};

struct Reply {
    ReplyKind kind = ReplyKind::ping;
    /// With done, why the run failed.
    Reason error;
    /// What a reason cannot store, for the user's eyes. With hello, why there is no GPU or one is left out.
    std::string detail;
    std::vector<DeviceInfo> devices;
    /// One for each device.
    std::vector<std::string> uuids;
    int planned_points = 0;
    std::optional<Point> point;
    std::optional<ProbeResult> result;
    std::optional<MixPoint> mix;
    std::optional<SustainedSample> sample;
    /// With done: the server can measure no more, and must be started anew.
    bool faulted = false;
    /// With done, the result of each dot product, as exact text.
    std::vector<std::string> dots;
    std::vector<MeasuredTime> times;
};

/// Each ends in a line break.
std::string to_line(const Request& request);
std::string to_line(const Reply& reply);

// Empty for a line that is not ours, such as a login banner.
// Throws Error for one that is damaged, or from another version, whose kernels may differ from this one's.
std::optional<Request> request_from(const std::string& line);
std::optional<Reply> reply_from(const std::string& line);

}  // namespace warpscope
