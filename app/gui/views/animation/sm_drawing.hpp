// Draws "Inside an SM": each sub-partition as its warps, its scheduler and its pipes, from left to right.
#pragma once

#include <memory>

#include "app/gui/views/animation/animation_drawing.hpp"
#include "core/studies/animation/sm_animation.hpp"

namespace warpscope::gui {

std::unique_ptr<AnimationDrawing> sm_drawing(const SmAnimation& animation, const QRectF& box,
                                             const Theme& theme);

}  // namespace warpscope::gui
