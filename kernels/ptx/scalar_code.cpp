#include <fmt/format.h>

#include "kernels/ptx/strand_code.hpp"

namespace warpscope {

StrandCode scalar_code(const Strand& strand) {
    const ScalarRecipe& recipe = strand.probe->recipe;
    const int bits = scalar_register_bits(*strand.probe);
    const Registers a{"a", bits, 1};
    const Registers b{"b", bits, 1};
    const Registers rings{"x", bits, strand.chains * recipe.ring};
    StrandCode code{.setup = a.load(region::slot_a) + b.load(region::slot_b) + rings.load(region::slot_d),
                    .store = rings.store(region::slot_d)};
    if (recipe.step.find("{t}") != std::string::npos) {
        code.setup += fmt::format(".reg .b{} %$t;\n", bits);
    }
    if (recipe.step.find("{true}") != std::string::npos) {
        code.setup += Registers{"zero", 32, 1}.load(region::slot_zero) +
                      ".reg .pred %$true;\nsetp.eq.u32 %$true, %$zero0, 0;\n";
    }
    // Naming the halves of a register costs no instruction.
    const bool uses_halves = recipe.step.find("{p.") != std::string::npos;
    if (uses_halves) {
        code.setup += fmt::format(
            ".reg .b{} %$p_lo, %$p_hi, %$t_lo, %$t_hi, %$a_lo, %$a_hi;\nmov.b{} {{%$a_lo, %$a_hi}}, {};\n",
            bits / 2, bits, a.at(0));
    }
    const std::string step =
        (uses_halves ? fmt::format("mov.b{} {{%$p_lo, %$p_hi}}, {{p}}; ", bits) : "") + recipe.step;
    const std::string pattern = filled(step + '\n', {{"a", a.at(0)},
                                                     {"b", b.at(0)},
                                                     {"t", "%$t"},
                                                     {"true", "%$true"},
                                                     {"a.lo", "%$a_lo"},
                                                     {"t.lo", "%$t_lo"},
                                                     {"t.hi", "%$t_hi"},
                                                     {"p.lo", "%$p_lo"},
                                                     {"p.hi", "%$p_hi"}});
    for (int index = 0; index < strand.per_trip; ++index) {
        const int ring_start = index % strand.chains * recipe.ring;
        const int turn = index / strand.chains;
        code.steps.push_back(
            filled(pattern, {{"d", rings.at(ring_start + turn % recipe.ring)},
                             {"p", rings.at(ring_start + (turn + recipe.ring - 1) % recipe.ring)}}));
    }
    return code;
}

}  // namespace warpscope
