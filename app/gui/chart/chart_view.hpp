// Shows a Chart, with hover, zoom and keyboard access.
#pragma once

#include <QWidget>

#include "app/gui/chart/chart.hpp"

class QLabel;
class QPushButton;

namespace warpscope::gui {

class Plot;

class ChartView : public QWidget {
    Q_OBJECT
public:
    ChartView();

    /// Keeps the user's zoom.
    void show_chart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }
    /// A factor under 1 zooms in.
    void zoom(double factor);
    void reset_zoom();
    [[nodiscard]] QPoint position_of(const ChartPoint& point) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Place {
        int series = 0;
        int point = 0;
    };
    void redraw();
    void note_zoom();
    [[nodiscard]] std::optional<Place> nearest(QPointF position) const;
    /// Moves `place` onto the nearest point that exists.
    void describe(std::optional<Place> place);

    Chart chart_;
    Plot* plot_;
    QWidget* ring_;
    QLabel* hover_;
    QPushButton* reset_;
    std::optional<Place> described_;
    bool zoomed_ = false;
};

}  // namespace warpscope::gui
