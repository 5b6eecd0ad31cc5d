#include "app/gui/model/run_controller.hpp"

#include <mutex>
#include <utility>

#include <QCoreApplication>

#include "core/base/platform/pause.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/running.hpp"
#include "core/studies/report/report.hpp"

namespace warpscope::gui {
namespace {

/// What a run of `whole` had measured at this fraction of its way.
ExperimentResult beginning_of(ExperimentResult whole, double fraction) {
    const auto cut = [](auto& items, double part) {
        items.resize(static_cast<std::size_t>(part * static_cast<double>(items.size())));
    };
    whole.status = Status::cancelled;
    cut(whole.mixes, fraction);
    if (!whole.samples.empty()) {
        cut(whole.samples, fraction);
    } else if (!whole.results.empty()) {
        const double sweeps = fraction * static_cast<double>(whole.results.size());
        whole.results.resize(static_cast<std::size_t>(sweeps) + 1);
        ProbeResult& last = whole.results.back();
        last = {.probe = last.probe,
                .status = Status::cancelled,
                .operands = last.operands,
                .points = last.points};
        cut(last.points, sweeps - static_cast<int>(sweeps));
    }
    return whole;
}

ExperimentResult recorded_work(const Work& work, const Source& source) {
    if (const auto* plan = std::get_if<ExperimentPlan>(&work)) {
        return stored_experiment(*plan, source);
    }
    ExperimentResult sweeps;
    for (const SweepPlan& plan : std::get<std::vector<SweepPlan>>(work)) {
        if (const ProbeResult* result = source.stored_result(*plan.probe)) {
            sweeps.results.push_back(*result);
        }
    }
    return sweeps;
}

}  // namespace

/// Lives on the worker thread, and hands what happens there to the GUI thread.
class RunController::Relay {
public:
    Relay(RunController& controller, const Run& run, std::stop_token stop)
        : controller_(&controller), run_(run), stop_(std::move(stop)) {}

    /// A recording has all its data at once; a replay gives the eye time to follow it.
    void replay(const ExperimentResult& whole) {
        constexpr int frame_milliseconds = 35;
        const int frames = whole.samples.empty() ? 34 : 80;
        for (int frame = 0; frame < frames; ++frame) {
            const ExperimentResult so_far = beginning_of(whole, 1.0 * frame / frames);
            if (stop_.stop_requested()) {
                return finish(so_far);
            }
            post({so_far, 1.0 * frame / frames});
            QThread::msleep(frame_milliseconds);
        }
        finish(whole);
    }

    void measure(const Work& work, Backend& backend) {
        const auto listener = [this](const RunProgress& progress) {
            if (run_.kind == RunKind::continuous) {
                // After the first pass, the check against the SASS is known, and a pass is shown only with
                // it.
                if (progress.so_far.results.back().status == Status::measured &&
                    (progress.sweep_ended || !has_passed_)) {
                    post({progress.so_far});
                    has_passed_ |= progress.sweep_ended;
                }
                return;
            }
            if (progress.sweep_ended && run_.kind != RunKind::experiment) {
                keep(progress.so_far.results.back());
            }
            post(progress);
        };
        const auto* plan = std::get_if<ExperimentPlan>(&work);
        ExperimentResult result =
            plan != nullptr ? plan->empty_result() : ExperimentResult{.status = Status::cancelled};
        try {
            if (plan != nullptr && !stop_.stop_requested()) {
                result = run_experiment(*plan, backend, listener, stop_);
            } else if (const auto* dot = std::get_if<DotPlan>(&work)) {
                Recorder(backend, result, listener, stop_).dot(*dot->probe, {dot->inputs});
                result.status = result.dots.empty() ? Status::cancelled : Status::measured;
            } else if (const auto* launches = std::get_if<TimingPlan>(&work)) {
                const std::vector<MeasuredTime> times = backend.time(*launches, stop_);
                result.status = times.empty() ? Status::cancelled : Status::measured;
                while_current([number = run_.number, times](RunController& controller) {
                    emit controller.timed(number, times);
                });
            } else if (run_.kind == RunKind::continuous) {
                repeat(std::get<std::vector<SweepPlan>>(work), backend, listener, result);
            } else if (!stop_.stop_requested()) {
                Recorder(backend, result, listener, stop_).sweep(std::get<std::vector<SweepPlan>>(work));
                result.status = stop_.stop_requested() ? Status::cancelled : Status::measured;
            }
        } catch (const std::exception& failure) {
            result.status = Status::failed;
            result.reason = reason_of(failure);
        }
        const Message detail = take_private_details(result);
        // The offer of a restart tells of a GPU fault.
        const Message why = backend.needs_restart()             ? Message()
                            : detail.empty() && plan == nullptr ? result.reason.message()
                                                                : detail;
        if (!why.empty()) {
            while_current([why](RunController& controller) { emit controller.failed(why); });
        }
        if (plan != nullptr && holds_data(result)) {
            QMetaObject::invokeMethod(controller_, [controller = controller_, source = run_.source, result] {
                emit controller->experiment_measured(source, result);
            });
        }
        finish(result);
    }

private:
    /// Holds the newest snapshot only, so that a busy GUI thread builds up no queue.
    struct Mailbox {
        std::mutex mutex;
        std::optional<std::pair<Run, ExperimentResult>> newest;
    };

