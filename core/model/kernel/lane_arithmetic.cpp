#include "core/model/kernel/lane_arithmetic.hpp"

#include <bit>
#include <cmath>

#include "core/machine/element_type.hpp"
#include "core/sass/register_use.hpp"
#include "core/sass/scanning.hpp"

namespace warpscope {
namespace {

using Bits = std::uint64_t;
constexpr Bits low_word = 0xffff'ffff;

Bits lowest_bits(Bits value, Bits count) {
    return count >= 64 ? value : value & ((Bits{1} << count) - 1);
}

/// The low bits as a number of 64 bits.
Bits extended(Bits value, Bits count, bool is_signed) {
    const bool is_negative = is_signed && count > 0 && count < 64 && (value >> (count - 1) & 1U) != 0;
    return lowest_bits(value, count) | (is_negative ? ~Bits{0} << count : 0);
}

std::int64_t as_signed(Bits value) {
    return static_cast<std::int64_t>(value);
}

Bits joined_words(Bits low, Bits high) {
    return (low & low_word) | high << 32;
}

float float_in(Bits value) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(value));
}

LaneOutputs float_output(float value) {
    return {std::bit_cast<std::uint32_t>(value)};
}

/// The first of these words that is a modifier, by its place among them.
std::optional<int> modifier_among(std::string_view opcode, std::initializer_list<std::string_view> words) {
    while (!opcode.empty()) {
        if (const auto* found = std::ranges::find(words, take_until(opcode, '.')); found != words.end()) {
            return static_cast<int>(found - words.begin());
        }
    }
    return std::nullopt;
}

struct IntegerType {
    Bits bits = 32;
    bool is_signed = true;

    [[nodiscard]] Bits read(Bits value) const { return extended(value, bits, is_signed); }
    [[nodiscard]] bool is_less(Bits one, Bits other) const {
        return is_signed ? as_signed(read(one)) < as_signed(read(other)) : read(one) < read(other);
    }
};

/// The first type that the opcode names, or S32.
IntegerType integer_type(std::string_view opcode) {
    const int place =
        modifier_among(opcode, {"U8", "S8", "U16", "S16", "U32", "S32", "U64", "S64"}).value_or(5);
    return {Bits{8} << place / 2, place % 2 == 1};
}

/// The second type of "XMAD.S16.U16" or "I2I.S32.U8".
IntegerType last_integer_type(std::string_view opcode) {
    const std::size_t last = std::max(opcode.rfind(".U") + 1, opcode.rfind(".S") + 1);
    return integer_type(opcode.substr(last));
}

/// Bit 0 stands for less, bit 1 for equal, bit 2 for greater and bit 3 for unordered.
unsigned accepted_orders(const SassInstruction& instruction) {
    return static_cast<unsigned>(
        modifier_among(instruction.opcode, {"F", "LT", "EQ", "LE", "GT", "NE", "GE", "NUM", "NAN", "LTU",
                                            "EQU", "LEU", "GTU", "NEU", "GEU", "T"})
            .value_or(0));
}

Bits accepts(unsigned orders, bool is_less, bool is_equal) {
    return orders >> (is_less ? 0 : is_equal ? 1 : 2) & 1U;
}

/// 0, 1, 2 and 3 are AND, OR, XOR and PASS_B.
int logic_kind(std::string_view opcode) {
    return modifier_among(opcode, {"AND", "OR", "XOR", "PASS_B"}).value_or(0);
}

Bits apply_logic(int kind, Bits one, Bits other) {
    return kind == 0 ? one & other : kind == 1 ? one | other : kind == 2 ? one ^ other : other;
}

Bits look_up_bits(Bits table, Bits a, Bits b, Bits c) {
    Bits result = 0;
    for (unsigned row = 0; row < 8; ++row) {
        if ((table >> row & 1U) != 0) {
            result |= ((row & 4U) != 0 ? a : ~a) & ((row & 2U) != 0 ? b : ~b) & ((row & 1U) != 0 ? c : ~c);
        }
    }
    return result;
}

Bits reversed_word(Bits value) {
    Bits result = 0;
    for (int bit = 0; bit < 32; ++bit) {
        result |= (value >> bit & 1U) << (31 - bit);
    }
    return result;
}

