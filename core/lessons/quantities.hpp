// The values that a lesson's formulas can ask for by name.
#pragma once

#include "core/lessons/visual.hpp"

namespace warpscope {

enum class Argument { probe, warps, chains, format, work_type, kernel, value_name };

/// Only those that the quantity takes are set.
struct QuantityArguments {
    ProbeRef probe;
    int warps = 0;
    int chains = 0;
    const ElementType* format = nullptr;
    const WorkType* work = nullptr;
    int kernel = 0;
    /// A name, and after it the keys and values of any settings.
    std::span<const std::string> names;
};

struct QuantitySource : QuantityArguments {
    const DeviceInfo& device;
    const Visual& visual;
    /// The records on screen. Plain sweeps count as an experiment's results.
    const ExperimentResult& shown;
    bool is_listed_gpu = false;
};

/// Where a quantity's value comes from.
enum class QuantityBasis { tables, results, visual };

struct LessonQuantity {
    std::string name;
    std::vector<Argument> arguments;
    QuantityBasis basis = QuantityBasis::tables;
    /// Empty where it is not known.
    std::function<std::optional<double>(const QuantitySource&)> value;
    /// The name of the one view that gives it, if only one does.
    std::string view;

    /// Whether it can be asked of any GPU, named after its other arguments.
    [[nodiscard]] bool takes_gpu() const { return basis == QuantityBasis::tables; }
    [[nodiscard]] bool takes_settings() const { return view == "animation"; }
    /// "peak(PROBE[, GPU])"
    [[nodiscard]] std::string usage() const;
};

/// The plan with the settings that follow the name in `names`. Throws Error, also for an unknown name.
AnimationPlan plan_to_quote(AnimationPlan plan, std::span<const std::string> names);

/// Throws Error, listing the names.
const LessonQuantity& quantity_named(const std::string& name);

/// `words` has one for each argument. Throws Error.
QuantityArguments read_arguments(const LessonQuantity& quantity, std::span<const std::string> words,
                                 const std::function<ProbeRef(const std::string&)>& probe_for);

}  // namespace warpscope
