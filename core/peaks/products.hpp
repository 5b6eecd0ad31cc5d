// GPUs as they are sold: their published figures, and what a device's name tells.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/catalog/probe.hpp"
#include "core/results/records.hpp"

namespace warpscope {

/// The listed products as devices to pick with no measurement, oldest first. max_sm_mhz is the boost clock.
std::span<const DeviceInfo> listed_products();

/// Empty where the name is not recognised.
std::optional<ComputeCapability> compute_capability_from_name(std::string_view name);

/// The clock that the product's datasheet assumes for this probe's peak. Empty for an unlisted product,
/// a laptop part or a MIG slice.
std::optional<Megahertz> datasheet_clock(const Probe& probe, const DeviceInfo& device);

}  // namespace warpscope
