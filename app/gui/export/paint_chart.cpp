#include <QPicture>

#include "app/gui/chart/plot.hpp"
#include "app/gui/export/card.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

/// Leaves out what falls outside, since Qt's SVG cannot clip, and says so.
Chart on_locked_axes(Chart chart, const AxisLock& lock) {
    const auto fix = [](ChartAxis& axis, const std::optional<AxisRange>& range) {
        if (range) {
            axis.low = range->low;
            axis.high = range->high;
            // The unit follows the GPU's peak, which the other image need not share.
            axis.tick_unit.reset();
        }
    };
    fix(chart.x, lock.x);
    fix(chart.y, lock.y);
    const auto outside = [](double value, const std::optional<AxisRange>& range) {
        return range && (value < range->low || value > range->high);
    };
    std::size_t left_out = 0;
    for (ChartSeries& series : chart.series) {
        for (ChartPoint& point : series.points) {
            if (outside(point.x, lock.x) || outside(point.y, lock.y)) {
                // Erasing the point would join its neighbours.
                point.y = qQNaN();
                ++left_out;
            }
        }
    }
    std::erase_if(chart.series, [](const ChartSeries& series) { return series.points.empty(); });
    std::erase_if(chart.rules, [&](const ChartRule& rule) { return outside(rule.y, lock.y); });
    if (left_out > 0) {
        chart.x.label = dotted({chart.x.label, Text::tr("points outside the locked axes: %1").arg(left_out)});
    }
    return chart;
}

/// Goes on with a new graph after each NaN, whose marker QCustomPlot would draw in the corner.
void break_lines_at_gaps(Plot& plot) {
    for (int index = plot.graphCount() - 1; index >= 0; --index) {
        QCPGraph* const whole = plot.graph(index);
        const QCPGraphDataContainer points = *whole->data();
        whole->data()->clear();
        QCPGraph* piece = whole;
        std::for_each(points.constBegin(), points.constEnd(), [&](const QCPGraphData& point) {
            if (!qIsNaN(point.value)) {
                piece->addData(point.key, point.value);
                return;
            }
            piece = plot.addGraph();
            piece->removeFromLegend();
            piece->setPen(whole->pen());
            piece->setLineStyle(whole->lineStyle());
            piece->setScatterStyle(whole->scatterStyle());
        });
    }
}

}  // namespace

void paint_chart(const Canvas& canvas, const Chart& chart) {
    const Chart shown = on_locked_axes(chart, canvas.axes);
    Plot plot;
    plot.draw_chart(shown, canvas.look);
    break_lines_at_gaps(plot);
    plot.xAxis->setRange(shown.x.low, shown.x.high);
    plot.yAxis->setRange(shown.y.low, shown.y.high);
    if (canvas.axes != AxisLock{}) {
        // Wide enough for any labels, so that the plot starts at the same place in every image.
        constexpr int left_margin = 116;
        plot.axisRect()->setMinimumMargins({left_margin, 4, 24, 0});
    }

    // QCustomPlot needs a painter of its own kind, so its drawing is recorded and played back.
    QPicture drawing;
    QCPPainter recorder(&drawing);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, canvas.box.width(), canvas.box.height());
    recorder.end();
    QPainter& painter = *canvas.painter;
    painter.save();
    painter.translate(canvas.box.topLeft());
    // Playing back scales from the screen's resolution to the device's.
    painter.scale(1.0 * drawing.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * drawing.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, drawing);
    painter.restore();
}

}  // namespace warpscope::gui
