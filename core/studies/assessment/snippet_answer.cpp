#include "core/studies/assessment/snippet_answer.hpp"

#include "core/model/sm/simulator.hpp"
#include "core/model/views/names.hpp"
#include "core/studies/assessment/pipeline_fit.hpp"

namespace warpscope {

namespace {

Message lines_with(const SnippetDetails& snippet, SnippetInstruction::Fate fate) {
    constexpr std::size_t most_named = 6;
    std::set<int> numbers;
    for (const SnippetInstruction& instruction : snippet.instructions) {
        if (instruction.fate == fate && instruction.words.front() != "mov") {
            numbers.insert(instruction.line);
        }
    }
    std::vector<Message> named;
    for (const int line : numbers) {
        if (named.size() <= most_named) {
            named.emplace_back(named.size() < most_named ? std::to_string(line) : "…");
        }
    }
    return named.empty()
               ? Message()
               : (named.size() == 1 ? Message::tr("line %1") : Message::tr("lines %1")).with(listed(named));
}

Message remark_if(const Message& pattern, const Message& subject) {
    return subject.empty() ? Message() : pattern.with(subject);
}

}  // namespace

std::optional<double> cycles_per_pass(const Assessment& assessment) {
    const std::optional<PerClkPerSm> best = assessment.throughput();
    return best > PerClkPerSm{0} ? std::optional(PipelineFit::of(*assessment.probe, assessment.device.cc)
                                                     .interval_for(best.value())
                                                     .value)
                                 : std::nullopt;
}

std::optional<PipeLoad> busiest_pipe(const Assessment& assessment) {
    const DeviceInfo& device = assessment.device;
    if (!assessment.best || !assessment.result || assessment.result->count_check.opcodes.empty() ||
        find_architecture(device.cc) == nullptr) {
        return std::nullopt;
    }
    const Simulator simulator(device);
    std::map<Unit, double> cycles;
    for (const OpcodeCount& one : assessment.result->count_check.opcodes) {
        const PipeUse use = simulator.pipe_use(parse_instruction(one.opcode));
        cycles[Unit::scheduler] += one.count;
        if (use.pipe != Unit::scheduler) {
            cycles[use.pipe] += one.count * use.cycles * (use.is_shared ? sub_partitions_of(device.cc) : 1);
        }
    }
    const auto busiest = std::ranges::max_element(cycles, {}, [](const auto& load) { return load.second; });
    return PipeLoad{busiest->first, {busiest->second}};
}

Message snippet_remarks(const Assessment& assessment) {
    using enum SnippetInstruction::Fate;
    const SnippetDetails& snippet = *assessment.probe->snippet();
    const auto working = std::ranges::count_if(snippet.instructions, [](const SnippetInstruction& one) {
        return one.fate == kept && one.words.front() != "mov";
    });
    static const ProbeResult nothing;
    const ProbeResult& result = assessment.result ? *assessment.result : nothing;
    const OutputCheck& output = result.output_check;
    const bool calls = std::ranges::any_of(
        result.count_check.opcodes, [](const OpcodeCount& one) { return one.opcode.starts_with("CALL"); });
    const bool is_merged = result.count_check.verdict == Verdict::passed &&
                           result.count_check.found < static_cast<double>(working) - 0.5;
    std::vector<Message> renamed;
    for (const auto& [output_place, input_place] : snippet.feedback) {
        renamed.emplace_back(snippet.registers[output_place].name + " → " +
                             snippet.registers[input_place].name);
    }
    return spaced(
        {remark_if(Message::tr("So that each pass depends on the last, WarpScope hands a result on as an "
                               "input: %1. That takes no instruction."),
                   listed(renamed)),
         remark_if(
             Message::tr(
                 "The compiler hoists %1 out of the loop, because the result is the same in every pass."),
             lines_with(snippet, hoisted)),
         remark_if(Message::tr("The compiler removes %1, because the result never reaches the next pass."),
                   lines_with(snippet, unused)),
         result.count_check.detail.is(Cause::partly_merged) ? result.count_check.detail.message()
         : is_merged ? Message::tr("The compiler merged %1 PTX instructions into %2.")
                           .with(working, rounded(result.count_check.found))
                     : Message(),
         calls ? Message::tr("It calls a subroutine, whose instructions are not in these counts.")
               : Message(),
         output.not_finite > 0
             ? Message::tr("%1 of %2 values went to NaN or infinity, so the timing may differ on real data.")
                   .with(output.not_finite.value(), output.compared)
             : Message(),
         output.zero > 0 ? Message::tr("%1 of %2 values went to zero, so the timing may differ on real data.")
                               .with(output.zero.value(), output.compared)
                         : Message()});
}

Finding snippet_finding(const Assessment& assessment) {
    const double cycles = cycles_per_pass(assessment).value();
    const std::optional<PipeLoad> load = busiest_pipe(assessment);
    const bool is_bound = load && load->cycles.value >= 0.9 * cycles && load->cycles.value <= 1.05 * cycles;
    const std::vector<Message>& basis = assessment.result.value().basis.sentences;
    const Message limit =
        !basis.empty() ? basis.front()
        : !load
            ? Message::tr(
                  "The SASS was not read, so it is not known which pipe bounds it, or whether the compiler "
                  "merged some of its work.")
        : is_bound ? Message::tr("The limit is %1.").with(unit_phrase(load->unit, FmaPipe::whole))
        : load->cycles.value > cycles
            ? Message::tr("That is less than its SASS should need, so a branch probably skips part of it.")
            : Message::tr(
                  "The busiest unit, %1, accounts for only %2 of them. Latency, branches or conflicts "
                  "between registers may cost the rest.")
                  .with(unit_phrase(load->unit, FmaPipe::whole), Number{load->cycles.value, 1});
    return {is_bound ? FindingKind::saturated : FindingKind::cause_unknown,
            spaced({Message::tr("A pass takes %1 cycles of a sub-partition.").with(Number{cycles, 1}), limit,
                    snippet_remarks(assessment)})};
}

Table opcodes_table(const CountCheck& count) {
    Table table{{{.title = Message::tr("SASS opcode"),
                  .header = "opcode",
                  .width = 170,
                  .alignment = Alignment::left,
                  .monospaced = true},
                 {.title = Message::tr("Per pass"), .header = "per_pass", .width = 70}}};
    for (const OpcodeCount& one : count.opcodes) {
        table.rows.push_back({{.text = one.opcode, .tooltip = one.opcode}, number_cell(one.count, 2)});
    }
    return table;
}

}  // namespace warpscope
