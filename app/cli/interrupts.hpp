// Turns Ctrl-C, a hang-up or a polite kill into a request to stop.
#pragma once

#include <stop_token>

namespace warpscope::cli {

/// Call once. A further signal, a second or more after the first, ends the program at once.
std::stop_token stop_on_signals();

}  // namespace warpscope::cli
