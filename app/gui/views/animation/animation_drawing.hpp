// Draws one moment of an animation, for the window, a deck or an export.
#pragma once

#include <memory>

#include "app/gui/views/picture.hpp"
#include "core/studies/animation/animation.hpp"

namespace warpscope::gui {

/// One animation, laid out for one box and theme. It fills the box, and sizes its type by the box.
class AnimationDrawing {
public:
    virtual ~AnimationDrawing() = default;

    /// What is the same at every moment. The player draws it once, over the theme's card colour, and keeps
    /// it.
    virtual void paint_still(QPainter& painter) const = 0;
    /// What moves, over the still part. The player calls it for every frame.
    virtual void paint_moment(QPainter& painter, double moment) const = 0;
};

/// The animation must outlive it.
std::unique_ptr<AnimationDrawing> animation_drawing(const Animation& animation, const QRectF& box,
                                                    const Theme& theme);

/// Both parts, as shapes and text, and without the sentence. It looks best in a box about twice as wide as
/// high.
void paint_animation(const Canvas& canvas, const Animation& animation, double moment);
Picture animation_picture(AnimationRef animation, double moment);

}  // namespace warpscope::gui
