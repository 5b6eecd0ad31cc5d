// What the compared GPUs are made of, fact by fact, with the differences found.
#pragma once

#include "core/compare/comparison.hpp"

namespace warpscope {

struct DeviceFact {
    /// Empty where it is unknown.
    Message text;
    /// Known, and not what the baseline has; with no baseline, or none known there, the first known value.
    bool differs = false;
};

struct DeviceFactRow {
    Message name;
    /// One for each GPU.
    std::vector<DeviceFact> facts;
};

/// Lanes are results a clock, from the rate tables. Limits that a GPU did not report come from sm_limits.csv.
/// A fact that is known of no GPU is left out.
std::vector<DeviceFactRow> device_table(const Comparison& comparison);

}  // namespace warpscope
