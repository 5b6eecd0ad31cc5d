// Runs a workload's warps on the sub-partitions of one SM until the last has finished.
#pragma once

#include <functional>
#include <stop_token>

#include "core/model/sm/warp.hpp"

namespace warpscope {

class SmRun {
public:
    struct Plan {
        std::function<std::int64_t(const PathSection&)> repeats = &PathSection::repeats;
        /// The warps of a sub-partition enter each loop spread over this many cycles for each of its steps.
        double spread = 0;
        /// As in Workload.
        bool is_shortened = false;
        /// In place of BlockSchedule::total.
        std::optional<std::int64_t> blocks;
    };

    /// Both must outlive it. Throws Error where the product cannot be simulated on this code.
    SmRun(const Chip& chip, const Workload& workload);

    /// Throws Error if warps wait at a barrier for ever, and after a stop.
    [[nodiscard]] Cycle cycles(const Plan& plan, SmListener* listener,
                               const std::stop_token& stop = {}) const;

    [[nodiscard]] const std::vector<DecodedInstruction>& code() const { return code_; }
    [[nodiscard]] const Chip& chip() const { return *chip_; }
    [[nodiscard]] const Workload& workload() const { return *workload_; }

private:
    [[nodiscard]] std::vector<PlannedPath> planned_paths(const Plan& plan) const;
    /// The sub-partitions that must be run: where they share nothing, one of each kind is enough.
    [[nodiscard]] std::vector<bool> partitions_to_run(bool is_watched) const;

    const Chip* chip_;
    const Workload* workload_;
    std::vector<DecodedInstruction> code_;
    std::vector<PlannedPath> paths_;
    bool shares_units_;
};

}  // namespace warpscope
