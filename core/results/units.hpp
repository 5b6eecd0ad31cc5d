// The units in which a rate is shown, and how it stands against its peak.
#pragma once

#include <optional>

#include "core/catalog/probe.hpp"
#include "core/quantity.hpp"
#include "core/results/records.hpp"
#include "core/text/message.hpp"

namespace warpscope {

/// The first three are per clock; the last is for the whole GPU, in 10^12 a second.
enum class RateBasis { per_tensor_core, per_sm, per_gpu, per_second };

struct RateUnit {
    RateBasis basis = RateBasis::per_sm;
    bool fma_counts_two = false;

    friend bool operator==(const RateUnit&, const RateUnit&) = default;
};

/// As datasheets count.
inline constexpr RateUnit tera_ops{RateBasis::per_second, true};

/// Whether the basis means anything for this probe on this GPU, and if not, why.
Message why_not_basis(RateBasis basis, const Probe& probe, const DeviceInfo& device);

/// Empty where the basis does not apply, or needs a clock and there is none.
std::optional<double> in_unit(PerClkPerSm rate, RateUnit unit, const Probe& probe, const DeviceInfo& device,
                              std::optional<Megahertz> clock);

/// "FMA / clock / SM", "TFLOPS".
Message unit_name(RateUnit unit, const Probe& probe);
/// "FMA = 2 ops"; empty where the probe is no multiply-add.
Message counting_rule(RateUnit unit, const Probe& probe);

/// Beyond this, a rate is over its peak by more than the timing can be wrong.
inline constexpr double highest_credible_fraction = 1.005;

struct PeakShare {
    double percent = 0;
    bool above_peak = false;
};
/// Empty with no figure or no peak, and for an emulated form, whose work the peak does not describe.
std::optional<PeakShare> peak_share(const ProbeResult& result, std::optional<PerClkPerSm> peak);

}  // namespace warpscope
