#include "app/gui/experiments/experiment_view.hpp"

#include <QVBoxLayout>

#include "app/gui/experiments/experiment_session.hpp"
#include "app/gui/experiments/figure_view.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/experiments/analysis.hpp"
#include "core/experiments/count_audit.hpp"

namespace warpscope::gui {

Remark experiment_remark(const ExperimentFigure& figure) {
    const ExperimentResult& experiment = figure.experiment;
    if (experiment.status == Status::failed) {
        return {Tone::bad, Text::tr("The run failed: %1").arg(translated_if_known(experiment.reason))};
    }
    if (experiment.status == Status::unsupported) {
        return {Tone::warning, Text::tr("Not supported: %1").arg(translated_if_known(experiment.reason))};
    }
    if (!holds_data(experiment)) {
        // Any other figure has the notice in its middle.
        const bool draws_peaks = !figure.running && has_peaks_to_draw(figure);
        return {Tone::neutral, draws_peaks ? figure.notice : QString()};
    }
    if (experiment.status == Status::cancelled && !figure.running) {
        return {Tone::warning, Text::tr("Stopped early: this is only a part of the experiment.")};
    }
    if (const Message doubt = doubt_about(experiment); !doubt.empty()) {
        return {figure.running || is_sound(experiment) ? Tone::warning : Tone::bad, translated(doubt)};
    }
    const bool ends_elsewhere = figure.end_point && !experiment.results.empty() &&
                                experiment.kind == ExperimentKind::waterfall && !figure.running;
    const QString conclusion = translated(
        ends_elsewhere ? build_waterfall(experiment.results.at(0), figure.device, figure.end_point).conclusion
                       : conclusion_of(experiment, figure.device));
    if (!figure.running && !is_sound(experiment)) {
        return {
            Tone::bad,
            (Text::tr("A part of this experiment failed, or failed a check.") + ' ' + conclusion).trimmed()};
    }
    return {Tone::accent, conclusion};
}

ExperimentFigure figure_of(const ExperimentSession& session) {
    ExperimentFigure figure{session.result(), session.device().info(), session.running()};
    if (session.availability().available) {
        figure.notice = Text::tr("Not measured yet");
    } else if (session.device().origin() == Origin::theory && has_peaks_to_draw(figure)) {
        figure.notice = Text::tr("Theory only: these are the peaks, and nothing is measured.");
    } else {
        figure.notice = translated(session.availability().reason);
    }
    return figure;
}

ExperimentView::ExperimentView()
    : figure_view_(new FigureView), conclusion_(new Banner("conclusion", Banner::Closable::no)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(figure_view_, 1);
    column->addWidget(conclusion_);
}

void ExperimentView::show_figure(ExperimentFigure figure) {
    figure_view_->show_figure(std::move(figure));
    show_remark();
}

void ExperimentView::set_conclusion_visible(bool visible) {
    conclusion_visible_ = visible;
    show_remark();
}

const ExperimentFigure& ExperimentView::figure() const {
    return figure_view_->figure();
}

const std::vector<Hotspot>& ExperimentView::hotspots() const {
    return figure_view_->hotspots();
}

void ExperimentView::show_remark() {
    const Remark remark = experiment_remark(figure());
    conclusion_->show_text(conclusion_visible_ || remark.tone != Tone::accent ? remark.text : QString(),
                           remark.tone);
}

}  // namespace warpscope::gui
