// Runs and shows whatever reveals a question's answer, marked with where its values come from.
#pragma once

#include <QStackedWidget>

#include "app/gui/export/card.hpp"
#include "app/gui/model/estimate_job.hpp"
#include "app/gui/model/experiment_session.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/pages/learn/fragment_canvas.hpp"
#include "app/gui/pages/learn/worked_course.hpp"
#include "app/gui/views/animation/animation_player.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/timeline/timeline_canvas.hpp"
#include "core/lessons/figure.hpp"

namespace warpscope::gui {

class VisualView : public QWidget {
    Q_OBJECT

public:
    VisualView(const Workspace& workspace, RunController& controller);

    /// Measures on a live GPU, and otherwise shows what is known. It measures nothing more until clear(),
    /// unless the measuring was cut short or has a warning.
    /// Where measuring is not allowed, it measures only if nothing is stored.
    void reveal(const PosedQuestion& posed, int step, Highlights highlights, Measuring measuring);
    /// False unless an animation is on show, and it is one of its keys.
    bool take_key(const QKeyEvent& event) { return player_->isVisible() && player_->take_key(event); }
    /// Stops its own run, if any.
    void clear();

    [[nodiscard]] bool running() const { return sweeps_.running() || experiment_.job().running(); }
    /// The question with the records on screen. Only after reveal().
    [[nodiscard]] const PosedQuestion& revealed() const { return posed_.value(); }
    [[nodiscard]] LessonFigure figure() const {
        return lesson_figure(revealed(), step_, highlights_, running());
    }
    [[nodiscard]] Card card() const;

signals:
    void changed();

private:
    void measure();
    [[nodiscard]] ExperimentResult evidence() const;
    void show_evidence();
    void draw_evidence();

    std::optional<PosedQuestion> posed_;
    int step_ = 0;
    bool is_replay_ = false;
    Highlights highlights_ = Highlights::off;
    Job sweeps_;
    ExperimentSession experiment_;
    SourceLine* source_;
    QStackedWidget* views_;
    ChartView* chart_;
    PictureView* picture_;
    FragmentCanvas* fragments_;
    TimelineCanvas* timeline_;
    AnimationPlayer* player_;
    QLabel* caption_;
    Banner* warning_;
    /// For the estimate beside a fresh measurement.
    EstimateJob estimates_;
};

}  // namespace warpscope::gui
