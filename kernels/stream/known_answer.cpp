#include "kernels/stream/known_answer.hpp"

#include <fmt/format.h>

namespace warpscope {

OutputCheck compare_outputs(const KnownAnswer& answer, const OperandImage& outputs) {
    OutputCheck check{.compared = static_cast<int>(answer.expected.size())};
    for (const ExpectedValue& expected : answer.expected) {
        const double found = answer.output_type->decode(outputs.read(expected.at, answer.output_type->bits));
        if (!(std::abs(found - expected.value) <= expected.tolerance) && check.wrong++ == 0) {
            check.detail = {Cause::wrong_output,
                            {std::to_string(expected.row), std::to_string(expected.column),
                             fmt::to_string(found), fmt::to_string(expected.value)}};
        }
    }
    check.verdict = check.wrong == 0 && check.compared > 0 ? Verdict::passed : Verdict::failed;
    return check;
}

}  // namespace warpscope
