#include "kernels/check/timing_operands.hpp"

#include <cmath>
#include <cstring>
#include <functional>
#include <random>

#include "core/catalog/element_type.hpp"
#include "core/layout/fragment_layout.hpp"

namespace warpscope {
namespace {

class WordMaker {
public:
    /// Uniform in [-1, 1). Not a standard distribution, whose values differ between libraries.
    double signed_unit() { return std::ldexp(static_cast<double>(engine_() >> 11), -52) - 1; }
    std::uint64_t any_bits() { return engine_(); }

    /// A prime number of words, so that no two lanes, rows or registers line up.
    static std::vector<std::uint64_t> words(int element_bits, const std::function<std::uint64_t()>& element) {
        std::vector<std::uint64_t> made(61);
        for (std::uint64_t& word : made) {
            for (int at = 0; at < 64; at += element_bits) {
                word |= element() << at;
            }
        }
        return made;
    }

private:
    std::mt19937_64 engine_;
};

OperandFill slots_fill(int first, int count, std::vector<std::uint64_t> words) {
    return {region::slot_offset(first), count * region::slot_bytes, std::move(words)};
}

std::vector<OperandFill> scalar_fills(const Probe& probe, int chains) {
    WordMaker maker;
    const std::string& kind = probe.recipe.operands;
    const ElementType& type = element_type(probe.input);
    const auto values = [&] {
        if (kind == "bits") {
            return WordMaker::words(64, [&] { return maker.any_bits(); });
        }
        if (kind == "shift") {
            return WordMaker::words(32, [&] { return maker.any_bits() % 32; });
        }
        return WordMaker::words(type.bits, [&] {
            const double unit = maker.signed_unit();
            return type.encode(kind == "large" ? unit * 1e6 : std::copysign(0.25, unit) + unit / 2);
        });
    };
    const auto minus_one = [&] { return WordMaker::words(type.bits, [&] { return type.encode(-1); }); };
    return {slots_fill(region::slot_a, 1, kind == "sign" ? minus_one() : values()),
            slots_fill(region::slot_b, 1, values()),
            slots_fill(region::slot_d, chains * slots_per_chain(probe), values())};
}

/// Inputs so small that an FP16 accumulator stops growing long before it overflows. Accumulators start at 0.
OperandFill matrix_inputs(const Probe& probe) {
    WordMaker maker;
    const ElementType& type = element_type(probe.input);
    const double reach = type.bits < 8 ? 1 : 0.5;
    return {
        region::tile_a, region::tile_d,
        type.is_float()
            ? WordMaker::words(input_container_bits(probe),
                               [&] { return in_container(probe, type.encode(reach * maker.signed_unit())); })
            : WordMaker::words(64, [&] { return maker.any_bits(); })};
}

}  // namespace

std::vector<OperandFill> timing_fills(const Probe& probe, int chains, OperandData data) {
    std::vector<OperandFill> fills;
    if (data == OperandData::random && !probe.is_matrix()) {
        fills = scalar_fills(probe, chains);
    } else if (data == OperandData::random) {
        const OperandFill tiles = matrix_inputs(probe);
        fills = {tiles, slots_fill(region::slot_a, region::slot_metadata, tiles.words)};
    }
    if (probe.sparse) {
        WordMaker maker;
        const std::vector<unsigned> patterns = sparse_patterns(probe);
        fills.push_back(slots_fill(region::slot_metadata, 1, WordMaker::words(4, [&] {
                                       return patterns[maker.any_bits() % patterns.size()];
                                   })));
    }
    if (probe.is_block_scaled()) {
        fills.push_back(slots_fill(region::slot_scale, 1, {scale_factors(probe, 0)}));
    }
    return fills;
}

OperandImage timing_operands(const Probe& probe, int chains, OperandData data) {
    OperandImage image(probe, chains);
    for (const OperandFill& fill : timing_fills(probe, chains, data)) {
        for (int at = 0; at < fill.bytes; at += 8) {
            std::memcpy(&image.bytes.at(fill.offset + at), &fill.words[at / 8 % fill.words.size()], 8);
        }
    }
    return image;
}

std::uint32_t scale_factors(const Probe& probe, int exponent) {
    constexpr int ue8m0_bias = 127;
    const auto one = probe.variant == "nvf4" ? element_type("e4m3").encode(std::ldexp(1, exponent))
                                             : ue8m0_bias + exponent;
    return static_cast<std::uint32_t>(one) * 0x01010101U;
}

std::uint64_t in_container(const Probe& probe, std::uint64_t pattern) {
    // FP4 sits in the middle of a byte, FP6 at its low end.
    return probe.input == "e2m1" && input_container_bits(probe) == 8 ? pattern << 2 : pattern;
}

}  // namespace warpscope
