#include "kernels/audit/audit.hpp"

#include <fmt/format.h>

#include "core/probes/snippets/opcodes.hpp"
#include "core/results/measure/opcode_counts.hpp"
#include "kernels/families/family.hpp"

namespace warpscope {
namespace {

double total(const OpcodeCounts& counts, const std::function<double(const std::string&)>& weight) {
    double sum = 0;
    for (const auto& [opcode, count] : counts) {
        sum += count * weight(opcode);
    }
    return sum;
}

/// The work that the SASS does for one stream, in that stream's instructions.
OpcodeWeight tally(const KernelSpec& spec, const InstructionStream& stream, const OpcodeCounts& counts) {
    const auto native_share = [](const Probe& probe, const std::string& opcode) {
        return kernels_of(probe).weigh(probe, opcode).native;
    };
    const Probe& probe = *stream.probe;
    const auto own_share = [&](const std::string& opcode) { return native_share(probe, opcode); };
    const auto any_share = [&](const std::string& opcode) {
        return kernels_of(probe).weigh(probe, opcode).by_any_means;
    };
    OpcodeWeight found{total(counts, own_share), total(counts, any_share)};
    // Another stream's part of the opcodes that could count for this one is not this one's.
    const auto part_of = [&](const InstructionStream& other, const auto& share) {
        const auto shared = std::ranges::find_if(counts, [&](const auto& entry) {
            return share(entry.first) > 0 && native_share(*other.probe, entry.first) > 0;
        });
        return shared == counts.end()
                   ? 0
                   : other.per_iteration * share(shared->first) / native_share(*other.probe, shared->first);
    };
    for (const InstructionStream& other : spec.streams) {
        if (&other != &stream) {
            found.native -= part_of(other, own_share);
            found.by_any_means -= part_of(other, any_share);
        }
    }
    return found;
}

bool holds_instruction(const Probe& snippet, std::string_view name) {
    return std::ranges::any_of(snippet.snippet()->instructions, [&](const SnippetInstruction& one) {
        return one.fate == SnippetInstruction::Fate::kept && one.words.front() == name;
    });
}

double count_where(const CountCheck& count, const std::function<bool(const std::string&)>& counts) {
    double sum = 0;
    for (const OpcodeCount& one : count.opcodes) {
        sum += counts(one.opcode) ? one.count : 0;
    }
    return sum;
}

}  // namespace

Reason why_work_is_missing(const Probe& snippet, std::span<const CountCheck> unrolled,
                           const CountCheck& single) {
    // Between passes a value needs no moving, packing or unpacking, and the loop's counter takes a few more.
    // ptxas also clears registers with HFMA2 and CS2R.
    const bool has_halves =
        std::ranges::any_of(snippet.snippet()->instructions, [](const SnippetInstruction& one) {
            return std::ranges::any_of(
                one.words, [](const std::string& word) { return word.find("f16") != std::string::npos; });
        });
    const auto is_work = [&, permutes = holds_instruction(snippet, "prmt")](const std::string& opcode) {
        return (opcode.find("MOV") == std::string::npos || opcode.starts_with("MOVM")) &&
               opcode != "IMAD.U32" && opcode != "CS2R" && (has_halves || !opcode.starts_with("HFMA2")) &&
               (permutes || !opcode.starts_with("PRMT"));
    };
    const auto multiplies = [](const std::string& opcode) {
        return (opcode.find("MMA.") != std::string::npos && !opcode.starts_with("HFMA2")) ||
               opcode.starts_with("CALL");
    };
    // An instruction that involves other lanes stays in the loop even if its result is always the same, but
    // its unrolled copies become one.
    const bool keeps_hoisted =
        std::ranges::any_of(snippet.snippet()->instructions, [](const SnippetInstruction& one) {
            return one.fate != SnippetInstruction::Fate::kept &&
                   (opcode_kind(one.words) != OpcodeKind::thread || one.words.front() == "activemask");
        });
    const double alone = count_where(single, [&](const std::string& opcode) {
        return is_work(opcode) && (!keeps_hoisted || std::ranges::count(unrolled.front().opcodes, opcode,
                                                                        &OpcodeCount::opcode) > 0);
    });
    for (const CountCheck& count : unrolled) {
        const double work = count_where(count, is_work);
        const bool lacks_mma = (holds_instruction(snippet, "mma") || holds_instruction(snippet, "wmma")) &&
                               count_where(count, multiplies) < 0.95;
        if (count.verdict == Verdict::failed ||
            (count.verdict == Verdict::passed && (work < 0.95 || work < 0.85 * alone || lacks_mma))) {
            return &count == unrolled.data() ? Reason(Cause::work_removed, {fmt::format("{:.2f}", work)})
                                             : Cause::chains_merged;
        }
    }
    const double lost = alone - count_where(unrolled.front(), is_work);
    return lost > 0.4 ? Reason(Cause::partly_merged, {fmt::format("{:.1f}", lost)}) : Reason();
}

Audit audit_kernel(const KernelSpec& spec, const SassKernel& code) {
    Audit audit;
    for (const InstructionStream& stream : spec.streams) {
        audit.count.asked += stream.per_iteration;
    }
    if (std::ranges::none_of(code, &MarkedInstruction::timed)) {
        audit.count.verdict = Verdict::failed;
        audit.count.detail = Cause::no_timed_loop;
        return audit;
    }
    OpcodeCounts counts;
    for (const MarkedInstruction& instruction : code) {
        if (instruction.timed && instruction.does_work()) {
            ++counts[instruction.opcode];
        }
    }
    const auto is_snippet = [](const InstructionStream& stream) {
        return stream.probe->snippet() != nullptr;
    };
    const bool has_snippet = std::ranges::any_of(spec.streams, is_snippet);
    if (has_snippet && spec.streams.size() == 1) {
        return {snippet_count(*spec.streams.front().probe, counts, spec.streams.front().per_iteration),
                false};
    }
    audit.count.verdict = Verdict::passed;
    audit.count.became = opcodes_text(counts, spec.streams.front().per_iteration);
    audit.emulated = false;
    const bool has_call =
        std::ranges::any_of(counts, [](const auto& entry) { return entry.first.starts_with("CALL"); });
    for (const InstructionStream& stream : spec.streams) {
        const OpcodeWeight found = tally(spec, stream, counts);
        const double asked = stream.per_iteration;
        const bool alone = spec.streams.size() == 1;
        const bool is_sequence =
            kernels_of(*stream.probe).must_be_one_opcode && alone && found.by_any_means >= 1.9 * asked;
        const bool emulated =
            found.native == 0 || found.native >= 2 * asked || is_sequence || (alone && has_call);
        // An emulation takes as many instructions as it likes, so the count can only show that none is
        // missing.
        // So can that beside a snippet, which may hold the same opcodes and has been checked on its own.
        const double done = is_snippet(stream) ? asked
                            : emulated         ? std::min(found.by_any_means, asked)
                            : has_snippet      ? std::min(found.native, asked)
                                               : found.native;
        audit.count.found += done;
        audit.emulated = *audit.emulated || emulated;
        if (std::abs(done - asked) > 1e-9) {
            audit.count.verdict = Verdict::failed;
            audit.count.detail = {Cause::wrong_count,
                                  {fmt::format("{:g}", done), fmt::to_string(asked), stream.probe->id}};
        }
    }
    return audit;
}

}  // namespace warpscope
