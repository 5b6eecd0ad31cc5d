// Runs and shows whatever reveals a question's answer, marked with where its figures come from.
#pragma once

#include <QWidget>

#include "app/gui/export/card.hpp"
#include "app/gui/model/reading.hpp"
#include "core/lessons/posed_question.hpp"

class QStackedWidget;

namespace warpscope::gui {

class Banner;
class ChartView;
class ElidedLabel;
class ExperimentSession;
class ExperimentView;
class FragmentCanvas;
class PictureView;
class Pill;
class RunController;
class SmCanvas;
class Workspace;

class ExhibitView : public QWidget {
    Q_OBJECT
public:
    ExhibitView(Workspace& workspace, RunController& controller);

    /// Measures on a live GPU, and otherwise shows what is recorded. Does nothing more until clear(), unless
    /// the measuring was cut short or is in doubt.
    void reveal(const PosedQuestion& posed);
    /// Stops its own run, if any.
    void clear();

    [[nodiscard]] bool running() const;
    /// The records on screen.
    [[nodiscard]] ExperimentResult evidence() const;
    [[nodiscard]] Card card() const;

signals:
    void changed();

private:
    [[nodiscard]] const Device& device() const;
    [[nodiscard]] bool is_measured() const;
    [[nodiscard]] QString subject() const;
    [[nodiscard]] std::vector<Reading> readings() const;
    void start_sweeps();
    void show_evidence();

    Workspace* workspace_;
    RunController* controller_;
    std::optional<Exhibit> exhibit_;
    std::vector<const Probe*> probes_;
    std::vector<ProbeResult> sweeps_;
    std::optional<int> sweeps_run_;
    bool cut_short_ = false;
    ExperimentSession* session_;
    Pill* origin_;
    ElidedLabel* context_;
    QStackedWidget* views_;
    ExperimentView* experiment_;
    ChartView* chart_;
    PictureView* picture_;
    FragmentCanvas* fragments_;
    SmCanvas* sm_;
    Banner* doubt_;
};

}  // namespace warpscope::gui
