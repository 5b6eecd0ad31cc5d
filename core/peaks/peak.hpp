// The theoretical rate of a probe on a GPU, with where it comes from.
#pragma once

#include <optional>
#include <string>

#include "core/catalog/probe.hpp"
#include "core/quantity.hpp"
#include "core/results/records.hpp"
#include "core/text/message.hpp"

namespace warpscope {

enum class PeakStanding { documented, inferred, measured_by_others, unverified, sources_conflict };
Message describe(PeakStanding standing);

struct Peak {
    /// Empty where it is unknown, where the GPU lacks the instruction, and where it emulates it.
    std::optional<PerClkPerSm> rate;
    /// "4 tensor cores × 512", "128 results × 2 lanes"; or, with no rate, why there is none.
    Message arithmetic;
    std::string source;
    /// The table row's derivation or caveat.
    std::string note;
    PeakStanding standing = PeakStanding::documented;
    /// Set where the product's class has a lower rate than the same chip's best class: that best rate.
    std::optional<PerClkPerSm> uncut_rate;
    /// The source in two or three words. Set with a rate.
    std::string brief_source;
};

/// Reads only the device's name and compute capability.
Peak theoretical_peak(const Probe& probe, const DeviceInfo& device);

/// Empty where the GPU has none, or the number is unknown.
std::optional<int> tensor_cores_per_sm(const DeviceInfo& device);

}  // namespace warpscope
