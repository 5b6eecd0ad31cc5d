// Which probe may go faster than one that has reached its ceiling.
#pragma once

#include "core/catalog/probe.hpp"

namespace warpscope {

/// The same type's largest native form on this GPU, or a scalar type's packed form. Null if `probe` is that.
const Probe* faster_relative(const Probe& probe, ComputeCapability cc);

}  // namespace warpscope
