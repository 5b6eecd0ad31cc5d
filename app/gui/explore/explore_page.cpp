#include "app/gui/explore/explore_page.hpp"

#include <set>

#include <QHBoxLayout>
#include <QSettings>

#include "app/gui/chart/chart_view.hpp"
#include "app/gui/explore/pin_bar.hpp"
#include "app/gui/explore/result_view.hpp"
#include "app/gui/explore/sidebar.hpp"
#include "app/gui/explore/sweep_options.hpp"
#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

constexpr std::string_view first_probe = "mma.m16n8k16.f16.f32";

Selection::Offers offers_of(const Device& device) {
    return [backend = device.backend](const Probe& probe) { return backend->offers(probe); };
}

SweepPlan replay_plan(const ProbeResult& recorded) {
    std::set<int> warps;
    std::set<int> chains;
    for (const Point& point : recorded.points) {
        warps.insert(point.warps);
        chains.insert(point.chains);
    }
    return {recorded.probe, {warps.begin(), warps.end()}, {chains.begin(), chains.end()}, recorded.operands};
}

}  // namespace

ExplorePage::ExplorePage(Workspace& workspace, RunController& controller, const KernelTexts& kernels)
    : workspace_(&workspace),
      controller_(&controller),
      selection_(probe_by_id(first_probe), offers_of(workspace.current())),
      sidebar_(new Sidebar(workspace)),
      view_(new ResultView(kernels)) {
    setObjectName("explore");
    setWindowTitle(tr("Explore"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gutter);
    row->addWidget(sidebar_);
    row->addWidget(view_, 1);

    connect(sidebar_, &Sidebar::picked, this, [this](Facet facet, const std::string& key) {
        const Probe* before = &selection_.probe();
        selection_.choose(facet, key);
        if (&selection_.probe() != before) {
            show_selection();
            run_if_automatic();
        }
    });
    const auto set_unit = [this](RateUnit unit) {
        unit_ = unit;
        view_->chart().reset_zoom();
        show_reading();
    };
    connect(sidebar_, &Sidebar::basis_picked, this, [this, set_unit](RateBasis basis) {
        set_unit({basis, unit_.fma_counts_two});
    });
    connect(sidebar_, &Sidebar::counting_picked, this, [this, set_unit](bool two) {
        set_unit({unit_.basis, two});
    });
    connect(sidebar_, &Sidebar::run_or_stop_clicked, this,
            [this] { controller_->run() ? controller_->stop() : run(); });
    connect(&sidebar_->sweep_options(), &SweepOptions::changed, this, &ExplorePage::run_if_automatic);
    connect(view_, &ResultView::pane_changed, this, &ExplorePage::show_reading);
    connect(view_, &ResultView::next_step_taken, this, &ExplorePage::take_next_step);
    connect(&workspace, &Workspace::current_changed, this, &ExplorePage::follow_device);
    connect(&controller, &RunController::probe_updated, this, &ExplorePage::take_update);
    connect(&controller, &RunController::state_changed, this, &ExplorePage::show_run_state);
    show_selection();
}

void ExplorePage::restore(const QSettings& settings) {
    const int basis = settings.value("basis", static_cast<int>(RateBasis::per_sm)).toInt();
    unit_ = {static_cast<RateBasis>(std::clamp(basis, 0, static_cast<int>(RateBasis::per_second))),
             settings.value("fma_counts_two").toBool()};
    sidebar_->run_on_change().setChecked(settings.value("run_on_change", true).toBool());
    if (const Probe* probe = find_probe(settings.value("probe").toString().toStdString())) {
        selection_.set_probe(*probe);
        selection_.set_device(offers_of(workspace_->current()));
    }
    show_selection();
}

void ExplorePage::save(QSettings& settings) const {
    settings.setValue("basis", static_cast<int>(unit_.basis));
    settings.setValue("fma_counts_two", unit_.fma_counts_two);
    settings.setValue("run_on_change", sidebar_->run_on_change().isChecked());
    settings.setValue("probe", qt(selection_.probe().id));
}

void ExplorePage::set_presenting(bool presenting) {
    view_->set_presenting(presenting);
    show_reading();
}

std::optional<Card> ExplorePage::card() const {
    const Reading now = reading();
    Card card =
        sweep_card(now, workspace_->current(), view_->pins().overlaid(view_->chart_of(now, planned_warps_)));
    add_pinned_sources(card, view_->pins().pinned(), *workspace_);
    return card;
}

void ExplorePage::show_probe(const Probe& probe) {
    selection_.set_probe(probe);
    show_selection();
}

void ExplorePage::run_if_automatic() {
    if (workspace_->current().origin() == Origin::live && sidebar_->run_on_change().isChecked()) {
        run();
    }
}

void ExplorePage::run() {
    if (!can_run()) {
        return;
    }
    const Device& device = workspace_->current();
    const std::optional<SweepPlan> plan = device.origin() == Origin::live
                                              ? sidebar_->sweep_options().plan(selection_.probe())
                                              : replay_plan(*device.result(selection_.probe().id));
    if (plan) {
        start(*plan);
    }
}

bool ExplorePage::can_run() const {
    const Device& device = workspace_->current();
    return !suite_is_running() && device.backend->offers(selection_.probe()).available &&
           (device.origin() == Origin::live || device.result(selection_.probe().id) != nullptr);
}

Reading ExplorePage::reading() const {
    const Device& device = workspace_->current();
    const ProbeResult* stored = device.result(selection_.probe().id);
    Reading now(selection_.probe(), device, latest_ || stored == nullptr ? latest_ : *stored, unit_);
    now.running = latest_running_;
    return now;
}

void ExplorePage::take_next_step(const Probe* probe) {
    if (probe != &selection_.probe()) {
        view_->pins().pin();
    }
    show_probe(*probe);
    if (workspace_->current().origin() == Origin::live && can_run()) {
        start(default_sweep(*probe));
    }
}

void ExplorePage::start(const SweepPlan& plan) {
    planned_warps_ = plan.warps;
    controller_->start(RunKind::sweep, workspace_->current(), {plan});
    take_update(workspace_->current().id, {.probe = plan.probe, .operands = plan.operands}, false);
}

void ExplorePage::follow_device() {
    selection_.set_device(offers_of(workspace_->current()));
    show_selection();
    // A device picked on another page is not a request to measure here.
    if (isVisible()) {
        run_if_automatic();
    }
}

void ExplorePage::show_selection() {
    if (controller_->run() && controller_->run()->kind == RunKind::sweep) {
        controller_->abandon();
    }
    latest_.reset();
    latest_running_ = false;
    planned_warps_.clear();
    sidebar_->show_selection(selection_);
    view_->chart().reset_zoom();
    show_reading();
    show_run_state();
    emit selection_changed();
}

void ExplorePage::take_update(DeviceId device, const ProbeResult& result, bool complete) {
    if (device == workspace_->current().id && result.probe == selection_.probe().id) {
        latest_ = result;
        latest_running_ = !complete;
        // A suite that is stopped on this probe must not hide its earlier result.
        if (complete && suite_is_running() && result.status == Status::cancelled &&
            workspace_->current().result(result.probe) != nullptr) {
            latest_.reset();
        }
        show_reading();
    }
}

void ExplorePage::show_reading() {
    const Reading now = reading();
    sidebar_->show_unit(now);
    view_->show_reading(now, workspace_->current(), planned_warps_);
}

void ExplorePage::show_run_state() {
    const std::optional<Run>& run = controller_->run();
    if (latest_running_ && (!run || run->probe != selection_.probe().id)) {
        // The run threw, or a suite took its place: the rest of this result will never come.
        latest_running_ = false;
        latest_.reset();
        show_reading();
    }
    sidebar_->show_run_state(workspace_->current().origin(), can_run(), run.has_value());
}

bool ExplorePage::suite_is_running() const {
    return controller_->run() && controller_->run()->kind == RunKind::suite;
}

}  // namespace warpscope::gui
