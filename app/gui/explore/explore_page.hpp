// Pick one instruction, measure it, and see it against its peak.
#pragma once

#include "app/gui/explore/selection.hpp"
#include "app/gui/model/reading.hpp"
#include "app/gui/model/services.hpp"
#include "app/gui/widgets/page.hpp"

namespace warpscope::gui {

class ResultView;
class RunController;
class Sidebar;
class Workspace;

class ExplorePage : public Page {
    Q_OBJECT
public:
    ExplorePage(Workspace& workspace, RunController& controller, const KernelTexts& kernels);

    void restore(const QSettings& settings) override;
    void save(QSettings& settings) const override;
    void set_presenting(bool presenting) override;
    [[nodiscard]] std::optional<Card> card() const override;

    /// Shows what is known of exactly this probe, and measures nothing.
    void show_probe(const Probe& probe);
    /// Measures the selection, if the device is live and the user has asked for runs on change.
    void run_if_automatic();
    void run();
    [[nodiscard]] bool can_run() const;
    [[nodiscard]] Reading reading() const;
    [[nodiscard]] ResultView& view() const { return *view_; }

signals:
    void selection_changed();

private:
    void take_next_step(const Probe* probe);
    void start(const SweepPlan& plan);
    void follow_device();
    void show_selection();
    void take_update(DeviceId device, const ProbeResult& result, bool complete);
    void show_reading();
    void show_run_state();
    [[nodiscard]] bool suite_is_running() const;

    Workspace* workspace_;
    RunController* controller_;
    Selection selection_;
    RateUnit unit_;
    /// The latest run of the selection, which stands in front of the device's stored result.
    std::optional<ProbeResult> latest_;
    bool latest_running_ = false;
    std::vector<int> planned_warps_;
    Sidebar* sidebar_;
    ResultView* view_;
};

}  // namespace warpscope::gui
