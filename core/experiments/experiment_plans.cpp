// Which experiments there are, and which probes each sets side by side.
#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "core/catalog/element_type.hpp"
#include "core/experiments/experiment.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

/// Empty for a blank cell, and no value where the GPU runs none of the choices.
std::optional<std::string> first_native(const std::vector<std::string>& choices, ComputeCapability cc) {
    const auto found = std::ranges::find_if(
        choices, [&](const std::string& id) { return probe_by_id(id).is_native_on(cc); });
    if (found != choices.end()) {
        return *found;
    }
    return choices.empty() ? std::optional<std::string>("") : std::nullopt;
}

/// mma and wmma are compared with one another; wgmma with itself, from both sources of A.
bool is_shape_of(const Probe& probe, const Probe& chosen) {
    const bool same_kind = chosen.warps_per_instruction() == 1
                               ? probe.is_matrix() && probe.warps_per_instruction() == 1
                               : probe.family == chosen.family;
    return same_kind && probe.sparse == chosen.sparse && probe.type_label == chosen.type_label;
}

std::vector<const Probe*> shapes_beside(const Probe& chosen, ComputeCapability cc) {
    std::vector<const Probe*> probes;
    for (const Probe& probe : catalog()) {
        if (chosen.is_matrix() && is_shape_of(probe, chosen) && probe.in_suite &&
            probe.targets.contains(cc)) {
            probes.push_back(&probe);
        }
    }
    std::ranges::stable_sort(probes, {}, [](const Probe* probe) {
        return std::tuple(probe->family == Family::wmma, probe->variant == "rs",
                          probe->work_per_instruction());
    });
    return probes;
}

/// The scalar multiply-adds, then the fastest form of each matrix type, dense before sparse.
std::vector<const Probe*> best_of_each_type(ComputeCapability cc) {
    std::vector<const Probe*> probes;
    for (const char* id : {"fma.f64", "fma.f32", "fma.f16x2", "fma.bf16x2", "mad.u32", "dp4a.s8"}) {
        if (probe_by_id(id).targets.contains(cc)) {
            probes.push_back(&probe_by_id(id));
        }
    }
    const auto merit = [&](const Probe& probe) {
        return std::tuple(probe.is_native_on(cc), probe.family, probe.work_per_instruction(),
                          probe.variant == "rs");
    };
    std::vector<std::string> types;
    std::map<std::pair<std::string, bool>, const Probe*> best;
    for (const Probe& probe : catalog()) {
        if (!probe.is_matrix() || !probe.in_suite || !probe.targets.contains(cc)) {
            continue;
        }
        if (std::ranges::count(types, probe.type_label) == 0) {
            types.push_back(probe.type_label);
        }
        const Probe*& held = best[{probe.type_label, probe.sparse}];
        held = held == nullptr || merit(probe) > merit(*held) ? &probe : held;
    }
    std::ranges::stable_sort(types, std::greater(), [&](const std::string& type) {
        return element_type(best.lower_bound({type, false})->second->input).bits;
    });
    for (const std::string& type : types) {
        for (const bool sparse : {false, true}) {
            if (best.contains({type, sparse})) {
                probes.push_back(best.at({type, sparse}));
            }
        }
    }
    return probes;
}

}  // namespace

std::span<const ExperimentInfo> experiment_infos() {
    using enum ExperimentKind;
    static const std::array<ExperimentInfo, 7> infos{
        {{shapes, "shapes", Message::tr("Shapes"),
          Message::tr("Does a shape with twice the work take twice as long?")},
         {data_types, "data-types", Message::tr("Data types"), Message::tr("How do the data types compare?")},
         {occupancy, "occupancy", Message::tr("Occupancy"),
          Message::tr("How much work in flight hides the latency?")},
         {sub_partitions, "sub-partitions", Message::tr("Sub-partitions"),
          Message::tr("Which warps share a unit, and how many units has an SM?")},
         {co_issue, "co-issue", Message::tr("Co-issue"),
          Message::tr("Can two kinds of instruction run at the same time?")},
         {sustained, "sustained", Message::tr("Sustained"),
          Message::tr("What happens when the work goes on for seconds?")},
         {waterfall, "waterfall", Message::tr("From datasheet to measured"),
          Message::tr("Why do I get less, or more, than the datasheet?")}}};
    return infos;
}

const ExperimentInfo& experiment_info(ExperimentKind kind) {
    return *std::ranges::find(experiment_infos(), kind, &ExperimentInfo::kind);
}

std::vector<ExperimentPreset> experiment_presets(ComputeCapability cc) {
    std::vector<ExperimentPreset> presets;
    for (const TableRow& row : embedded_table("experiments")) {
        const auto probe = first_native(row.words("probe"), cc);
        const auto partner = first_native(row.words("partner"), cc);
        if (probe && partner) {
            const ExperimentKind kind =
                std::ranges::find(experiment_infos(), row.text("kind"), &ExperimentInfo::name)->kind;
            presets.push_back(
                {row.text("label").empty() ? *probe : row.text("label"), {kind, *probe, *partner}});
        }
    }
    return presets;
}

std::vector<const Probe*> experiment_probes(const ExperimentPlan& plan, ComputeCapability cc) {
    if (plan.kind == ExperimentKind::data_types) {
        return best_of_each_type(cc);
    }
    const Probe* probe = find_probe(plan.probe);
    if (probe == nullptr) {
        return {};
    }
    return plan.kind == ExperimentKind::shapes ? shapes_beside(*probe, cc) : std::vector{probe};
}

bool same_subject(const ExperimentResult& one, const ExperimentResult& other) {
    if (one.kind != other.kind || one.partner != other.partner) {
        return false;
    }
    if (one.kind != ExperimentKind::shapes || one.probe == other.probe) {
        return one.probe == other.probe;
    }
    const Probe* first = find_probe(one.probe);
    const Probe* second = find_probe(other.probe);
    return first != nullptr && second != nullptr && is_shape_of(*first, *second);
}

}  // namespace warpscope
