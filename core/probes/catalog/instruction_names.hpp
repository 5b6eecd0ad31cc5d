// Finds probes by the full names that PTX and SASS give their instructions.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/probes/catalog/probe.hpp"

namespace warpscope {

/// A name's parts between its dots, in lower case.
struct NameParts {
    std::string stem;
    /// Sorted, since PTX takes them in any order.
    std::vector<std::string> qualifiers;
    /// In their order, which tells a result from an input.
    std::vector<std::string> types;

    /// `ignored` has the qualifiers that leave the throughput as it is, such as .aligned or a rounding mode.
    NameParts(std::string_view name, const std::set<std::string>& ignored);
};

struct NameMatches {
    /// The probes of exactly that instruction.
    std::vector<ProbeRef> exact;
    /// Those whose name begins so, and those that use the instruction among others.
    std::vector<ProbeRef> related;
};

class InstructionNames {
public:
    explicit InstructionNames(std::span<const ProbeRef> probes);

    /// `name` is one word in any letter case: "fma.rn.f16x2", "HMMA.16816.F32".
    [[nodiscard]] NameMatches find(std::string_view name) const;

private:
    struct Entry {
        ProbeRef probe;
        NameParts parts;
        bool is_exact = false;
    };

    /// By the stem, and then by the qualifiers that the entries ignore.
    std::map<std::string, std::map<std::set<std::string>, std::vector<Entry>>> entries_;
};

/// "hmma", "qgmma", "utcomma"
std::string tensor_opcode_stem(const Probe& probe);

/// The name in a line of PTX or of a SASS listing, without its address, guard and operands.
std::string name_in_line(std::string_view line);

}  // namespace warpscope
