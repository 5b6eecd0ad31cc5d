#include "core/compare/comparison.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <boost/algorithm/string/trim.hpp>

#include "core/catalog/catalog.hpp"
#include "core/measure/plan.hpp"
#include "core/peaks/products.hpp"
#include "core/results/trust.hpp"

namespace warpscope {
namespace {

/// Heavy work alone takes a clock down by a quarter. With no highest clock, the slowest listed relative's
/// stands in.
std::optional<Megahertz> low_clock_limit(const DeviceInfo& device) {
    constexpr double low_below = 0.65;
    std::optional<Megahertz> highest = device.max_sm_mhz;
    for (const DeviceInfo& product : listed_products()) {
        if (!device.max_sm_mhz && product.cc == device.cc && product.max_sm_mhz &&
            (!highest || product.max_sm_mhz < highest)) {
            highest = product.max_sm_mhz;
        }
    }
    return highest ? std::optional(*highest * low_below) : std::nullopt;
}

/// Makes one GPU's cells, from an index of its results.
class ColumnMaker {
public:
    ColumnMaker(const Contender& gpu, RateUnit unit)
        : gpu_(&gpu), unit_(unit), low_clock_below_(low_clock_limit(device())) {
        for (std::size_t place = 0; !is_theory() && place < gpu.results->results.size(); ++place) {
            const ProbeResult& result = at(place);
            const Probe* probe = find_probe(result.probe);
            std::size_t& kept = probe != nullptr ? known_.try_emplace(probe, place).first->second
                                                 : unknown_.try_emplace(result.probe, place).first->second;
            if (supersedes(result, at(kept))) {
                kept = place;
            }
        }
    }

    /// A theory-only GPU brings the rows of the quick suite.
    void list_rows(std::set<const Probe*>& probes, std::set<std::string>& unknown_ids) const {
        for (const auto& [probe, place] : known_) {
            probes.insert(probe);
        }
        for (const auto& [id, place] : unknown_) {
            unknown_ids.insert(id);
        }
        if (is_theory()) {
            for (const SweepPlan& plan : suite_plans(Suite::quick, device().cc)) {
                probes.insert(&probe_by_id(plan.probe));
            }
        }
    }

    [[nodiscard]] ComparedCell cell_of(const Probe& probe) const {
        const auto found = known_.find(&probe);
        if (found != known_.end()) {
            return measured_cell(probe, found->second);
        }
        if (const Availability offered = availability(probe, device().cc); !offered.available) {
            return {.probe = &probe, .why_blank = offered.reason};
        }
        return is_theory() ? theory_cell(probe)
                           : ComparedCell{.probe = &probe, .why_blank = why_unmeasured()};
    }

    [[nodiscard]] ComparedCell cell_of(const WorkType& type) const {
        std::optional<std::pair<const Probe*, std::size_t>> best;
        int measured = 0;
        // Per second, a lower rate at a higher clock can win.
        const auto merit = [this](std::pair<const Probe*, std::size_t> way) {
            const ProbeResult& result = at(way.second);
            const auto rate = result.per_clk_per_sm;
            return std::tuple(
                rate.has_value(), result.valid,
                rate ? in_unit(*rate, unit_, *way.first, device(), result.sm_mhz) : std::nullopt);
        };
        for (const Probe* way : type.ways) {
            if (const auto found = known_.find(way); found != known_.end()) {
                measured += at(found->second).per_clk_per_sm ? 1 : 0;
                if (!best || merit(*found) > merit(*best)) {
                    best = *found;
                }
            }
        }
        if (best) {
            ComparedCell cell = measured_cell(*best->first, best->second);
            cell.ways_measured = measured;
            cell.lacks_fastest_form = lacks_fastest_form(type, at(best->second));
            return cell;
        }
        const Probe* way = best_way_in_theory(type, device());
        if (way != nullptr && is_theory() && way->emulated_on.contains(device().cc)) {
            return {.probe = way,
                    .emulated = true,
                    .why_blank = Message::tr("WarpScope's catalog has only emulated forms for this GPU")};
        }
        return way != nullptr ? cell_of(*way) : ComparedCell{.why_blank = Message::tr("No such instruction")};
    }

    [[nodiscard]] ComparedCell cell_of(const std::string& unknown_id) const {
        const auto found = unknown_.find(unknown_id);
        if (found == unknown_.end()) {
            return {.why_blank = Message::tr("This version of WarpScope does not know this probe")};
        }
        const ProbeResult& result = at(found->second);
        ComparedCell cell = marked_cell(found->second);
        if (cell.why_blank.empty() && unit_ != RateUnit{}) {
            cell.why_blank = Message::tr("An unknown probe can be shown per clock per SM only");
        } else if (result.per_clk_per_sm && cell.why_blank.empty()) {
            cell.value = result.per_clk_per_sm->value;
            cell.share = peak_share(result, result.peak_per_clk_per_sm);
            cell.peak = cell.share ? std::optional(result.peak_per_clk_per_sm->value) : std::nullopt;
            cell.standing = PeakStanding::unverified;
        }
        return cell;
    }

private:
    [[nodiscard]] const DeviceInfo& device() const { return gpu_->results->device; }
    [[nodiscard]] const ProbeResult& at(std::size_t place) const { return gpu_->results->results[place]; }
    [[nodiscard]] bool is_theory() const { return gpu_->provenance == Provenance::theory; }

