#include "kernels/audit/audit.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <regex>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/catalog/element_type.hpp"
#include "core/text/message.hpp"

namespace warpscope {
namespace {

using OpcodeCounts = std::map<std::string, int>;

/// "IMAD" names IMAD and IMAD.U32, but not IMAD.MOV, IMAD.IADD or IMAD.SHL, which stand in for other work.
bool names(std::string_view listed, const std::string& opcode) {
    if (!opcode.starts_with(listed) || (opcode.size() > listed.size() && opcode[listed.size()] != '.')) {
        return false;
    }
    const std::string_view rest = std::string_view(opcode).substr(listed.size());
    return !rest.starts_with(".MOV") && !rest.starts_with(".IADD") && !rest.starts_with(".SHL");
}

bool is_listed(const Probe& probe, const std::string& opcode, bool as_companion) {
    return std::ranges::any_of(probe.recipe.opcodes, [&](std::string_view listed) {
        return listed.starts_with('+') == as_companion && names(listed.substr(as_companion ? 1 : 0), opcode);
    });
}

/// The multiply-adds of a tensor opcode, from the shape in its name; 0 for any other opcode.
double tensor_volume(const Probe& probe, const std::string& opcode) {
    static const std::regex shaped(
        R"([A-Z]+MMA(?:\.SF)?(?:\.SP)?\.(?:(\d+)x(\d+)x(\d+)|(16|8)(8)(\d+))(\..*)?)");
    if (opcode.starts_with("UTC") && opcode.find("MMA") != std::string::npos) {
        // Its shape is in a descriptor, at run time.
        return probe.work_per_instruction();
    }
    std::smatch parts;
    if (!std::regex_match(opcode, parts, shaped)) {
        return 0;
    }
    const int first = parts[1].matched ? 1 : 4;
    const double volume = std::stod(parts[first]) * std::stod(parts[first + 1]) * std::stod(parts[first + 2]);
    if (opcode.find(".STEP") != std::string::npos) {
        // Volta does four products in two or four steps.
        return opcode.ends_with(".STEP0") ? 4 * volume : 0;
    }
    return volume;
}

/// Whether a tensor opcode takes the probe's input type as it is.
bool takes_input(const Probe& probe, const std::string& opcode) {
    const auto has = [&](const std::string& part) { return opcode.find(part) != std::string::npos; };
    if (probe.family == Family::tcgen05) {
        return opcode.starts_with("UTC");
    }
    if (opcode.starts_with("UTC") || has("GMMA") != (probe.family == Family::wgmma) ||
        has(".SP.") != probe.sparse) {
        return false;
    }
    if (probe.input == "f64") {
        return opcode.starts_with('D');
    }
    if (probe.input == "f16") {
        return opcode.starts_with('H') && !has(".BF16") && !has(".TF32");
    }
    if (probe.input == "b1") {
        return probe.variant == "xor" ? opcode.starts_with('B') && !has(".AND") : has(".AND");
    }
    return has('.' + boost::to_upper_copy(probe.input));
}

/// How many of the probe's instructions one machine instruction does natively.
double native_share(const Probe& probe, const std::string& opcode) {
    if (probe.is_matrix()) {
        return takes_input(probe, opcode) ? tensor_volume(probe, opcode) / probe.work_per_instruction() : 0;
    }
    return is_listed(probe, opcode, false) ? 1 : 0;
}

double total(const OpcodeCounts& counts, const std::function<double(const std::string&)>& weight) {
    double sum = 0;
    for (const auto& [opcode, count] : counts) {
        sum += count * weight(opcode);
    }
    return sum;
}

/// Work that the machine code does for one strand, in the strand's instructions.
struct Tally {
    double native = 0;
    /// By any means: other tensor opcodes or a subroutine; for a scalar probe, any instruction at all.
    double by_any_means = 0;
};

Tally tally(const KernelSpec& spec, const Strand& strand, const OpcodeCounts& counts) {
    const Probe& probe = *strand.probe;
    const auto own_share = [&](const std::string& opcode) { return native_share(probe, opcode); };
    Tally found{.native = total(counts, own_share)};
    const auto any_share = [&](const std::string& opcode) -> double {
        if (!probe.is_matrix()) {
            return is_listed(probe, opcode, true) ? 0 : 1;
        }
        return opcode.starts_with("CALL") ? 1 : tensor_volume(probe, opcode) / probe.work_per_instruction();
    };
    found.by_any_means = total(counts, any_share);
    // Another strand's part of the opcodes that could count for this one is not this one's.
    const auto part_of = [&](const Strand& other, const auto& share) {
        const auto shared = std::ranges::find_if(counts, [&](const auto& entry) {
            return share(entry.first) > 0 && native_share(*other.probe, entry.first) > 0;
        });
        return shared == counts.end()
                   ? 0
                   : other.per_trip * share(shared->first) / native_share(*other.probe, shared->first);
    };
    for (const Strand& other : spec.strands) {
        if (&other != &strand) {
            found.native -= part_of(other, own_share);
            found.by_any_means -= part_of(other, any_share);
        }
    }
    return found;
}

/// "2 HMMA.16816.F32 + 4 FADD" for each instruction asked; what is too rare to matter is left out.
std::string became_text(const OpcodeCounts& counts, int asked) {
    std::multimap<std::pair<bool, int>, std::string, std::greater<>> ranked;
    for (const auto& [opcode, count] : counts) {
        const bool is_tensor = opcode.find("MMA.") != std::string::npos && !opcode.starts_with("HFMA2");
        if (!opcode.starts_with("WARPGROUP") &&
            (is_tensor || opcode.starts_with("CALL") || count * 5 >= asked)) {
            ranked.emplace(std::pair(is_tensor || opcode.starts_with("CALL"), count), opcode);
        }
    }
    constexpr std::size_t most_named = 5;
    std::vector<std::string> terms;
    for (const auto& [rank, opcode] : ranked) {
        const double each = std::round(100.0 * rank.second / asked) / 100;
        const std::string name = opcode.starts_with("CALL") ? "subroutine CALL" : opcode;
        terms.push_back(each == 1 ? name : fmt::format("{} {}", each, name));
    }
    if (terms.size() > most_named) {
        terms.resize(most_named);
        terms.emplace_back("…");
    }
    return boost::join(terms, " + ");
}

}  // namespace

Audit audit_kernel(const KernelSpec& spec, const SassKernel& code) {
    Audit audit;
    for (const Strand& strand : spec.strands) {
        audit.count.asked += strand.per_trip;
    }
    if (std::ranges::none_of(code, &SassInstruction::timed)) {
        audit.count.verdict = Verdict::failed;
        audit.count.detail =
            Message::tr("The machine code has no loop between its readings of the clock").english();
        return audit;
    }
    OpcodeCounts counts;
    for (const SassInstruction& instruction : code) {
        if (instruction.timed && !instruction.loop_control && instruction.opcode != "NOP") {
            ++counts[instruction.opcode];
        }
    }
    audit.count.verdict = Verdict::passed;
    audit.count.became = became_text(counts, spec.strands.front().per_trip);
    audit.emulated = false;
    for (const Strand& strand : spec.strands) {
        const Tally found = tally(spec, strand, counts);
        const double asked = strand.per_trip;
        const bool alone = spec.strands.size() == 1;
        // A scalar step that drags another instruction along is a sequence, whatever its own opcode.
        const bool is_sequence = !strand.probe->is_matrix() && alone && found.by_any_means >= 1.9 * asked;
        const bool emulated = found.native == 0 || found.native >= 2 * asked || is_sequence;
        // An emulation takes as many instructions as it likes, so the count can only show that none is
        // missing.
        const double done = emulated ? std::min(found.by_any_means, asked) : found.native;
        audit.count.found += done;
        audit.emulated = *audit.emulated || emulated;
        if (std::abs(done - asked) > 1e-9) {
            audit.count.verdict = Verdict::failed;
            audit.count.detail = fmt::format("The timed loop does {:g} of the {} {} that are counted", done,
                                             asked, strand.probe->id);
        }
    }
    return audit;
}

}  // namespace warpscope
