#include "app/gui/pages/experiments/experiments_page.hpp"

#include "app/gui/pages/experiments/experiment_list.hpp"
#include "app/gui/pages/experiments/plan_choices.hpp"
#include "app/gui/text/text.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {

ExperimentsPage::ExperimentsPage(Workspace& workspace, RunController& controller,
                                 const SnippetCompiler& compile)
    : workspace_(&workspace),
      session_(workspace.current(), controller, compile),
      list_(make_experiment_list()),
      run_(make_button("run_experiment", {}, "primary")),
      run_on_change_(new Switch("run_experiment_on_change", tr("Run when the selection changes"), true)),
      question_(new ElidedLabel("title")),
      source_(new SourceLine("experiment_origin")),
      count_(new Pill),
      bar_(new PlanBar),
      chart_(new ChartView("experiment_chart")),
      see_recording_(make_button("see_recording", {})),
      conclusion_(new Banner("conclusion", Banner::Closable::no)),
      content_(make_card(make_column(
          {question_,
           make_row({{source_, 1}, count_}),
           bar_,
           {make_column({{chart_, 1}, make_row({free_space(1), see_recording_, free_space(1)}), conclusion_},
                        8, {0, 6, 0, 0}),
            1}},
          4, {18, 12, 16, 12}))),
      product_(new ProductView(workspace, controller)),
      estimates_(content_) {
    setObjectName("experiments");
    setWindowTitle(tr("Experiments"));
    question_->setObjectName("question");
    count_->setObjectName("experiment_audit");
    QFrame* sidebar = make_card(make_column({{list_, 1}, run_, run_on_change_}, 4, {8, 8, 8, 8}));
    sidebar->setObjectName("sidebar");
    setLayout(make_row({sidebar, {content_, 1}, {product_, 1}}, gutter));
    product_->hide();
    connect(product_, &ProductView::run_state_changed, this, &Page::run_state_changed);
    connect(list_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { show_product(index.row() == product_row()); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0 && (shows_product_ || &all_experiments()[index] != &experiment())) {
            show_product(index == product_row());
            if (shows_product_) {
                return;
            }
            as_named_ = false;
            choose_kind(all_experiments()[index]);
            run_if_automatic();
        }
    });
    connect(bar_, &PlanBar::plan_picked, this, &ExperimentsPage::take_plan);
    connect(
        bar_, &PlanBar::point_picked, this, [this](const std::string& key, const std::vector<int>& point) {
            session_.set(key, point);
            // A size that was typed is kept when the instruction or the GPU changes.
            wanted_.try_emplace(session_.plan().kind, session_.plan()).first->second.settings[key] = point;
            show_session();
        });
    connect(run_, &QPushButton::clicked, this,
            [this, &controller] { session_.job().running() ? controller.stop() : run(); });
    connect(see_recording_, &QPushButton::clicked, this, [this] {
        as_named_ = false;
        if (const Source* recording = other_recording()) {
            workspace_->set_current(recording);
        }
    });
    connect(&session_.job(), &Job::changed, this, &ExperimentsPage::show_session);
    connect(&workspace, &Workspace::experiment_stored, this,
            [this](const Source* source, const ExperimentResult& kept) {
                if (source == &session_.source() && !session_.job().running() &&
                    same_subject(kept, session_.plan())) {
                    choose(ExperimentPlan(session_.plan()));
                }
            });
    connect(&controller, &RunController::state_changed, this, &ExperimentsPage::show_run_state);
    connect(&workspace, &Workspace::current_changed, this, &ExperimentsPage::follow_source);
    choose_kind(all_experiments().front());
}

QVariantMap ExperimentsPage::settings() const {
    return {{"run_on_change", run_on_change_->isChecked()},
            {"kind", shows_product_ ? ProductView::key : qt(session_.plan().kind)},
            {"product", product_->state()}};
}

void ExperimentsPage::restore(const QVariantMap& stored) {
    run_on_change_->setChecked(stored.value("run_on_change", true).toBool());
    if (const Experiment* kind = find_experiment(stored["kind"].toString().toStdString())) {
        choose_kind(*kind);
    }
    product_->show_state(stored["product"].toMap());
    show_product(stored["kind"] == ProductView::key);
}

