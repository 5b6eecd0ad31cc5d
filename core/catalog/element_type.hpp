// The number formats of operands, from resources/tables/element_types.csv.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warpscope {

struct ElementType {
    /// As PTX spells it: "e4m3".
    std::string name;
    std::string label;
    int bits = 0;
    bool is_signed = false;
    /// Both 0 for an integer.
    int exponent_bits = 0;
    int fraction_bits = 0;
    std::string peak_key;
    /// The first letter of the SASS opcodes that multiply such matrices: H for HMMA.
    std::string opcode_letter;

    [[nodiscard]] bool is_float() const { return exponent_bits > 0; }
    /// Rounds to the nearest, ties to even. `value` must be within the format's range.
    [[nodiscard]] std::uint64_t encode(double value) const;
    /// Reads the low `bits` bits as a finite number.
    [[nodiscard]] double decode(std::uint64_t pattern) const;
};

/// A packed name, "f16x2", gives the type of one half.
const ElementType& element_type(std::string_view name);

}  // namespace warpscope
