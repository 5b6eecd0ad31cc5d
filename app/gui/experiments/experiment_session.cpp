#include "app/gui/experiments/experiment_session.hpp"

#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "core/experiments/experiment_choice.hpp"

namespace warpscope::gui {
namespace {

ExperimentResult nothing_yet(const ExperimentPlan& plan) {
    return {plan.kind, plan.probe, plan.partner, Status::cancelled};
}

}  // namespace

ExperimentSession::ExperimentSession(Workspace& workspace, RunController& controller, QObject* parent)
    : QObject(parent),
      workspace_(&workspace),
      controller_(&controller),
      device_(workspace.current().id),
      result_(nothing_yet(plan_)),
      availability_{.available = false} {
    connect(&controller, &RunController::experiment_updated, this,
            [this](int number, const ExperimentResult& so_far, bool complete) {
                if (number == run_number_) {
                    result_ = so_far;
                    run_number_ = complete ? std::nullopt : run_number_;
                    emit changed();
                }
            });
    connect(&controller, &RunController::state_changed, this, [this] {
        if (running() && (!controller_->run() || controller_->run()->number != run_number_)) {
            // Another run took its place, so the rest will never come.
            run_number_.reset();
            take_up_stored();
        }
    });
    connect(&workspace, &Workspace::experiment_stored, this,
            [this](DeviceId id, const ExperimentResult& kept) {
                if (id == device_ && !running() && same_subject(kept, result_)) {
                    take_up_stored();
                }
            });
}

void ExperimentSession::choose(DeviceId device, ExperimentPlan plan) {
    if (std::exchange(run_number_, std::nullopt)) {
        controller_->abandon();
    }
    device_ = device;
    plan_ = std::move(plan);
    availability_ = experiment_availability(plan_, *this->device().backend);
    take_up_stored();
}

void ExperimentSession::run() {
    if (can_run()) {
        run_number_.reset();
        run_number_ = controller_->start_experiment(device(), plan_);
        result_ = nothing_yet(plan_);
        emit changed();
    }
}

void ExperimentSession::stop() {
    if (running()) {
        controller_->stop();
    }
}

const Device& ExperimentSession::device() const {
    return workspace_->device(device_);
}

bool ExperimentSession::can_run() const {
    return availability_.available && !(controller_->run() && controller_->run()->kind == RunKind::suite);
}

void ExperimentSession::take_up_stored() {
    if (device().origin() == Origin::recorded && availability_.available) {
        // A recording answers at once, from the experiment or else from its sweeps.
        result_ = run_experiment(plan_, *device().backend, [](const auto&, auto) {}, {});
    } else {
        const ExperimentResult* stored = find_experiment(device().results.experiments, plan_);
        result_ = stored != nullptr ? *stored : nothing_yet(plan_);
    }
    emit changed();
}

}  // namespace warpscope::gui
