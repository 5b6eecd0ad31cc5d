#include "app/gui/learn/exhibit_view.hpp"

#include <QStackedWidget>
#include <QVBoxLayout>

#include "app/gui/chart/chart_view.hpp"
#include "app/gui/experiments/experiment_card.hpp"
#include "app/gui/experiments/experiment_session.hpp"
#include "app/gui/experiments/experiment_view.hpp"
#include "app/gui/explore/headline.hpp"
#include "app/gui/export/result_cards.hpp"
#include "app/gui/generations/generation_views.hpp"
#include "app/gui/learn/fragment_canvas.hpp"
#include "app/gui/learn/fragment_view.hpp"
#include "app/gui/learn/rate_bars.hpp"
#include "app/gui/learn/sm_view.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/picture/picture_view.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/experiments/analysis.hpp"

namespace warpscope::gui {
namespace {

/// Of the product line that has this GPU's tensor core, so that the chart holds the figure in the words.
GenerationTable generations_around(const DeviceInfo& device) {
    for (const ProductLine line : {ProductLine::datacenter, ProductLine::geforce}) {
        GenerationTable table = generation_table(line, RateBasis::per_tensor_core);
        if (std::ranges::count(table.products, device.cc, &DeviceInfo::cc) > 0) {
            return table;
        }
    }
    return generation_table(ProductLine::datacenter, RateBasis::per_tensor_core);
}

/// As much of the grid as a class can take in: three dense types, on the main architectures with tensor
/// cores.
ShapeGrid lesson_shapes() {
    ShapeGrid grid = shape_grid(Family::mma);
    std::erase_if(grid.rows, [](const ShapeRow& row) {
        return row.probe->sparse || !QStringList{"f16", "s8", "s4"}.contains(qt(row.probe->input));
    });
    for (std::size_t column = grid.architectures.size() - 1; column < grid.architectures.size(); --column) {
        const DeviceInfo& product = *grid.architectures[column];
        const bool is_variant = column > 0 && product.cc.minor != 0 &&
                                find_architecture(product.cc)->name ==
                                    find_architecture(grid.architectures[column - 1]->cc)->name;
        if (is_variant || !tensor_cores_per_sm(product)) {
            grid.architectures.erase(grid.architectures.begin() + static_cast<int>(column));
            for (ShapeRow& row : grid.rows) {
                row.support.erase(row.support.begin() + static_cast<int>(column));
            }
        }
    }
    return grid;
}

}  // namespace

ExhibitView::ExhibitView(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      controller_(&controller),
      session_(new ExperimentSession(workspace, controller, this)),
      origin_(new Pill),
      context_(new ElidedLabel("note")),
      views_(new QStackedWidget),
      experiment_(new ExperimentView),
      chart_(new ChartView),
      picture_(new PictureView("lesson_picture", tr("The evidence"))),
      fragments_(new FragmentCanvas),
      sm_(new SmCanvas),
      doubt_(new Banner("exhibit_doubt", Banner::Closable::no)) {
    setObjectName("exhibit");
    origin_->setObjectName("lesson_origin");
    experiment_->set_conclusion_visible(false);
    for (QWidget* view : std::initializer_list<QWidget*>{experiment_, chart_, picture_, fragments_, sm_}) {
        views_->addWidget(view);
    }
    views_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* provenance = new QHBoxLayout;
    provenance->addWidget(origin_);
    provenance->addWidget(context_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(provenance);
    column->addWidget(views_, 1);
    column->addWidget(doubt_);

    connect(session_, &ExperimentSession::changed, this, &ExhibitView::show_evidence);
    connect(&controller, &RunController::probe_updated, this, [this](DeviceId, const ProbeResult& result) {
        if (sweeps_run_ && controller_->run() && controller_->run()->number == sweeps_run_) {
            std::erase_if(sweeps_, [&](const ProbeResult& earlier) { return earlier.probe == result.probe; });
            sweeps_.push_back(result);
            show_evidence();
        }
    });
    connect(&controller, &RunController::state_changed, this, [this] {
        const std::optional<Run>& run = controller_->run();
        if (sweeps_run_ && run && run->number == sweeps_run_) {
            cut_short_ = run->probes_done < run->probes;
        } else if (std::exchange(sweeps_run_, std::nullopt)) {
            // A sweep that another run replaced never reports its end.
            if (cut_short_ && !sweeps_.empty()) {
                sweeps_.back().status = Status::cancelled;
            }
            show_evidence();
        }
    });
}

void ExhibitView::reveal(const PosedQuestion& posed) {
    const bool unfinished = exhibit_ && exhibit_->kind == ExhibitKind::experiment
                                ? session_->result().status != Status::measured
                                : cut_short_;
    if (exhibit_ && (running() || (!unfinished && doubt_about(evidence()).empty()))) {
        return;
    }
    clear();
    probes_ = posed.probes();
    if (posed.exhibit().kind == ExhibitKind::experiment) {
        session_->choose(device().id, posed.plan());
    }
    exhibit_ = posed.exhibit();
    if (posed.needs_sweeps()) {
        start_sweeps();
    } else if (exhibit_->kind == ExhibitKind::experiment && device().origin() == Origin::live) {
        session_->run();
    }
    chart_->reset_zoom();
    show_evidence();
}

void ExhibitView::clear() {
    exhibit_.reset();
    sweeps_.clear();
    cut_short_ = false;
    if (std::exchange(sweeps_run_, std::nullopt) || session_->running()) {
        controller_->abandon();
    }
}

bool ExhibitView::running() const {
    return sweeps_run_ || session_->running();
}

ExperimentResult ExhibitView::evidence() const {
    return exhibit_ && exhibit_->kind == ExhibitKind::experiment ? session_->result()
                                                                 : ExperimentResult{.results = sweeps_};
}

Card ExhibitView::card() const {
    Card made;
    const ExhibitKind kind = exhibit_.value().kind;
    if (kind == ExhibitKind::experiment) {
        made = experiment_card(experiment_->figure(), device()).value_or(Card{.body_height = 0});
    } else if (kind == ExhibitKind::sweep) {
        made = sweep_card(readings().front(), device(), chart_->chart());
    } else if (kind == ExhibitKind::fragments) {
        made = fragment_card(*fragments_);
    } else if (kind == ExhibitKind::sm) {
        made = sm_->card();
    } else {
        set_body(made, picture_->picture(), kind == ExhibitKind::rates ? 280 : 420);
        made.table = kind == ExhibitKind::rates ? rates_table(readings()) : TextTable();
    }
    made.title = subject();
    if (!doubt_->text().isEmpty()) {
        made.notes.push_back({doubt_->text(), Tone::warning});
    }
    if (!is_measured()) {
        made.facts.push_back({tr("Origin"), origin_->text()});
    } else if (made.sources.empty()) {
        made.sources = {empty_source(device())};
        made.sources.front().results.results = sweeps_;
    }
    return made;
}

const Device& ExhibitView::device() const {
    return workspace_->current();
}

bool ExhibitView::is_measured() const {
    const ExhibitKind kind = exhibit_.value().kind;
    return kind != ExhibitKind::generations && kind != ExhibitKind::shape_grid &&
           kind != ExhibitKind::fragments;
}

QString ExhibitView::subject() const {
    const Exhibit& shown = exhibit_.value();
    if (shown.kind == ExhibitKind::generations) {
        return tr("Peak rates by generation");
    }
    if (shown.kind == ExhibitKind::shape_grid) {
        return tr("The dense shapes of mma for FP16, INT8 and INT4");
    }
    QStringList parts;
    if (shown.kind == ExhibitKind::experiment) {
        parts << translated(experiment_info(shown.experiment).title);
    }
    for (const Probe* probe : probes_) {
        parts << (shown.kind == ExhibitKind::rates ? QString() : qt(probe->id));
    }
    return dotted(parts);
}

std::vector<Reading> ExhibitView::readings() const {
    std::vector<Reading> all;
    for (const Probe* probe : probes_) {
        const auto result = std::ranges::find(sweeps_, probe->id, &ProbeResult::probe);
        all.emplace_back(*probe, device(), result == sweeps_.end() ? std::nullopt : std::optional(*result))
            .running = running();
    }
    return all;
}

void ExhibitView::start_sweeps() {
    const bool suite_has_gpu = controller_->run() && controller_->run()->kind == RunKind::suite;
    if (device().origin() == Origin::live && !suite_has_gpu) {
        std::vector<SweepPlan> plans;
        std::ranges::transform(probes_, std::back_inserter(plans),
                               [](const Probe* probe) { return default_sweep(*probe); });
        controller_->start(RunKind::sweep, device(), std::move(plans));
        sweeps_run_ = controller_->run().value().number;
        cut_short_ = true;
        return;
    }
    cut_short_ = suite_has_gpu;
    for (const Probe* probe : probes_) {
        if (const ProbeResult* result = device().result(probe->id)) {
            sweeps_.push_back(*result);
        }
    }
}

void ExhibitView::show_evidence() {
    if (!exhibit_) {
        return;
    }
    QWidget* view = picture_;
    switch (exhibit_->kind) {
        case ExhibitKind::experiment:
            experiment_->show_figure(figure_of(*session_));
            view = experiment_;
            break;
        case ExhibitKind::sweep:
            chart_->show_chart(sweep_chart(readings().front(), default_sweep(*probes_.front()).warps));
            view = chart_;
            break;
        case ExhibitKind::rates:
            picture_->show_picture(rate_bars(readings()));
            break;
        case ExhibitKind::generations:
            picture_->show_picture(generation_bars(generations_around(device().info())));
            break;
        case ExhibitKind::shape_grid:
            picture_->show_picture(shape_support(lesson_shapes()));
            break;
        case ExhibitKind::fragments:
            fragments_->show_probe(*probes_.front());
            view = fragments_;
            break;
        case ExhibitKind::sm: {
            SmScene scene = sm_scene(device().info(), sweeps_.empty() ? nullptr : sweeps_.data(),
                                     exhibit_->warps, exhibit_->chains);
            // Over an explanation there is room for the timeline alone.
            scene.units = {};
            sm_->show_scene(std::move(scene), *probes_.front());
            view = sm_;
            break;
        }
    }
    views_->setCurrentWidget(view);
    // An experiment's view has a warning of its own.
    doubt_->show_text(view == experiment_ ? QString() : translated(doubt_about(evidence())), Tone::warning);
    origin_->show_text(is_measured() ? origin_text(device()) : tr("From the tables, not measured"),
                       origin_tone(is_measured() ? device().origin() : Origin::theory));
    context_->show_text(dotted({is_measured() ? device_name(device().info()) : QString(), subject()}));
    emit changed();
}

}  // namespace warpscope::gui