    [[nodiscard]] bool lacks_fastest_form(const WorkType& type, const ProbeResult& best) const {
        constexpr double near_peak = 0.9;
        const Probe* fastest = best_way_in_theory(type, device());
        const auto peak = fastest != nullptr && !known_.contains(fastest)
                              ? theoretical_peak(*fastest, device()).rate
                              : std::nullopt;
        return peak && best.per_clk_per_sm && *best.per_clk_per_sm < *peak * near_peak;
    }

    [[nodiscard]] Message why_unmeasured() const {
        if (gpu_->provenance == Provenance::published) {
            return Message::tr("Not in %1's figures").arg(gpu_->from);
        }
        return gpu_->provenance == Provenance::live ? Message::tr("Not measured yet")
                                                    : Message::tr("Not in this recording");
    }

    [[nodiscard]] Message why_not_in_unit(const Probe& probe) const {
        const Message why = why_not_basis(unit_.basis, probe, device());
        return why.empty() ? Message::tr("The clock is not known") : why;
    }

    /// All that needs no knowledge of the probe.
    [[nodiscard]] ComparedCell marked_cell(std::size_t place) const {
        const ProbeResult& result = at(place);
        ComparedCell cell{.result = place,
                          .clock = result.sm_mhz,
                          .invalid = !result.valid,
                          .emulated = result.emulated.value_or(false),
                          .partial = result.status == Status::cancelled,
                          .zero_operands = result.operands == OperandData::zeros,
                          .disturbed = is_disturbed(result),
                          .narrowed = result.narrowed.value_or(false)};
        if (result.status == Status::failed) {
            cell.why_blank = Message::tr("The run failed: %1").arg(result.reason);
        } else if (result.status == Status::unsupported) {
            cell.why_blank = Message::tr("Not supported: %1").arg(result.reason);
        } else if (!result.per_clk_per_sm) {
            cell.why_blank = Message::tr("The run ended before its first point");
        }
        return cell;
    }

    [[nodiscard]] ComparedCell measured_cell(const Probe& probe, std::size_t place) const {
        const ProbeResult& result = at(place);
        ComparedCell cell = marked_cell(place);
        cell.probe = &probe;
        cell.emulated = result.emulated.value_or(probe.emulated_on.contains(device().cc));
        if (!result.per_clk_per_sm || !cell.why_blank.empty()) {
            return cell;
        }
        cell.value = in_unit(*result.per_clk_per_sm, unit_, probe, device(), cell.clock);
        cell.low_clock = unit_.basis == RateBasis::per_second && cell.clock && cell.clock < low_clock_below_;
        if (!cell.value) {
            cell.why_blank = why_not_in_unit(probe);
        } else if (!cell.emulated) {
            const Peak peak = theoretical_peak(probe, device());
            const auto rate = peak.rate ? peak.rate : result.peak_per_clk_per_sm;
            cell.standing = peak.rate ? peak.standing : PeakStanding::unverified;
            cell.peak = rate ? in_unit(*rate, unit_, probe, device(), cell.clock) : std::nullopt;
            cell.share = peak_share(result, rate);
        }
        return cell;
    }

    [[nodiscard]] ComparedCell theory_cell(const Probe& probe) const {
        const Peak peak = theoretical_peak(probe, device());
        ComparedCell cell{.probe = &probe, .emulated = probe.emulated_on.contains(device().cc)};
        if (!peak.rate) {
            cell.why_blank = peak.arithmetic;
            return cell;
        }
        cell.clock = datasheet_clock(probe, device());
        cell.value = cell.peak = in_unit(*peak.rate, unit_, probe, device(), cell.clock);
        cell.standing = peak.standing;
        cell.why_blank = cell.value ? Message() : why_not_in_unit(probe);
        return cell;
    }