/// Adds the carries to a sum of 32-bit terms, and gives its own.
template <typename Sum>
LaneArithmetic with_carries(const SassInstruction& instruction, InstructionSet set, Sum sum_of) {
    const bool takes_carry = instruction.has_modifier("X");
    return {[=](const LaneInputs& in) -> LaneOutputs {
                const Bits flags = in.predicates[0];
                const Bits sum =
                    sum_of(in.values) + (takes_carry ? (flags & 1U) + (flags >> 2) + in.predicates[1] : 0);
                const bool is_zero = (sum & low_word) == 0 && (!takes_carry || (flags & 2U) != 0);
                const Bits other_flags =
                    set == InstructionSet::maxwell ? (is_zero ? 2U : 0U) | sum >> 33 << 2 : 0;
                return {sum,
                        {(sum > low_word ? 1U : 0U) | other_flags, sum >> 33},
                        as_signed(sum - low_word - 1)};
            },
            2, MarginKind::carry};
}

template <typename Compute>
LaneArithmetic value_only(Compute value_of_sources) {
    return {[=](const LaneInputs& in) { return LaneOutputs{value_of_sources(in.values)}; }};
}

LaneArithmetic lane_add(const SassInstruction& instruction, InstructionSet set) {
    if (instruction.has_modifier("64")) {
        return {[](const LaneInputs& in) -> LaneOutputs {
                    const Bits sum = in.values[0] + in.values[1] + in.values[2] + in.predicates[0];
                    return {sum, {sum < in.values[0] ? 1U : 0U}, as_signed(sum)};
                },
                1, MarginKind::carry};
    }
    const bool right = instruction.has_modifier("RS");
    const bool left = instruction.has_modifier("LS");
    return with_carries(instruction, set, [=](const auto& v) {
        return (right ? (v[0] + v[1]) >> 16 : left ? (v[0] + v[1]) << 16 & low_word : v[0] + v[1]) + v[2];
    });
}

LaneArithmetic lane_multiply_add(const SassInstruction& instruction, InstructionSet set) {
    const bool is_high = instruction.has_modifier("HI");
    if (!is_high && !instruction.has_modifier("WIDE")) {
        return with_carries(instruction, set, [](const auto& v) { return (v[0] * v[1] & low_word) + v[2]; });
    }
    return {[is_high, type = integer_type(instruction.opcode)](const LaneInputs& in) -> LaneOutputs {
                const Bits product = type.read(in.values[0]) * type.read(in.values[1]) + in.predicates[0];
                const Bits sum = product + in.values[2];
                // Only a sum is carried from one iteration to the next, and its words must move together.
                return {is_high ? sum >> 32 : sum, {sum < product ? 1U : 0U}, as_signed(sum)};
            },
            1, MarginKind::carry};
}

/// Maxwell multiplies in halves of 16 bits.
LaneArithmetic lane_half_multiply_add(const SassInstruction& instruction, InstructionSet set) {
    const auto half_of = [&](std::size_t operand) {
        return operand < instruction.operands.size() && instruction.operands[operand].has_suffix("H1") ? 16
                                                                                                       : 0;
    };
    const bool is_a_signed = instruction.opcode.starts_with("XMAD.S16");
    const bool is_b_signed = instruction.opcode.find("16.S16") != std::string::npos;
    const int mode = modifier_among(instruction.opcode, {"C", "CLO", "CHI", "CBCC", "CSFU"}).value_or(0);
    return with_carries(
        instruction, set,
        [=, a_half = half_of(1), b_half = half_of(2), shift = instruction.has_modifier("PSL") ? 16 : 0,
         merges = instruction.has_modifier("MRG")](const auto& v) {
            const Bits a = extended(v[0] >> a_half, 16, is_a_signed);
            const Bits b = extended(v[1] >> b_half, 16, is_b_signed);
            // CSFU makes up for those of the two cross products that are negative.
            const Bits signs = ((v[1] & 0xffffU) != 0 ? a >> 63 : 0) + ((v[0] & 0xffffU) != 0 ? b >> 63 : 0);
            const std::array addends{v[2], v[2] & 0xffffU, v[2] >> 16, v[2] + (v[1] << 16),
                                     v[2] - (signs << 16)};
            const Bits sum = (a * b << shift & low_word) + (addends.at(mode) & low_word);
            return merges ? (sum & 0xffffU) | (v[1] << 16 & low_word) : sum;
        });
}

