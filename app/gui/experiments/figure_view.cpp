#include "app/gui/experiments/figure_view.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/hover.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {
namespace {

/// The hotspot with the least cost, among those that have one.
std::optional<std::size_t> cheapest(const std::vector<Hotspot>& hotspots,
                                    const std::function<std::optional<double>(const QRectF&)>& cost_of) {
    std::optional<std::size_t> found;
    double least = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < hotspots.size(); ++index) {
        if (const auto cost = cost_of(hotspots[index].box); cost && *cost < least) {
            least = *cost;
            found = index;
        }
    }
    return found;
}

}  // namespace

FigureView::FigureView() : hover_(make_label("hover")) {
    setObjectName("figure");
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumHeight(160);
    hover_->setObjectName("figure_hover");
    hover_->setParent(this);
    hover_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hover_->hide();
}

void FigureView::show_figure(ExperimentFigure figure) {
    figure_ = std::move(figure);
    setAccessibleName(translated(experiment_info(figure_.experiment.kind).title));
    picture_ = {};
    describe(std::nullopt);
    update();
}

bool FigureView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::StyleChange || type == QEvent::Resize || type == QEvent::LanguageChange) {
        picture_ = {};
    }
    if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Resize) {
        describe(std::nullopt);
    } else if (const auto* focus = dynamic_cast<QFocusEvent*>(event);
               focus != nullptr && focus->gotFocus() &&
               (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason)) {
        describe(0);
    }
    return QWidget::event(event);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter drawing(&picture_);
        hotspots_ = paint_experiment(drawing, QRectF(rect()).adjusted(1, 1, -2, -2), figure_, theme());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (described_ && *described_ < hotspots_.size()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().text, 1.2));
        painter.drawRoundedRect(hotspots_[*described_].box, 5, 5);
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    describe(cheapest(hotspots_, [at](const QRectF& box) {
        return box.contains(at) ? std::optional(QLineF(at, box.center()).length()) : std::nullopt;
    }));
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!directions.contains(event->key())) {
        return QWidget::keyPressEvent(event);
    }
    if (!described_ || *described_ >= hotspots_.size()) {
        return describe(0);
    }
    const QPointF way = directions[event->key()];
    const QPointF from = hotspots_[*described_].box.center();
    const auto next = cheapest(hotspots_, [&](const QRectF& box) {
        const QPointF step = box.center() - from;
        const double ahead = QPointF::dotProduct(step, way);
        const double aside = (step - ahead * way).manhattanLength();
        return ahead > 0.1 ? std::optional(ahead + 3 * aside) : std::nullopt;
    });
    describe(next ? next : described_);
}

void FigureView::describe(std::optional<std::size_t> hotspot) {
    if (hotspot >= hotspots_.size()) {
        hotspot.reset();
    }
    if (std::exchange(described_, hotspot) == hotspot) {
        return;
    }
    update();
    hover_->setVisible(hotspot.has_value());
    if (!hotspot) {
        return;
    }
    const auto& [box, description] = hotspots_[*hotspot];
    setAccessibleDescription(description);
    hover_->setText(description);
    fit_hover(*hover_);
    // Beside it where there is room, and otherwise under or over it.
    const QRect near = box.toAlignedRect().adjusted(-6, -4, 6, 4);
    QPoint at(near.right() + hover_->width() < width() ? near.right() : near.left() - hover_->width(),
              near.top());
    if (at.x() < 0) {
        at = {near.center().x() - hover_->width() / 2,
              near.bottom() + hover_->height() < height() ? near.bottom() : near.top() - hover_->height()};
    }
    hover_->move(std::max(0, at.x()), std::max(0, std::min(at.y(), height() - hover_->height())));
}

}  // namespace warpscope::gui
