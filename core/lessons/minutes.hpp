// How long a slide and a lesson take in class, counted as docs/lesson-format.md says.
#pragma once

#include "core/lessons/lesson.hpp"

namespace warpscope {

double minutes_of(const Question& slide);
/// With its opening, and in whole minutes.
int minutes_of(const Lesson& lesson);

}  // namespace warpscope
