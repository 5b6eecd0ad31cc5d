// What the sub-partitions of an SM share: the array of shared memory and L1, the paths to L2 and DRAM, and
// the units of which there is only one. Each serves requests in the order of their issue.
#pragma once

#include "core/model/sm/warp.hpp"

namespace warpscope {

/// Who asks, for the events.
struct Requester {
    int warp = 0;
    std::uint32_t instruction = 0;
};

/// How long one request keeps the SM's port, and the SM's shares of L2 and DRAM.
struct TransferCycles {
    double port = 0;
    double l2 = 0;
    double dram = 0;
    /// How long the whole DRAM is busy when every busy SM makes this request.
    double load = 0;
};

TransferCycles transfer_cycles(const DecodedInstruction& access, int sectors, const Workload& workload,
                               const Chip& chip);

class SharedUnits {
public:
    SharedUnits(const Chip& chip, const Workload& workload, SmListener* listener)
        : chip_(&chip),
          workload_(&workload),
          listener_(listener),
          requests_(workload.traffic.empty() ? 0 : workload.code.size()) {}

    /// Keeps a unit for `cycles`, from `from` or from when it is free, and returns when that ends.
    Cycle occupy(Unit unit, Cycle from, double cycles, Requester who);
    Cycle take_wavefronts(int wavefronts, Cycle from, Requester who) {
        return occupy(Unit::shared_memory, from, cycles_of_wavefronts(wavefronts), who);
    }

    /// When data from beyond L1 would arrive, less the latency of a hit in L1.
    Cycle fetch(const DecodedInstruction& access, int sectors, Cycle from, Requester who);

    [[nodiscard]] int cycles_of_wavefronts(int wavefronts) const {
        return wavefronts * chip_->wavefront_cycles;
    }

private:
    void note_dram_load(Cycle now, double busy_cycles);
    /// What a request waits behind those of the other SMs.
    int queueing_in_dram();

    const Chip* chip_;
    const Workload* workload_;
    SmListener* listener_;
    std::array<double, unit_count> free_from_{};
    double port_free_from_ = 0;
    /// The share of the latest cycles in which DRAM was busy.
    double dram_load_ = 0;
    Cycle dram_load_at_ = 0;
    std::uint32_t dram_requests_ = 0;
    /// How many requests each instruction has made.
    std::vector<std::uint32_t> requests_;
};

}  // namespace warpscope