LaneArithmetic lane_shift_add(const SassInstruction& instruction, InstructionSet set) {
    const bool is_high = instruction.has_modifier("HI");
    const bool extends = instruction.has_modifier("SX32");
    const std::size_t first = destination_count(instruction);
    const bool subtracts =
        !is_high && first < instruction.operands.size() && instruction.operands[first].negated;
    return with_carries(instruction, set, [=](const auto& v) {
        const Bits wide = extends ? extended(v[0], 32, true) : joined_words(v[0], v[2]);
        const Bits shift = (is_high && !extends ? v[3] : v[2]) % 32;
        const Bits shifted = wide << shift >> (is_high ? 32 : 0) & low_word;
        return (subtracts && shifted == 0 ? low_word + 1 : shifted) + v[1];
    });
}

/// SHL and SHR are funnel shifts with one word.
LaneArithmetic lane_shift(const SassInstruction& instruction, InstructionSet set) {
    const std::string_view stem = plain_stem(instruction);
    const bool is_left = stem == "SHL" || instruction.has_modifier("L");
    const bool is_high = stem == "SHR" || instruction.has_modifier("HI") ||
                         (stem == "SHF" && is_left && set == InstructionSet::maxwell);
    return value_only([=, has_one_word = stem == "SHR", wraps = instruction.has_modifier("W"),
                       type = integer_type(instruction.opcode)](const auto& v) {
        const Bits wide = has_one_word ? v[0] << 32 : joined_words(v[0], v[2]);
        const Bits shift = wraps ? v[1] % type.bits : std::min(v[1], type.bits);
        const Bits shifted =
            is_left ? (shift < 64 ? wide << shift : 0)
                    : extended(shift < 64 ? wide >> shift : 0 - (wide >> 63),
                               std::max<Bits>(64 - shift, type.is_signed ? 1 : 0), type.is_signed);
        return shifted >> (is_high ? 32 : 0);
    });
}

LaneArithmetic lane_logic(const SassInstruction& instruction, InstructionSet /*set*/) {
    if (instruction.has_modifier("X")) {
        return {};
    }
    const bool has_table = instruction.has_modifier("LUT");
    const bool tests_zero = instruction.has_modifier("Z");
    const int joins = instruction.has_modifier("PAND") ? 0 : 1;
    const bool gives_predicate = !instruction.operands.empty() && instruction.operands.front().is_predicate();
    return {[=, kind = logic_kind(instruction.opcode)](const LaneInputs& in) -> LaneOutputs {
                const auto& v = in.values;
                const Bits bits = low_word & (has_table ? look_up_bits(v[3], v[0], v[1], v[2])
                                                        : apply_logic(kind, v[0], v[1]));
                return {bits,
                        {apply_logic(joins, (bits == 0) == tests_zero ? 1 : 0, in.predicates[0])},
                        as_signed(bits)};
            },
            gives_predicate ? 1U : 0U, gives_predicate ? MarginKind::comparison : MarginKind::none};
}

/// ISET and PSET give all ones, or 1.0.
Bits value_of_truth(const SassInstruction& instruction) {
    return instruction.has_modifier("BF") ? float_output(1).value : low_word;
}

LaneArithmetic lane_predicate_logic(const SassInstruction& instruction, InstructionSet /*set*/) {
    if (instruction.has_modifier("LUT")) {
        // Another form reads the signs of registers.
        const bool reads_predicates =
            std::ranges::count_if(instruction.operands, &SassOperand::is_predicate) == 5;
        return {[](const LaneInputs& in) -> LaneOutputs {
                    const Bits row = 4 * in.predicates[0] + 2 * in.predicates[1] + in.predicates[2];
                    return {0, {in.values[0] >> row & 1U, in.values[1] >> row & 1U}};
                },
                reads_predicates ? 2U : 0U};
    }
    const std::string_view opcode = instruction.opcode;
    return {
        [first = logic_kind(opcode), second = logic_kind(opcode.substr(opcode.rfind('.') + 1)),
         truth = value_of_truth(instruction)](const LaneInputs& in) -> LaneOutputs {
            const auto& p = in.predicates;
            const Bits result = apply_logic(second, apply_logic(first, p[0], p[1]), p[2]);
            return {result * truth, {result, apply_logic(second, apply_logic(first, p[0] ^ 1U, p[1]), p[2])}};
        },
        2};
}

