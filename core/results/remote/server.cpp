#include "core/results/remote/server.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "core/base/text/number_list.hpp"
#include "core/results/remote/protocol.hpp"

namespace warpscope {
namespace {

class Replier : public RunObserver {
public:
    explicit Replier(std::ostream& output) : output_(output) {}

    void send(const Reply& reply) {
        const std::string line = to_line(reply);
        const std::scoped_lock one_at_a_time(mutex_);
        broken_ = !(output_ << line).flush();
    }

    [[nodiscard]] bool broken() const { return broken_; }

    void probe_started(const SweepPlan& /*plan*/, int planned_points) override {
        send({.kind = ReplyKind::probe_started, .planned_points = planned_points});
    }

    void point_measured(const Point& point) override { send({.kind = ReplyKind::point, .point = point}); }
    void sweep_finished(const ProbeResult& result) override {
        send({.kind = ReplyKind::sweep_finished, .result = result});
    }

    void probe_finished(const ProbeResult& result) override {
        send({.kind = ReplyKind::probe_finished,
              .detail = dotted({result.reason.detail, result.count_check.detail.detail}).english(),
              .result = result});
    }

private:
    std::ostream& output_;
    std::mutex mutex_;
    std::atomic<bool> broken_ = false;
};

Reply perform(const Request& request, std::span<const std::shared_ptr<Backend>> backends, Replier& replier,
              const std::stop_token& stop) {
    if (static_cast<std::size_t>(request.device) >= backends.size()) {
        return {.kind = ReplyKind::done, .error = Cause::link_lost, .detail = "That GPU is no longer there"};
    }
    Backend& backend = *backends[request.device];
    Reply done{.kind = ReplyKind::done};
    try {
        backend.expect(request.expected);
        if (request.sustain) {
            backend.sustain(
                *request.sustain,
                [&](const SustainedSample& sample) {
                    replier.send({.kind = ReplyKind::sample, .sample = sample});
                },
                stop);
        } else if (request.timing) {
            done.times = backend.time(*request.timing, stop);
        } else if (request.dot_probe) {
            std::vector<DotProduct> dots;
            std::ranges::transform(request.dots, std::back_inserter(dots), inputs_of);
            std::ranges::transform(backend.dot(*request.dot_probe, dots, stop), std::back_inserter(done.dots),
                                   [](double d) { return exact_text(d); });
        } else if (request.kind == RequestKind::mixes) {
            backend.run_mixes(
                request.mixes,
                [&](const MixPoint& point) { replier.send({.kind = ReplyKind::mix, .mix = point}); }, stop);
        } else {
            backend.run(request.sweeps, replier, stop);
        }
    } catch (const std::exception& error) {
        done.error = reason_of(error);
        done.detail = done.error.detail.english();
    }
    done.faulted = backend.needs_restart();
    return done;
}

}  // namespace

void serve(const std::function<LiveDevices()>& find_devices, LineReader& requests, std::ostream& output) {
    using Clock = std::chrono::steady_clock;
    Replier replier(output);
    replier.send({.kind = ReplyKind::started});
    const LiveDevices live = find_devices();
    Reply hello{.kind = ReplyKind::hello,
                .detail = (live.backends.empty() ? live.why_none : spaced(live.left_out)).english()};
    for (const auto& backend : live.backends) {
        hello.devices.push_back(backend->device());
        hello.uuids.push_back(backend->uuid());
    }
    replier.send(hello);

    std::atomic<bool> running = false;
    std::jthread run;
    Clock::time_point heard = Clock::now();
    Clock::time_point pinged = heard;
    while (!requests.ended() && !replier.broken() && !(running && Clock::now() - heard > longest_silence)) {
        if (running && Clock::now() - pinged >= heartbeat) {
            replier.send({.kind = ReplyKind::ping});
            pinged = Clock::now();
        }
        const std::optional<std::string> line = requests.next(heartbeat);
        const std::optional<Request> request = line ? request_from(*line) : std::nullopt;
        if (!request) {
            continue;
        }
        heard = Clock::now();
        if (request->kind == RequestKind::stop) {
            run.request_stop();
        } else if (request->kind != RequestKind::ping) {
            // Ends the run before, if the client did not wait for it.
            run = {};
            running = true;
            run = std::jthread([&, work = *request](const std::stop_token& stop) {
                const Reply done = perform(work, live.backends, replier, stop);
                running = false;
                replier.send(done);
            });
        }
    }
}

}  // namespace warpscope
