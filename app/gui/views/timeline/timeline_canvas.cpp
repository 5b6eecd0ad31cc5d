#include "app/gui/views/timeline/timeline_canvas.hpp"

#include <cmath>

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

#include "app/gui/text/text.hpp"
#include "app/gui/views/copying.hpp"
#include "app/gui/views/painter.hpp"

namespace warpscope::gui {

TimelineCanvas::TimelineCanvas(const char* name) : cursor_(new SpotCursor(this, this)) {
    setObjectName(name);
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(100);
    offer_as_image(this);
    connect(cursor_, &SpotCursor::moved, this, [this] { update(); });
    connect(cursor_, &SpotCursor::activated, this, [this](int row, int column) {
        if (row < 0 && column >= 0) {
            change_scene([column](TimelineScene& scene) { scene.open_partition = column; });
        }
    });
}

void TimelineCanvas::show_simulated(const SimulatedPoint& simulated) {
    if (scene_ && scene_->profile == simulated.profile) {
        return;
    }
    scene_ = simulated.profile ? std::optional(TimelineScene(simulated.profile)) : std::nullopt;
    notice_ = simulated.why_none;
    painted_ = {};
    cursor_->set_spots({});
    setAccessibleDescription(translated(scene_ ? scene_->profile->limit.sentence : notice_));
    drawn_ = {};
    update();
}

void TimelineCanvas::change_scene(const std::function<void(TimelineScene&)>& change) {
    if (scene_) {
        change(*scene_);
        drawn_ = {};
        update();
    }
}

void TimelineCanvas::zoom(double factor) {
    const Spot* spot = cursor_->current();
    const double anchor = spot != nullptr && spot->row >= 0 ? share_at(spot->box.center().x()) : 0.5;
    change_scene([&](TimelineScene& scene) { scene.zoom(factor, anchor); });
}

void TimelineCanvas::reset_zoom() {
    change_scene([](TimelineScene& scene) {
        const TimelineScene opening(scene.profile);
        scene.show_cycles(opening.from, opening.span);
    });
}

bool TimelineCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        drawn_ = {};
    }
    return QWidget::event(event);
}

void TimelineCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    QPainter painter(this);
    const Painter over(painter, theme);
    if (!scene_) {
        return over.paragraph(QRectF(rect()).adjusted(width() / 8.0, 0, -width() / 8.0, 0),
                              translated(notice_), over.note(14), Qt::AlignCenter);
    }
    if (drawn_.isNull() || drawn_.devicePixelRatio() != devicePixelRatioF()) {
        drawn_ = QPixmap(size() * devicePixelRatioF());
        drawn_.setDevicePixelRatio(devicePixelRatioF());
        drawn_.fill(theme.card);
        QPainter on_pixmap(&drawn_);
        painted_ = paint_timeline({&on_pixmap, rect(), theme}, *scene_);
        cursor_->set_spots(std::move(painted_.spots));
    }
    painter.drawPixmap(0, 0, drawn_);
    if (const Spot* spot = cursor_->current()) {
        if (const auto cause = painted_.causes.find(spot - cursor_->spots().data());
            cause != painted_.causes.end()) {
            over.box(cause->second.adjusted(-1.5, -1.5, 0.5, 1.5), {}, theme.warning, 3, 2);
        }
    }
}

void TimelineCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const QPointF notches = QPointF(event->angleDelta()) / notch;
    const bool moves =
        std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers().testFlag(Qt::ShiftModifier);
    change_scene([&](TimelineScene& scene) {
        moves ? scene.show_cycles(scene.from - (notches.x() + notches.y()) * scene.span / 8, scene.span)
              : scene.zoom(std::pow(0.8, notches.y()), share_at(event->position().x()));
    });
}

void TimelineCanvas::mousePressEvent(QMouseEvent* event) {
    pressed_at_ = event->position();
    from_at_press_ = scene_ ? scene_->from : 0;
    drag_to(pressed_at_);
}

void TimelineCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        drag_to(event->position());
    }
}

void TimelineCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double far = 1e9;
    static const QHash<int, double> pages{
        {Qt::Key_PageUp, -0.75}, {Qt::Key_PageDown, 0.75}, {Qt::Key_Home, -far}, {Qt::Key_End, far}};
    if (!pages.contains(event->key())) {
        return QWidget::keyPressEvent(event);
    }
    change_scene([&](TimelineScene& scene) {
        scene.show_cycles(scene.from + pages[event->key()] * scene.span, scene.span);
    });
}

double TimelineCanvas::share_at(double x) const {
    return std::clamp((x - painted_.plot.left()) / std::max(1.0, painted_.plot.width()), 0.0, 1.0);
}

void TimelineCanvas::drag_to(QPointF at) {
    if (painted_.overview.adjusted(-4, -4, 4, 4).contains(pressed_at_)) {
        change_scene([&](TimelineScene& scene) {
            const CycleWindow& whole = scene.profile->window;
            scene.show_cycles(static_cast<double>(whole.from) +
                                  share_at(at.x()) * static_cast<double>(whole.length()) - scene.span / 2,
                              scene.span);
        });
    } else if (at != pressed_at_) {
        change_scene([&](TimelineScene& scene) {
            scene.show_cycles(from_at_press_ - (at.x() - pressed_at_.x()) * scene.span /
                                                   std::max(1.0, painted_.plot.width()),
                              scene.span);
        });
    }
}

}  // namespace warpscope::gui
