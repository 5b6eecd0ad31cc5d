// GPUs on another machine, as back ends that behave like local ones.
#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "core/measure/backend.hpp"
#include "core/remote/route.hpp"

namespace warpscope {

/// Blocks until the other side answers. Throws Error if it cannot be reached or has no GPU, and after a stop.
/// The back ends share one link, which a run reopens if it was lost.
std::vector<std::shared_ptr<Backend>> connect_remote(const Route& route, const std::stop_token& stop);

}  // namespace warpscope
