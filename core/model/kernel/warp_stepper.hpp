// Executes one instruction of a warp at a time, and notes what had to be assumed on the way.
#pragma once

#include "core/model/kernel/divergence.hpp"
#include "core/model/kernel/guesses.hpp"
#include "core/model/kernel/memory_requests.hpp"

namespace warpscope {

/// A copy can be run on its own, to try out a later iteration of a loop.
struct WarpState {
    WarpValues values;
    Divergence lanes;
};

struct TracedRequest {
    std::size_t instruction = 0;
    int lanes = 0;
    /// Their numbers in global memory, in ascending order.
    std::vector<std::uint64_t> sectors;
};

/// What a warp has come across.
struct EvaluationNotes {
    Guesses guesses;
    AddressRanges ranges;
    /// The first requests of each access to global memory, and how many each instruction has there.
    std::vector<TracedRequest> trace;
    std::map<std::size_t, int> traced;
};

/// Appends the next instruction's step to the path, and returns its margins if it has any. The notes may be
/// null. `has_known_bound` is as for guess_branch().
std::optional<Margins> step_warp(const KernelProgram& program, WarpState& warp, WarpPath& path,
                                 EvaluationNotes* notes, bool has_known_bound);

}  // namespace warpscope
