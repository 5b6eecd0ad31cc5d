#include "app/gui/views/chart_view.hpp"

#include <algorithm>
#include <utility>

#include <QPicture>

#include "app/gui/views/basics.hpp"
#include "app/gui/views/plot.hpp"

namespace warpscope::gui {
namespace {

/// Leaves out the points that fall outside, since Qt's SVG cannot clip, and says so.
void lock_axes(Panel& panel, const AxisLock& lock) {
    const std::optional<AxisRange> x = panel.x.lockable ? lock.x : std::nullopt;
    const std::optional<AxisRange> y = panel.y.lockable ? lock.y : std::nullopt;
    for (const auto& [axis, range] : {std::pair(&panel.x, x), std::pair(&panel.y, y)}) {
        if (range) {
            axis->low = axis->logarithmic && range->low <= 0 ? std::min(1.0, range->high / 2) : range->low;
            axis->high = range->high;
            // The unit follows the GPU's peak, which the other image need not share.
            axis->tick_unit.reset();
        }
    }
    const auto outside = [](double value, const std::optional<AxisRange>& range) {
        return range && (value < range->low || value > range->high);
    };
    std::vector<Series> pieces;
    int left_out = 0;
    for (Series& series : panel.series) {
        const std::vector<Mark> marks = std::exchange(series.marks, {});
        pieces.push_back(series);
        for (const Mark& mark : marks) {
            const bool is_point = series.style <= SeriesStyle::model || series.style == SeriesStyle::area;
            // A new piece, so that the point's neighbours are not joined.
            if (is_point && (outside(mark.x, x) || outside(mark.y, y))) {
                pieces.push_back({{}, series.style, series.shade});
                ++left_out;
            } else {
                pieces.back().marks.push_back(mark);
            }
        }
    }
    panel.series = std::move(pieces);
    std::erase_if(panel.rules, [&](const Rule& rule) { return outside(rule.y, y); });
    panel.x.label =
        dotted({panel.x.label, left_out > 0 && !panel.x.hidden
                                   ? Message::tr("points outside the locked axes: %1").with(left_out)
                                   : Message()});
}

std::vector<Spot> paint_chart(const Canvas& canvas, Chart chart) {
    for (Panel& panel : chart.panels) {
        lock_axes(panel, canvas.axes);
    }
    Plot plot;
    plot.draw_chart(chart, canvas.theme, canvas.box.size());
    if (canvas.axes != AxisLock{} && chart.panels.size() == 1) {
        // Wide enough for any labels, so that the plot starts at the same place in every image.
        plot.axisRect()->setMinimumMargins({116, plot.axisRect()->minimumMargins().top(), 24, 0});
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
    return {};
}

}  // namespace

ChartView::ChartView(const char* name)
    : plot_(new Plot(this)),
      cursor_(new SpotCursor(this, plot_)),
      reset_(make_button("reset_zoom", tr("Reset zoom"), "quiet")) {
    setObjectName(name);
    setMinimumHeight(160);
    setAccessibleName(tr("Chart"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot_->setFocusProxy(this);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->installEventFilter(this);
    reset_->setParent(this);
    reset_->hide();
    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &ChartView::redraw);
    connect(reset_, &QPushButton::clicked, this, &ChartView::reset_zoom);
    connect(plot_, &QCustomPlot::afterReplot, this, [this] { cursor_->set_spots(plot_->spots()); });
}

void ChartView::show_chart(Chart chart) {
    chart_ = std::move(chart);
    pending_.start();
}

void ChartView::zoom(double factor) {
    if (pending_.isActive()) {
        redraw();
    }
    std::vector<QCPRange> ranges;
    for (const QCPAxis* axis : plot_->free_axes()) {
        ranges.push_back(axis->range());
    }
    for (auto range = ranges.begin(); QCPAxis * axis : plot_->free_axes()) {
        const QPointF centre =
            cursor_->current() != nullptr && axis->axisRect()->rect().intersects(cursor_->geometry())
                ? cursor_->current()->box.center()
                : axis->axisRect()->center();
        // An axis that is tied to an earlier one has moved with it.
        if (axis->range() == *range++) {
            axis->scaleRange(
                factor, axis->pixelToCoord(axis->orientation() == Qt::Horizontal ? centre.x() : centre.y()));
        }
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::reset_zoom() {
    zoomed_.clear();
    reset_->hide();
    pending_.start();
}

bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        redraw();
    } else if (event->type() == QEvent::StyleChange) {
        pending_.start();
    }
    return QWidget::event(event);
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        reset_zoom();
    } else if (event->type() == QEvent::Paint && plot_->bufferDevicePixelRatio() != devicePixelRatioF()) {
        // The window has moved to a screen of another density.
        plot_->setBufferDevicePixelRatio(devicePixelRatioF());
        pending_.start();
    }
    return false;
}

void ChartView::redraw() {
    pending_.stop();
    if (!isVisible()) {
        return;
    }
    plot_->draw_chart(chart_, current_theme(), size());
    plot_->resize(size());
    const QList<QCPAxis*>& axes = plot_->free_axes();
    for (int index = 0; index < axes.size() && axes.size() == std::ssize(zoomed_); ++index) {
        axes[index]->setRange(zoomed_[index].low, zoomed_[index].high);
    }
    for (const QCPAxis* axis : axes) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &ChartView::note_zoom);
    }
    plot_->replot();
}

void ChartView::note_zoom() {
    zoomed_.clear();
    for (const QCPAxis* axis : plot_->free_axes()) {
        zoomed_.push_back({axis->range().lower, axis->range().upper});
    }
    reset_->adjustSize();
    reset_->move(0, height() - reset_->height());
    reset_->show();
}

Picture chart_picture(Chart chart, int height) {
    const auto any_locks = [&](ChartAxis Panel::*axis) {
        return std::ranges::any_of(chart.panels, [&](const Panel& panel) { return (panel.*axis).lockable; });
    };
    return {[height](int width, const Theme&) { return QSize(width, height); },
            [chart](const Canvas& canvas) { return paint_chart(canvas, chart); }, any_locks(&Panel::x),
            any_locks(&Panel::y)};
}

}  // namespace warpscope::gui
