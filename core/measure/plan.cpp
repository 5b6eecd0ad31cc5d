#include "core/measure/plan.hpp"

#include <algorithm>

#include "core/catalog/catalog.hpp"
#include "core/tables/table.hpp"

namespace warpscope {
namespace {

/// A thread has 255 registers; the rest go to operands, addresses and the clocks.
constexpr int registers_for_chains = 192;
constexpr int tensor_memory_columns = 512;
/// Tensor memory that a block-scaled form keeps for its scale factors.
constexpr int scale_columns = 32;

int warp_limit(const Probe& probe) {
    return probe.family == Family::tcgen05 ? probe.warps_per_instruction() : max_warps;
}

std::vector<int> at_most(std::vector<int> values, int limit) {
    std::erase_if(values, [&](int value) { return value > limit; });
    return values;
}

SweepPlan suite_sweep(const Probe& probe) {
    SweepPlan plan = default_sweep(probe);
    plan.full_listing = false;
    return plan;
}

/// The best point is among those that load the sub-partitions alike.
SweepPlan evenly_loaded(SweepPlan plan) {
    std::erase_if(plan.warps, [](int warps) { return warps % 4 != 0; });
    return plan;
}

}  // namespace

int chain_limit(const Probe& probe) {
    if (probe.family == Family::tcgen05 && probe.shape) {
        return (tensor_memory_columns - (probe.is_block_scaled() ? scale_columns : 0)) / probe.shape->n;
    }
    if (probe.recipe.max_chains > 0) {
        return probe.recipe.max_chains;
    }
    return std::clamp(registers_for_chains / probe.registers_per_chain(), 1, max_chains);
}

SweepPlan default_sweep(const Probe& probe) {
    const bool by_warpgroup = probe.warps_per_instruction() > 1;
    // The fifth warp is the first to share a sub-partition.
    const auto warps = by_warpgroup ? std::vector{4, 8, 12, 16} : std::vector{1, 2, 3, 4, 5, 8, 16, 32};
    const auto chains = by_warpgroup ? std::vector{1, 2} : std::vector{1, 2, 4, 8};
    return {.probe = probe.id,
            .warps = at_most(warps, warp_limit(probe)),
            .chains = at_most(chains, chain_limit(probe))};
}

bool is_narrowed(const SweepPlan& plan, const Probe& probe) {
    const auto lacks = [](const std::vector<int>& asked, const std::vector<int>& usual) {
        return std::ranges::any_of(usual, [&](int count) { return std::ranges::count(asked, count) == 0; });
    };
    const SweepPlan usual = evenly_loaded(default_sweep(probe));
    return lacks(plan.warps, usual.warps) || lacks(plan.chains, usual.chains);
}

void validate(const SweepPlan& plan, const Probe& probe) {
    if (plan.warps.empty() || plan.chains.empty()) {
        throw Error(Message::tr("A sweep needs at least one number of warps and one of chains"));
    }
    const int step = probe.warps_per_instruction();
    for (const int warps : plan.warps) {
        if (warps < step || warps > warp_limit(probe) || warps % step != 0) {
            throw Error(Message::tr("%1 cannot run on %2 warps: the range is %3 to %4, in steps of %3")
                            .arg(probe.id)
                            .arg(warps)
                            .arg(step)
                            .arg(warp_limit(probe)));
        }
    }
    for (const int chains : plan.chains) {
        if (chains < 1 || chains > chain_limit(probe)) {
            throw Error(Message::tr("%1 cannot run %2 chains: the range is 1 to %3")
                            .arg(probe.id)
                            .arg(chains)
                            .arg(chain_limit(probe)));
        }
    }
}

std::vector<SweepPlan> suite_plans(Suite suite, ComputeCapability cc) {
    std::vector<SweepPlan> plans;
    if (suite == Suite::full) {
        for (const Probe& probe : catalog()) {
            if (probe.in_suite && probe.targets.contains(cc)) {
                plans.push_back(suite_sweep(probe));
            }
        }
        return plans;
    }
    for (const TableRow& row : embedded_table("quick_suite")) {
        const std::vector<std::string> choices = row.words("probes");
        const auto best = std::ranges::find_if(
            choices, [&](const std::string& id) { return probe_by_id(id).is_native_on(cc); });
        if (best != choices.end()) {
            plans.push_back(evenly_loaded(suite_sweep(probe_by_id(*best))));
        }
    }
    return plans;
}

}  // namespace warpscope
