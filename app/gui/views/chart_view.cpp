#include "app/gui/views/chart_view.hpp"

#include <algorithm>
#include <cmath>

#include <QContextMenuEvent>

#include "app/gui/views/basics.hpp"
#include "app/gui/views/copying.hpp"
#include "app/gui/views/painter_relay.hpp"
#include "app/gui/views/plot.hpp"

namespace warpscope::gui {
namespace {

/// A line's marks, and one more wherever it crosses the end of a range.
std::vector<Mark> with_crossings(const std::vector<Mark>& marks, const AxisLock& lock) {
    std::vector<Mark> all;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Mark& from = marks[index];
        const Mark& to = marks[std::min(index + 1, marks.size() - 1)];
        std::map<double, Mark> along{{0, from}};
        for (const auto& [value, range] :
             {std::pair(&Mark::x, lock.x), {&Mark::y, lock.y}, {&Mark::base, lock.y}}) {
            for (const double end : range ? std::vector{range->low, range->high} : std::vector<double>()) {
                if ((from.*value - end) * (to.*value - end) < 0) {
                    const double part = (end - from.*value) / (to.*value - from.*value);
                    along[part] = {.x = std::lerp(from.x, to.x, part),
                                   .y = std::lerp(from.y, to.y, part),
                                   .base = std::lerp(from.base, to.base, part)};
                    along[part].*value = end;
                }
            }
        }
        std::ranges::transform(along, std::back_inserter(all),
                               [](const auto& entry) { return entry.second; });
    }
    return all;
}

/// Leaves out what falls outside, since Qt's SVG cannot clip, and says how many points those are.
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
        const bool is_prediction = series.style >= SeriesStyle::model && series.style <= SeriesStyle::band;
        const std::vector<Mark> marks = is_prediction ? with_crossings(series.marks, {x, y}) : series.marks;
        series.marks.clear();
        pieces.push_back(series);
        for (Mark mark : marks) {
            if (series.style == SeriesStyle::band && y) {
                mark.y = std::clamp(mark.y, y->low, y->high);
                mark.base = std::clamp(mark.base, y->low, y->high);
            }
            // A new piece, so that the point's neighbours are not joined.
            if (series.style < SeriesStyle::bars && (outside(mark.x, x) || outside(mark.y, y))) {
                pieces.push_back({{}, series.style, series.shade});
                left_out += is_prediction ? 0 : 1;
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
    QPainter& painter = *canvas.painter;
    painter.save();
    painter.translate(canvas.box.topLeft());
    // QCustomPlot needs a painter of its own kind.
    PainterRelay relay(painter, canvas.box.size());
    QCPPainter own(&relay);
    own.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&own, canvas.box.width(), canvas.box.height());
    own.end();
    painter.restore();
    return {};
}

}  // namespace

ChartView::ChartView(const char* name)
    : plot_(new Plot(this)),
      cursor_(new SpotCursor(this, plot_)),
      reset_(make_button("reset_zoom", tr("Reset zoom"), "quiet")) {
    setObjectName(name);
    setMinimumHeight(100);
    setAccessibleName(tr("Chart"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // In this order, since Qt hands a policy on to the proxy.
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setFocusProxy(this);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->installEventFilter(this);
    reset_->setParent(this);
    reset_->hide();
    pending_.setSingleShot(true);
    offer_as_image(this, [this] {
        redraw();
        return plot_->toPixmap(0, 0, copied_image_scale).toImage();
    });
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
    } else if (const auto* click = dynamic_cast<QContextMenuEvent*>(event)) {
        // QCustomPlot passes no mouse event on to its parent.
        emit customContextMenuRequested(click->pos());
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
    note_zoom();
}

void ChartView::note_zoom() {
    zoomed_.clear();
    for (const QCPAxis* axis : plot_->shows_everything() ? QList<QCPAxis*>() : plot_->free_axes()) {
        zoomed_.push_back({axis->range().lower, axis->range().upper});
    }
    reset_->adjustSize();
    reset_->move(plot_->free_place(reset_->size()));
    reset_->setVisible(is_zoomed());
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
