// Owns the worker thread: all that can block on a GPU happens there and comes back as plain values.
#pragma once

#include <atomic>

#include <QObject>
#include <QThread>

#include "core/results/measure/source.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope::gui {

/// A continuous run repeats one sweep until it is stopped. It stores nothing, and nor do a dot product and a
/// launch.
enum class RunKind { sweep, suite, experiment, continuous, dot_product, launch };

/// For a live GPU only.
struct DotPlan {
    ProbeRef probe;
    DotProduct inputs;
};

using Work = std::variant<std::vector<SweepPlan>, ExperimentPlan, DotPlan, TimingPlan>;

struct Run {
    int number = 0;
    RunKind kind = RunKind::sweep;
    const Source* source = nullptr;
    /// What is being measured now.
    Message subject;
    /// An experiment counts as one.
    int probes = 1;
    int probes_done = 0;
    int probes_failed = 0;
    /// From 0 to 1. Empty for a run that goes on until it is stopped.
    std::optional<double> progress = 0;
    bool stopped = false;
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
    /// Measures on a live GPU, or replays a recording. It replaces the current run, and returns the new one's
    /// number.
    int start(RunKind kind, const Source& source, Work work);
    void start_suite(const Source& source, Suite suite) {
        start(RunKind::suite, source, suite_plans(suite, source.device()));
    }

    /// Has the kernels of sweeps that may be wanted next compiled, once the current run has ended.
    void expect(const Source& source, std::vector<SweepPlan> plans);

    /// The run ends soon after, and reports what it has.
    void stop();
    /// Stops the run, waits for what a GPU has measured so far, and reports it before returning.
    void stop_and_collect();
    /// Stops the run and drops what it has still to report.
    void abandon();

    /// Empty when idle.
    [[nodiscard]] const std::optional<Run>& run() const { return run_; }
    [[nodiscard]] bool suite_is_running() const { return run_ && run_->kind == RunKind::suite; }

signals:
    void devices_found(const warpscope::LiveDevices& devices);
    /// run() has begun, moved on or ended.
    void state_changed();
    /// The newest snapshot: those that the GUI had no time for are skipped. A suite's are empty.
    void updated(int run_number, const warpscope::ExperimentResult& so_far, bool complete);
    /// Live records that hold something to keep.
    void measured(const warpscope::Source* source, const warpscope::ProbeResult& result);
    void experiment_measured(const warpscope::Source* source, const warpscope::ExperimentResult& result);
    void timed(int run_number, const std::vector<warpscope::MeasuredTime>& times);
    /// What the records do not say, such as what ssh or the driver reported.
    void failed(const warpscope::Message& why);
    void finished(const warpscope::gui::Run& run);

private:
    class Relay;

    QThread thread_;
    QObject worker_;
    std::stop_source stop_;
    std::optional<Run> run_;
    int last_number_ = 0;
    /// Runs on a GPU that the worker has not ended, among them abandoned ones.
    std::atomic<int> live_runs_ = 0;
};

/// A page's handle on its own run.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(RunController& controller);

    /// Does nothing while a suite has the GPU.
    void start(const Source& source, Work work);
    /// Repeats the sweep on a live GPU until it is stopped. result() is the latest whole one.
    void repeat(const Source& source, const SweepPlan& plan);
    /// Abandons the run, and forgets its records.
    void clear();

    [[nodiscard]] bool can_start() const { return !controller_->suite_is_running(); }
    [[nodiscard]] bool running() const { return number_.has_value(); }
    /// So far. Empty before a run, and once another run has taken this one's place.
    [[nodiscard]] const std::optional<ExperimentResult>& result() const { return result_; }
    /// Of a TimingPlan.
    [[nodiscard]] const std::vector<MeasuredTime>& times() const { return times_; }

signals:
    void changed();

private:
    void begin(RunKind kind, const Source& source, Work work);

    RunController* controller_;
    std::optional<int> number_;
    std::optional<ExperimentResult> result_;
    std::vector<MeasuredTime> times_;
};

}  // namespace warpscope::gui
