#include "app/gui/experiments/experiments_page.hpp"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QShowEvent>

#include "app/gui/experiments/experiment_card.hpp"
#include "app/gui/experiments/experiment_list.hpp"
#include "app/gui/experiments/experiment_view.hpp"
#include "app/gui/experiments/plan_bar.hpp"
#include "app/gui/experiments/plan_choices.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/experiments/experiment_choice.hpp"

namespace warpscope::gui {

ExperimentsPage::ExperimentsPage(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      session_(workspace, controller),
      list_(make_experiment_list()),
      run_(make_button("run_experiment", {}, "primary")),
      run_on_change_(new Switch(tr("Run when the selection changes"))),
      question_(new ElidedLabel("title")),
      origin_(new Pill),
      context_(new ElidedLabel("note")),
      audit_(new Pill),
      bar_(new PlanBar),
      view_(new ExperimentView) {
    setObjectName("experiments");
    setWindowTitle(tr("Experiments"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gutter);
    row->addWidget(make_sidebar());
    row->addWidget(make_main_card(), 1);

    connect(list_, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0 && static_cast<ExperimentKind>(index) != session_.plan().kind) {
            as_named_ = false;
            choose_kind(static_cast<ExperimentKind>(index));
            run_if_automatic();
        }
    });
    connect(bar_, &PlanBar::plan_picked, this, [this](const ExperimentPlan& plan) {
        const bool other_ratios = plan.ratios != session_.plan().ratios && !plan.ratios.empty();
        const bool was_running = session_.running();
        as_named_ = false;
        choose(wanted_[plan.kind] = plan);
        // What is stored was measured at other ratios, and a run that was going should go on.
        if ((other_ratios || was_running) && runs_on_change()) {
            session_.run();
        }
        run_if_automatic();
    });
    connect(bar_, &PlanBar::end_point_picked, this, &ExperimentsPage::show_session);
    connect(run_, &QPushButton::clicked, this, [this] { session_.running() ? session_.stop() : run(); });
    connect(&session_, &ExperimentSession::changed, this, &ExperimentsPage::show_session);
    connect(&controller, &RunController::state_changed, this, &ExperimentsPage::show_run_state);
    connect(&workspace, &Workspace::current_changed, this, [this] {
        // A file of one experiment was opened to see that experiment.
        const ResultSet& held = workspace_->current().results;
        const bool only_one = workspace_->current().origin() == Origin::recorded && held.results.empty() &&
                              held.experiments.size() == 1;
        choose_kind(only_one && !as_named_ ? held.experiments.front().kind : session_.plan().kind);
        run_if_automatic();
    });
    choose_kind(ExperimentKind::shapes);
}

QWidget* ExperimentsPage::make_sidebar() {
    run_on_change_->setObjectName("run_experiment_on_change");
    run_on_change_->setChecked(true);
    run_on_change_->setFocusPolicy(Qt::TabFocus);
    QFrame* sidebar = make_card();
    sidebar->setObjectName("sidebar");
    Picker* device = make_device_picker("experiment_device", *workspace_);
    QLabel* label = make_label("label", tr("&Device"));
    label->setBuddy(device);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(4);
    column->addWidget(label);
    column->addWidget(device);
    column->addSpacing(6);
    column->addWidget(list_, 1);
    column->addWidget(run_);
    column->addWidget(run_on_change_);
    return sidebar;
}

QWidget* ExperimentsPage::make_main_card() {
    question_->setObjectName("question");
    origin_->setObjectName("experiment_origin");
    audit_->setObjectName("experiment_audit");
    QFrame* card = make_card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(18, 12, 16, 12);
    column->setSpacing(4);
    column->addWidget(question_);
    auto* provenance = new QHBoxLayout;
    column->addLayout(provenance);
    provenance->setSpacing(8);
    provenance->addWidget(origin_);
    provenance->addWidget(context_, 1);
    provenance->addWidget(audit_);
    column->addWidget(bar_);
    column->addSpacing(6);
    column->addWidget(view_, 1);
    return card;
}

void ExperimentsPage::restore(const QSettings& settings) {
    run_on_change_->setChecked(settings.value("run_on_change", true).toBool());
    choose_kind(
        static_cast<ExperimentKind>(std::clamp(settings.value("kind").toInt(), 0, list_->count() - 1)));
}

void ExperimentsPage::save(QSettings& settings) const {
    settings.setValue("run_on_change", run_on_change_->isChecked());
    settings.setValue("kind", static_cast<int>(session_.plan().kind));
}

std::optional<Card> ExperimentsPage::card() const {
    return experiment_card(view_->figure(), session_.device());
}

void ExperimentsPage::show_experiment(ExperimentKind kind, const Probe* probe, const Probe* partner) {
    as_named_ = kind != ExperimentKind::data_types && (probe != nullptr || partner != nullptr);
    if (as_named_) {
        ExperimentPlan& plan = wanted_[kind] = default_experiment(kind, workspace_->current().info().cc);
        plan.probe = probe != nullptr ? probe->id : plan.probe;
        plan.partner = partner != nullptr && kind == ExperimentKind::co_issue ? partner->id : plan.partner;
    }
    choose_kind(kind);
}

void ExperimentsPage::run() {
    if (bar_->commit_ratios()) {
        session_.run();
    }
}

QString ExperimentsPage::problem() const {
    if (const Remark remark = experiment_remark(view_->figure()); remark.tone == Tone::bad) {
        return remark.text;
    }
    const bool shows_peaks =
        session_.device().origin() == Origin::theory && has_peaks_to_draw(view_->figure());
    return shows_peaks ? QString() : translated(session_.availability().reason);
}

void ExperimentsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        bar_->show_plan(session_.plan(), session_.device());
        run_if_automatic();
    }
}

