#include "app/gui/views/animation/animation_stage.hpp"

#include <algorithm>
#include <utility>

#include <QEvent>
#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/views/painter.hpp"

namespace warpscope::gui {

AnimationStage::AnimationStage() {
    setObjectName("animation_stage");
    setAccessibleName(Text::tr("Animation"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(140);
}

void AnimationStage::show_animation(AnimationRef animation, const Message& why_none) {
    drawing_.reset();
    still_ = {};
    animation_ = std::move(animation);
    text_ = translated(why_none);
    show_moment(0);
}

void AnimationStage::show_moment(double moment) {
    moment_ = moment;
    text_ = animation_ ? translated(animation_->sentence(moment)) : text_;
    if (accessibleDescription() != text_) {
        setAccessibleDescription(text_);
    }
    update();
}

bool AnimationStage::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::Resize ||
        event->type() == QEvent::Hide) {
        still_ = {};
    }
    return QWidget::event(event);
}

void AnimationStage::draw_still() {
    const Theme& theme = current_theme();
    still_ = QPixmap(size() * devicePixelRatioF());
    still_.setDevicePixelRatio(devicePixelRatioF());
    still_.fill(theme.card);
    text_box_ = QRectF(rect()).adjusted(theme.px(10), theme.px(8), -theme.px(10), -theme.px(2));
    if (animation_) {
        QRectF box = text_box_;
        text_box_ = cut_bottom(box, std::max(34.0, std::min(0.115 * height(), 0.05 * width())));
        drawing_ = animation_drawing(*animation_, box, theme);
        QPainter painter(&still_);
        drawing_->paint_still(painter);
    }
}

void AnimationStage::paintEvent(QPaintEvent* /*event*/) {
    if (still_.isNull() || still_.devicePixelRatio() != devicePixelRatioF()) {
        draw_still();
    }
    QPainter qt_painter(this);
    qt_painter.drawPixmap(0, 0, still_);
    const Theme& theme = current_theme();
    const Painter painter(qt_painter, theme);
    // Two lines fit.
    const TextStyle style =
        animation_ ? TextStyle{theme.text, text_box_.height() / 2.75 / theme.scale} : painter.note(15);
    painter.paragraph(text_box_, text_, painter.fitted(text_, style, text_box_.size()), Qt::AlignCenter);
    if (animation_) {
        drawing_->paint_moment(qt_painter, moment_);
    }
}

}  // namespace warpscope::gui
