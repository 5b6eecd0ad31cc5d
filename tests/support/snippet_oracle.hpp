// Judges the kernel of an accepted snippet, without the parser's help.
#pragma once

#include <regex>
#include <sstream>

#include "kernels/ptx/kernel_spec.hpp"

namespace warpscope {

/// The first line of the timed loop that is not one instruction on the snippet's registers and on numbers.
/// Empty if all are.
inline std::string forbidden_line_of(const Probe& snippet) {
    static const std::regex opcode(
        R"((@!?%r\d+_0 )?(add|addc|sub|subc|mul|mad|madc|mul24|mad24|sad|abs|neg|min|max|popc|clz|bfind|brev|bfe|bfi|fma|rcp|)"
        R"(sqrt|rsqrt|sin|cos|lg2|ex2|tanh|testp|copysign|set|setp|selp|slct|and|or|xor|not|cnot|lop3|shf|shl|shr|mov|prmt|)"
        R"(cvt|dp4a|dp2a|szext|bmsk|div|rem|shfl|vote|match|redux|mma|movmatrix|)"
        R"(fns|v(add|sub|avrg|absdiff|min|max|set|shl|shr|mad)[24]?|activemask|elect|cvta|isspacep|mapa|getctarank|)"
        R"(wmma\.mma|createpolicy\.(fractional|cvt)|clusterlaunchcontrol\.query_cancel)(\.\w+(::\w+)?)* )");
    static const std::regex operand_part(R"(-?%r\d+_0(\.[bh]\d+)?|-?\.?\d[\da-fA-FxXU.+-]*|[{}|!_]|, )");
    static const std::regex ending(R"(; // line \d+)");
    // What WarpScope adds to hand a result on to the next pass.
    static const std::regex feedback(R"(mov\.b\d+ %r\d+_0, %r\d+_0;)");
    const auto home = std::ranges::find_if(
        architectures(), [&](const Architecture& one) { return snippet.targets.contains(one.cc); });
    const std::string ptx = module_ptx(std::array{checked_kernel(snippet, home->cc)}, home->cc);
    const std::size_t start = ptx.find('\n', ptx.find(".pragma", ptx.find("$iteration0:"))) + 1;
    std::istringstream loop(ptx.substr(start, ptx.rfind("    sub.u32 %iterations") - start));
    for (std::string line; std::getline(loop >> std::ws, line);) {
        auto at = line.cbegin();
        const auto skip = [&](const std::regex& pattern) {
            std::smatch found;
            const bool matches =
                std::regex_search(at, line.cend(), found, pattern, std::regex_constants::match_continuous);
            at += matches ? found.length() : 0;
            return matches;
        };
        const bool is_allowed = skip(opcode);
        while (skip(operand_part)) {
        }
        if ((!is_allowed || !skip(ending) || at != line.cend()) && !std::regex_match(line, feedback)) {
            return line;
        }
    }
    return "";
}

}  // namespace warpscope
