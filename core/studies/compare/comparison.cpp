#include "core/studies/compare/comparison.hpp"

#include <cmath>
#include <tuple>

#include "core/machine/clocks.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/peaks/datasheet.hpp"
#include "core/studies/compare/estimated_candidates.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope {
namespace {

Message instructions_text(const Probe& shown, const std::vector<const ProbeResult*>& equals) {
    std::map<bool, int> least_n;
    for (const ProbeResult* result : equals) {
        if (const Probe& probe = *result->probe; probe.is_asynchronous() && probe.family == shown.family) {
            int& least =
                least_n.try_emplace(probe.matrix()->a_in_registers, probe.matrix()->shape.n).first->second;
            least = std::min(least, probe.matrix()->shape.n);
        }
    }
    return listed(
        {shown.name,
         least_n.size() == 2 ? Message::tr("N ≥ %1 (SS) or %2 (RS)").with(least_n[false], least_n[true])
         : least_n.empty()   ? Message()
                             : Message::tr("N ≥ %1 (%2)")
                                 .with(least_n.begin()->second, least_n.begin()->first ? "RS" : "SS")});
}

/// Makes one GPU's cells, from an index of its results.
class ColumnMaker {
public:
    /// Finding a type's fastest instruction takes the peak of each, so the cards of one model share this.
    using FastestProbes = std::map<const WorkType*, ProbeRef>;
    using Results = std::vector<const ProbeResult*>;

    ColumnMaker(const Source& gpu, ThroughputUnit unit, FastestProbes& fastest,
                std::optional<Megahertz> own_clock = {})
        : gpu_(&gpu), unit_(unit), own_clock_(own_clock), fastest_(&fastest) {
        for (const ProbeResult* result : is_theory() ? Results() : gpu.current_results()) {
            results_.emplace(result->probe->id, result);
        }
    }

    /// A listed GPU brings the rows of the quick suite.
    void list_probes(std::map<std::string, ProbeRef>& probes) const {
        for (const auto& [id, result] : results_) {
            probes.emplace(id, result->probe);
        }
        for (const SweepPlan& plan :
             is_theory() ? suite_plans(Suite::quick, gpu_->device()) : std::vector<SweepPlan>()) {
            probes.emplace(plan.probe->id, plan.probe);
        }
    }

    [[nodiscard]] ComparedCell cell_of(const Probe& probe) const {
        const ProbeResult* result = result_of(probe);
        ComparedCell cell{Assessment(result != nullptr ? *result->probe : probe, gpu_->device(),
                                     result != nullptr ? std::optional(*result) : std::nullopt, unit_)};
        Assessment& of = *cell.assessment;
        // DRAM has a clock of its own.
        if (own_clock_ && of.best && of.result && !of.peak.is_per_second) {
            of.best->sm_mhz = of.result->sm_mhz = of.device.max_sm_mhz = own_clock_;
        }
        const bool has_no_run = of.has(FlagKind::failed) || of.has(FlagKind::unsupported);
        const Message why_not_in_unit = why_not_basis(unit_.basis, *of.probe, of.device);
        if (!has_no_run && why_not_in_unit.empty()) {
            cell.value = of.measured();
        }
        cell.why_blank = cell.value   ? Message()
                         : has_no_run ? of.warning().text
                                      : why_no_value(of, why_not_in_unit);
        // The reason for a blank says the rest, and with no measurement a value is only as good as its
        // source.
        std::erase_if(of.flags, [&](const Flag& flag) {
            // Publishers often lock the clock low on purpose, which leaves a value per clock right.
            const bool is_harmless = flag.kind == FlagKind::low_clock && gpu_->origin == Origin::published &&
                                     unit_.basis != UnitBasis::per_second;
            return is_harmless || flag.kind == FlagKind::failed || flag.kind == FlagKind::unsupported ||
                   result == nullptr;
        });
        if (const PeakConfidence confidence = of.peak.confidence;
            is_theory() && cell.value && confidence != PeakConfidence::documented) {
            Flag& flag = of.flags.emplace_back(FlagKind::uncertain_peak);
            flag.tone = Tone::warning;
            flag.label = confidence_text(confidence);
            flag.is_mark = true;
        }
        if (of.result) {
            of.result->points = std::vector<Point>();
            of.result->code.reset();
        }
        return cell;
    }

