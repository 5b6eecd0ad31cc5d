#include "core/compare/work_type.hpp"

#include <algorithm>
#include <tuple>

#include "core/catalog/catalog.hpp"
#include "core/peaks/peak.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

WorkType work_type_from(const TableRow& row) {
    WorkType type{row.text("key"), row.text("label"), row.text("headline") == "yes", row.text("charted")};
    const std::vector<std::string> inputs = row.words("inputs");
    const std::vector<std::string> accumulators = row.words("accumulators");
    const bool sparse = row.text("sparse") == "yes";
    for (const Probe& probe : catalog()) {
        if (probe.multiply_add && probe.sparse == sparse && std::ranges::count(inputs, probe.input) > 0 &&
            std::ranges::count(accumulators, probe.accumulator) > 0) {
            type.ways.push_back(&probe);
        }
    }
    return type;
}

}  // namespace

std::span<const WorkType> work_types() {
    static const std::vector<WorkType> all = [] {
        std::vector<WorkType> types;
        std::ranges::transform(embedded_table("work_types"), std::back_inserter(types), work_type_from);
        return types;
    }();
    return all;
}

const Probe* best_way_in_theory(const WorkType& type, const DeviceInfo& device) {
    const Probe* best = nullptr;
    std::tuple<bool, std::optional<PerClkPerSm>, bool, Family, double> best_merit;
    for (const Probe* way : type.ways) {
        if (!way->in_suite || !way->targets.contains(device.cc)) {
            continue;
        }
        const bool native = !way->emulated_on.contains(device.cc);
        // Tensor cores beat the ordinary lanes even where their rate is unknown, except at FP64.
        const bool beats_lanes = native && way->is_matrix() && way->input != "f64";
        const std::tuple merit(beats_lanes, theoretical_peak(*way, device).rate, native, way->family,
                               way->work_per_instruction());
        if (best == nullptr || merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}

}  // namespace warpscope
