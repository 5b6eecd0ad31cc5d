// The values that a lesson's formulas can ask for by name.
#pragma once

#include <functional>

#include "core/results/records.hpp"

namespace warpscope {

struct QuantitySource {
    const DeviceInfo& device;
    /// The records on screen. Plain sweeps count as an experiment's results.
    const ExperimentResult& shown;
    /// Null unless the quantity is of a probe.
    ProbeRef probe;
    /// For a quantity of one point of a sweep.
    int warps = 0;
    int chains = 0;
};

struct LessonQuantity {
    std::string name;
    bool of_probe = false;
    /// Needs no measurement, and so can be asked of any GPU.
    bool from_tables = false;
    /// Empty where it is not known.
    std::function<std::optional<double>(const QuantitySource&)> value;
    bool of_point = false;
};

/// Throws Error, listing the names.
const LessonQuantity& quantity_named(const std::string& name);

}  // namespace warpscope
