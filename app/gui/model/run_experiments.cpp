// The part of RunController that runs an experiment.
#include <mutex>

#include "app/gui/model/run_controller.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {
namespace {

/// Holds the newest snapshot only, so that a busy GUI thread builds up no queue.
struct Mailbox {
    std::mutex mutex;
    std::optional<ExperimentResult> snapshot;
    std::optional<double> fraction;
};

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
        last = {.probe = last.probe, .status = Status::cancelled, .points = last.points};
        cut(last.points, sweeps - static_cast<int>(sweeps));
    }
    return whole;
}

/// A recording has all its data at once; a replay gives the eye time to follow it.
ExperimentResult replay_experiment(const ExperimentPlan& plan, Backend& backend,
                                   const ExperimentProgress& progress, const std::stop_token& stop) {
    constexpr int frame_milliseconds = 35;
    ExperimentResult whole = run_experiment(plan, backend, [](const auto&, auto) {}, {});
    const int frames = whole.samples.empty() ? 36 : 80;
    for (int frame = 0; frame < frames && holds_data(whole); ++frame) {
        const double fraction = 1.0 * frame / frames;
        ExperimentResult so_far = beginning_of(whole, fraction);
        if (stop.stop_requested()) {
            return so_far;
        }
        progress(so_far, fraction);
        QThread::msleep(frame_milliseconds);
    }
    return whole;
}

ExperimentResult run_or_replay(const ExperimentPlan& plan, Backend& backend,
                               const ExperimentProgress& progress, const std::stop_token& stop) try {
    if (stop.stop_requested()) {
        return {plan.kind, plan.probe, plan.partner, Status::cancelled};
    }
    return (backend.origin() == Origin::live ? run_experiment : replay_experiment)(plan, backend, progress,
                                                                                   stop);
} catch (const std::exception& error) {
    return {plan.kind, plan.probe, plan.partner, Status::failed, error.what()};
}

}  // namespace

int RunController::start_experiment(const Device& device, const ExperimentPlan& plan) {
    stop_.request_stop();
    stop_ = {};
    const int number = ++last_number_;
    run_ = Run{.number = number,
               .kind = RunKind::experiment,
               .device = device.id,
               .probes = 1,
               .probe = plan.probe.empty() ? experiment_info(plan.kind).name : plan.probe};

    const auto post = [this, number, mailbox = std::make_shared<Mailbox>()](const ExperimentResult& so_far,
                                                                            std::optional<double> fraction) {
        const std::scoped_lock posting(mailbox->mutex);
        mailbox->fraction = fraction;
        if (std::exchange(mailbox->snapshot, so_far)) {
            return;
        }
        report(number, [this, mailbox](Run& run) {
            constexpr int steps = 1000;
            std::unique_lock taking(mailbox->mutex);
            const ExperimentResult newest = std::exchange(mailbox->snapshot, std::nullopt).value();
            run.points = steps;
            run.points_done = qRound(steps * mailbox->fraction.value_or(0));
            run.endless = !mailbox->fraction;
            taking.unlock();
            emit experiment_updated(run.number, newest, false);
        });
    };
    QMetaObject::invokeMethod(&worker_, [this, number, plan, post, id = device.id, backend = device.backend,
                                         stop = stop_.get_token()] {
        const ExperimentResult result = run_or_replay(plan, *backend, post, stop);
        report_link_trouble(number, *backend);
        if (backend->origin() == Origin::live && holds_data(result)) {
            QMetaObject::invokeMethod(this, [this, id, result] { emit experiment_measured(id, result); });
        }
        report(number, [this, result](Run& run) {
            Run ended = run;
            ended.probes_done = result.status == Status::cancelled ? 0 : 1;
            ended.probes_failed = result.status == Status::cancelled || is_sound(result) ? 0 : 1;
            emit experiment_updated(ended.number, result, true);
            // Whoever heard that may have started another run.
            if (run_ && run_->number == ended.number) {
                run_.reset();
                emit state_changed();
                emit finished(ended);
            }
        });
    });
    emit state_changed();
    return number;
}

}  // namespace warpscope::gui
