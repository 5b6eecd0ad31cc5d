// Follows each instruction of a simulated run from its issue, through its pipe, to its result.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/views/profile.hpp"

namespace warpscope {

/// One instruction in flight. Its times are cycles of the run.
struct Flight {
    int warp = 0;
    int partition = 0;
    std::uint32_t instruction = 0;
    /// Unit::scheduler where it keeps no pipe busy.
    Unit pipe = Unit::scheduler;
    double issued = 0;
    /// It keeps its pipe busy from `start` to `busy_until`, and waits in a queue before that.
    double start = 0;
    double busy_until = 0;
    double ready = 0;
    /// Of the results that it reads, the one that is ready last: its register, and when. Otherwise -1 and 0.
    int operand = -1;
    double operand_ready = 0;

    /// It leaves its pipe over as many cycles as it took to enter.
    [[nodiscard]] double drained() const { return ready + busy_until - start; }
};

struct Flights {
    /// For each warp, one for each issue, in order.
    std::vector<std::vector<Flight>> by_warp;
    /// For each sub-partition, in the order of issue. An instruction that takes several pipes is there for
    /// each.
    std::vector<std::vector<Flight>> by_partition;
    /// The most cycles from an issue until it has left its pipe.
    double longest = 0;
};

/// Up to each warp's first instruction from `until` on that is no NOP.
Flights flights_of(const Profile& profile, Cycle until);

}  // namespace warpscope
