// The bytes of one stream's operand or output region, addressed by slot or by bit.
#pragma once

#include <cmath>
#include <functional>
#include <random>

#include "kernels/stream/instruction_stream.hpp"

namespace warpscope {

/// A run of bytes that repeats a few 64-bit words: small enough to print in a reproducer.
struct OperandFill {
    int offset = 0;
    int bytes = 0;
    std::vector<std::uint64_t> words;
};

inline OperandFill slots_fill(int first, int count, std::vector<std::uint64_t> words) {
    return {region::slot_offset(first), count * region::slot_bytes, std::move(words)};
}

/// The same values on every run and with every standard library.
class WordMaker {
public:
    /// Uniform in [-1, 1).
    double signed_unit() { return std::ldexp(static_cast<double>(engine_() >> 11), -52) - 1; }
    std::uint64_t any_bits() { return engine_(); }
    /// A prime number of words, so that no two lanes, rows or registers line up.
    static std::vector<std::uint64_t> words(int element_bits, const std::function<std::uint64_t()>& element);

private:
    std::mt19937_64 engine_;
};

struct OperandImage {
    std::vector<std::uint8_t> bytes;

    /// All zero, and large enough for this many slots of results.
    explicit OperandImage(int result_slots) : bytes(region::slot_offset(region::slot_d + result_slots)) {}
    OperandImage(int result_slots, const std::vector<OperandFill>& fills);

    /// `at` counts bits from the start of the region.
    void write(std::size_t at, int bits, std::uint64_t value);
    [[nodiscard]] std::uint64_t read(std::size_t at, int bits) const;
};

/// The first bit of a thread's part of a slot.
constexpr std::size_t slot_bit(int slot, int thread) {
    return 8 * static_cast<std::size_t>(region::slot_offset(slot) + 8 * thread);
}

}  // namespace warpscope