    /// Leaves the latest whole sweep in `latest`, or one that failed.
    void repeat(const std::vector<SweepPlan>& plans, Backend& backend, const Recorder::Listener& listener,
                ExperimentResult& latest) {
        // The GPU also draws the desktop, so it is left alone for most of the time.
        constexpr std::chrono::milliseconds pause{40};
        while (!stop_.stop_requested()) {
            ExperimentResult pass;
            Recorder(backend, pass, listener, stop_).sweep(plans);
            if (pass.results.empty() || pass.results.back().status == Status::cancelled) {
                return;
            }
            if (latest = std::move(pass); latest.results.back().status != Status::measured) {
                return;
            }
            pause_until(std::chrono::steady_clock::now() + pause, stop_);
        }
    }

    void while_current(std::function<void(RunController&)> step) const {
        QMetaObject::invokeMethod(controller_,
                                  [controller = controller_, number = run_.number, step = std::move(step)] {
                                      if (controller->run_ && controller->run_->number == number) {
                                          step(*controller);
                                      }
                                  });
    }

    void keep(const ProbeResult& result) {
        run_.probes_done += result.status == Status::cancelled ? 0 : 1;
        run_.probes_failed += result.status == Status::failed || !result.valid ? 1 : 0;
        ExperimentResult shareable{.results = {result}};
        take_private_details(shareable);
        if (result.status != Status::cancelled || !result.points.empty()) {
            QMetaObject::invokeMethod(
                controller_, [controller = controller_, source = run_.source,
                              kept = shareable.results.front()] { emit controller->measured(source, kept); });
        }
    }

    void post(const RunProgress& progress) {
        run_.progress = progress.fraction;
        run_.subject = run_.kind == RunKind::experiment || progress.so_far.results.empty()
                           ? run_.subject
                           : progress.so_far.results.back().probe->id;
        ExperimentResult snapshot = run_.kind == RunKind::suite ? ExperimentResult() : progress.so_far;
        take_private_details(snapshot);
        if (const std::scoped_lock posting(mailbox_->mutex);
            std::exchange(mailbox_->newest, std::pair(run_, std::move(snapshot)))) {
            return;
        }
        while_current([mailbox = mailbox_](RunController& controller) {
            std::unique_lock taking(mailbox->mutex);
            auto [run, so_far] = std::exchange(mailbox->newest, std::nullopt).value();
            taking.unlock();
            run.stopped = controller.run_->stopped;
            controller.run_ = run;
            emit controller.updated(run.number, so_far, false);
            emit controller.state_changed();
        });
    }

    void finish(const ExperimentResult& result) {
        if (run_.kind == RunKind::experiment || run_.probes_done == 0) {
            run_.probes_done = result.status == Status::cancelled ? 0 : 1;
            run_.probes_failed = result.status == Status::cancelled || is_sound(result) ? 0 : 1;
        }
        while_current([ended = run_, result](RunController& controller) mutable {
            ended.stopped = controller.run_->stopped;
            emit controller.updated(ended.number, result, true);
            // Whoever heard that may have started another run.
            if (controller.run_ && controller.run_->number == ended.number) {
                controller.run_.reset();
                emit controller.state_changed();
                emit controller.finished(ended);
            }
        });
    }

