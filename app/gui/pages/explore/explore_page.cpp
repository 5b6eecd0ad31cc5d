#include "app/gui/pages/explore/explore_page.hpp"

#include "app/gui/export/result_cards.hpp"
#include "app/gui/export/timeline_card.hpp"
#include "app/gui/model/stored_state.hpp"
#include "app/gui/text/text.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/studies/assessment/result_tables.hpp"
#include "core/studies/assessment/width_chart.hpp"

namespace warpscope::gui {
namespace {

Selection::Offers offers_of(const Source& source) {
    return [&source](const Probe& probe) { return source.why_unavailable(probe); };
}

}  // namespace

ExplorePage::ExplorePage(Workspace& workspace, RunController& controller, const KernelTexts& kernels)
    : workspace_(&workspace),
      controller_(&controller),
      selection_(probe_named("mma.m16n8k16.f16.f32"), offers_of(workspace.current())),
      job_(controller),
      sidebar_(new Sidebar),
      view_(new ResultView(kernels, sidebar_->scrubber(), make_poster_button())),
      estimates_(view_) {
    setObjectName("explore");
    setWindowTitle(tr("Explore"));
    setLayout(make_row({sidebar_, {view_, 1}}, gutter));
    connect(sidebar_, &Sidebar::picked, this, [this](Facet facet, const std::string& key) {
        const ProbeRef before = selection_.probe();
        selection_.choose(facet, key);
        if (before != selection_.probe()) {
            show_selection();
            run_if_automatic();
        }
    });
    const auto set_unit = [this](ThroughputUnit unit) {
        unit_ = unit;
        view_->reset_axes();
        show_assessment();
    };
    connect(sidebar_, &Sidebar::basis_picked, this, [this, set_unit](UnitBasis basis) {
        set_unit({basis, unit_.fma_counts_two});
    });
    connect(sidebar_, &Sidebar::counting_picked, this, [this, set_unit](bool two) {
        set_unit({unit_.basis, two});
    });
    connect(sidebar_, &Sidebar::run_or_stop_clicked, this,
            [this] { controller_->run() ? controller_->stop() : run(); });
    connect(sidebar_, &Sidebar::format_clicked, this,
            [this] { emit format_opened(&selection_.probe().input_type()); });
    connect(sidebar_, &Sidebar::picture_clicked, this,
            [this] { emit fragment_map_wanted(selection_.probe()); });
    connect(&sidebar_->sweep_options(), &SweepOptions::changed, this, &ExplorePage::run_if_automatic);
    connect(view_, &ResultView::pane_changed, this, &ExplorePage::show_assessment);
    connect(view_, &ResultView::next_step_taken, this, &ExplorePage::take_next_step);
    connect(view_, &ResultView::x_axis_changed, this, [this] {
        view_->reset_axes();
        show_assessment();
        if (view_->shows_widths(selection_.probe())) {
            run_if_automatic();
        }
    });
    connect(view_, &ResultView::width_picked, this, [this](const ProbeRef& probe) { show_probe(*probe); });
    connect_scrubber();
    connect(&workspace, &Workspace::current_changed, this, &ExplorePage::follow_source);
    connect(
        &workspace, &Workspace::result_stored, this, [this](const Source* source, const ProbeResult& result) {
            // A suite or a lesson has measured the selection.
            if (source == &workspace_->current() && result.probe == selection_.probe() && !job_.running()) {
                job_.clear();
                show_assessment();
            }
        });
    connect(&job_, &Job::changed, this, &ExplorePage::show_assessment);
    connect(&controller, &RunController::state_changed, this, &ExplorePage::show_run_state);
    show_selection();
}

void ExplorePage::connect_scrubber() {
    Scrubber* scrubber = &sidebar_->scrubber();
    connect(scrubber, &Scrubber::toggled, this, [this](bool on) {
        view_->reset_axes();
        show_selection();
        if (on) {
            run();
        }
    });
    connect(scrubber, &Scrubber::chains_changed, this, &ExplorePage::run);
    connect(scrubber, &Scrubber::warps_changed, this, &ExplorePage::show_assessment);
    connect(&job_, &Job::changed, this, [this, scrubber] {
        const std::optional<ExperimentResult>& result = job_.result();
        // A sweep that failed stays on show with its reason, and the next change tries again.
        const bool failed =
            result && !result->results.empty() && result->results.back().status == Status::failed;
        if (!job_.running() && !failed) {
            scrubber->switch_off();
        }
    });
}

void ExplorePage::hideEvent(QHideEvent* /*event*/) {
    sidebar_->scrubber().switch_off();
}

QVariantMap ExplorePage::view() const {
    QVariantMap state{{"basis", stored_name(unit_.basis)},
                      {"fma_counts_two", unit_.fma_counts_two},
                      {"probe", qt(selection_.probe().id)},
                      {"model", view_->model_switch().isChecked()},
                      {"against_n", view_->widths_switch().isChecked()},
                      {"pins", view_->pins().drawn_ids()}};
    if (view_->pane() == ResultView::Pane::timeline) {
        state.insert(view_->timeline().view());
    }
    return state;
}

std::vector<Source> ExplorePage::shown_gpus() const {
    std::vector<Source> gpus{workspace_->current().without_results()};
    std::ranges::transform(view_->pins().all(), std::back_inserter(gpus), &PinBar::Pin::source);
    return gpus;
}

void ExplorePage::show_view(const QVariantMap& state, const Gpus& gpus) {
    unit_ = {stored_value(state["basis"], UnitBasis::per_sm), state["fma_counts_two"].toBool()};
    if (const ProbeRef probe = probe_in(state, "probe")) {
        selection_.set_probe(*probe);
        selection_.set_device(offers_of(workspace_->current()));
    }
    view_->pins().restore(state["pins"].toStringList(), gpus);
    view_->model_switch().setChecked(state["model"].toBool());
    view_->widths_switch().setChecked(state["against_n"].toBool());
    if (view_->timeline().show_view(state, selection_.probe())) {
        view_->show_pane(ResultView::Pane::timeline);
    } else if (view_->pane() == ResultView::Pane::timeline) {
        view_->show_pane(ResultView::Pane::chart);
    }
    show_selection();
}

std::optional<PosterSubject> ExplorePage::poster_subject() const {
    return PosterSubject{selection_.probe().id, true};
}

QVariantMap ExplorePage::settings() const {
    QVariantMap state = view();
    state.remove(TimelinePane::view_key);
    state["options"] = sidebar_->options().isChecked();
    state["details"] = view_->details().isChecked();
    state["run_on_change"] = sidebar_->run_on_change().isChecked();
    return state;
}

void ExplorePage::restore(const QVariantMap& stored) {
    sidebar_->run_on_change().setChecked(stored.value("run_on_change", true).toBool());
    sidebar_->options().setChecked(stored["options"].toBool());
    view_->details().setChecked(stored["details"].toBool());
    show_view(stored, {});
}

void ExplorePage::set_presenting(bool presenting) {
    view_->set_presenting(presenting);
    show_assessment();
}

void ExplorePage::run() {
    const Source& source = workspace_->current();
    if (!can_run()) {
        return sidebar_->scrubber().switch_off();
    }
    if (const ProbeResult* recorded = source.stored_result(selection_.probe()); !source.backend) {
        std::set<int> warps;
        for (const Point& point : recorded->points) {
            warps.insert(point.warps);
        }
        start({recorded->probe, {warps.begin(), warps.end()}});
    } else if (sidebar_->scrubber().is_on()) {
        // A continuous run does not end, so this must come first.
        expect_neighbours();
        planned_warps_ = selection_.probe().warps.defaults;
        job_.repeat(source, sidebar_->scrubber().plan(selection_.probe()));
    } else if (const std::optional<SweepPlan> plan = sidebar_->sweep_options().plan(selection_.probe())) {
        start(*plan);
        expect_neighbours();
    }
}

bool ExplorePage::can_run() const {
    const Source& source = workspace_->current();
    return job_.can_start() && source.origin != Origin::theory &&
           source.why_unavailable(selection_.probe()).empty();
}

std::optional<Card> ExplorePage::card() const {
    const Assessment now = assessment();
    if (view_->pane() == ResultView::Pane::timeline) {
        return timeline_card(view_->timeline(), workspace_->current());
    }
    Card card =
        sweep_card(now, workspace_->current(), view_->chart_of(now, workspace_->current(), planned_warps_));
    if (!view_->shows_widths(selection_.probe())) {
        card.view.gpus = view_->pins().add_sources(card.sources);
        return card;
    }
    card.view.gpus = {workspace_->current().without_results()};
    std::vector<Assessment> widths;
    for (const ProbeRef& probe : probes_by_width(selection_.probe())) {
        if (const ProbeResult* result = workspace_->current().result(*probe)) {
            widths.emplace_back(*result, now.device);
            if (probe != now.probe) {
                card.sources.front().results.results.push_back(*result);
            }
        }
    }
    card.table = results_table(widths);
    return card;
}

Message ExplorePage::problem() const {
    const Remark warning = assessment().warning();
    return warning.tone == Tone::bad                     ? warning.text
           : view_->pane() == ResultView::Pane::timeline ? view_->timeline().simulated().why_none
                                                         : Message();
}

void ExplorePage::show_probe(const Probe& probe) {
    selection_.set_probe(probe);
    show_selection();
}

void ExplorePage::run_if_automatic() {
    if (workspace_->current().backend &&
        (sidebar_->run_on_change().isChecked() || sidebar_->scrubber().is_on())) {
        run();
    }
}

Assessment ExplorePage::assessment() const {
    const Source& source = workspace_->current();
    const bool has_own = job_.result() && !job_.result()->results.empty();
    const ProbeResult* shown = has_own          ? &job_.result()->results.front()
                               : job_.running() ? nullptr
                                                : source.result(selection_.probe());
    // A continuous run gives whole sweeps, and one against N measures the selection first.
    const bool is_done = has_own && (sidebar_->scrubber().is_on() ? shown->count_check != CountCheck()
                                                                  : job_.result()->results.size() > 1);
    return {selection_.probe(), source.device(), shown != nullptr ? std::optional(*shown) : std::nullopt,
            unit_, job_.running() && !is_done};
}

void ExplorePage::take_next_step(const ProbeRef& probe) {
    if (probe != selection_.probe()) {
        view_->pins().pin();
    }
    show_probe(*probe);
    if (workspace_->current().backend && can_run()) {
        start(headline_sweep(*probe));
    }
}

void ExplorePage::start(const SweepPlan& plan) {
    planned_warps_ = plan.warps;
    const Source& source = workspace_->current();
    std::vector plans{plan};
    for (const ProbeRef& probe : probes_by_width(*plan.probe)) {
        if (source.backend && view_->shows_widths(*probe) && probe != plan.probe &&
            source.stored_result(*probe) == nullptr) {
            plans.emplace_back(default_sweep(*probe)).full_listing = false;
        }
    }
    job_.start(source, plans);
}

void ExplorePage::expect_neighbours() {
    constexpr std::size_t most_neighbours = 12;
    const Scrubber& scrubber = sidebar_->scrubber();
    std::vector<SweepPlan> plans =
        scrubber.is_on() ? scrubber.plans_beside(selection_.probe()) : std::vector<SweepPlan>();
    for (const ProbeRef& probe : selection_.neighbours(most_neighbours - plans.size())) {
        plans.push_back(scrubber.is_on() ? scrubber.plan(*probe) : headline_sweep(*probe));
    }
    controller_->expect(workspace_->current(), std::move(plans));
}

void ExplorePage::follow_source() {
    sidebar_->scrubber().switch_off();
    const bool was_matrix = selection_.probe().on_tensor_cores();
    selection_.set_device(offers_of(workspace_->current()));
    show_selection();
    view_->set_missed_tensor_cores(was_matrix && selection_.probe().id == "fma.f32");
    show_assessment();
    // A GPU that is picked on another page is not a request to measure here.
    if (isVisible()) {
        run_if_automatic();
    }
}

void ExplorePage::show_selection() {
    job_.clear();
    planned_warps_.clear();
    view_->set_missed_tensor_cores(false);
    sidebar_->show_selection(selection_);
    view_->chart().reset_zoom();
    show_assessment();
    show_run_state();
}

void ExplorePage::show_assessment() {
    const auto ask_for_results = [this] {
        for (const ProbeRef& shown :
             view_->shows_widths(probe()) ? probes_by_width(probe()) : std::vector<ProbeRef>{probe()}) {
            std::ignore = workspace_->current().result(*shown);
        }
    };
    estimates_.redraw(ask_for_results, [this] {
        const Assessment now = assessment();
        sidebar_->show_unit(now);
        view_->show_assessment(now, workspace_->current(), planned_warps_);
    });
}

void ExplorePage::show_run_state() {
    sidebar_->show_run_state(workspace_->current().origin, can_run(), controller_->run().has_value());
    emit run_state_changed();
}

}  // namespace warpscope::gui
