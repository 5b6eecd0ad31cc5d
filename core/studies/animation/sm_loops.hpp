// The settings of "Inside an SM", and the loops that they stand for.
#pragma once

#include "core/studies/animation/animation.hpp"

namespace warpscope {

AnimationKind sm_animation_kind();

}  // namespace warpscope
