// A slide's view, as the "show:" and "set:" lines of a lesson give it.
#pragma once

#include <functional>

#include "core/lessons/code_excerpt.hpp"
#include "core/lessons/product_steps.hpp"
#include "core/lessons/tiling.hpp"
#include "core/probes/peaks/work_type.hpp"
#include "core/studies/animation/animation.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope {

/// The first four show a GPU's results.
enum class VisualKind {
    experiment,
    sweep,
    throughputs,
    sm,
    generations,
    shape_grid,
    fragments,
    product,
    tiles,
    formats,
    dot,
    per_clock,
    per_second,
    animation,
    code,
    /// Of a slide that has only words.
    none
};

struct Visual {
    VisualKind kind = VisualKind::sweep;
    /// The word after "show:".
    std::string name;
    int line = 0;
    /// An Experiment's key.
    std::string experiment;
    Settings settings;
    /// Names that the lesson has given, or probe ids.
    std::vector<std::string> probes;
    /// For sm.
    int warps = 4;
    int chains = 1;
    /// For product: who computes it, and after how many instructions each step is drawn.
    ProductMethod method = ProductMethod::mma;
    std::vector<int> steps;
    Tiling tiling;
    /// For formats, with a number to store in each. For dot, the input's and the accumulator's.
    std::vector<const ElementType*> formats;
    std::optional<double> stored_number;
    DotRecord dot;
    /// For generations, per_clock and per_second.
    const WorkType* work = nullptr;
    std::vector<const DeviceInfo*> gpus;
    AnimationPlan animation;
    CodeChoice code;

    [[nodiscard]] bool shows_results() const { return kind <= VisualKind::sm; }
    /// Whether it is made of a sweep of each of its probes.
    [[nodiscard]] bool needs_sweeps() const { return shows_results() && kind != VisualKind::experiment; }
    [[nodiscard]] int step_count() const { return std::max(1, static_cast<int>(steps.size())); }
};

/// What the names that a lesson has given stand for. Each throws Error for an unknown one.
struct VisualNames {
    std::function<std::string(const std::string&)> probe;
    std::function<const DeviceInfo*(const std::string&)> gpu;
};

// These throw Error.
Visual parse_visual(const std::string& text, const VisualNames& names);
void apply_setting(Visual& visual, const std::string& key, const std::string& value);
/// By PTX's name or by its label: "e4m3", "fp16".
const ElementType& format_named(const std::string& name);
const WorkType& work_type_named(const std::string& name);

}  // namespace warpscope
