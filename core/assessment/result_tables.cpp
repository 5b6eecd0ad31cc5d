#include "core/assessment/result_tables.hpp"

#include <fmt/format.h>

#include "core/assessment/checks.hpp"
#include "core/measure/plan.hpp"
#include "core/results/described_records.hpp"
#include "core/results/trust.hpp"

namespace warpscope {
namespace {

TableCell verdict_cell(const Assessment& of, const Check& check, Verdict verdict) {
    if (of.result.value().status != Status::measured) {
        return {};
    }
    return {.text = check.verdict,
            .key = verdict == Verdict::passed   ? "ok"
                   : verdict == Verdict::failed ? "FAILED"
                                                : "unchecked",
            .tone = check.tone,
            .tooltip = check.evidence,
            .has_icon = true};
}

std::vector<TableCell> result_row(const Assessment& of, const std::optional<Point>& point) {
    const ProbeResult& result = of.result.value();
    const auto measured = [&](TableCell cell) {
        cell.tone = of.has(FlagKind::invalid) ? std::optional(Tone::bad) : std::nullopt;
        return cell;
    };
    const std::optional<double> percent = of.percent_of_peak(point);
    const std::optional<Megahertz> clock = point ? of.clock(*point) : std::nullopt;
    const std::optional<double> tera =
        point ? in_unit(point->per_clk_per_sm, tera_ops, *of.probe, of.device, clock) : std::nullopt;
    TableCell peak = number_cell(value_of(of.peak.throughput));
    peak.tooltip = of.peak.arithmetic;
    TableCell latency = number_cell(of.latency(), 1);
    latency.tooltip = latency_explanation(of);
    const auto [count, compiled, correctness] = checks_of(of);
    TableCell opcodes = of.is_estimate() ? TableCell{compiled.verdict} : verdict_cell(of, compiled, {});
    opcodes.key = result.count_check.became;
    opcodes.tooltip = lines({opcodes.text, opcodes.tooltip});
    return {
        // Ids differ in their last letters. A snippet's ends in a hash, which may be cut.
        {.text = of.probe->id, .tooltip = of.probe->title(), .is_whole = of.probe->is_built_in()},
        measured(number_cell(point ? std::optional(point->per_clk_per_sm.value) : std::nullopt)),
        peak,
        measured({.text = percent ? percent_text(*percent) : Message(),
                  .number = percent,
                  .meter = percent ? std::optional(*percent / 100) : std::nullopt}),
        measured({.text = tera ? Message::joined({spaced({rounded(*tera), unit_name(tera_ops, *of.probe)}),
                                                  of.is_burst() ? "*" : ""},
                                                 "")
                               : Message(),
                  .number = tera,
                  .tooltip = labelled(Message::tr("SM clock"), of.clock_note())}),
        measured(latency),
        measured(number_cell(of.completion(), 1)),
        number_cell(value_of(clock), 0),
        verdict_cell(of, count, result.count_check.verdict),
        verdict_cell(of, count, result.scaling_check.verdict),
        opcodes,
        verdict_cell(of, correctness, result.output_check.verdict),
        notes_cell(of),
        {of.is_estimate() ? "estimated" : boost::describe::enum_to_string(result.status, "unknown")},
        {unit_key({}, *of.probe)},
        {boost::describe::enum_to_string(result.operands, "unknown")},
        {tera ? of.is_burst() ? "true" : "false" : ""},
        number_cell(result.clock_run ? std::optional(result.clock_run->spread) : std::nullopt)};
}

Message value_name(std::span<const Assessment> assessments) {
    return assessments.empty() ? Message::tr("Measured") : assessments.front().value_name();
}

/// Scripts take the released columns for arithmetic, so they get bytes in the last three.
void keep_bytes_apart(const Table& table, std::vector<TableCell>& row) {
    for (auto own = row.end() - 3;
         const char* header : {"per_clk_per_sm", "peak_per_clk_per_sm", "tera_ops_fma_as_2"}) {
        TableCell& cell = row.at(std::ranges::find(table.columns, header, &TableColumn::released_header) -
                                 table.columns.begin());
        *own++ = number_cell(cell.number);
        cell.key = "";
        cell.suffix = cell.number && own != row.end() ? "B" : "";
    }
}

}  // namespace

Message latency_explanation(const Assessment& assessment) {
    if (!assessment.latency() || !assessment.probe->is_asynchronous()) {
        return {};
    }
    return spaced({Message::tr("An instruction on the same accumulator can be issued every %1 cycles.")
                       .with(Number{*assessment.latency(), 1}),
                   assessment.completion()
                       ? Message::tr("From the issue to the end of the wait for the result takes %1 cycles.")
                             .with(Number{*assessment.completion(), 1})
                       : Message::tr("Its result takes longer, which this run did not time.")});
}

TableCell notes_cell(const Assessment& assessment) {
    std::vector<Message> for_people;
    std::vector<Message> for_scripts;
    for (const Flag& flag : assessment.flags) {
        for_people.push_back(Message::joined({flag.label, flag.detail}, ": "));
        for_scripts.push_back(Message::joined(
            {flag.note_key, flag.kind == FlagKind::uncertain_peak ? confidence_key(assessment.peak.confidence)
                                                                  : flag.detail},
            ": "));
    }
    return {.text = Message::joined(for_people, "; "),
            .key = Message::joined(for_scripts, "; ").text(english_data),
            .tone = assessment.warning().tone,
            .tooltip = assessment.warning().text};
}

std::vector<Message> results_notes(std::span<const Assessment> assessments) {
    std::vector notes{
        Message::tr("%1 and Peak are per clock per SM, and count an FMA as one operation. TFLOPS "
                    "and TOPS count it as two. Latency is in cycles.")
            .with(value_name(assessments))};
    if (std::ranges::any_of(assessments, &Assessment::is_burst)) {
        notes.push_back(
            Message::tr("A value marked * is from a short burst, and a longer run can be slower."));
    }
    if (std::ranges::any_of(assessments,
                            [](const Assessment& one) { return one.probe->metric == Metric::bytes; })) {
        notes.push_back(Message::tr("Loads, stores and copies are in bytes per clock per SM."));
    }
    return notes;
}

Table results_table(std::span<const Assessment> assessments, RowPer rows) {
    constexpr Alignment left = Alignment::left;
    // An estimate has no checks to show.
    const bool ran = assessments.empty() || !assessments.front().is_estimate();
    const bool has_completions =
        std::ranges::any_of(assessments, [](const Assessment& one) { return one.completion().has_value(); });
    Table table{
        .columns = {{.title = Message::tr("Probe"),
                     .released_header = "probe",
                     .width = 230,
                     .alignment = left,
                     .monospaced = true},
                    {value_name(assessments), "per_clk_per_sm", {}, 88},
                    {Message::tr("Peak"), "peak_per_clk_per_sm", {}, 66},
                    {Message::tr("Of peak"), "percent_of_peak", {}, 104},
                    {Message::tr("Per second"), "tera_ops_fma_as_2", {}, 106},
                    {Message::tr("Latency"), "latency_cycles", {}, 70},
                    {has_completions ? Message::tr("To completion") : Message(), {}, "completion_cycles", 0},
                    {Message::tr("MHz"), "sm_mhz", {}, 0},
                    {Message::tr("Instruction count"), "count_check", {}, ran ? 124 : 0, left},
                    {{}, "scaling_check"},
                    {Message::tr("Compiled to"), {}, "compiled_to", ran ? 160 : 270, left},
                    {Message::tr("Correctness"), "output_check", {}, ran ? 106 : 0, left},
                    {Message::tr("Notes"), "notes", {}, 140, left},
                    {.header = "status"},
                    {.header = "unit"},
                    {.header = "operands"},
                    {.header = "burst"},
                    {.header = "clock_spread_fraction"}},
        .notes = results_notes(assessments)};
    for (const SweepAxis& axis : sweep_axes()) {
        table.columns.push_back({.header = axis.key});
    }
    table.columns.insert(table.columns.end(), {{.header = "spread_fraction"},
                                               {.header = "repeats"},
                                               {.header = "interference"},
                                               {.header = "bytes_per_clk_per_sm"},
                                               {.header = "peak_bytes_per_clk_per_sm"},
                                               {.header = "terabytes_per_second"}});
    for (const Assessment& of : assessments) {
        const auto add_row = [&](const std::optional<Point>& point) {
            std::vector<TableCell>& row = table.rows.emplace_back(result_row(of, point));
            if (point && point->warps > 0) {
                for (const SweepAxis& axis : sweep_axes()) {
                    row.push_back(number_cell((*point).*axis.value));
                }
                row.insert(row.end(), {number_cell(point->spread),
                                       number_cell(point->repeats),
                                       {has_interference(*point) ? "true" : "false"}});
            }
            row.resize(table.columns.size());
            if (of.probe->metric == Metric::bytes) {
                keep_bytes_apart(table, row);
            }
        };
        if (rows == RowPer::point && !of.points().empty()) {
            std::ranges::for_each(of.points(), add_row);
        } else {
            add_row(of.best);
        }
    }
    return table;
}

Table points_table(const Assessment& assessment) {
    const std::string counting = counting_rule(assessment.unit, *assessment.probe).english();
    const std::string unit =
        unit_key(assessment.unit, *assessment.probe) + (counting.empty() ? "" : " (" + counting + ')');
    Table table{{{.released_header = "Probe"}}};
    for (const SweepAxis& axis : sweep_axes()) {
        table.columns.push_back({axis.title, axis.released_header});
    }
    table.columns.insert(table.columns.end(), {{assessment.unit_text(), unit},
                                               {{}, "Theoretical", "Theoretical " + unit},
                                               {Message::tr("Of peak"), "% of peak"},
                                               {Message::tr("Spread"), "Spread, %"},
                                               {Message::tr("Repeats"), {}, "Repeats"},
                                               {Message::tr("MHz"), "MHz"},
                                               {Message::tr("Notes"), "Notes", {}, 100, Alignment::left}});
    const auto percent_cell = [](std::optional<double> percent, int decimals) {
        return TableCell{percent ? percent_text(*percent, decimals) : Message(), percent};
    };
    for (const Point& point : assessment.points()) {
        std::vector<TableCell>& row = table.rows.emplace_back(1, TableCell{assessment.probe->id});
        for (const SweepAxis& axis : sweep_axes()) {
            row.push_back(number_cell(point.*axis.value));
        }
        std::vector<Message> labels;
        std::vector<Message> keys;
        for (const Flag& flag : {Flag(FlagKind::invalid), Flag(FlagKind::estimated), Flag(FlagKind::emulated),
                                 Flag(FlagKind::interference)}) {
            if (flag.kind == FlagKind::interference ? has_interference(point) : assessment.has(flag.kind)) {
                labels.push_back(flag.label);
                keys.emplace_back(flag.mark_key);
            }
        }
        row.insert(row.end(),
                   {number_cell(assessment.value(point)),
                    number_cell(assessment.theoretical()),
                    percent_cell(assessment.percent_of_peak(point), 1),
                    percent_cell(point.spread ? std::optional(100 * *point.spread) : std::nullopt, 2),
                    number_cell(point.repeats),
                    number_cell(value_of(assessment.clock(point)), 0),
                    {dotted(labels), {}, dotted(keys).english(), Tone::warning}});
        for (TableCell& cell : row) {
            cell.bold = point.warps == assessment.best.value().warps &&
                        point.chains == assessment.best.value().chains;
        }
    }
    return table;
}

Table sweep_grid(const Assessment& assessment) {
    std::map<int, std::size_t> column_of_chains;
    for (const Point& point : assessment.points()) {
        column_of_chains[point.chains] = 0;
    }
    // A file can hold a sweep that is no grid, whose table would be huge and mostly blank.
    if (column_of_chains.size() > 64) {
        return points_table(assessment);
    }
    Table table{.columns = {{Message::tr("Warps per SM"), "Warps"}},
                .notes = {labelled(Message::tr("Throughput"), assessment.unit_text())}};
    for (auto& [chains, column] : column_of_chains) {
        column = table.columns.size();
        table.columns.push_back({chains_text(chains),
                                 fmt::format("{} chain{}", chains, chains == 1 ? "" : "s"),
                                 fmt::format("per_clk_per_sm_at_{}_chains", chains)});
    }
    std::map<int, std::vector<TableCell>> row_of_warps;
    for (const Point& point : assessment.points()) {
        std::vector<TableCell>& row =
            row_of_warps.try_emplace(point.warps, table.columns.size()).first->second;
        row.front() = number_cell(point.warps);
        row[column_of_chains[point.chains]] = number_cell(point.per_clk_per_sm.value, 1);
    }
    for (auto& [warps, row] : row_of_warps) {
        table.rows.push_back(std::move(row));
    }
    return table;
}

}  // namespace warpscope