    RunController* controller_;
    Run run_;
    std::stop_token stop_;
    bool has_passed_ = false;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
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

int RunController::start(RunKind kind, const Source& source, Work work) {
    stop_.request_stop();
    stop_ = {};
    run_ = {++last_number_, kind, &source};
    if (const auto* sweeps = std::get_if<std::vector<SweepPlan>>(&work)) {
        run_->probes = static_cast<int>(sweeps->size());
        run_->subject = sweeps->empty() ? "" : sweeps->front().probe->id;
    } else if (const auto* dot = std::get_if<DotPlan>(&work)) {
        run_->subject = dot->probe->id;
        run_->progress.reset();
    } else if (const auto* timing = std::get_if<TimingPlan>(&work)) {
        run_->subject = timing->products.empty() ? Message::tr("your kernel") : Message("cuBLAS");
        run_->progress.reset();
    } else {
        run_->subject = experiment_heading(std::get<ExperimentPlan>(work).empty_result());
    }
    const ExperimentResult recorded = source.backend ? ExperimentResult() : recorded_work(work, source);
    live_runs_ += source.backend ? 1 : 0;
    QMetaObject::invokeMethod(&worker_,
                              [this, relay = Relay(*this, *run_, stop_.get_token()), backend = source.backend,
                               work = std::move(work), recorded]() mutable {
                                  backend ? relay.measure(work, *backend) : relay.replay(recorded);
                                  live_runs_ -= backend ? 1 : 0;
                              });
    emit state_changed();
    return last_number_;
}

void RunController::expect(const Source& source, std::vector<SweepPlan> plans) {
    QMetaObject::invokeMethod(&worker_, [backend = source.backend, plans = std::move(plans)] {
        try {
            if (backend && !backend->needs_restart()) {
                backend->expect(plans);
            }
        } catch (const std::exception&) {
            // The run that needs these kernels will give the reason.
        }
    });
}

void RunController::stop() {
    if (run_ && stop_.request_stop()) {
        run_->stopped = true;
        emit state_changed();
    }
}

void RunController::stop_and_collect() {
    stop();
    if (live_runs_ > 0) {
        QMetaObject::invokeMethod(
            &worker_, [] {}, Qt::BlockingQueuedConnection);
    }
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void RunController::abandon() {
    stop_.request_stop();
    run_.reset();
    emit state_changed();
}

Job::Job(RunController& controller) : controller_(&controller) {
    connect(&controller, &RunController::updated, this,
            [this](int run_number, const ExperimentResult& so_far, bool complete) {
                if (run_number == number_) {
                    result_ = so_far;
                    number_ = complete ? std::nullopt : number_;
                    emit changed();
                }
            });
    connect(&controller, &RunController::timed, this,
            [this](int run_number, const std::vector<MeasuredTime>& times) {
                times_ = run_number == number_ ? times : times_;
            });
    connect(&controller, &RunController::state_changed, this, [this] {
        if (running() && (!controller_->run() || controller_->run()->number != number_)) {
            number_.reset();
            result_.reset();
            emit changed();
        }
    });
}

void Job::start(const Source& source, Work work) {
    const RunKind kind =
        std::array{RunKind::sweep, RunKind::experiment, RunKind::dot_product, RunKind::launch}.at(
            work.index());
    begin(kind, source, std::move(work));
}

void Job::repeat(const Source& source, const SweepPlan& plan) {
    begin(RunKind::continuous, source, std::vector{plan});
}

void Job::begin(RunKind kind, const Source& source, Work work) {
    if (can_start()) {
        const auto* plan = std::get_if<ExperimentPlan>(&work);

        result_ = plan != nullptr ? plan->empty_result() : ExperimentResult{.status = Status::cancelled};
        times_.clear();
        number_.reset();
        number_ = controller_->start(kind, source, std::move(work));
        emit changed();
    }
}

void Job::clear() {
    result_.reset();
    times_.clear();
    if (std::exchange(number_, std::nullopt)) {
        controller_->abandon();
    }
}

}  // namespace warpscope::gui
