// What to measure: the sweep of one probe, and the suites.
#pragma once

#include <string>
#include <vector>

#include "core/catalog/probe.hpp"
#include "core/results/records.hpp"

namespace warpscope {

inline constexpr int max_warps = 32;
inline constexpr int max_chains = 16;

struct SweepPlan {
    std::string probe;
    /// Warps on each SM, and independent dependency chains in each warp. Every pair is a point,
    /// except those that need more registers than an SM has.
    std::vector<int> warps;
    std::vector<int> chains;
    OperandData operands = OperandData::random;
    /// Keep all the machine code in the result, not an excerpt.
    bool full_listing = true;

    friend bool operator==(const SweepPlan&, const SweepPlan&) = default;
};

/// The most chains whose accumulators fit a thread.
int chain_limit(const Probe& probe);

SweepPlan default_sweep(const Probe& probe);
/// Whether the plan leaves out points of the default sweep that could be its best.
bool is_narrowed(const SweepPlan& plan, const Probe& probe);
/// Throws Error, naming the value and its range, where `probe` cannot run with these warps or chains.
void validate(const SweepPlan& plan, const Probe& probe);

enum class Suite { quick, full };
/// Only what `cc` supports.
std::vector<SweepPlan> suite_plans(Suite suite, ComputeCapability cc);

}  // namespace warpscope
