// The bytes of one strand's operand or output region, addressed by slot or by bit.
#pragma once

#include <cstdint>
#include <vector>

#include "kernels/ptx/kernel_spec.hpp"

namespace warpscope {

struct OperandImage {
    std::vector<std::uint8_t> bytes;

    /// Large enough for `chains` of the probe's accumulators, and all zero.
    OperandImage(const Probe& probe, int chains)
        : bytes(region::slot_offset(region::slot_d + chains * slots_per_chain(probe))) {}

    /// `at` counts bits from the start of the region.
    void write(std::size_t at, int bits, std::uint64_t value);
    [[nodiscard]] std::uint64_t read(std::size_t at, int bits) const;
};

/// The first bit of a thread's part of a slot.
constexpr std::size_t slot_bit(int slot, int thread) {
    return 8 * static_cast<std::size_t>(region::slot_offset(slot) + 8 * thread);
}

}  // namespace warpscope
