#include "app/gui/picture/picture_view.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

void set_body(Card& card, const Picture& picture, int least_height) {
    Theme unscaled = theme();
    unscaled.scale = 1;
    card.body_height = std::max(least_height, picture.height_for(card_body_width, unscaled));
    card.paint_body = picture.paint;
}

QRectF in_view(const Canvas& canvas) {
    return canvas.painter->hasClipping() ? canvas.painter->clipBoundingRect() : canvas.box;
}

double text_width(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

QColor nth_colour(const Theme& look, std::size_t place) {
    // Towards the colour of text, which stands out from the ground in both themes.
    constexpr std::array strengths{1.0F, 0.55F, 0.78F};
    Theme on_text = look;
    on_text.card = look.text;
    const std::size_t lap = place / look.series.size();
    return on_text.tint(look.series.at(place % look.series.size()), strengths.at(lap % strengths.size()));
}

PictureView::PictureView(const char* name, const QString& accessible_name) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it the height that made it come.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setStyleSheet("QScrollBar::handle:disabled { background: transparent; }");
    viewport()->setMouseTracking(true);
}

void PictureView::show_picture(Picture picture) {
    picture_ = std::move(picture);
    spots_.clear();
    fit_scroll_bar();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), look.card);
    if (!picture_.paint) {
        return;
    }
    painter.setClipRect(viewport()->rect());
    const QScrollBar& bar = *verticalScrollBar();
    spots_ = picture_.paint(
        {&painter, QRect(0, -bar.value(), viewport()->width(), viewport()->height() + bar.maximum()), look});
    if (marked_ && *marked_ < spots_.size() && (hasFocus() || underMouse())) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(look.accent, 1.5 * look.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(spots_[*marked_].box, 4, 4);
    }
}

bool PictureView::viewportEvent(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        const auto spot = spot_at(help->pos());
        QToolTip::showText(help->globalPos(),
                           spot ? plain_tooltip(picture_.describe(spots_[*spot])) : QString());
        return true;
    }
    if (mouse != nullptr) {
        const auto spot = spot_at(mouse->position());
        mark(spot);
        viewport()->setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
        if (spot && event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton) {
            emit activated(spots_[*spot].row, spots_[*spot].column);
        }
        return true;
    }
    if (event->type() == QEvent::Leave) {
        mark(std::nullopt);
    } else if (event->type() == QEvent::Resize) {
        fit_scroll_bar();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left:
            return step({-1, 0});
        case Qt::Key_Right:
            return step({1, 0});
        case Qt::Key_Up:
            return step({0, -1});
        case Qt::Key_Down:
            return step({0, 1});
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_Space:
            if (marked_ && *marked_ < spots_.size()) {
                emit activated(spots_[*marked_].row, spots_[*marked_].column);
                return;
            }
            [[fallthrough]];
        default:
            QAbstractScrollArea::keyPressEvent(event);
    }
}

void PictureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        fit_scroll_bar();
    }
    QAbstractScrollArea::changeEvent(event);
}

void PictureView::fit_scroll_bar() {
    const int needed = picture_.height_for ? picture_.height_for(viewport()->width(), theme()) : 0;
    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, std::max(0, needed - viewport()->height()));
    bar.setPageStep(viewport()->height());
    bar.setSingleStep(theme().px(24));
    bar.setEnabled(bar.maximum() > 0);
    viewport()->update();
}

std::optional<std::size_t> PictureView::spot_at(QPointF position) const {
    const auto found =
        std::ranges::find_if(spots_, [&](const Spot& spot) { return spot.box.contains(position); });
    return found == spots_.end() ? std::nullopt : std::optional<std::size_t>(found - spots_.begin());
}

void PictureView::step(QPointF direction) {
    if (spots_.empty()) {
        return;
    }
    std::size_t next = std::min(marked_.value_or(0), spots_.size() - 1);
    // Bars stand on one line but differ in height, so distances are between their feet.
    const auto foot = [&](std::size_t spot) {
        return QPointF(spots_[spot].box.center().x(), spots_[spot].box.bottom());
    };
    const QPointF from = foot(next);
    double least = std::numeric_limits<double>::max();
    for (std::size_t spot = 0; marked_ && spot < spots_.size(); ++spot) {
        const double along = QPointF::dotProduct(foot(spot) - from, direction);
        const double cost = along + 100 * (foot(spot) - from - along * direction).manhattanLength();
        if (along > 1 && cost < least) {
            least = cost;
            next = spot;
        }
    }
    mark(next);
    const QRectF box = spots_[next].box;
    const double room_for_a_heading = theme().px(72);
    const double beyond = std::max(0.0, box.bottom() + 4 - viewport()->height()) +
                          std::min(0.0, box.top() - room_for_a_heading);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(beyond));
}

void PictureView::mark(std::optional<std::size_t> spot) {
    if (std::exchange(marked_, spot) != spot) {
        setAccessibleDescription(spot ? picture_.describe(spots_[*spot]) : QString());
        viewport()->update();
    }
}

}  // namespace warpscope::gui
