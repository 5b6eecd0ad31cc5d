#include "core/catalog/element_type.hpp"

#include <algorithm>
#include <cmath>

#include "core/embedded/embedded.hpp"

namespace warpscope {
namespace {

std::uint64_t low_bits(int count) {
    return count == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

int lowest_exponent(const ElementType& type) {
    return 2 - (1 << (type.exponent_bits - 1));
}

/// TF32 sits in the top of its 32 bits.
int padding_bits(const ElementType& type) {
    return type.bits - 1 - type.exponent_bits - type.fraction_bits;
}

}  // namespace

std::uint64_t ElementType::encode(double value) const {
    if (!is_float()) {
        return static_cast<std::uint64_t>(std::llround(value)) & low_bits(bits);
    }
    const int lowest = lowest_exponent(*this);
    const int exponent = value == 0 ? lowest : std::max(std::ilogb(value), lowest);
    // The leading 1 of a normal number, and any carry from rounding, add themselves to the exponent field.
    const auto significand =
        static_cast<std::uint64_t>(std::nearbyint(std::ldexp(std::abs(value), fraction_bits - exponent)));
    const std::uint64_t magnitude =
        (static_cast<std::uint64_t>(exponent - lowest) << fraction_bits) + significand;
    return (std::signbit(value) ? std::uint64_t{1} << (bits - 1) : 0) | magnitude << padding_bits(*this);
}

double ElementType::decode(std::uint64_t pattern) const {
    pattern &= low_bits(bits);
    const bool negative = is_signed && pattern >> (bits - 1) != 0;
    if (!is_float()) {
        return static_cast<double>(pattern) - (negative ? std::ldexp(1.0, bits) : 0);
    }
    pattern >>= padding_bits(*this);
    const auto field = static_cast<int>(pattern >> fraction_bits & low_bits(exponent_bits));
    const std::uint64_t leading_one = field == 0 ? 0 : std::uint64_t{1} << fraction_bits;
    const double magnitude =
        std::ldexp(static_cast<double>(leading_one | (pattern & low_bits(fraction_bits))),
                   std::max(field - 1, 0) + lowest_exponent(*this) - fraction_bits);
    return negative ? -magnitude : magnitude;
}

const ElementType& element_type(std::string_view name) {
    static const auto types = [] {
        std::map<std::string, ElementType> by_name;
        for (const TableRow& row : embedded_table("element_types")) {
            by_name[row.text("name")] = {.name = row.text("name"),
                                         .label = row.text("label"),
                                         .bits = row.integer("bits"),
                                         .is_signed = row.text("signed") == "yes",
                                         .exponent_bits = row.integer("exponent"),
                                         .fraction_bits = row.integer("fraction"),
                                         .peak_key = row.text("peak_key"),
                                         .opcode_letter = row.text("opcode_letter")};
        }
        return by_name;
    }();
    return types.at(std::string(name.substr(0, name.find('x'))));
}

}  // namespace warpscope
