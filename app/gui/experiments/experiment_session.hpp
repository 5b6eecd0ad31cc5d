// One experiment on one device, for a page to show: what is known of it, and running it.
#pragma once

#include <QObject>

#include "app/gui/model/device.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {

class RunController;
class Workspace;

class ExperimentSession : public QObject {
    Q_OBJECT
public:
    ExperimentSession(Workspace& workspace, RunController& controller, QObject* parent = nullptr);

    /// Drops its own run, if any, and takes up what the device already holds. Measures nothing.
    void choose(DeviceId device, ExperimentPlan plan);
    /// Measures on a live GPU, or replays a recording. Does nothing unless can_run().
    void run();
    /// Stops its own run, which keeps what it has.
    void stop();

    [[nodiscard]] const Device& device() const;
    [[nodiscard]] const ExperimentPlan& plan() const { return plan_; }
    /// Always of the plan's kind and probes; holds_data() tells whether there is anything in it.
    [[nodiscard]] const ExperimentResult& result() const { return result_; }
    [[nodiscard]] const Availability& availability() const { return availability_; }
    [[nodiscard]] bool running() const { return run_number_.has_value(); }
    /// False also while a suite has the GPU.
    [[nodiscard]] bool can_run() const;

signals:
    /// The result has changed, or the run has begun or ended.
    void changed();

private:
    void take_up_stored();

    Workspace* workspace_;
    RunController* controller_;
    DeviceId device_;
    ExperimentPlan plan_;
    ExperimentResult result_;
    Availability availability_;
    std::optional<int> run_number_;
};

}  // namespace warpscope::gui
