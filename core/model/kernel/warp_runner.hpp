// Runs a warp from its first instruction to its last, and skips through long loops.
#pragma once

#include <stop_token>

#include "core/model/kernel/paths.hpp"
#include "core/model/kernel/warp_stepper.hpp"

namespace warpscope {

inline constexpr std::int64_t most_loop_iterations = 1'000'000'000'000;
/// For each warp. Skipped iterations do not count.
inline constexpr std::int64_t most_evaluated_steps = 2'000'000;

/// The iterations that a warp repeats most in a loop.
struct SteadyIterations {
    std::vector<WarpPath> period;
    /// How many iterations in a row they stood for.
    std::int64_t count = 0;
};

struct WarpRun {
    WarpPath path;
    /// By the loop's place in ControlFlow::loops.
    std::map<std::size_t, SteadyIterations> loops;
    EvaluationNotes notes;
};

/// One result for each place. Throws Error past the limits above, and after a stop.
std::vector<WarpRun> run_warps(const KernelProgram& program, std::span<const WarpPlace> places,
                               const std::stop_token& stop, std::int64_t most_steps = most_evaluated_steps);

}  // namespace warpscope
