#include "app/gui/views/animation/animation_drawing.hpp"

#include <utility>

#include <QPainter>

#include "app/gui/views/animation/sm_drawing.hpp"
#include "app/gui/views/animation/tile_drawing.hpp"

namespace warpscope::gui {

std::unique_ptr<AnimationDrawing> animation_drawing(const Animation& animation, const QRectF& box,
                                                    const Theme& theme) {
    if (const auto* journey = dynamic_cast<const TileJourney*>(&animation)) {
        return tile_drawing(*journey, box, theme);
    }
    return sm_drawing(dynamic_cast<const SmAnimation&>(animation), box, theme);
}

void paint_animation(const Canvas& canvas, const Animation& animation, double moment) {
    const std::unique_ptr<AnimationDrawing> drawing = animation_drawing(animation, canvas.box, canvas.theme);
    canvas.painter->save();
    drawing->paint_still(*canvas.painter);
    drawing->paint_moment(*canvas.painter, std::clamp(moment, 0.0, animation.length()));
    canvas.painter->restore();
}

Picture animation_picture(AnimationRef animation, double moment) {
    return {[](int width, const Theme& /*theme*/) { return QSize(width, width * 2 / 5); },
            [animation = std::move(animation), moment](const Canvas& canvas) {
                paint_animation(canvas, *animation, moment);
                return std::vector<Spot>();
            }};
}

}  // namespace warpscope::gui
