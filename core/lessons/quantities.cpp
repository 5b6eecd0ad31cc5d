#include "core/lessons/quantities.hpp"

#include <algorithm>

#include "core/experiments/analysis.hpp"
#include "core/findings/pipeline_model.hpp"
#include "core/layout/fragment_layout.hpp"
#include "core/lessons/sm_units.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/trust.hpp"
#include "core/results/units.hpp"

namespace warpscope {
namespace {

using Known = std::optional<double>;
using Source = const QuantitySource&;

template <typename Unit>
Known plain(const std::optional<Quantity<Unit>>& quantity) {
    return quantity ? Known(quantity->value) : std::nullopt;
}

/// Makes a quantity of a function of the probe's finished, valid result.
auto of_result(Known (*read)(const ProbeResult&, Source)) {
    return [read](Source source) -> Known {
        const auto found = std::ranges::find(source.shown.results, source.probe->id, &ProbeResult::probe);
        const bool usable = found != source.shown.results.end() && found->status == Status::measured &&
                            found->valid && !is_disturbed(*found);
        return usable ? read(*found, source) : std::nullopt;
    };
}

Known rate_at_point(const ProbeResult& result, Source source) {
    const auto found = std::ranges::find_if(result.points, [&](const Point& point) {
        return point.warps == source.warps && point.chains == source.chains;
    });
    return found == result.points.end() || is_disturbed(*found) ? std::nullopt
                                                                : Known(found->per_clk_per_sm.value);
}

auto elements_of(Operand operand) {
    return [operand](Source source) {
        const std::optional<FragmentLayout> layout = fragment_layout(*source.probe, operand);
        return layout ? Known(layout->elements_per_thread()) : std::nullopt;
    };
}

auto mean_speedup(bool sharing) {
    return [sharing](Source source) {
        double sum = 0;
        int count = 0;
        for (const WarpPair& pair : find_unit_sharing(source.shown).pairs) {
            sum += pair.share_a_unit == sharing ? pair.speedup : 0;
            count += pair.share_a_unit == sharing ? 1 : 0;
        }
        return count > 0 ? Known(sum / count) : std::nullopt;
    };
}

Known unit_count(Source source) {
    const UnitSharing sharing = find_unit_sharing(source.shown);
    const bool shows = !sharing.groups.empty() && std::ranges::any_of(sharing.pairs, &WarpPair::share_a_unit);
    return shows ? Known(sharing.groups.size()) : std::nullopt;
}

/// At the ratio that the experiment's own conclusion uses.
Known best_overlap(Source source) {
    const Overlap overlap = find_overlap(source.shown);
    if (overlap.rows.empty() || overlap.count == Verdict::failed) {
        return std::nullopt;
    }
    const OverlapRow row = most_telling(overlap.rows);
    if (!row.interleaved || !row.same_partition) {
        return std::nullopt;
    }
    return row.overlap(std::min(*row.interleaved, *row.same_partition));
}

auto least_to_saturate(int Point::*count) {
    return [count](Source source) {
        const std::optional<Point> least = find_saturation(source.shown, source.device).least;
        return least ? Known((*least).*count) : std::nullopt;
    };
}

auto waterfall_step(StepKind kind) {
    return [kind](Source source) -> Known {
        if (source.shown.results.empty()) {
            return std::nullopt;
        }
        const Waterfall waterfall = build_waterfall(source.shown.results.front(), source.device);
        const auto step = std::ranges::find(waterfall.steps, kind, &WaterfallStep::kind);
        if (step == waterfall.steps.end()) {
            return waterfall.steps.empty() ? std::nullopt : Known(0);
        }
        return kind == StepKind::headline ? step->level : step->change;
    };
}

auto settled_clock_on(OperandData operands) {
    return [operands](Source source) { return plain(settled_clock(source.shown.samples, operands)); };
}

Known rate_drift(Source source) {
    if (source.shown.samples.empty()) {
        return std::nullopt;
    }
    const auto [slowest, fastest] =
        std::ranges::minmax(source.shown.samples, {}, &SustainedSample::per_clk_per_sm);
    return 1 - slowest.per_clk_per_sm / fastest.per_clk_per_sm;
}

std::vector<LessonQuantity> tabled_quantities() {
    return {
        {"peak", true, true, [](Source at) { return plain(theoretical_peak(*at.probe, at.device).rate); }},
        {"has", true, true, [](Source at) { return Known(at.probe->targets.contains(at.device.cc)); }},
        {"work", true, true, [](Source at) { return Known(at.probe->work_per_instruction()); }},
        {"a_elements", true, true, elements_of(Operand::a)},
        {"b_elements", true, true, elements_of(Operand::b)},
        {"d_elements", true, true, elements_of(Operand::d)},
        {"sms", false, true, [](Source at) { return Known(at.device.sms); }},
        {"sub_partitions", false, true, [](Source at) { return Known(sub_partitions_of(at.device.cc)); }},
        {"tensor_cores", false, true, [](Source at) { return Known(tensor_cores_per_sm(at.device)); }},
        {"per_tensor_core", false, true, [](Source at) { return sm_units(at.device).per_tensor_core; }},
        {"max_clock", false, true, [](Source at) { return plain(at.device.max_sm_mhz); }}};
}

std::vector<LessonQuantity> probe_quantities() {
    using Result = const ProbeResult&;
    return {{"rate", true, false, of_result([](Result of, Source) { return plain(of.per_clk_per_sm); })},
            {"rate_at", true, false, of_result(rate_at_point), true},
            {"latency", true, false, of_result([](Result of, Source) { return plain(of.latency_cycles); })},
            {"clock", true, false, of_result([](Result of, Source) { return plain(of.sm_mhz); })},
            {"emulated", true, false, of_result([](Result of, Source at) {
                 return Known(of.emulated.value_or(at.probe->emulated_on.contains(at.device.cc)));
             })},
            {"tera", true, false, of_result([](Result of, Source at) {
                 return of.per_clk_per_sm
                            ? in_unit(*of.per_clk_per_sm, tera_ops, *at.probe, at.device, of.sm_mhz)
                            : std::nullopt;
             })},
            {"interval", true, false, of_result([](Result of, Source at) {
                 const std::optional<PipelineModel> model = pipeline_model(of, at.device.cc);
                 return model ? Known(model->issue_interval.value) : std::nullopt;
             })}};
}

std::vector<LessonQuantity> experiment_quantities() {
    std::vector<LessonQuantity> quantities{
        {"least_warps", false, false, least_to_saturate(&Point::warps)},
        {"least_chains", false, false, least_to_saturate(&Point::chains)},
        {"units", false, false, unit_count},
        {"shared_speedup", false, false, mean_speedup(true)},
        {"separate_speedup", false, false, mean_speedup(false)},
        {"overlap", false, false, best_overlap},
        {"headline", false, false, waterfall_step(StepKind::headline)},
        {"sparsity_step", false, false, waterfall_step(StepKind::sparsity)},
        {"clock_step", false, false, waterfall_step(StepKind::clock)},
        {"instruction_step", false, false, waterfall_step(StepKind::instruction)},
        {"clock_on_random", false, false, settled_clock_on(OperandData::random)},
        {"clock_on_zeros", false, false, settled_clock_on(OperandData::zeros)},
        {"rate_drift", false, false, rate_drift}};
    for (LessonQuantity& quantity : quantities) {
        quantity.value = [read = quantity.value](Source source) {
            return doubt_about(source.shown).empty() ? read(source) : std::nullopt;
        };
    }
    return quantities;
}

}  // namespace

const LessonQuantity& quantity_named(const std::string& name) {
    static const std::vector groups{tabled_quantities(), probe_quantities(), experiment_quantities()};
    std::string names;
    for (const std::vector<LessonQuantity>& group : groups) {
        for (const LessonQuantity& quantity : group) {
            if (quantity.name == name) {
                return quantity;
            }
            names += (names.empty() ? "" : ", ") + quantity.name;
        }
    }
    throw Error(Message::tr("%1() is not known: choose from %2").arg(name).arg(names));
}

}  // namespace warpscope
