// Shows any experiment, finished or not: its figure, with hover and keyboard access, and its conclusion.
#pragma once

#include <QWidget>

#include "app/gui/experiments/experiment_figure.hpp"
#include "app/gui/model/proof.hpp"

namespace warpscope::gui {

class Banner;
class ExperimentSession;
class FigureView;

/// The sentence under a figure: the conclusion, or why there is none. Empty while there is nothing to say.
Remark experiment_remark(const ExperimentFigure& figure);
/// With the reason as its notice where the session has no data.
ExperimentFigure figure_of(const ExperimentSession& session);

/// Goes on a card. It holds copies, and knows no workspace or back end.
class ExperimentView : public QWidget {
public:
    ExperimentView();

    void show_figure(ExperimentFigure figure);
    void show_experiment(const ExperimentResult& experiment, const DeviceInfo& device, bool running = false) {
        show_figure({experiment, device, running});
    }
    /// For a lesson that words the answer itself. A failure is shown all the same.
    void set_conclusion_visible(bool visible);
    [[nodiscard]] const ExperimentFigure& figure() const;
    /// As last painted.
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const;

private:
    void show_remark();

    FigureView* figure_view_;
    Banner* conclusion_;
    bool conclusion_visible_ = true;
};

}  // namespace warpscope::gui
