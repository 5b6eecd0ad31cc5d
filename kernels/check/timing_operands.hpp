// The operands that a probe is timed on. They stay finite however long the kernel runs.
#pragma once

#include <cstdint>
#include <vector>

#include "core/results/records.hpp"
#include "kernels/check/operand_image.hpp"

namespace warpscope {

/// A run of bytes that repeats a few 64-bit words: small enough to print in a reproducer.
struct OperandFill {
    int offset = 0;
    int bytes = 0;
    std::vector<std::uint64_t> words;
};

/// What is not filled is zero. The same on every run.
std::vector<OperandFill> timing_fills(const Probe& probe, int chains, OperandData data);
OperandImage timing_operands(const Probe& probe, int chains, OperandData data);

/// A register of scale factors that all stand for 2 to the power `exponent`.
std::uint32_t scale_factors(const Probe& probe, int exponent);
/// An input value as it lies in its container in a register.
std::uint64_t in_container(const Probe& probe, std::uint64_t pattern);

}  // namespace warpscope
