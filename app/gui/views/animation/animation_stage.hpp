// Shows one moment of an animation above its sentence, and keeps what does not move.
#pragma once

#include <memory>

#include <QPixmap>
#include <QWidget>

#include "app/gui/views/animation/animation_drawing.hpp"

namespace warpscope::gui {

class AnimationStage : public QWidget {
public:
    AnimationStage();

    /// Null shows `why_none`.
    void show_animation(AnimationRef animation, const Message& why_none);
    void show_moment(double moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void draw_still();

    AnimationRef animation_;
    double moment_ = 0;
    /// The sentence, or why there is no animation.
    QString text_;
    QRectF text_box_;
    /// Null where the size, the theme or the animation has changed since.
    QPixmap still_;
    std::unique_ptr<AnimationDrawing> drawing_;
};

}  // namespace warpscope::gui
