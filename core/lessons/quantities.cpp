#include "core/lessons/quantities.hpp"

#include "core/lessons/kept_animation.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/lessons/sm_units.hpp"
#include "core/lessons/worked_examples.hpp"
#include "core/probes/layout/fragment_layout.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/assessment/pipeline_fit.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/registry.hpp"

namespace warpscope {
namespace {

using Known = std::optional<double>;
using Input = const QuantitySource&;

/// Makes a quantity of a function of the probe's result, if that can be trusted.
auto of_result(const std::function<Known(const Assessment&, Input)>& read) {
    return [read](Input at) -> Known {
        const auto found = std::ranges::find(at.shown.results, at.probe, &ProbeResult::probe);
        if (found == at.shown.results.end()) {
            return std::nullopt;
        }
        const Assessment assessment(*found, at.device);
        return assessment.trusted() ? read(assessment, at) : std::nullopt;
    };
}

Known throughput_at_point(const Assessment& of, Input at) {
    const auto found = std::ranges::find_if(of.points(), [&](const Point& point) {
        return point.warps == at.warps && point.chains == at.chains;
    });
    return found == of.points().end() || has_interference(*found) ? std::nullopt : of.value(*found);
}

auto elements_of(Operand operand) {
    return [operand](Input at) {
        const std::optional<FragmentLayout> layout = fragment_layout(*at.probe, operand);
        return layout ? Known(layout->elements_per_thread()) : std::nullopt;
    };
}

auto side_of(int Shape::*side) {
    return [side](Input at) {
        return at.probe->on_tensor_cores() ? Known(at.probe->matrix()->shape.*side) : std::nullopt;
    };
}

auto estimate_in(ThroughputUnit unit) {
    return [unit](Input at) { return best_estimate(*at.work, at.device, unit).measured(); };
}

std::vector<LessonQuantity> table_quantities() {
    using enum Argument;
    constexpr QuantityBasis tables = QuantityBasis::tables;
    return {
        {"peak",
         {probe},
         tables,
         [](Input at) { return value_of(theoretical_peak(*at.probe, at.device).throughput); }},
        {"has", {probe}, tables, [](Input at) { return Known(at.probe->targets.contains(at.device.cc)); }},
        {"work", {probe}, tables, [](Input at) { return Known(at.probe->work_per_instruction); }},
        {"m", {probe}, tables, side_of(&Shape::m)},
        {"n", {probe}, tables, side_of(&Shape::n)},
        {"k", {probe}, tables, side_of(&Shape::k)},
        {"a_elements", {probe}, tables, elements_of(Operand::a)},
        {"b_elements", {probe}, tables, elements_of(Operand::b)},
        {"d_elements", {probe}, tables, elements_of(Operand::d)},
        {"sms", {}, tables, [](Input at) { return Known(at.device.sms); }},
        {"sub_partitions", {}, tables, [](Input at) { return Known(sub_partitions_of(at.device.cc)); }},
        {"tensor_cores", {}, tables, [](Input at) { return Known(tensor_cores_per_sm(at.device)); }},
        {"per_tensor_core", {}, tables, [](Input at) { return sm_units(at.device).per_tensor_core; }},
        {"max_clock", {}, tables, [](Input at) { return value_of(at.device.max_sm_mhz); }},
        {"measured", {}, tables, [](Input at) { return Known(!at.is_listed_gpu); }},
        {"per_clock", {work_type}, tables, estimate_in({})},
        {"per_second", {work_type}, tables, estimate_in(tera_ops)},
        {"largest", {format}, tables, [](Input at) { return Known(at.format->largest()); }},
        {"exponent_bits", {format}, tables, [](Input at) { return Known(at.format->exponent_bits); }},
        {"fraction_bits", {format}, tables, [](Input at) { return Known(at.format->fraction_bits); }}};
}

std::vector<LessonQuantity> visual_quantities() {
    constexpr QuantityBasis visual = QuantityBasis::visual;
    const auto tiles = [](std::size_t level) {
        return [level](Input at) { return at.visual.tiling.count(level); };
    };
    const auto of_dot = [](const std::function<double(const Calculation&)>& read) {
        return [read](Input at) {
            const std::optional<Calculation> dot = dot_example(at.visual, at.device);
            return dot ? Known(read(*dot)) : std::nullopt;
        };
    };
    return {
        {"blocks", {}, visual, tiles(1), "tiles"},
        {"warps_per_block", {}, visual, tiles(2), "tiles"},
        {"stored",
         {Argument::format},
         visual,
         [](Input at) {
             return at.visual.stored_number ? Known(at.format->nearest(*at.visual.stored_number))
                                            : std::nullopt;
         },
         "formats"},
        {"exact_sum", {}, visual, of_dot([](const Calculation& dot) { return dot.exact; }), "dot"},
        {"fma_sum", {}, visual, of_dot([](const Calculation& dot) { return dot.answers.front().d; }), "dot"},
        {"tensor_sum",
         {},
         visual,
         of_dot([](const Calculation& dot) { return dot.answers[dot.usual_answer()].d; }),
         "dot"},
        {"kept_bits",
         {},
         visual,
         of_dot([](const Calculation& dot) {
             return dot.answers[dot.usual_answer()].model.value().rule.result_bits + 1;
         }),
         "dot"}};
}

Known simulated_value(Input at) try {
    const AnimationRef animation =
        kept_animation(plan_to_quote(at.visual.animation, at.names), at.device).animation;
    const std::map<std::string, double> values =
        animation ? animation->values() : std::map<std::string, double>();
    const auto found = values.find(at.names.front());
    return found == values.end() ? std::nullopt : Known(found->second);
} catch (const Error&) {
    // The lesson's checks report it.
    return std::nullopt;
}

std::vector<LessonQuantity> code_quantities() {
    using Study = const KernelStudy&;
    const auto of_kernel = [](const char* name, Known (*read)(Study)) {
        return LessonQuantity{name,
                              {Argument::kernel},
                              QuantityBasis::visual,
                              [read](Input at) {
                                  const CodeExample* example = at.visual.code.example;
                                  const KernelStudy* study =
                                      example == nullptr ? nullptr
                                                         : example_study(*example, at.kernel, at.device);
                                  return study == nullptr ? std::nullopt : read(*study);
                              },
                              "code"};
    };
    static constexpr auto most_per_request = [](Study study, bool is_shared) {
        Known most;
        for (const EvaluatedAccess& access : study.analysis.run.accesses) {
            most = access.is_shared == is_shared ? std::max(most, access.per_request) : most;
        }
        return most;
    };
    return {
        of_kernel("kernel_time", [](Study study) { return value_of(study.analysis.time); }),
        of_kernel("registers", [](Study study) { return Known(study.kernel->sass.registers); }),
        of_kernel("spilled_bytes", [](Study study) { return Known(study.kernel->sass.stack_bytes); }),
        of_kernel("resident_warps", [](Study study) { return Known(study.analysis.run.occupancy.warps); }),
        of_kernel("wavefronts", [](Study study) { return most_per_request(study, true); }),
        of_kernel("sectors", [](Study study) { return most_per_request(study, false); })};
}

std::vector<LessonQuantity> lesson_quantities() {
    using enum Argument;
    using Result = const Assessment&;
    constexpr QuantityBasis results = QuantityBasis::results;

    std::vector<LessonQuantity> all{
        {"throughput", {probe}, results, of_result([](Result of, Input) { return of.measured(); })},
        {"throughput_at", {probe, warps, chains}, results, of_result(throughput_at_point)},

        {"latency", {probe}, results, of_result([](Result of, Input) { return of.latency(); })},
        {"clock", {probe}, results, of_result([](Result of, Input) { return value_of(of.clock()); })},
        {"emulated", {probe}, results, of_result([](Result of, Input) { return Known(of.emulated); })},
        {"tera", {probe}, results, of_result([](Result of, Input) {
             return of.per_second(of.throughput());
         })},
        {"interval", {probe}, results, of_result([](Result of, Input) {
             const std::optional<PipelineFit> model = pipeline_fit(of);
             return model ? Known(model->issue_interval.value) : std::nullopt;
         })}};
    std::ranges::move(table_quantities(), std::back_inserter(all));
    std::ranges::move(visual_quantities(), std::back_inserter(all));
    std::ranges::move(code_quantities(), std::back_inserter(all));
    all.push_back({"simulated", {Argument::value_name}, QuantityBasis::visual, simulated_value, "animation"});
    for (const Experiment& experiment : all_experiments()) {
        for (const std::string& name : experiment.value_names) {
            all.push_back(
                {name,
                 {},
                 results,
                 [&experiment, &name](Input at) {
                     return warning_for(at.shown)
                                ? std::nullopt
                                : experiment.analyse({at.shown, at.device, at.visual.settings}).values[name];
                 },
                 experiment.name});
        }
    }
    return all;
}

}  // namespace

std::string LessonQuantity::usage() const {
    std::string text;
    for (const Argument argument : arguments) {
        text += text.empty() ? "" : ", ";
        text += std::array{"PROBE", "WARPS", "CHAINS", "FORMAT", "TYPE", "N", "NAME[, KEY, VALUE]"}.at(
            static_cast<int>(argument));
    }
    return name + '(' + text + (!takes_gpu() ? "" : text.empty() ? "[GPU]" : "[, GPU]") + ')';
}

QuantityArguments read_arguments(const LessonQuantity& quantity, std::span<const std::string> words,
                                 const std::function<ProbeRef(const std::string&)>& probe_for) {
    QuantityArguments read;
    for (auto word = words.begin(); const Argument argument : quantity.arguments) {
        switch (argument) {
            case Argument::probe:
                read.probe = probe_for(*word);
                break;
            case Argument::warps:
                read.warps = whole_number(*word, 32);
                break;
            case Argument::chains:
                read.chains = whole_number(*word, 8);
                break;
            case Argument::format:
                read.format = &format_named(*word);
                break;
            case Argument::kernel:
                read.kernel = whole_number(*word, 9);
                break;
            case Argument::value_name:
                read.names = words;
                break;
            case Argument::work_type:
                read.work = &work_type_named(*word);
        }
        ++word;
    }
    return read;
}

AnimationPlan plan_to_quote(AnimationPlan plan, std::span<const std::string> names) {
    const std::vector<std::string>& known = animation_kind(plan.name).value_names;
    if (std::ranges::count(known, names.front()) == 0) {
        throw Error(Message::tr("\"%1\" is not known here: choose from %2")
                        .with(names.front(), listed({known.begin(), known.end()})));
    }
    for (std::size_t place = 1; place + 1 < names.size(); place += 2) {
        plan.settings[names[place]] = names[place + 1];
    }
    return completed(plan);
}

const LessonQuantity& quantity_named(const std::string& name) {
    static const std::vector<LessonQuantity> all = lesson_quantities();
    if (const auto found = std::ranges::find(all, name, &LessonQuantity::name); found != all.end()) {
        return *found;
    }
    std::vector<Message> names;
    std::ranges::transform(all, std::back_inserter(names), &LessonQuantity::name);
    throw Error(Message::tr("%1() is not known: choose from %2").with(name, listed(names)));
}

}  // namespace warpscope
