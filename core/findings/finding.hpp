// One sentence on what limits a result, derived from its figures.
#pragma once

#include <optional>
#include <string>

#include "core/results/records.hpp"
#include "core/text/message.hpp"

namespace warpscope {

enum class FindingKind {
    not_measured,
    invalid,
    above_peak,
    disturbed,
    emulated,
    at_peak,
    /// At the peak for each clock, but on a lowered clock.
    throttled,
    product_class_limit,
    partitions_idle,
    partitions_uneven,
    latency_bound,
    shared_memory_bound,
    /// More work in flight gives no more, and the peak is higher.
    instruction_ceiling,
    /// More work in flight gives no more, and no peak is known.
    saturated,
    cause_unknown
};

/// Something to measure next, with its default sweep.
struct NextStep {
    Message label;
    std::string probe;
};

struct Finding {
    FindingKind kind = FindingKind::not_measured;
    Message sentence;
    /// Empty where the peak is unknown.
    std::optional<double> fraction_of_peak;
    std::optional<NextStep> next;
};

/// For the best point.
Finding finding_for(const ProbeResult& result, const DeviceInfo& device);
/// For any point of the result.
Finding finding_for(const ProbeResult& result, const DeviceInfo& device, const Point& point);

}  // namespace warpscope
