// Pick a question, run the experiment that answers it, and watch the answer appear.
#pragma once

#include <QListWidget>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/estimate_job.hpp"
#include "app/gui/pages/experiments/plan_bar.hpp"
#include "app/gui/pages/experiments/product_view.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

class ExperimentsPage : public Page {
    Q_OBJECT

public:
    ExperimentsPage(Workspace& workspace, RunController& controller, const SnippetCompiler& compile);

    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;
    [[nodiscard]] QVariantMap settings() const override;
    void restore(const QVariantMap& stored) override;
    void run() override;
    [[nodiscard]] bool can_run() const override {
        return shows_product_ ? product_->can_measure() : session_.can_run();
    }
    [[nodiscard]] std::optional<Card> card() const override {
        return shows_product_ ? product_->card() : experiment_card(session_);
    }
    [[nodiscard]] Message problem() const override;

    /// Shows exactly these probes, or the usual ones where they are null. Measures nothing.
    void show_experiment(const Experiment& experiment, const ProbeRef& probe = {},
                         const ProbeRef& partner = {});
    /// The matrix product stands in the place of Roofline, which shows only where it is named or opened.
    void show_product(bool shown = true);
    [[nodiscard]] const ExperimentSession& session() const { return session_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(const ExperimentPlan& plan);
    void choose_kind(const Experiment& experiment);
    void take_plan(const ExperimentPlan& plan);
    void follow_source();
    [[nodiscard]] const Experiment& experiment() const { return *find_experiment(session_.plan().kind); }
    [[nodiscard]] bool runs_on_change() const {
        return isVisible() && !shows_product_ && run_on_change_->isChecked() && session_.source().backend;
    }

    /// Another GPU's recording that holds this experiment, or null.
    [[nodiscard]] const Source* other_recording() const;
    void run_if_automatic();
    void show_session();
    void draw_session();
    void show_run_state();

    Workspace* workspace_;
    ExperimentSession session_;
    /// What the user last asked for in each experiment, which a detour through another GPU does not lose.
    std::map<std::string, ExperimentPlan> wanted_;
    /// Probes named on the command line stay, even on a GPU that lacks them, until the user picks.
    bool as_named_ = false;
    bool shows_product_ = false;
    QListWidget* list_;
    QPushButton* run_;
    Switch* run_on_change_;
    ElidedLabel* question_;
    SourceLine* source_;
    Pill* count_;
    PlanBar* bar_;
    ChartView* chart_;
    QPushButton* see_recording_;
    Banner* conclusion_;
    QFrame* content_;
    ProductView* product_;
    EstimateJob estimates_;
};

}  // namespace warpscope::gui
