#include "app/gui/pages/learn/visual_view.hpp"

#include <utility>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/export/timeline_card.hpp"
#include "app/gui/pages/learn/figure_picture.hpp"
#include "app/gui/pages/learn/fragment_view.hpp"
#include "app/gui/text/text.hpp"
#include "core/studies/experiments/analysis.hpp"

namespace warpscope::gui {
namespace {

Table throughputs_table(const std::vector<Assessment>& all, bool is_estimate) {
    // Loads may stand beside arithmetic, so each row names its unit.
    Table table{{{Message::tr("Probe"), "probe"},
                 is_estimate ? TableColumn{Message::tr("Estimated"), "estimated_throughput"}
                             : TableColumn{Message::tr("Measured"), "throughput"},
                 {Message::tr("Peak"), "peak_throughput"},
                 {Message::tr("Unit"), "unit"}}};
    for (const Assessment& one : all) {
        table.rows.push_back({{one.probe->id},
                              number_cell(one.has(FlagKind::invalid) ? std::nullopt : one.measured()),
                              number_cell(one.theoretical()),
                              {.text = one.unit_text(), .key = unit_key(one.unit, *one.probe)}});
    }
    return table;
}

}  // namespace

VisualView::VisualView(const Workspace& workspace, RunController& controller)
    : sweeps_(controller),
      experiment_(workspace.current(), controller),
      source_(new SourceLine("lesson_origin")),
      views_(new QStackedWidget),
      chart_(new ChartView("lesson_chart")),
      picture_(new PictureView("lesson_picture", tr("The evidence"))),
      fragments_(new FragmentCanvas),
      timeline_(new TimelineCanvas("lesson_timeline")),
      player_(new AnimationPlayer("lesson_animation")),
      caption_(make_label("caption")),
      warning_(new Banner("lesson_warning", Banner::Closable::no)) {
    setObjectName("visual");
    for (QWidget* view : std::initializer_list<QWidget*>{chart_, picture_, fragments_, timeline_, player_}) {
        views_->addWidget(view);
    }
    views_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->setObjectName("lesson_caption");
    caption_->setAlignment(Qt::AlignHCenter);
    caption_->setWordWrap(true);
    setLayout(make_column({source_, {views_, 1}, caption_, warning_}));
    for (const Job* job : {&std::as_const(sweeps_), &experiment_.job()}) {
        connect(job, &Job::changed, this, &VisualView::show_evidence);
    }
}

void VisualView::reveal(const PosedQuestion& posed, int step, Highlights highlights, Measuring measuring) {
    step_ = step;
    highlights_ = highlights;
    if (!posed_ || !(running() || (evidence().status == Status::measured && !warning_for(evidence())))) {
        clear();
        if (posed.visual().kind == VisualKind::experiment) {
            experiment_.choose(posed.source(), posed.plan());
        }
        posed_ = posed;
        is_replay_ = measuring == Measuring::not_allowed && posed.is_settled_by_stored_evidence();
        if (posed.visual().kind == VisualKind::animation) {
            player_->show_plan(posed.visual().animation, posed.source().device());
            player_->set_playing(true);
        } else if (!is_replay_) {
            measure();
        }
        chart_->reset_zoom();
    }
    show_evidence();
}

void VisualView::measure() {
    const Source& source = revealed().source();
    const Visual& visual = revealed().visual();
    if (source.backend && visual.needs_sweeps()) {
        std::vector<SweepPlan> plans;
        for (const ProbeRef& probe : revealed().probes()) {
            plans.push_back(visual.kind == VisualKind::sweep ? headline_sweep(*probe)
                                                             : default_sweep(*probe));
        }
        sweeps_.start(source, plans);
    } else if (source.backend && visual.kind == VisualKind::experiment) {
        experiment_.run();
    }
}

void VisualView::clear() {
    posed_.reset();
    sweeps_.clear();
    experiment_.clear();
}

ExperimentResult VisualView::evidence() const {
    if (revealed().visual().kind == VisualKind::experiment) {
        return experiment_.result();
    }
    ExperimentResult stored = revealed().stored_evidence();
    // On a live GPU, stored results only stand in while something else has the GPU.
    stored.status = !is_replay_ && revealed().source().backend && revealed().visual().needs_sweeps()
                        ? Status::cancelled
                        : Status::measured;
    return sweeps_.result().value_or(stored);
}

Card VisualView::card() const {
    if (revealed().visual().kind == VisualKind::none) {
        return {};
    }
    LessonFigure shown = figure();
    if (std::holds_alternative<KeptAnimation>(shown.body) && player_->animation()) {
        shown.body = KeptAnimation{player_->plan(), player_->animation(), {}, player_->moment()};
        shown.caption = player_->animation()->sentence(player_->moment());
    }
    const Visual& visual = revealed().visual();
    const Source& source = revealed().source();
    const std::vector<Assessment> all = shown_assessments(revealed(), running());
    Card made{.notes = {{shown.caption}}};
    if (visual.kind == VisualKind::experiment) {
        made = experiment_card(experiment_).value_or(Card());
    } else if (visual.kind == VisualKind::sweep) {
        made = sweep_card(all.front(), source, {});
    } else if (visual.kind == VisualKind::fragments) {
        made = fragment_card(std::get<FragmentFigure>(shown.body).map, {});
    } else if (const auto* timeline = std::get_if<TimelineFigure>(&shown.body);
               timeline != nullptr && timeline->simulated.profile) {
        made = timeline_card(all.front(), source, timeline->simulated, timeline->scene().value());
    } else if (visual.kind == VisualKind::throughputs) {
        made.table = throughputs_table(all, revealed().is_estimate());
    }
    made.title = shown.subject;
    made.body = figure_picture(
        shown, visual.kind == VisualKind::throughputs ? 120 + 56 * static_cast<int>(all.size()) : 460);
    if (visual.kind != VisualKind::experiment) {
        made.notes.push_back(shown.warning);
    }
    if (!visual.shows_results()) {
        made.facts.emplace_back(Message::tr("Origin"), dotted({shown.origin, shown.basis}));
    } else if (made.sources.empty()) {
        made.sources = {source.without_results()};
        made.sources.front().results.results = revealed().evidence().results;
    }
    return made;
}

void VisualView::show_evidence() {
    estimates_.redraw([] {}, [this] { draw_evidence(); });
}

void VisualView::draw_evidence() {
    if (!posed_) {
        return;
    }
    posed_->set_evidence(evidence());
    const LessonFigure shown = figure();
    const auto* fragments = std::get_if<FragmentFigure>(&shown.body);
    if (const auto* chart = std::get_if<Chart>(&shown.body)) {
        chart_->show_chart(*chart);
        views_->setCurrentWidget(chart_);
    } else if (const auto* timeline = std::get_if<TimelineFigure>(&shown.body)) {
        timeline_->show_simulated(timeline->simulated);
        timeline_->change_scene([&](TimelineScene& scene) { scene.marks = timeline->marks; });
        views_->setCurrentWidget(timeline_);
    } else if (std::holds_alternative<KeptAnimation>(shown.body)) {
        views_->setCurrentWidget(player_);
    } else if (fragments != nullptr && !fragments->thread) {
        // The class can go on pointing at it.
        fragments_->show_probe(*fragments->map.probe);
        fragments_->choose_result(fragments->result.value_or(Cell{-1}));
        views_->setCurrentWidget(fragments_);
    } else {
        picture_->show_picture(figure_picture(shown));
        views_->setCurrentWidget(picture_);
    }
    // An animation names its own GPU.
    source_->setVisible(views_->currentWidget() != player_);
    caption_->setText(translated(shown.caption));
    caption_->setVisible(!shown.caption.empty());
    warning_->show_text(translated(shown.warning.text), shown.warning.tone);
    source_->show_origin(
        shown.origin,
        origin_tone(revealed().visual().shows_results() ? revealed().source().origin : Origin::theory),
        dotted({shown.basis, shown.subject}));
    emit changed();
}

}  // namespace warpscope::gui