    [[nodiscard]] ComparedCell cell_of(const WorkType& type) const {
        // Per second, a lower throughput at a higher clock can win.
        const auto merit = [this](const ProbeResult* result) {
            return std::tuple(result->per_clk_per_sm.has_value(), result->valid,
                              in_unit(result->per_clk_per_sm, unit_, *result->probe, gpu_->device(),
                                      lasting_clock(*result->probe, result->sm_mhz, gpu_->device())));
        };
        const std::optional<Results> known = results_of(type);
        if (!known) {
            return {.why_blank = Message::tr("Estimating…"), .is_awaited = true};
        }
        const ProbeResult* best = known->empty() ? nullptr : std::ranges::max(*known, {}, merit);
        const Results equals = best != nullptr ? equals_of(*known, *best) : Results();
        // Noise must not choose among equals, so per clock the largest shape stands for them.
        best = equals.empty() || (unit_.basis == UnitBasis::per_second && !is_theory())
                   ? best
                   : std::ranges::max(equals, {}, [](const ProbeResult* one) {
                         return std::pair(one->probe->family, one->probe->work_per_instruction);
                     });
        best = best != nullptr && unit_.basis == UnitBasis::per_second ? steadier_equal(*known, *best) : best;
        if (!fastest_->contains(&type)) {
            fastest_->emplace(&type, fastest_in_theory(type, gpu_->device()));
        }
        const ProbeRef& fastest = fastest_->at(&type);
        // Where the tensor cores' peak is unknown, the estimate of a slower way must not pass for the GPU's
        // best.
        const bool lacks_the_fastest = is_theory() && best != nullptr && fastest &&
                                       uses_tensor_cores(*fastest) && !uses_tensor_cores(*best->probe) &&
                                       result_of(*fastest) == nullptr;
        if (best == nullptr || lacks_the_fastest) {
            return fastest ? cell_of(*fastest)
                           : ComparedCell{.why_blank = Message::tr("No such instruction")};
        }
        ComparedCell cell = cell_of(*best->probe);
        cell.candidates =
            is_theory() ? 0 : static_cast<int>(std::ranges::count_if(*known, [](const ProbeResult* one) {
                return one->per_clk_per_sm.has_value();
            }));
        cell.reached_by = instructions_text(*best->probe, equals);
        constexpr double near_peak = 0.9;
        const auto peak = fastest && result_of(*fastest) == nullptr
                              ? theoretical_peak(*fastest, gpu_->device()).throughput
                              : std::nullopt;
        if (peak && best->per_clk_per_sm && *best->per_clk_per_sm < *peak * near_peak) {
            std::vector<Flag>& flags = cell.assessment.value().flags;
            flags.emplace(std::ranges::upper_bound(flags, FlagKind::not_fastest, {}, &Flag::kind),
                          FlagKind::not_fastest);
        }
        return cell;
    }

private:
    [[nodiscard]] bool is_theory() const { return gpu_->origin == Origin::theory; }
    [[nodiscard]] bool uses_tensor_cores(const Probe& probe) const {
        return probe.on_tensor_cores() && probe.is_native_on(gpu_->device().cc) &&
               !lacks_tensor_cores(gpu_->device());
    }

    [[nodiscard]] const ProbeResult* result_of(const Probe& probe) const {
        const auto found = results_.find(probe.id);
        return is_theory() ? gpu_->brief_result(probe) : found == results_.end() ? nullptr : found->second;
    }

    /// Empty while its estimates are deferred.
    [[nodiscard]] std::optional<Results> results_of(const WorkType& type) const {
        if (is_theory()) {
            const Results* estimates = estimated_candidates(type, gpu_->device());
            return estimates != nullptr ? std::optional(*estimates) : std::nullopt;
        }
        Results results;
        for (const ProbeRef& probe : type.probes) {
            if (const ProbeResult* result = result_of(*probe)) {
                results.push_back(result);
            }
        }
        return results;
    }

