// The settings of "Inside an SM", and the loops that they stand for.
#pragma once

#include "core/probes/catalog/probe.hpp"
#include "core/studies/animation/animation.hpp"

namespace warpscope {

AnimationKind sm_animation_kind();

/// What a value of the setting "instruction" or "partner" stands for. Throws Error where the GPU lacks it.
const Probe& animated_probe(const std::string& key, const DeviceInfo& device);

}  // namespace warpscope
