// Launches a user's kernel with buffers of its own, and times it.
#pragma once

#include "core/results/measure/timing_plan.hpp"
#include "kernels/cuda/handles.hpp"

namespace warpscope {

/// Throws Error with the driver's reason.
MeasuredTime time_launch(const Context& context, const std::string& cubin, const PlannedLaunch& launch);

}  // namespace warpscope