void ExperimentsPage::choose_kind(ExperimentKind kind) {
    const Device& device = workspace_->current();
    const ExperimentPlan wanted =
        wanted_.contains(kind) ? wanted_[kind] : default_experiment(kind, device.info().cc);
    choose(as_named_ ? wanted : plan_suited_to(wanted, device));
}

void ExperimentsPage::choose(const ExperimentPlan& plan) {
    session_.choose(workspace_->current().id, plan);
    list_->setCurrentRow(static_cast<int>(plan.kind));
    // Listing the probes tries each of them, which can wait until the page is seen.
    if (isVisible()) {
        bar_->show_plan(plan, session_.device());
    }
}

bool ExperimentsPage::runs_on_change() const {
    return isVisible() && run_on_change_->isChecked() && session_.device().origin() == Origin::live;
}

void ExperimentsPage::run_if_automatic() {
    // A sustained run heats the GPU for seconds, so it waits to be asked.
    if (runs_on_change() && !session_.running() && !holds_data(session_.result()) &&
        session_.plan().kind != ExperimentKind::sustained) {
        session_.run();
    }
}

void ExperimentsPage::show_session() {
    const Device& device = session_.device();
    question_->show_text(translated(experiment_info(session_.plan().kind).question));
    origin_->show_text(origin_text(device), origin_tone(device.origin()));
    context_->show_text(device_summary(device.info()));
    const Proof audit = audit_proof(session_.result());
    audit_->show_text(tr("%1: %2").arg(audit.name, audit.verdict), audit.tone);
    audit_->setToolTip(plain_tooltip(audit.evidence));
    audit_->setVisible(!audit.verdict.isEmpty());
    bar_->show_end_points(session_.result());
    ExperimentFigure figure = figure_of(session_);
    figure.end_point = bar_->end_point();
    view_->show_figure(std::move(figure));
    show_run_state();
}

void ExperimentsPage::show_run_state() {
    const Origin origin = session_.device().origin();
    const std::array idle_texts{tr("Run"), tr("Replay the recording"), tr("Theory only: nothing to run")};
    run_->setText(session_.running() ? tr("Stop") : idle_texts.at(static_cast<int>(origin)));
    run_->setToolTip(session_.running() ? tr("Esc") : tr("Ctrl+R"));
    run_->setEnabled(session_.running() || session_.can_run());
    run_on_change_->setVisible(origin == Origin::live);
}

}  // namespace warpscope::gui
