// Draws a Chart with QCustomPlot. Only the chart layer includes this.
#pragma once

#include <qcustomplot.h>

#include "app/gui/chart/chart.hpp"
#include "app/gui/style/theme.hpp"

namespace warpscope::gui {

class Plot : public QCustomPlot {
public:
    explicit Plot(QWidget* parent = nullptr);

    /// Leaves the ranges of the axes as they are.
    void draw_chart(const Chart& chart, const Theme& look);
    [[nodiscard]] QPointF pixel_of(const ChartPoint& point) const;

private:
    void add_series(const ChartSeries& series, const Theme& look);
    void add_rule(const ChartRule& rule, const Theme& look);
    void add_notice(const Chart& chart, const Theme& look);

    QCPLegend* pin_legend_ = new QCPLegend;
};

}  // namespace warpscope::gui
