// Keeps simulations off the GUI thread. They have a pool of their own, so they never disturb a measurement.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include <QDeadlineTimer>
#include <QLabel>
#include <QPointer>
#include <QTimer>

#include "core/results/measure/deferred_estimates.hpp"

namespace warpscope::gui {

/// A view's handle on the estimates that it waits for. Each request replaces the one before, whose answer is
/// dropped. Every function that it is given is called on the GUI thread, except start()'s `work`.
class EstimateJob : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    /// A `view` that is on the screen keeps what it shows during a brief wait, and is otherwise covered.
    explicit EstimateJob(QWidget* view = nullptr);
    ~EstimateJob() override;

    /// Rehearses `ask` to learn which estimates it needs, has those made, and calls `use` once they are all
    /// there, which may be at once. The last rehearsal comes right before `use`, and saw every estimate. An
    /// exception from `ask` is ignored.
    void when_ready(Step ask, Step use);
    /// The same, but `draw` goes without any further estimate that it asks for, and is repeated as those
    /// come. So a measurement need not wait for the estimate beside it.
    void redraw(Step ask, Step draw);

    /// Calls `work(stop_token)` on the pool, and then `done` with what it returned. It must not throw.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        start_erased([work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Step {
            return [done, value = work(stop)] { done(value); };
        });
    }

    void cancel();
    [[nodiscard]] bool running() const { return is_running_; }
    /// Whether the view still shows what it did before the request.
    [[nodiscard]] bool holds_view() const { return holds_view_; }

    /// For a command that cannot go on without its answer, such as an export: returns `make()` once the
    /// estimates that it needs are there. Meanwhile the window is drawn, but takes no input.
    template <typename Make>
    static auto result_of(const Make& make) {
        std::optional<decltype(make())> value;
        EstimateJob job;
        job.when_ready(
            [&] {
                value.reset();
                value.emplace(make());
            },
            [] {});
        while (job.running()) {
            handle_events();
        }
        return value ? std::move(*value) : make();
    }

    /// Waits in the same way until every view has its estimates.
    static void wait_for_all();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Request {
        Step ask;
        Step use;
        bool repeats = false;
        std::chrono::milliseconds partial_wait{};
    };

    static void handle_events();
    void cover_view();
    void attempt(const Request& request);
    void make(const DeferredEstimates::Tasks& tasks, QDeadlineTimer deadline);
    void start_erased(std::function<Step(const std::stop_token&)> work);
    void set_running(bool running, bool holds_view);

    QPointer<QWidget> view_;
    QPointer<QLabel> cover_;
    QTimer patience_;
    bool is_running_ = false;
    bool holds_view_ = false;
    bool has_been_seen_ = false;
    /// Counts the requests.
    int number_ = 0;
    std::stop_source stop_;
    /// What to attempt again once the tasks on the pool have ended, of which there is one batch at a time.
    std::optional<Request> waiting_;
    bool has_batch_ = false;
};

}  // namespace warpscope::gui
