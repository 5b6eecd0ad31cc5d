#include "app/gui/chart/chart_view.hpp"

#include "app/gui/chart/plot.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/hover.hpp"

namespace warpscope::gui {
namespace {

class Ring : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().text, 1.5));
        painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    }
};

}  // namespace

ChartView::ChartView()
    : plot_(new Plot(this)),
      ring_(new Ring(this)),
      hover_(make_label("hover")),
      reset_(make_button("reset_zoom", tr("Reset zoom"), "quiet")) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(160);
    setAccessibleName(tr("Chart"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->setFocusPolicy(Qt::NoFocus);
    // Otherwise a long legend would widen the window.
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->installEventFilter(this);
    hover_->setObjectName("hover");
    for (QWidget* overlay : std::initializer_list<QWidget*>{ring_, hover_, reset_}) {
        overlay->setParent(this);
        overlay->setAttribute(Qt::WA_TransparentForMouseEvents, overlay != reset_);
        overlay->hide();
    }
    connect(reset_, &QPushButton::clicked, this, &ChartView::reset_zoom);
    for (const QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &ChartView::note_zoom);
    }
}

void ChartView::show_chart(Chart chart) {
    chart_ = std::move(chart);
    std::erase_if(chart_.series, [](const ChartSeries& series) { return series.points.empty(); });
    redraw();
}

void ChartView::zoom(double factor) {
    const QPointF centre = described_ ? QRectF(ring_->geometry()).center() : plot_->axisRect()->center();
    plot_->xAxis->scaleRange(factor, plot_->xAxis->pixelToCoord(centre.x()));
    plot_->yAxis->scaleRange(factor, plot_->yAxis->pixelToCoord(centre.y()));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::reset_zoom() {
    zoomed_ = false;
    reset_->hide();
    redraw();
}

QPoint ChartView::position_of(const ChartPoint& point) const {
    return plot_->pixel_of(point).toPoint();
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        event->type() == QEvent::MouseMove && mouse != nullptr) {
        describe(mouse->buttons() == Qt::NoButton ? nearest(mouse->position()) : std::nullopt);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Resize) {
        describe(std::nullopt);
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        reset_zoom();
    } else if (event->type() == QEvent::Paint && plot_->bufferDevicePixelRatio() != devicePixelRatioF()) {
        // The window has moved to a screen of another density.
        plot_->setBufferDevicePixelRatio(devicePixelRatioF());
        plot_->replot(QCustomPlot::rpQueuedReplot);
    }
    return false;
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const Place at = described_.value_or(Place{});
    switch (event->key()) {
        case Qt::Key_Left:
            return describe(Place{at.series, at.point - 1});
        case Qt::Key_Right:
            return describe(Place{at.series, described_ ? at.point + 1 : 0});
        case Qt::Key_Up:
            return describe(Place{at.series + 1, at.point});
        case Qt::Key_Down:
            return describe(Place{at.series - 1, at.point});
        default:
            QWidget::keyPressEvent(event);
    }
}

void ChartView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        describe(Place{});
    }
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/) {
    describe(std::nullopt);
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        redraw();
    }
}

void ChartView::redraw() {
    plot_->draw_chart(chart_, theme());
    if (!zoomed_) {
        const QSignalBlocker not_by_user_x(plot_->xAxis);
        const QSignalBlocker not_by_user_y(plot_->yAxis);
        plot_->xAxis->setRange(chart_.x.low, chart_.x.high);
        plot_->yAxis->setRange(chart_.y.low, chart_.y.high);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
    describe(described_);
}

void ChartView::note_zoom() {
    zoomed_ = true;
    reset_->adjustSize();
    reset_->move(plot_->axisRect()->left(), 0);
    reset_->show();
    describe(std::nullopt);
}

std::optional<ChartView::Place> ChartView::nearest(QPointF position) const {
    std::optional<Place> found;
    double reach = theme().px(32);
    for (int series = 0; series < std::ssize(chart_.series); ++series) {
        const std::vector<ChartPoint>& points = chart_.series[series].points;
        for (int point = 0; point < std::ssize(points); ++point) {
            const double distance = QLineF(position, plot_->pixel_of(points[point])).length();
            if (distance < reach) {
                reach = distance;
                found = Place{series, point};
            }
        }
    }
    return found;
}

void ChartView::describe(std::optional<Place> place) {
    described_.reset();
    if (!place || chart_.series.empty()) {
        hover_->hide();
        ring_->hide();
        return;
    }
    const int series = std::clamp(place->series, 0, static_cast<int>(chart_.series.size()) - 1);
    const std::vector<ChartPoint>& points = chart_.series[series].points;
    described_ = Place{series, std::clamp(place->point, 0, static_cast<int>(points.size()) - 1)};
    const ChartPoint& point = points[described_->point];
    setAccessibleDescription(point.description);

    const QPoint at = position_of(point);
    const int radius = theme().px(10);
    ring_->setGeometry(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    ring_->setVisible(plot_->axisRect()->rect().marginsAdded({2, 2, 2, 2}).contains(at));
    hover_->setText(point.description);
    fit_hover(*hover_);
    const bool fits_right = at.x() + radius + hover_->width() < width();
    const int left = fits_right ? at.x() + radius : std::min(at.x() - radius, width()) - hover_->width();
    hover_->move(std::max(0, left), std::max(0, std::min(at.y() + radius, height() - hover_->height())));
    hover_->show();
}

}  // namespace warpscope::gui