    /// The valid results within half a percent of the best, per clock.
    [[nodiscard]] static Results equals_of(Results results, const ProbeResult& best) {
        std::erase_if(results, [&](const ProbeResult* other) {
            return !other->valid || !best.per_clk_per_sm ||
                   other->per_clk_per_sm < *best.per_clk_per_sm * 0.995;
        });
        return results;
    }

    /// The luckiest of many bursts would always win, so a result as fast per clock with a clock run goes
    /// first.
    [[nodiscard]] static const ProbeResult* steadier_equal(const Results& results, const ProbeResult& best) {
        for (const ProbeResult* other : results) {
            if (!best.clock_run && best.per_clk_per_sm && other->clock_run && other->valid &&
                other->per_clk_per_sm >= *best.per_clk_per_sm * 0.97) {
                return other;
            }
        }
        return &best;
    }

    [[nodiscard]] Message why_no_value(const Assessment& of, const Message& why_not_in_unit) const {
        if (of.best) {
            return why_not_in_unit.empty() ? Message::tr("The clock is not known") : why_not_in_unit;
        }
        if (of.result) {
            return Message::tr("The run ended before its first point");
        }
        if (!of.probe->why_unavailable(of.device.cc).empty()) {
            return of.peak.arithmetic;
        }
        if (is_theory()) {
            return of.estimate().reason.message();
        }
        return gpu_->origin == Origin::published ? Message::tr("Not in %1's results").with(gpu_->credit)
               : gpu_->origin == Origin::live    ? Message::tr("Not measured yet")
                                                 : Message::tr("Not in this recording");
    }

    const Source* gpu_;
    ThroughputUnit unit_;
    std::optional<Megahertz> own_clock_;
    FastestProbes* fastest_;
    std::map<std::string, const ProbeResult*> results_;
};

bool is_among(const ComparedRow& row, std::string_view wanted) {
    return wanted.empty() || row.id == wanted ||
           (row.type != nullptr && (wanted == type_rows || (wanted == headline_rows && row.type->headline)));
}

void add_ratios(ComparedRow& row, std::size_t baseline) {
    const auto is_usable = [](const ComparedCell& cell) {
        return cell.value && !cell.has(FlagKind::invalid) && !cell.has(FlagKind::interference);
    };
    const ComparedCell& base = row.cells[baseline];
    for (ComparedCell& cell : row.cells) {
        if (&cell != &base && is_usable(cell) && is_usable(base) && base.value > 0.0) {
            cell.ratio = cell.value.value() / base.value.value();
        }
    }
}

}  // namespace

std::vector<Message> Comparison::notes() const {
    std::vector<Message> all{unit.fma_counts_two ? Message::tr("An FMA counts as two operations.")
                                                 : Message::tr("An FMA counts as one operation.")};
    std::set<std::string> cited{""};
    for (const ComparedGpu& gpu : gpus) {
        if (cited.insert(gpu.source.citation).second) {
            all.push_back(Message::tr("Credit: %1.").with(gpu.source.citation));
        }
    }
    if (unit.basis == UnitBasis::per_second) {
        all.push_back(Message::tr("Measurements are at their own clock, and estimates at the datasheet's."));
        if (std::ranges::any_of(gpus, [](const ComparedGpu& gpu) { return gpu.own_clock.has_value(); })) {
            all.push_back(Message::tr("%1.").with(Message::tr("@ marks a clock that the user chose")));
        }
        if (std::ranges::any_of(rows, [](const ComparedRow& row) {
                return std::ranges::any_of(row.cells, &ComparedCell::is_burst);
            })) {
            all.push_back(
                Message::tr("A burst lasts milliseconds, so its clock can differ by 10% between runs."));
        }
    }
    all.push_back(
        Message::tr("A data type shows each GPU's fastest instruction for it, and a probe the same "
                    "instruction on each."));
    if (baseline && gpus.size() > 1) {
        all.push_back(Message::tr("Ratios are to %1.").with(gpus[*baseline].label));
    }
    return all;
}