    const Contender* gpu_;
    RateUnit unit_;
    std::optional<Megahertz> low_clock_below_;
    /// Places in the results. Of several for one probe, the last that supersedes the others.
    std::map<const Probe*, std::size_t> known_;
    std::map<std::string, std::size_t> unknown_;
};

std::string short_gpu_name(const DeviceInfo& device) {
    std::string name = boost::trim_copy(device.name);
    for (const std::string_view prefix : {"NVIDIA ", "GeForce "}) {
        name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
    }
    return name.empty() ? sm_name(device.cc) : name;
}

std::vector<ComparedGpu> compared_gpus(std::span<const Contender> contenders) {
    std::vector<ComparedGpu> gpus;
    std::map<std::string, int> namesakes;
    for (const Contender& one : contenders) {
        ComparedGpu gpu{short_gpu_name(one.results->device),
                        one.results->device,
                        one.provenance,
                        one.from,
                        one.citation,
                        one.results->created};
        if (const int count = ++namesakes[gpu.label]; count > 1) {
            gpu.label += " (" + std::to_string(count) + ')';
        }
        for (const ProbeResult& result : one.results->results) {
            if (const auto clock = result.sm_mhz) {
                const auto [low, high] = gpu.clocks.value_or(std::pair(*clock, *clock));
                gpu.clocks = {std::min(low, *clock), std::max(high, *clock)};
            }
        }
        gpus.push_back(std::move(gpu));
    }
    return gpus;
}

void add_ratios(ComparedRow& row, std::size_t baseline) {
    const auto is_trusted = [](const ComparedCell& cell) { return !cell.invalid && !cell.disturbed; };
    const ComparedCell& base = row.cells[baseline];
    for (ComparedCell& cell : row.cells) {
        if (&cell != &base && cell.value && base.value > 0.0 && is_trusted(cell) && is_trusted(base)) {
            cell.ratio = *cell.value / base.value.value_or(1);
        }
    }
}

}  // namespace

std::vector<Message> ComparedCell::marks() const {
    std::vector<Message> all;
    const auto add = [&](bool holds, Message mark) {
        if (holds) {
            all.push_back(std::move(mark));
        }
    };
    add(invalid, Message::tr("invalid"));
    add(share && share->above_peak, Message::tr("above peak"));
    add(disturbed, Message::tr("disturbed"));
    add(partial, Message::tr("partial"));
    add(narrowed, Message::tr("narrowed"));
    add(lacks_fastest_form, Message::tr("not the fastest form"));
    add(low_clock, Message::tr("low clock"));
    add(emulated, Message::tr("emulated"));
    add(zero_operands, Message::tr("zero operands"));
    // With no measurement, the figure is only as good as its source.
    add(value && !result && standing != PeakStanding::documented,
        standing == PeakStanding::measured_by_others ? Message::tr("third party") : describe(standing));
    return all;
}

Message ComparedRow::title() const {
    return type != nullptr ? Message::tr("Best way to do %1").arg(type->label) : Message::verbatim(id);
}

std::vector<Message> Comparison::notes() const {
    std::vector<Message> all{unit.fma_counts_two ? Message::tr("FMA = 2 ops.") : Message::tr("FMA = 1 op.")};
    std::set<std::string> cited;
    for (const ComparedGpu& gpu : gpus) {
        if (gpu.provenance == Provenance::published && cited.insert(gpu.citation).second) {
            all.push_back(Message::tr("Credit: %1.").arg(gpu.citation));
        }
    }
    if (unit.basis == RateBasis::per_second) {
        all.push_back(Message::tr("Measurements are at their own clock, theory at the datasheet's."));
    }
    all.push_back(Message::tr("Best way: the fastest instruction with a figure on each GPU."));
    if (baseline && gpus.size() > 1) {
        all.push_back(Message::tr("Ratios are to %1.").arg(gpus[*baseline].label));
    }
    return all;
}

Comparison compare(std::span<const Contender> contenders, RateUnit unit,
                   std::optional<std::size_t> baseline) {
    Comparison all{unit, baseline < contenders.size() ? baseline : std::nullopt, compared_gpus(contenders)};
    std::vector<ColumnMaker> columns;
    // The catalog is one array, so its addresses are in its order.
    std::set<const Probe*> probes;
    std::set<std::string> unknown_ids;
    for (const Contender& gpu : contenders) {
        columns.emplace_back(gpu, unit).list_rows(probes, unknown_ids);
    }
    const auto add_row = [&](ComparedRow row, const auto& subject) {
        row.cells.reserve(columns.size());
        for (const ColumnMaker& column : columns) {
            row.cells.push_back(column.cell_of(subject));
        }
        if (all.baseline) {
            add_ratios(row, *all.baseline);
        }
        const auto has_something = [](const ComparedCell& cell) { return cell.value || cell.result; };
        if (row.type == nullptr || std::ranges::any_of(row.cells, has_something)) {
            all.rows.push_back(std::move(row));
        }
    };
    for (const WorkType& type : work_types()) {
        add_row({.id = "best." + type.key, .type = &type, .unit = unit_name(unit, *type.ways.front())}, type);
    }
    for (const Probe* probe : probes) {
        add_row({.id = probe->id, .probe = probe, .unit = unit_name(unit, *probe)}, *probe);
    }
    for (const std::string& id : unknown_ids) {
        add_row({.id = id, .unit = Message::tr("ops / clock / SM")}, id);
    }
    return all;
}

}  // namespace warpscope
