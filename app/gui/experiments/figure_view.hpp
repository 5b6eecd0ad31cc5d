// Paints an experiment's figure, and describes the part under the pointer or the keyboard.
#pragma once

#include <QWidget>

#include "app/gui/experiments/experiment_figure.hpp"

class QLabel;

namespace warpscope::gui {

class FigureView : public QWidget {
public:
    FigureView();

    void show_figure(ExperimentFigure figure);
    [[nodiscard]] const ExperimentFigure& figure() const { return figure_; }
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return hotspots_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describe(std::optional<std::size_t> hotspot);

    ExperimentFigure figure_;
    /// The figure as last drawn, so that hovering does not draw it again.
    QPixmap picture_;
    std::vector<Hotspot> hotspots_;
    std::optional<std::size_t> described_;
    QLabel* hover_;
};

}  // namespace warpscope::gui
