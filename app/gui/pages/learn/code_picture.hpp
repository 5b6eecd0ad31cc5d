// Draws CUDA C++ beside its SASS, as large as the room allows.
#pragma once

#include "app/gui/views/picture.hpp"
#include "core/lessons/code_excerpt.hpp"

namespace warpscope::gui {

Picture code_picture(const CodeExcerpt& code);

}  // namespace warpscope::gui