Source Comparison::shown_part_of(const Source& whole, std::size_t column) const {
    Source source = whole.without_results();
    std::set<const ProbeResult*> taken{nullptr};
    for (const ComparedRow& row : rows) {
        const std::optional<Assessment>& shown = row.cells[column].assessment;
        if (const ProbeResult* result = shown ? whole.brief_result(*shown->probe) : nullptr;
            taken.insert(result).second) {
            source.results.results.push_back(*result);
        }
    }
    return source;
}

std::optional<Megahertz> own_clock_of(const Source& gpu, const OwnClocks& clocks) {
    const auto found = clocks.find(gpu.device().name);
    return gpu.origin == Origin::theory && found != clocks.end() ? std::optional(found->second)
                                                                 : std::nullopt;
}

ComparedCell best_of_type(const Source& gpu, const WorkType& type, ThroughputUnit unit) {
    ColumnMaker::FastestProbes fastest;
    return ColumnMaker(gpu, unit, fastest).cell_of(type);
}

void ask_for_estimates(std::span<const Source* const> sources, std::span<const ComparedRow> rows) {
    for (const ComparedRow& row : rows) {
        for (const Source* gpu : sources) {
            if (gpu->origin == Origin::theory && row.type != nullptr) {
                estimated_candidates(*row.type, gpu->device());
            } else if (gpu->origin == Origin::theory) {
                std::ignore = gpu->brief_result(*row.probe);
            }
        }
    }
}

Comparison compare(std::span<const Source* const> sources, ThroughputUnit unit,
                   std::optional<std::size_t> baseline, std::string_view only_row, const OwnClocks& clocks) {
    Comparison all{unit, baseline < sources.size() ? baseline : std::nullopt};
    std::map<std::tuple<std::string, ComputeCapability, int>, ColumnMaker::FastestProbes> fastest_by_model;
    std::vector<ColumnMaker> columns;
    std::map<std::string, ProbeRef> probes;
    std::map<std::string, int> namesakes;
    for (const Source* gpu : sources) {
        const DeviceInfo& device = gpu->device();
        const std::optional<Megahertz> clock =
            unit.basis == UnitBasis::per_second ? own_clock_of(*gpu, clocks) : std::nullopt;
        columns.emplace_back(*gpu, unit, fastest_by_model[{device.name, device.cc, device.sms}], clock)
            .list_probes(probes);
        std::string label = device_name(gpu->device());
        label.erase(0, label.starts_with("GeForce ") ? label.find(' ') + 1 : 0);
        label.insert(0, gpu->results.label.empty() ? "" : gpu->results.label + ": ");
        label += clock ? " @ " + std::to_string(std::lround(clock->value)) + " MHz" : "";
        const int count = ++namesakes[label];
        all.gpus.push_back({count > 1 ? label + " (" + std::to_string(count) + ')' : label,
                            gpu->without_results(), device_facts(*gpu), clock});
    }
    if (const ProbeRef asked = Catalog::built_in().find(only_row)) {
        probes.emplace(asked->id, asked);
    }
    const auto add_row = [&](ComparedRow row, const auto& subject) {
        if (!is_among(row, only_row)) {
            return;
        }
        row.cells.reserve(columns.size());
        for (const ColumnMaker& column : columns) {
            row.cells.push_back(column.cell_of(subject));
        }
        if (all.baseline) {
            add_ratios(row, *all.baseline);
        }
        const auto has_something = [](const ComparedCell& cell) {
            return cell.value || cell.is_awaited || (cell.assessment && cell.assessment->result);
        };
        if (row.type == nullptr || std::ranges::any_of(row.cells, has_something)) {
            all.rows.push_back(std::move(row));
        }
    };
    for (const WorkType& type : work_types()) {
        add_row({type_row_id(type.key), &type, type.probes.front()}, type);
    }
    for (const ProbeRef& probe : Catalog::built_in().probes()) {
        if (probes.erase(probe->id) > 0) {
            add_row({probe->id, nullptr, probe}, *probe);
        }
    }
    for (const auto& [id, probe] : probes) {
        add_row({id, nullptr, probe}, *probe);
    }
    return all;
}

}  // namespace warpscope