QVariantMap ExperimentsPage::view() const {
    if (shows_product_) {
        QVariantMap state = product_->state();
        state["experiment"] = ProductView::key;
        return state;
    }
    const ExperimentPlan& plan = session_.plan();
    QVariantMap state{
        {"experiment", qt(plan.kind)}, {"probe", qt(plan.probe.id())}, {"partner", qt(plan.partner.id())}};
    for (const auto& [key, values] : plan.settings) {
        state[qt(key)] = QVariantList(values.begin(), values.end());
    }
    return state;
}

void ExperimentsPage::show_view(const QVariantMap& state, const Gpus& /*gpus*/) {
    show_product(state["experiment"] == ProductView::key);
    if (shows_product_) {
        return product_->show_state(state);
    }
    const Experiment* named = find_experiment(state["experiment"].toString().toStdString());
    if (named == nullptr) {
        return;
    }
    ExperimentPlan plan{named->key, probe_in(state, "probe"), probe_in(state, "partner")};
    // A snippet is not in the catalog, and comes with its results.
    for (const ExperimentResult& run : workspace_->current().results.experiments) {
        if (run.kind == plan.kind && qt(run.probe.id()) == state["probe"].toString() &&
            qt(run.partner.id()) == state["partner"].toString()) {
            plan.probe = run.probe;
            plan.partner = run.partner;
        }
    }
    if ((plan.probe ? 1 : 0) != std::min(1, named->instructions) ||
        (plan.partner ? 1 : 0) != named->instructions / 2) {
        return choose_kind(*named);
    }
    for (const Parameter& parameter : named->parameters) {
        std::vector<int> values;
        std::ranges::transform(state[qt(parameter.key)].toList(), std::back_inserter(values),
                               [](const QVariant& one) { return one.toInt(); });
        const bool is_size = parameter.type == ParameterType::dimensions;
        const auto is_allowed = [&](int value) {
            return value >= (is_size ? 1 : 0) && (!is_size || value <= parameter.highest);
        };
        // The other kinds say how to measure, which the results already tell.
        if (parameter.type >= ParameterType::point && !values.empty() &&
            std::ranges::all_of(values, is_allowed) &&
            (!is_size || values.size() == parameter.choices.size())) {
            plan.settings[parameter.key] = values;
        }
    }
    as_named_ = false;
    choose(wanted_[plan.kind] = plan);
}

void ExperimentsPage::run() {
    if (shows_product_) {
        product_->measure();
    } else if (bar_->commit_lists()) {
        session_.run();
    }
}

Message ExperimentsPage::problem() const {
    if (shows_product_) {
        return product_->problem();
    }
    const Analysis analysis = session_.analysis();
    return analysis.conclusion.tone == Tone::bad || analysis.conclusion.kind == "unsupported"
               ? analysis.conclusion.sentence
               : session_.why_unavailable().message();
}

void ExperimentsPage::show_experiment(const Experiment& experiment, const ProbeRef& probe,
                                      const ProbeRef& partner) {
    show_product(false);
    as_named_ = experiment.instructions > 0 && (probe || partner);
    if (as_named_) {
        ExperimentPlan& plan = wanted_[experiment.key] =
            default_plan(experiment, workspace_->current().device().cc);
        plan.probe = probe ? probe : plan.probe;
        plan.partner = partner ? partner : plan.partner;
    }
    choose_kind(experiment);
}

void ExperimentsPage::show_product(bool shown) {
    shows_product_ = shown;
    content_->setVisible(!shown);
    product_->setVisible(shown);
    if (shown) {
        list_->setCurrentRow(product_row());
    }
    show_run_state();
}

void ExperimentsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        bar_->show_plan(session_.plan(), session_.source());
        show_session();
        run_if_automatic();
    }
}

void ExperimentsPage::choose_kind(const Experiment& experiment) {
    const Source& source = workspace_->current();
    const ExperimentPlan wanted = wanted_.contains(experiment.key)
                                      ? wanted_[experiment.key]
                                      : default_plan(experiment, source.device().cc);
    choose(as_named_ ? wanted : plan_suited_to(wanted, source));
}

void ExperimentsPage::choose(const ExperimentPlan& plan) {
    session_.choose(workspace_->current(), plan);
    if (!shows_product_) {
        list_->setCurrentRow(static_cast<int>(&experiment() - all_experiments().data()));
    }
    chart_->reset_zoom();
    // Listing the probes tries each of them, which can wait until the page is seen.
    if (isVisible()) {
        bar_->show_plan(plan, session_.source());
    }
    show_session();
}

