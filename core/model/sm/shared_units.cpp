#include "core/model/sm/shared_units.hpp"

#include <cmath>

namespace warpscope {

Cycle SharedUnits::occupy(Unit unit, Cycle from, double cycles, Requester who) {
    double& free_from = free_from_[static_cast<int>(unit)];
    const double start = std::max(free_from, static_cast<double>(from));
    free_from = start + cycles;
    if (listener_ != nullptr && cycles > 0) {
        listener_->kept_busy({start, free_from, unit, BusyEvent::whole_sm, who.warp, who.instruction});
    }
    return static_cast<Cycle>(std::ceil(free_from));
}

Cycle SharedUnits::fetch(const DecodedInstruction& access, int sectors, Cycle from, Requester who) {
    constexpr double sector_bytes = 32;
    const Traffic& traffic = access.traffic;
    if (traffic.waits_for_l2 == 0 || sectors == 0) {
        return from;
    }
    const MemoryLevels& memory = chip_->memory;
    const double bytes = sectors * sector_bytes;
    // The SM's port sends half as many bytes as it receives.
    const double port_rate = memory.l2.bytes_alone / (access.sends_data ? 2 : 1);
    const auto rate_of = [&](const MemoryLevelModel& level, double sharers) {
        return workload_->busy_sms > 0 && level.bytes_of_share
                   ? std::min(level.bytes_alone, *level.bytes_of_share * sharers / workload_->busy_sms)
                   : level.bytes_alone;
    };
    // Multiples of the golden ratio spread the requests that wait evenly among the others.
    const double draw = 0x1p-32 * (++requests_[who.instruction] * 0x9e37'79b9U);
    const int latency = draw < traffic.waits_for_dram ? memory.dram.latency
                        : draw < traffic.waits_for_l2 ? memory.l2.latency
                                                      : 0;
    // One request arrives as fast as the SM's port allows. The other SMs only keep it from taking more than
    // its share. L2 sends a line that several SMs ask for to two of them at once.
    port_free_from_ =
        std::max(port_free_from_, static_cast<double>(from)) + bytes * std::min(1.0, traffic.l2) / port_rate;
    const double l2_rate = std::min(port_rate, rate_of(memory.l2, workload_->shares_lines ? 2 : 1));
    const Cycle arrived =
        std::max(static_cast<Cycle>(std::ceil(port_free_from_)) + latency,
                 occupy(Unit::l2, from, bytes * traffic.l2 / l2_rate + traffic.atomic_cycles, who));
    return traffic.dram > 0 ? std::max(arrived, occupy(Unit::dram, from,
                                                       bytes * traffic.dram / rate_of(memory.dram, 1), who))
                            : arrived;
}

}  // namespace warpscope