/// The high words of a 64-bit comparison take the result of the low ones: a predicate, or the flags.
LaneArithmetic lane_compare(const SassInstruction& instruction, InstructionSet /*set*/) {
    return {[orders = accepted_orders(instruction), type = integer_type(instruction.opcode),
             takes_predicate = instruction.has_modifier("EX"),
             takes_flags = instruction.has_modifier("X")](const LaneInputs& in) -> LaneOutputs {
                const Bits difference = type.read(in.values[0]) - type.read(in.values[1]);
                const Bits low = in.predicates[0];
                const Bits result =
                    difference == 0 && takes_predicate ? low
                    : difference == 0 && takes_flags
                        ? accepts(orders, (low & 1U) == 0, (low & 2U) != 0)
                        : accepts(orders, type.is_less(in.values[0], in.values[1]), difference == 0);
                return {0, {result}, as_signed(difference)};
            },
            1, MarginKind::comparison};
}

LaneArithmetic lane_float_compare(const SassInstruction& instruction, InstructionSet /*set*/) {
    return {[orders = accepted_orders(instruction)](const LaneInputs& in) -> LaneOutputs {
                const float a = float_in(in.values[0]);
                const float b = float_in(in.values[1]);
                return {0,
                        {std::isunordered(a, b) ? orders >> 3 : accepts(orders, a < b, a == b)},
                        as_signed(in.values[0] - in.values[1])};
            },
            1, MarginKind::comparison, true};
}

LaneArithmetic lane_select(const SassInstruction& instruction, InstructionSet /*set*/) {
    return {
        .compute = [](const LaneInputs& in) { return LaneOutputs{in.values[in.predicates[0] != 0 ? 0 : 1]}; },
        .reads_floats = instruction.stem() == "FSEL"};
}

LaneArithmetic lane_select_by_sign(const SassInstruction& instruction, InstructionSet /*set*/) {
    return value_only(
        [orders = accepted_orders(instruction), type = integer_type(instruction.opcode)](const auto& v) {
            return v[accepts(orders, type.is_less(v[2], 0), v[2] == 0) != 0 ? 0 : 1];
        });
}

/// Maxwell picks the high word first, and leaves in the flags which it took and whether they were equal.
LaneArithmetic lane_wide_minimum(const SassInstruction& instruction) {
    return {[type = integer_type(instruction.opcode),
             is_low = instruction.has_modifier("XLO")](const LaneInputs& in) -> LaneOutputs {
                const bool takes_first =
                    is_low && in.predicates[1] < 2
                        ? in.predicates[1] == 1
                        : type.is_less(in.values[0], in.values[1]) == (in.predicates[0] != 0);
                return {in.values[takes_first ? 0 : 1],
                        {in.values[0] == in.values[1] ? 2U
                         : takes_first                ? 1U
                                                      : 0U}};
            },
            1};
}

LaneArithmetic lane_minimum(const SassInstruction& instruction, InstructionSet /*set*/) {
    if (instruction.has_modifier("XHI") || instruction.has_modifier("XLO")) {
        return lane_wide_minimum(instruction);
    }
    const std::string_view stem = plain_stem(instruction);
    return {[adds = stem == "VIADDMNMX", has_three = stem == "VIMNMX3",
             clamps = instruction.has_modifier("RELU"),
             type = integer_type(instruction.opcode)](const LaneInputs& in) -> LaneOutputs {
        const auto& v = in.values;
        const auto pick = [&](Bits a, Bits b) {
            return type.is_less(a, b) == (in.predicates[0] != 0) ? a : b;
        };
        const Bits picked = adds        ? pick(v[0] + v[1], v[2])
                            : has_three ? pick(pick(v[0], v[1]), v[2])
                                        : pick(v[0], v[1]);
        return {clamps && type.is_less(picked, 0) ? 0 : picked};
    }};
}

LaneArithmetic lane_permute(const SassInstruction& instruction, InstructionSet /*set*/) {
    const auto permute = [](const auto& v) {
        Bits result = 0;
        for (int byte = 0; byte < 4; ++byte) {
            const Bits selector = v[1] >> 4 * byte;
            const Bits picked = joined_words(v[0], v[2]) >> 8 * (selector & 7U) & 0xffU;
            result |= ((selector & 8U) != 0 ? (picked >> 7) * 0xff : picked) << 8 * byte;
        }
        return result;
    };
    return instruction.opcode.ends_with("PRMT") ? value_only(permute) : LaneArithmetic();
}