void ExperimentsPage::take_plan(const ExperimentPlan& plan) {
    // What is stored was measured with other settings, and a run that was going should go on.
    const bool must_run =
        session_.job().running() || (plan.settings != session_.plan().settings && !plan.settings.empty() &&
                                     !experiment().waits_to_be_asked);
    as_named_ = false;
    choose(wanted_[plan.kind] = plan);
    must_run&& runs_on_change() ? session_.run() : run_if_automatic();
}

void ExperimentsPage::follow_source() {
    // A file of one experiment was opened to see that experiment.
    const ResultSet& held = workspace_->current().results;
    const bool only_one = workspace_->current().origin == Origin::recorded && held.results.empty() &&
                          held.experiments.size() == 1 && !as_named_;
    const Experiment* opened = only_one ? find_experiment(held.experiments.front().kind) : nullptr;
    show_product(shows_product_ && opened == nullptr);
    choose_kind(opened != nullptr ? *opened : experiment());
    run_if_automatic();
}

const Source* ExperimentsPage::other_recording() const {
    const auto found = std::ranges::find_if(workspace_->sources(), [this](const Source& source) {
        return source.origin == Origin::recorded && &source != &session_.source() &&
               std::ranges::count(source.results.experiments, session_.plan().kind, &ExperimentResult::kind) >
                   0;
    });
    return found == workspace_->sources().end() ? nullptr : &*found;
}

void ExperimentsPage::run_if_automatic() {
    // A snippet may have come from a file, so it runs only when the user presses Run.
    const bool has_snippet =
        std::ranges::any_of(std::array{session_.plan().probe, session_.plan().partner},
                            [](const ProbeRef& probe) { return probe && probe->snippet() != nullptr; });
    if (!has_snippet && runs_on_change() && !session_.job().running() && !holds_data(session_.result()) &&
        !experiment().waits_to_be_asked) {
        session_.run();
    }
}

void ExperimentsPage::show_session() {
    show_run_state();
    if (isVisible()) {
        estimates_.redraw([this] { std::ignore = session_.result(); }, [this] { draw_session(); });
    } else {
        estimates_.cancel();
    }
}

void ExperimentsPage::draw_session() {
    const Source& source = session_.source();
    const ExperimentResult result = session_.result();
    question_->show_text(translated(experiment().question));
    std::vector<Message> unknown;
    for (const ExperimentResult& held : source.results.experiments) {
        unknown.emplace_back(find_experiment(held.kind) == nullptr ? held.kind : "");
    }
    source_->show_source(
        source, dotted({labelled(Message::tr("Also holds experiments that this version does not know"),
                                 listed(unknown)),
                        device_summary(source.device())}));
    const Check count = instruction_count(result);
    const Message basis = estimate_basis(result);
    count_->show_text(
        translated(basis.empty() ? labelled(count.name, count.verdict) : Message::tr("Simulated from SASS")),
        count.tone);
    count_->setToolTip(plain_tooltip(translated(basis.empty() ? count.evidence : basis)));
    count_->setVisible(!count.verdict.empty() || !basis.empty());
    bar_->show_points(result);
    Analysis analysis = session_.analysis();
    const bool stays_empty = !source.backend && !session_.job().running() && analysis.chart.panels.empty();
    const Source* recording = stays_empty ? other_recording() : nullptr;
    see_recording_->setVisible(recording != nullptr);
    if (recording != nullptr) {
        see_recording_->setText(tr("Show the recording of the %1")
                                    .arg(plain_label(translated(device_name(recording->device())))));
    }
    chart_->show_chart(std::move(analysis.chart));
    // The offer of a restart tells of a GPU fault.
    const bool has_faulted =
        result.status == Status::failed && source.backend && source.backend->needs_restart();
    conclusion_->show_text(has_faulted ? QString() : translated(analysis.conclusion.sentence),
                           analysis.conclusion.tone);
}

void ExperimentsPage::show_run_state() {
    show_run_button(*run_, session_.source().origin, can_run(), session_.job().running());
    run_->setVisible(!shows_product_);
    run_on_change_->setVisible(!shows_product_ && session_.source().origin == Origin::live);
    emit run_state_changed();
}

}  // namespace warpscope::gui
