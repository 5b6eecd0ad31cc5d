// Pick a question, run the experiment that answers it, and watch the answer appear.
#pragma once

#include "app/gui/experiments/experiment_session.hpp"
#include "app/gui/widgets/page.hpp"

class QCheckBox;
class QListWidget;
class QPushButton;

namespace warpscope::gui {

class ElidedLabel;
class ExperimentView;
class Pill;
class PlanBar;

class ExperimentsPage : public Page {
    Q_OBJECT
public:
    ExperimentsPage(Workspace& workspace, RunController& controller);

    void restore(const QSettings& settings) override;
    void save(QSettings& settings) const override;
    [[nodiscard]] std::optional<Card> card() const override;

    /// Shows exactly these probes, or the usual ones where they are null. Measures nothing.
    void show_experiment(ExperimentKind kind, const Probe* probe = nullptr, const Probe* partner = nullptr);
    void run();
    [[nodiscard]] const ExperimentSession& session() const { return session_; }
    [[nodiscard]] ExperimentView& view() const { return *view_; }
    /// Why the experiment on show has no trustworthy figure; empty if it has one.
    [[nodiscard]] QString problem() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_sidebar();
    QWidget* make_main_card();
    void choose(const ExperimentPlan& plan);
    void choose_kind(ExperimentKind kind);
    [[nodiscard]] bool runs_on_change() const;
    void run_if_automatic();
    void show_session();
    void show_run_state();

    Workspace* workspace_;
    ExperimentSession session_;
    /// What the user last asked for in each experiment, which a detour through another GPU does not lose.
    std::map<ExperimentKind, ExperimentPlan> wanted_;
    /// Probes named on the command line stay, even on a device that lacks them, until the user picks.
    bool as_named_ = false;
    QListWidget* list_;
    QPushButton* run_;
    QCheckBox* run_on_change_;
    ElidedLabel* question_;
    Pill* origin_;
    ElidedLabel* context_;
    Pill* audit_;
    PlanBar* bar_;
    ExperimentView* view_;
};

}  // namespace warpscope::gui
