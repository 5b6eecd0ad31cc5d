#include "core/results/units.hpp"

#include "core/peaks/peak.hpp"

namespace warpscope {
namespace {

constexpr double tera_per_mega = 1e-6;

Message per_second_name(bool counts_fmas, const Probe& probe) {
    if (counts_fmas) {
        return Message::tr("T FMA / s");
    }
    return probe.is_floating_point() ? Message::tr("TFLOPS") : Message::tr("TOPS");
}

}  // namespace

Message why_not_basis(RateBasis basis, const Probe& probe, const DeviceInfo& device) {
    if (basis == RateBasis::per_sm) {
        return {};
    }
    if (basis != RateBasis::per_tensor_core) {
        return device.sms > 0 ? Message() : Message::tr("The number of SMs is not known");
    }
    if (!probe.is_matrix()) {
        return Message::tr("Not a tensor instruction");
    }
    return tensor_cores_per_sm(device) ? Message() : Message::tr("No tensor cores are known on this GPU");
}

std::optional<double> in_unit(PerClkPerSm rate, RateUnit unit, const Probe& probe, const DeviceInfo& device,
                              std::optional<Megahertz> clock) {
    if (!why_not_basis(unit.basis, probe, device).empty()) {
        return std::nullopt;
    }
    const double per_sm = rate.value * (unit.fma_counts_two && probe.multiply_add ? 2 : 1);
    switch (unit.basis) {
        case RateBasis::per_tensor_core:
            return per_sm / tensor_cores_per_sm(device).value_or(1);
        case RateBasis::per_sm:
            return per_sm;
        case RateBasis::per_gpu:
            return per_sm * device.sms;
        case RateBasis::per_second:
            break;
    }
    return clock ? std::optional(per_sm * device.sms * clock->value * tera_per_mega) : std::nullopt;
}

Message unit_name(RateUnit unit, const Probe& probe) {
    const bool fmas = probe.multiply_add && !unit.fma_counts_two;
    switch (unit.basis) {
        case RateBasis::per_tensor_core:
            return fmas ? Message::tr("FMA / clock / tensor core") : Message::tr("ops / clock / tensor core");
        case RateBasis::per_sm:
            return fmas ? Message::tr("FMA / clock / SM") : Message::tr("ops / clock / SM");
        case RateBasis::per_gpu:
            return fmas ? Message::tr("FMA / clock / GPU") : Message::tr("ops / clock / GPU");
        case RateBasis::per_second:
            break;
    }
    return per_second_name(fmas, probe);
}

Message counting_rule(RateUnit unit, const Probe& probe) {
    if (!probe.multiply_add) {
        return {};
    }
    return unit.fma_counts_two ? Message::tr("FMA = 2 ops") : Message::tr("FMA = 1 op");
}

std::optional<PeakShare> peak_share(const ProbeResult& result, std::optional<PerClkPerSm> peak) {
    if (!result.per_clk_per_sm || !peak || peak->value <= 0 || result.emulated.value_or(false)) {
        return std::nullopt;
    }
    const double fraction = *result.per_clk_per_sm / *peak;
    return PeakShare{100 * fraction, fraction > highest_credible_fraction};
}

}  // namespace warpscope
