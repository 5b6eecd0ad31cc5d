#include "app/gui/model/run_controller.hpp"

#include <chrono>

namespace warpscope::gui {

double Run::progress() const {
    const double of_probe = points > 0 ? std::min(1.0, static_cast<double>(points_done) / points) : 0;
    return probes > 0 ? (probes_done + of_probe) / probes : 0;
}

/// Lives on the worker thread, and hands what a back end reports to the GUI thread.
class RunController::Relay : public RunObserver {
public:
    Relay(RunController& controller, Run run, Origin origin, std::stop_token stop)
        : controller_(&controller), run_(std::move(run)), origin_(origin), stop_(std::move(stop)) {}

    void probe_started(const SweepPlan& plan, int planned_points) override {
        so_far_ = {.probe = plan.probe, .operands = plan.operands};
        controller_->report(run_.number, [probe = plan.probe, planned_points](Run& run) {
            run.probe = probe;
            run.points = planned_points;
        });
        update(so_far_, false);
    }

    void point_measured(const Point& point) override {
        // A recording has all its points at once; a replay gives the eye time to follow them.
        constexpr std::chrono::milliseconds replay_pace{35};
        if (origin_ == Origin::recorded && !stop_.stop_requested()) {
            QThread::msleep(replay_pace.count());
        }
        so_far_.points.push_back(point);
        if (so_far_.per_clk_per_sm < point.per_clk_per_sm) {
            so_far_.per_clk_per_sm = point.per_clk_per_sm;
            so_far_.sm_mhz = point.sm_mhz;
        }
        controller_->report(run_.number, [](Run& run) { ++run.points_done; });
        update(so_far_, false);
    }

    void sweep_finished(const ProbeResult& result) override { update(result, false); }

    void probe_finished(const ProbeResult& result) override {
        if (origin_ == Origin::live && (result.status != Status::cancelled || !result.points.empty())) {
            QMetaObject::invokeMethod(controller_, [controller = controller_, device = run_.device, result] {
                emit controller->measured(device, result);
            });
        }
        const bool failed = result.status == Status::failed || !result.valid;
        const bool done = result.status != Status::cancelled;
        controller_->report(run_.number, [failed, done](Run& run) {
            run.probes_done += done ? 1 : 0;
            run.probes_failed += failed ? 1 : 0;
            run.points_done = 0;
        });
        update(result, true);
    }

    void run(Backend& backend, const std::vector<SweepPlan>& plans) {
        try {
            if (!stop_.stop_requested()) {
                backend.run(plans, *this, stop_);
                controller_->report_link_trouble(run_.number, backend);
            }
        } catch (const Error& error) {
            fail(error.message());
        } catch (const std::exception& error) {
            fail(Message::verbatim(error.what()));
        }
        controller_->report(run_.number, [controller = controller_](Run& run) {
            const Run ended = std::move(run);
            controller->run_.reset();
            emit controller->state_changed();
            emit controller->finished(ended);
        });
    }

private:
    void update(const ProbeResult& result, bool complete) {
        controller_->report(run_.number, [controller = controller_, result, complete](Run& run) {
            emit controller->probe_updated(run.device, result, complete);
        });
    }

    void fail(const Message& why) {
        controller_->report(run_.number, [controller = controller_, why](Run& run) {
            ++run.probes_failed;
            emit controller->failed(why);
        });
    }

    RunController* controller_;
    Run run_;
    Origin origin_;
    std::stop_token stop_;
    ProbeResult so_far_;
};

RunController::RunController() {
    worker_.moveToThread(&thread_);
    thread_.setObjectName("probe worker");
    thread_.start();
}

RunController::~RunController() {
    stop_.request_stop();
    thread_.quit();
    thread_.wait();
}

void RunController::find_devices(std::function<LiveDevices()> find) {
    QMetaObject::invokeMethod(&worker_, [this, find = std::move(find)] {
        QMetaObject::invokeMethod(this, [this, found = find()] { emit devices_found(found); });
    });
}

void RunController::start(RunKind kind, const Device& device, std::vector<SweepPlan> plans) {
    stop_.request_stop();
    stop_ = {};
    run_ = Run{.number = ++last_number_,
               .kind = kind,
               .device = device.id,
               .probes = static_cast<int>(plans.size()),
               .probe = plans.empty() ? std::string() : plans.front().probe};
    QMetaObject::invokeMethod(&worker_, [this, run = *run_, backend = device.backend,
                                         plans = std::move(plans), stop = stop_.get_token()] {
        Relay(*this, run, backend->origin(), stop).run(*backend, plans);
    });
    emit state_changed();
}

void RunController::stop() {
    if (run_ && stop_.request_stop()) {
        run_->stopped = true;
        emit state_changed();
    }
}

void RunController::abandon() {
    stop_.request_stop();
    run_.reset();
    emit state_changed();
}

void RunController::report_link_trouble(int number, const Backend& backend) {
    if (const Message trouble = backend.link_trouble(); !trouble.empty()) {
        report(number, [this, trouble](Run& /*run*/) { emit failed(trouble); });
    }
}

void RunController::report(int number, std::function<void(Run&)> step) {
    QMetaObject::invokeMethod(this, [this, number, step = std::move(step)] {
        if (run_ && run_->number == number) {
            step(*run_);
            if (run_) {
                emit state_changed();
            }
        }
    });
}

}  // namespace warpscope::gui
