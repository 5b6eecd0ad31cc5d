#include "kernels/check/known_answer.hpp"

#include <cmath>

#include <fmt/format.h>

namespace warpscope {

KnownAnswer known_answer(const Strand& strand) {
    const Probe& probe = *strand.probe;
    return probe.is_matrix() ? matrix_answer(probe, strand.per_trip) : scalar_answer(probe);
}

OutputCheck compare_outputs(const KnownAnswer& answer, const OperandImage& outputs) {
    OutputCheck check{.compared = static_cast<int>(answer.expected.size())};
    for (const ExpectedValue& expected : answer.expected) {
        const double found = answer.output_type->decode(outputs.read(expected.at, answer.output_type->bits));
        if (!(std::abs(found - expected.value) <= expected.tolerance) && check.wrong++ == 0) {
            check.detail = fmt::format("At ({}, {}) the GPU gave {} and the CPU {}", expected.row,
                                       expected.column, found, expected.value);
        }
    }
    check.verdict = check.wrong == 0 && check.compared > 0 ? Verdict::passed : Verdict::failed;
    return check;
}

}  // namespace warpscope
