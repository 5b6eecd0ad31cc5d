// Which clock a GPU should reach, and what to make of one that was measured.
#pragma once

#include "core/machine/products.hpp"

namespace warpscope {

/// The clocks that a user may give a GPU.
inline constexpr int lowest_own_mhz = 100;
inline constexpr int highest_own_mhz = 10'000;

/// It holds for a card with SMs switched off too. Empty for a name that tells none.
std::optional<Segment> segment_by_name(const DeviceInfo& device);

/// The rated clock, or the lower one that a Jetson's power mode allows. For a card that reports a rating far
/// under its product's, it is the product's.
std::optional<Megahertz> expected_clock(const DeviceInfo& device);

/// Whether the GPU is idling or held far down: heavy work alone takes only a quarter off its rated clock.
bool is_low_clock(Megahertz clock, const DeviceInfo& device);

/// The rated clock where the driver sets none above it, as on data centre GPUs, or else the highest that it
/// does set.
std::optional<Megahertz> highest_clock(const DeviceInfo& device);

/// After a heavy load, a GPU whose highest clock is its rated one overshoots it for a moment, and then runs
/// at it. This gives the rated clock for such a measurement, and any other as it is.
Megahertz lasting_clock(Megahertz measured, const DeviceInfo& device);

}  // namespace warpscope
