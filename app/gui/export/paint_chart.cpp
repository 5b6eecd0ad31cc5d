#include <QPicture>

#include "app/gui/chart/plot.hpp"
#include "app/gui/export/card.hpp"

namespace warpscope::gui {

void paint_chart(const Canvas& canvas, const Chart& chart) {
    Plot plot;
    plot.draw_chart(chart, canvas.look);
    const AxisRange x = canvas.axes.x.value_or(AxisRange{chart.x.low, chart.x.high});
    const AxisRange y = canvas.axes.y.value_or(AxisRange{chart.y.low, chart.y.high});
    plot.xAxis->setRange(x.low, x.high);
    plot.yAxis->setRange(y.low, y.high);

    // QCustomPlot needs a painter of its own kind, so its drawing is recorded and played back.
    QPicture drawing;
    QCPPainter recorder(&drawing);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, canvas.box.width(), canvas.box.height());
    recorder.end();
    canvas.painter->drawPicture(canvas.box.topLeft(), drawing);
}

}  // namespace warpscope::gui
