// GPUs on another machine, as back ends that behave like local ones.
#pragma once

#include "core/measure/backend.hpp"
#include "core/remote/route.hpp"

namespace warpscope {

/// Blocks until the other side answers. Finds none if it cannot be reached, and after a stop.
/// The back ends share one link, which a run reopens if it was lost.
LiveDevices connect_remote(const Route& route, const std::stop_token& stop);

}  // namespace warpscope
