// Runs and shows whatever reveals a question's answer, marked with where its values come from.
#pragma once

#include <QStackedWidget>

#include "app/gui/export/card.hpp"
#include "app/gui/model/experiment_session.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/pages/learn/fragment_canvas.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/chart_view.hpp"
#include "core/lessons/posed_question.hpp"
#include "core/lessons/sm_scene.hpp"

namespace warpscope::gui {

class VisualView : public QWidget {
    Q_OBJECT

public:
    VisualView(Workspace& workspace, RunController& controller);

    /// Measures on a live GPU, and otherwise shows what is recorded. It does nothing more until clear(),
    /// unless the measuring was cut short or has a warning.
    void reveal(const PosedQuestion& posed);
    /// Stops its own run, if any.
    void clear();
    [[nodiscard]] bool running() const { return sweeps_.running() || experiment_.job().running(); }
    /// The records on screen.
    [[nodiscard]] ExperimentResult evidence() const;
    [[nodiscard]] Card card() const;

signals:
    void changed();

private:
    [[nodiscard]] const Source& source() const { return workspace_->current(); }
    [[nodiscard]] VisualKind kind() const { return visual_.value().kind; }
    [[nodiscard]] bool is_measured() const {
        return kind() != VisualKind::generations && kind() != VisualKind::shape_grid &&
               kind() != VisualKind::fragments;
    }

    [[nodiscard]] Message subject() const;
    [[nodiscard]] std::vector<Assessment> assessments() const;
    [[nodiscard]] SmScene scene() const {
        return {assessments().front(), visual_.value().warps, visual_.value().chains};
    }

    /// Empty for what has no axes.
    [[nodiscard]] std::optional<Chart> chart() const;
    void show_evidence();

    Workspace* workspace_;
    std::optional<Visual> visual_;
    std::vector<ProbeRef> probes_;
    Job sweeps_;
    ExperimentSession experiment_;
    SourceLine* source_;
    QStackedWidget* views_;
    ChartView* chart_;
    PictureView* table_;
    FragmentCanvas* fragments_;
    QLabel* caption_;
    Banner* warning_;
};

}  // namespace warpscope::gui