LaneArithmetic lane_bit_field(const SassInstruction& instruction, InstructionSet /*set*/) {
    const std::string_view stem = plain_stem(instruction);
    const bool is_signed = !instruction.has_modifier("U32");
    const auto mask_of = [](Bits place, Bits count) {
        return lowest_bits(low_word, count) << std::min<Bits>(place, 32);
    };
    if (stem == "SGXT") {
        return value_only([=](const auto& v) { return extended(v[0], std::min<Bits>(v[1], 32), is_signed); });
    }
    if (stem == "BMSK") {
        return value_only([=](const auto& v) { return mask_of(v[0], v[1]); });
    }
    if (stem == "BFI") {
        return value_only([=](const auto& v) {
            const Bits mask = mask_of(v[1] & 0xffU, v[1] >> 8 & 0xffU);
            return (v[0] << std::min<Bits>(v[1] & 0xffU, 32) & mask) | (v[2] & ~mask);
        });
    }
    return value_only([=, reverses = instruction.has_modifier("BREV")](const auto& v) {
        const Bits source = extended(reverses ? reversed_word(v[0]) : v[0], 32, is_signed);
        return extended(source >> std::min<Bits>(v[1] & 0xffU, 32), std::min<Bits>(v[1] >> 8 & 0xffU, 32),
                        is_signed);
    });
}

LaneArithmetic lane_unary(const SassInstruction& instruction, InstructionSet /*set*/) {
    const std::string_view stem = plain_stem(instruction);
    const IntegerType type = integer_type(instruction.opcode);
    if (stem == "IABS") {
        return value_only([=](const auto& v) { return type.is_less(v[0], 0) ? 0 - v[0] : v[0]; });
    }
    if (stem == "POPC") {
        return value_only([](const auto& v) { return static_cast<Bits>(std::popcount(v[0] & low_word)); });
    }
    if (stem == "BREV") {
        return value_only([](const auto& v) { return reversed_word(v[0]); });
    }
    if (stem == "I2I") {
        return value_only([=, from = last_integer_type(instruction.opcode)](const auto& v) {
            return type.read(from.read(v[0]));
        });
    }
    return value_only([=, from_top = instruction.has_modifier("SH")](const auto& v) {
        const auto width =
            static_cast<Bits>(std::bit_width((type.is_less(v[0], 0) ? ~v[0] : v[0]) & low_word));
        return from_top && width > 0 ? 32 - width : width - 1;
    });
}

/// Division begins with a conversion that rounds up, so that its first quotient is never too large.
LaneArithmetic lane_to_float(const SassInstruction& instruction, InstructionSet /*set*/) {
    return {[type = integer_type(instruction.opcode),
             rounding = modifier_among(instruction.opcode, {"RP", "RM", "RZ"})](const LaneInputs& in) {
        const Bits bits = type.read(in.values[0]);
        const long double exact =
            type.is_signed ? static_cast<long double>(as_signed(bits)) : static_cast<long double>(bits);
        const auto nearest = static_cast<float>(exact);
        const float towards = rounding == 0 ? INFINITY : rounding == 1 ? -INFINITY : 0;
        const bool overshot = rounding && nearest != exact && (nearest < exact) == (nearest < towards);
        return float_output(overshot ? std::nextafter(nearest, towards) : nearest);
    }};
}

LaneArithmetic lane_to_integer(const SassInstruction& instruction, InstructionSet /*set*/) {
    const IntegerType type = integer_type(instruction.opcode);
    const std::optional<int> rounding = modifier_among(instruction.opcode, {"CEIL", "FLOOR", "TRUNC"});
    const auto convert = [=](const LaneInputs& in) -> LaneOutputs {
        const double real = float_in(in.values[0]);
        const double whole = rounding == 0   ? std::ceil(real)
                             : rounding == 1 ? std::floor(real)
                             : rounding == 2 ? std::trunc(real)
                                             : std::nearbyint(real);
        const Bits size = type.bits - (type.is_signed ? 1 : 0);
        const double limit = std::ldexp(1.0, static_cast<int>(size));
        if (whole < 0) {
            return {type.is_signed ? 0 - static_cast<Bits>(std::min(-whole, limit)) : 0};
        }
        return {whole >= limit      ? lowest_bits(~Bits{0}, size)
                : std::isnan(whole) ? 0
                                    : static_cast<Bits>(whole)};
    };
    return {.compute = convert, .reads_floats = true};
}

LaneArithmetic lane_float(const SassInstruction& instruction, InstructionSet /*set*/) {
    const std::optional<int> kind = modifier_among(plain_stem(instruction), {"FADD", "FMUL", "FFMA"});
    const bool is_reciprocal = instruction.opcode == "MUFU.RCP";
    // Directed rounding, saturation and scaling are left to data.
    if (!is_reciprocal &&
        (!kind || (instruction.opcode != instruction.stem() && !instruction.opcode.ends_with(".FTZ")))) {
        return {};
    }
    const auto compute = [=](const LaneInputs& in) {
        const float a = float_in(in.values[0]);
        const float b = float_in(in.values[1]);
        return float_output(is_reciprocal ? (a == 0 ? INFINITY : 1 / a)
                            : kind == 0   ? a + b
                            : kind == 1   ? a * b
                                          : std::fma(a, b, float_in(in.values[2])));
    };
    return {.compute = compute, .reads_floats = true};
}

