#include "core/remote/remote_backend.hpp"

#include <mutex>

#include <boost/algorithm/string/trim.hpp>

#include "core/peaks/peak.hpp"
#include "core/remote/link.hpp"

namespace warpscope {
namespace {

struct SharedLink {
    Route route;
    std::mutex in_use;
    std::unique_ptr<Link> link;
};

/// Turns replies into an observer's calls, and holds the probe in hand so that a lost link loses no point.
class SweepReplies {
public:
    SweepReplies(std::span<const SweepPlan> plans, const DeviceInfo& device, RunObserver& observer)
        : plans_(plans), device_(device), observer_(observer) {}

    void take(const Reply& reply) {
        if (reply.kind == ReplyKind::probe_started && !in_hand_ && results.size() < plans_.size()) {
            start(reply.planned_points);
        } else if (reply.point && in_hand_) {
            in_hand_->points.push_back(*reply.point);
            observer_.point_measured(*reply.point);
        } else if (reply.result && in_hand_) {
            in_hand_ = reply.result;
            if (reply.kind == ReplyKind::sweep_finished) {
                observer_.sweep_finished(*reply.result);
            } else {
                finish();
            }
        }
    }

    /// Returns false if no probe was in hand to carry the reason.
    bool end_early(Status status, const std::string& reason) {
        if (!in_hand_ || in_hand_->status == Status::measured) {
            finish();
            return false;
        }
        in_hand_->status = status;
        in_hand_->reason = reason;
        finish();
        return true;
    }

    /// Records the reason on the next probe.
    void fail_next(const std::string& reason) {
        if (results.size() < plans_.size()) {
            start(0);
            end_early(Status::failed, reason);
        }
    }

    std::vector<ProbeResult> results;

private:
    void start(int planned_points) {
        const SweepPlan& plan = plans_[results.size()];
        const Probe* probe = find_probe(plan.probe);
        in_hand_ = {
            .probe = plan.probe,
            .status = Status::cancelled,
            .operands = plan.operands,
            .peak_per_clk_per_sm = probe == nullptr ? std::nullopt : theoretical_peak(*probe, device_).rate};
        observer_.probe_started(plan, planned_points);
    }

    void finish() {
        if (in_hand_) {
            observer_.probe_finished(results.emplace_back(*in_hand_));
            in_hand_.reset();
        }
    }

    std::span<const SweepPlan> plans_;
    const DeviceInfo& device_;
    RunObserver& observer_;
    std::optional<ProbeResult> in_hand_;
};

class RemoteBackend : public Backend {
public:
    RemoteBackend(std::shared_ptr<SharedLink> shared, int index, DeviceInfo device)
        : shared_(std::move(shared)), index_(index), device_(std::move(device)) {
        if (const std::string& why = shared_->link->hello().error; !why.empty()) {
            link_trouble_ = Message::tr("A GPU of %1 is left out, and later ones move up: %2")
                                .arg(shared_->route.target)
                                .arg(why);
        }
    }

    [[nodiscard]] const DeviceInfo& device() const override { return device_; }
    [[nodiscard]] Origin origin() const override { return Origin::live; }
    [[nodiscard]] Availability offers(const Probe& probe) const override {
        return availability(probe, device_.cc);
    }
    [[nodiscard]] std::string route() const override { return shared_->route.target; }
    [[nodiscard]] Message link_trouble() const override { return link_trouble_; }

    void open() override {
        ask({.kind = RequestKind::sweeps}, [](const Reply&) {}, {});
    }

    std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                 std::stop_token stop) override {
        SweepReplies replies(plans, device_, observer);
        try {
            ask(
                {.kind = RequestKind::sweeps, .sweeps = {plans.begin(), plans.end()}},
                [&](const Reply& reply) { replies.take(reply); }, stop);
            replies.end_early(Status::cancelled, "");
        } catch (const Error& error) {
            if (!replies.end_early(Status::failed, error.what())) {
                replies.fail_next(error.what());
            }
        }
        return replies.results;
    }

    void run_mixes(std::span<const MixPlan> plans, const std::function<void(const MixPoint&)>& on_point,
                   const std::stop_token& stop) override {
        ask(
            {.kind = RequestKind::mixes, .mixes = {plans.begin(), plans.end()}},
            [&](const Reply& reply) {
                if (reply.mix) {
                    on_point(*reply.mix);
                }
            },
            stop);
    }

    void sustain(const SustainPlan& plan, const std::function<void(const SustainedSample&)>& on_sample,
                 const std::stop_token& stop) override {
        ask(
            {.kind = RequestKind::sustain, .sustain = plan},
            [&](const Reply& reply) {
                if (reply.sample) {
                    on_sample(*reply.sample);
                }
            },
            stop);
    }

private:
    /// A scheduler may hand out another node each time, whose figures must not pass for this GPU's.
    void check_same_gpu() const {
        const std::vector<DeviceInfo>& there = shared_->link->hello().devices;
        if (static_cast<std::size_t>(index_) >= there.size() || there[index_].name != device_.name ||
            there[index_].sms != device_.sms) {
            throw Error(Message::tr("%1 no longer leads to this GPU: add it again").arg(route()));
        }
    }

    /// Throws Error, except where the user has stopped the run anyway.
    void ask(Request request, const std::function<void(const Reply&)>& on_reply,
             const std::stop_token& stop) {
        const std::scoped_lock lock(shared_->in_use);
        request.device = index_;
        link_trouble_ = {};
        Reply done;
        try {
            if (!shared_->link || !shared_->link->is_alive()) {
                shared_->link.reset();
                shared_->link = std::make_unique<Link>(shared_->route, stop);
            }
            check_same_gpu();
            done = shared_->link->exchange(request, on_reply, stop);
        } catch (const Error& error) {
            shared_->link.reset();
            if (!stop.stop_requested()) {
                link_trouble_ = error.message();
                throw Error(Message::tr("The link to the remote GPU was lost"));
            }
        }
        if (done.faulted) {
            shared_->link.reset();
        }
        if (!done.error.empty()) {
            throw Error(Message::verbatim(done.error));
        }
    }

    std::shared_ptr<SharedLink> shared_;
    int index_;
    DeviceInfo device_;
    Message link_trouble_;
};

}  // namespace

std::vector<std::shared_ptr<Backend>> connect_remote(const Route& route, const std::stop_token& stop) {
    const auto shared = std::make_shared<SharedLink>();
    shared->route = route;
    boost::trim(shared->route.target);
    shared->link = std::make_unique<Link>(shared->route, stop);
    const Reply& hello = shared->link->hello();
    if (hello.devices.empty()) {
        throw Error(Message::tr("%1 has no usable GPU: %2").arg(shared->route.target).arg(hello.error));
    }
    std::vector<std::shared_ptr<Backend>> backends;
    for (const DeviceInfo& device : hello.devices) {
        backends.push_back(
            std::make_shared<RemoteBackend>(shared, static_cast<int>(backends.size()), device));
    }
    return backends;
}

}  // namespace warpscope
