// What one GPU offers a matrix product of one type: its instruction, and the rates of its SMs and its memory.
#pragma once

#include <cmath>

#include "core/model/product/product_type.hpp"
#include "core/model/sm/memory_levels.hpp"
#include "core/probes/catalog/probe.hpp"

namespace warpscope {

/// A chip's power grows with this power of its clock.
inline constexpr double power_exponent = 2.5;

struct ProductMachine {
    /// The fastest that does the arithmetic.
    ProbeRef instruction;
    /// What the simulated SM makes of a loop of it, and of one whose operands are in registers, as they must
    /// be where the rows are not aligned.
    PerClkPerSm rate;
    PerClkPerSm unaligned_rate;
    /// The tabled peak, or else `rate`.
    PerClkPerSm peak;
    /// The share of the peak that the power limit allows. It is over 1 where there is power to spare.
    double share_within_power = HUGE_VAL;
    /// Per clock for one SM, when all of them read.
    double shared_bytes = 0;
    double l2_bytes = 0;
    /// For the whole GPU.
    double dram_bytes_per_microsecond = 0;
    std::vector<Message> assumptions;
};

/// It is made once for each GPU and type. Throws Error, with the reason, where there is no estimate.
const ProductMachine& product_machine(const ProductType& type, const DeviceInfo& device);

}  // namespace warpscope