/// ptxas loads a constant with "HFMA2 R0, -RZ, RZ, high, low" where the other pipes are busy.
LaneArithmetic lane_half_constant(const SassInstruction& instruction, InstructionSet /*set*/) {
    const std::vector<SassOperand>& operands = instruction.operands;
    if (operands.size() != 5 || operands[1].text != "-RZ" || operands[2].text != "RZ" ||
        !std::isfinite(operands[3].float_value + operands[4].float_value)) {
        return {};
    }
    const ElementType& half = element_type("f16");
    const auto bits_of = [&](const SassOperand& operand) {
        return half.encode(half.nearest(operand.float_value));
    };
    return value_only(
        [bits = bits_of(operands[3]) << 16 | bits_of(operands[4])](const auto& /*v*/) { return bits; });
}

LaneArithmetic lane_move(const SassInstruction& /*instruction*/, InstructionSet /*set*/) {
    return value_only([](const auto& v) { return v[0]; });
}

/// Packed and saturating integers, and floats of other sizes, are data and no addresses.
bool works_on_data(const SassInstruction& instruction) {
    const bool picks_part = is_one_of(plain_stem(instruction), "I2F I2I") &&
                            std::ranges::any_of(instruction.operands, [](const SassOperand& operand) {
                                return operand.has_suffix("H1") || operand.has_suffix("B1") ||
                                       operand.has_suffix("B2") || operand.has_suffix("B3");
                            });
    return picks_part || modifier_among(instruction.opcode, {"16x2", "S16x2", "U16x2", "S8x4", "U8x4", "SAT",
                                                             "XMED", "F64", "F16", "BF16", "BF16_V2"});
}

}  // namespace

std::string_view plain_stem(const SassInstruction& instruction) {
    std::string_view stem = instruction.stem();
    take_prefix(stem, "U");
    stem.remove_suffix(stem.ends_with("32I") ? 3 : 0);
    return stem;
}

LaneArithmetic lane_arithmetic(const SassInstruction& instruction, InstructionSet set) {
    using Decoder = LaneArithmetic (*)(const SassInstruction&, InstructionSet);
    static constexpr std::array<std::pair<std::string_view, Decoder>, 20> decoders{
        {{"MOV S2R S2UR CS2R CS2UR", lane_move},
         {"IADD IADD3 VIADD", lane_add},
         {"IMAD IMUL", lane_multiply_add},
         {"XMAD", lane_half_multiply_add},
         {"LEA ISCADD", lane_shift_add},
         {"SHF SHL SHR", lane_shift},
         {"LOP LOP3", lane_logic},
         {"PLOP3 PSETP PSET", lane_predicate_logic},
         {"ISETP ISET", lane_compare},
         {"FSETP", lane_float_compare},
         {"SEL FSEL", lane_select},
         {"ICMP", lane_select_by_sign},
         {"IMNMX VIMNMX VIMNMX3 VIADDMNMX", lane_minimum},
         {"PRMT", lane_permute},
         {"SGXT BMSK BFI BFE", lane_bit_field},
         {"IABS POPC BREV I2I FLO", lane_unary},
         {"I2F I2FP", lane_to_float},
         {"F2I", lane_to_integer},
         {"FADD FMUL FFMA MUFU", lane_float},
         {"HFMA2", lane_half_constant}}};
    const std::string_view stem = plain_stem(instruction);
    for (const auto& [stems, decode] : decoders) {
        if (is_one_of(stem, stems) && !works_on_data(instruction)) {
            return decode(instruction, set);
        }
    }
    return {};
}

LaneArithmetic joined_comparison(const SassInstruction& instruction) {
    return {[truth = value_of_truth(instruction),
             kind = logic_kind(instruction.opcode)](const LaneInputs& in) -> LaneOutputs {
                const Bits first = apply_logic(kind, in.predicates[0], in.predicates[1]);
                return {first * truth, {first, apply_logic(kind, in.predicates[0] ^ 1U, in.predicates[1])}};
            },
            2};
}

}  // namespace warpscope
