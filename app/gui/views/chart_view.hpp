// Shows any Chart, with hover, keys and zoom; and draws one for export.
#pragma once

#include <QPushButton>
#include <QTimer>

#include "app/gui/views/spot_cursor.hpp"

namespace warpscope::gui {

class Plot;

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const char* name = "chart");

    /// Keeps the user's zoom.
    void show_chart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }
    [[nodiscard]] SpotCursor& cursor() const { return *cursor_; }
    /// A factor under 1 zooms in.
    void zoom(double factor);
    void reset_zoom();
    [[nodiscard]] bool is_zoomed() const { return !zoomed_.empty(); }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    void note_zoom();

    Chart chart_;
    Plot* plot_;
    SpotCursor* cursor_;
    QPushButton* reset_;
    /// Gathers a burst of points into one redraw.
    QTimer pending_;
    /// The range of each free axis, once the user has changed any.
    std::vector<AxisRange> zoomed_;
};

/// As ChartView shows it, but on the locked axes if there are any.
Picture chart_picture(Chart chart, int height);

}  // namespace warpscope::gui
