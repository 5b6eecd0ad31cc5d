// A model of an SM's pipeline from three numbers. What it gives is a prediction, and is labelled as one.
#pragma once

#include "core/assessment/assessment.hpp"

namespace warpscope {

struct PipelineModel {
    Cycles latency;
    /// The least time between two instructions of one sub-partition, from the best measured throughput.
    Cycles issue_interval;
    /// The sub-partitions that issue independently: 1 where an instruction takes a warpgroup.
    int partitions = 1;
    int warps_per_instruction = 1;
    double work_per_instruction = 0;

    /// The time for every chain to advance one step: the latency, or the busiest sub-partition's issuing.
    [[nodiscard]] Cycles round(int warps, int chains) const;
    [[nodiscard]] PerClkPerSm throughput(int warps, int chains) const;
    /// Instructions in flight on an SM that just hide the latency (Little's law).
    [[nodiscard]] double in_flight_to_saturate() const { return partitions * (latency / issue_interval); }
};

/// Empty without a latency and a best point, for an invalid result, and for an unknown probe.
std::optional<PipelineModel> pipeline_model(const Assessment& assessment);

}  // namespace warpscope
