#include "core/studies/assessment/result_tables.hpp"

#include <map>

#include <fmt/format.h>

#include "core/probes/catalog/probe_names.hpp"
#include "core/results/measure/plan.hpp"
#include "core/results/records/described_records.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/assessment/checks.hpp"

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
    const auto per_clock_cell = [&](std::optional<PerClkPerSm> throughput) {
        TableCell cell = number_cell(value_of(throughput));
        cell.suffix = throughput && of.probe->metric == Metric::bytes ? "B" : "";
        return cell;
    };
    const TableCell value = per_clock_cell(point ? std::optional(point->per_clk_per_sm) : std::nullopt);
    TableCell peak = per_clock_cell(of.peak.throughput);
    peak.tooltip = of.peak.arithmetic;
    TableCell latency = number_cell(of.latency(), 1);
    latency.tooltip = latency_explanation(of);
    const auto [count, compiled, correctness] = checks_of(of);
    TableCell opcodes = of.is_estimate() ? TableCell{compiled.verdict} : verdict_cell(of, compiled, {});
    opcodes.key = result.count_check.became;
    opcodes.tooltip = lines({opcodes.text, opcodes.tooltip});
    // A CSV has columns for each unit, and a row fills only those of its own.
    const std::string per_clock = throughput_key({}, *of.probe);
    std::map<std::string, TableCell> under{{per_clock, value},
                                           {"peak_" + per_clock, peak},
                                           {throughput_key(tera_ops, *of.probe), number_cell(tera)}};
    return {
        // Ids differ in their last letters. A snippet's ends in a hash, which may be cut.
        {.text = of.probe->id, .tooltip = title_text(*of.probe), .is_whole = of.probe->is_built_in()},
        measured(value),
        under["per_clk_per_sm"],
        peak,
        under["peak_per_clk_per_sm"],
        measured({.text = percent ? percent_text(*percent) : Message(),
                  .number = percent,
                  .meter = percent ? std::optional(*percent / 100) : std::nullopt}),
        measured({.text = tera ? Message::joined({spaced({rounded(*tera), unit_name(tera_ops, *of.probe)}),
                                                  of.is_burst() ? "*" : ""},
                                                 "")
                               : Message(),
                  .number = tera,
                  .tooltip = labelled(Message::tr("SM clock"), of.clock_note())}),
        under["tera_ops_fma_as_2"],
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
        number_cell(result.clock_run ? std::optional(result.clock_run->spread) : std::nullopt),
        under["bytes_per_clk_per_sm"],
        under["peak_bytes_per_clk_per_sm"],
        under["terabytes_per_second"],
        under["tera_passes_per_second"]};
}

Message value_name(std::span<const Assessment> assessments) {
    return assessments.empty() ? Message::tr("Measured") : assessments.front().value_name();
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
    std::vector<Message> labels;
    std::vector<Message> keys;
    for (const Flag& flag : assessment.flags) {
        labels.push_back(Message::joined({flag.label, flag.detail}, ": "));
        keys.push_back(Message::joined({flag.key(), flag.detail}, ": "));
    }
    return {.text = Message::joined(labels, "; "),
            .key = Message::joined(keys, "; ").text(english_data),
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
                     .header = "probe",
                     .width = 230,
                     .alignment = left,
                     .monospaced = true},
                    {value_name(assessments), {}, 88},
                    {.header = "per_clk_per_sm"},
                    {Message::tr("Peak"), {}, 66},
                    {.header = "peak_per_clk_per_sm"},
                    {Message::tr("Of peak"), "percent_of_peak", 104},
                    {Message::tr("Per second"), {}, 106},
                    {.header = "tera_ops_fma_as_2"},
                    {Message::tr("Latency"), "latency_cycles", 70},
                    {has_completions ? Message::tr("To completion") : Message(), "completion_cycles", 0},
                    {Message::tr("MHz"), "sm_mhz", 0},
                    {Message::tr("Instruction count"), "count_check", ran ? 124 : 0, left},
                    {.header = "scaling_check"},
                    {Message::tr("Compiled to"), "compiled_to", ran ? 160 : 270, left},
                    {Message::tr("Correctness"), "output_check", ran ? 106 : 0, left},
                    {Message::tr("Notes"), "notes", 140, left},
                    {.header = "status"},
                    {.header = "unit"},
                    {.header = "operands"},
                    {.header = "burst"},
                    {.header = "clock_spread_fraction"},
                    {.header = "bytes_per_clk_per_sm"},
                    {.header = "peak_bytes_per_clk_per_sm"},
                    {.header = "terabytes_per_second"},
                    {.header = "tera_passes_per_second"}},
        .notes = results_notes(assessments)};

    for (const SweepAxis& axis : sweep_axes()) {
        table.columns.push_back({.header = axis.key});
    }
    table.columns.insert(table.columns.end(),
                         {{.header = "spread_fraction"}, {.header = "repeats"}, {.header = "interference"}});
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
    const std::string key = throughput_key(assessment.unit, *assessment.probe);
    Table table{{{.header = "probe"}}};
    for (const SweepAxis& axis : sweep_axes()) {
        table.columns.push_back({axis.title, axis.key});
    }
    table.columns.insert(table.columns.end(), {{assessment.unit_text(), key},
                                               {.header = "peak_" + key},
                                               {.header = "unit"},
                                               {Message::tr("Of peak"), "percent_of_peak"},
                                               {Message::tr("Spread"), "spread_fraction"},
                                               {Message::tr("Repeats"), "repeats"},
                                               {Message::tr("MHz"), "sm_mhz"},
                                               {Message::tr("Notes"), "notes", 100, Alignment::left}});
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
                keys.emplace_back(flag.key());
            }
        }
        const std::optional<double> percent = assessment.percent_of_peak(point);
        if (percent > highest_credible_percent &&
            assessment.peak.confidence == PeakConfidence::sources_conflict) {
            keys.emplace_back(labels.emplace_back(confidence_text(assessment.peak.confidence)).english());
        }
        row.insert(row.end(),
                   {number_cell(assessment.value(point)),
                    number_cell(assessment.theoretical()),
                    {unit_key(assessment.unit, *assessment.probe)},
                    {percent ? percent_text(*percent, 1) : Message(), percent},
                    {point.spread ? percent_text(100 * *point.spread, 2) : Message(), point.spread},
                    number_cell(point.repeats),
                    number_cell(value_of(assessment.clock(point)), 0),
                    {dotted(labels), {}, Message::joined(keys, "; ").english(), Tone::warning}});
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
    Table table{.columns = {{Message::tr("Warps per SM"), "warps"}},
                .notes = {labelled(Message::tr("Throughput"), assessment.unit_text())}};
    for (auto& [chains, column] : column_of_chains) {
        column = table.columns.size();
        table.columns.push_back(
            {chains_text(chains),
             fmt::format("{}_at_{}_chains", throughput_key({}, *assessment.probe), chains)});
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
    table.add_column({.header = "unit"}, {unit_key({}, *assessment.probe)});
    return table;
}

}  // namespace warpscope
