// Owns the worker thread: all that can block on a GPU happens there and comes back as plain values.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include <QObject>
#include <QThread>

#include "app/gui/model/device.hpp"
#include "kernels/live_devices.hpp"

namespace warpscope {
struct ExperimentPlan;
}

namespace warpscope::gui {

enum class RunKind { sweep, suite, experiment };

struct Run {
    int number = 0;
    RunKind kind = RunKind::sweep;
    DeviceId device{};
    int probes = 0;
    int probes_done = 0;
    int probes_failed = 0;
    /// Of the probe in hand.
    std::string probe;
    int points = 0;
    int points_done = 0;
    bool stopped = false;
    /// It goes on until it is stopped, so it has no progress.
    bool endless = false;

    /// From 0 to 1.
    [[nodiscard]] double progress() const;
};

/// Signals arrive on the GUI thread. Those of a run that was replaced or abandoned are dropped, except
/// `measured` and `experiment_measured`.
class RunController : public QObject {
    Q_OBJECT
public:
    RunController();
    /// Stops the run and waits for the worker.
    ~RunController() override;

    void find_devices(std::function<LiveDevices()> find);
    /// Replaces the run in hand, if any.
    void start(RunKind kind, const Device& device, std::vector<SweepPlan> plans);
    /// The same, for an experiment. Returns the number that its updates will carry.
    int start_experiment(const Device& device, const ExperimentPlan& plan);
    /// The run ends soon after, and reports what it has.
    void stop();
    /// Stops the run and drops what it has still to report.
    void abandon();

    /// Empty when idle.
    [[nodiscard]] const std::optional<Run>& run() const { return run_; }

signals:
    void devices_found(const warpscope::LiveDevices& devices);
    /// run() has begun, moved on or ended.
    void state_changed();
    /// The probe in hand so far; `complete` once its checks are in too.
    void probe_updated(warpscope::gui::DeviceId device, const warpscope::ProbeResult& result, bool complete);
    /// A live result that is worth keeping.
    void measured(warpscope::gui::DeviceId device, const warpscope::ProbeResult& result);
    /// The newest snapshot: those that the GUI had no time for are skipped. The last is `complete`.
    void experiment_updated(int run_number, const warpscope::ExperimentResult& so_far, bool complete);
    void experiment_measured(warpscope::gui::DeviceId device, const warpscope::ExperimentResult& result);
    void failed(const warpscope::Message& why);
    void finished(const warpscope::gui::Run& run);

private:
    class Relay;
    /// Called on the worker: runs `step` on the GUI thread if run `number` is still the current one.
    void report(int number, std::function<void(Run&)> step);
    void report_link_trouble(int number, const Backend& backend);

    QThread thread_;
    QObject worker_;
    std::stop_source stop_;
    std::optional<Run> run_;
    int last_number_ = 0;
};

}  // namespace warpscope::gui
