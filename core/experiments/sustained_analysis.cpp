#include <algorithm>

#include "core/experiments/analysis.hpp"

namespace warpscope {

std::optional<Megahertz> settled_clock(const std::vector<SustainedSample>& samples, OperandData operands) {
    const auto counts = [&](const SustainedSample& sample) {
        return sample.operands == operands && sample.sm_mhz;
    };
    const auto last = std::find_if(samples.rbegin(), samples.rend(), counts);
    double sum = 0;
    int count = 0;
    for (const SustainedSample& sample : samples) {
        if (counts(sample) && last->seconds - sample.seconds < 1) {
            sum += sample.sm_mhz.value().value;
            ++count;
        }
    }
    return count == 0 ? std::nullopt : std::optional(Megahertz{sum / count});
}

Message describe(Throttle throttle) {
    switch (throttle) {
        case Throttle::clock_setting:
            return Message::tr("a clock setting");
        case Throttle::power_cap:
            return Message::tr("the power limit");
        case Throttle::temperature:
            return Message::tr("temperature");
        case Throttle::hardware_slowdown:
            return Message::tr("a hardware slowdown");
        case Throttle::power_brake:
            return Message::tr("the power supply's brake");
        case Throttle::sync_boost:
            return Message::tr("matching another GPU's clock");
    }
    return {};
}

Message sustained_conclusion(const ExperimentResult& experiment, const DeviceInfo& device) {
    const std::optional<Megahertz> on_random = settled_clock(experiment.samples, OperandData::random);
    const std::optional<Megahertz> on_zeros = settled_clock(experiment.samples, OperandData::zeros);
    if (!on_random || !on_zeros) {
        return {};
    }
    const auto [slowest, fastest] =
        std::ranges::minmax(experiment.samples, {}, &SustainedSample::per_clk_per_sm);
    if (!(slowest.per_clk_per_sm > fastest.per_clk_per_sm * 0.95)) {
        return Message::tr(
                   "The rate for each clock moved between %1 and %2, which the instruction alone does not "
                   "do: another process may be using the GPU.")
            .arg(slowest.per_clk_per_sm.value)
            .arg(fastest.per_clk_per_sm.value);
    }
    const double drift = 100 * (1 - slowest.per_clk_per_sm / fastest.per_clk_per_sm);
    const Megahertz highest = device.max_sm_mhz.value_or(std::max(*on_random, *on_zeros));
    if (*on_random > highest * 0.97) {
        return Message::tr(
                   "The rate for each clock held within %1%, and so did the clock, at %2 MHz: this work does "
                   "not throttle the GPU.")
            .arg(drift, 1)
            .arg(on_random->value);
    }
    return Message::
        tr("The rate for each clock held within %1%, but the clock fell from a possible %2 MHz to %3 on "
           "random operands, and %4 on zeros: the clock, not the pipeline, sets the rate for each second.")
            .arg(drift, 1)
            .arg(highest.value)
            .arg(on_random->value)
            .arg(on_zeros->value);
}

}  // namespace warpscope
