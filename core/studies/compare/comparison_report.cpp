#include "core/studies/compare/comparison_report.hpp"

#include <boost/json.hpp>

#include "core/results/records/described_records.hpp"
#include "core/studies/assessment/checks.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope {
namespace {

std::string instruction_used(const ComparedCell& cell) {
    return cell.value && !cell.has(FlagKind::unknown_probe) ? cell.assessment.value().probe->id : "";
}

std::optional<Megahertz> clock_of(const ComparedCell& cell) {
    return cell.assessment && (cell.value || cell.assessment->best) ? cell.assessment->clock() : std::nullopt;
}

std::vector<Message> keys_of_marks(const ComparedCell& cell) {
    std::vector<Message> keys;
    for (const Flag& flag : cell.assessment ? cell.assessment->flags : std::vector<Flag>()) {
        if (flag.is_mark) {
            keys.emplace_back(flag.key());
        }
    }
    return keys;
}

std::string taken_from(const Source& source) {
    return source.citation + source.file.filename().string();
}

TableColumn gpu_column(const Comparison& comparison, std::size_t column, int width) {
    const auto& [label, source, facts, own_clock] = comparison.gpus[column];
    const bool is_baseline = comparison.gpus.size() > 1 && column == comparison.baseline;
    return {label,
            label + " (" + source.origin_key() + ')',
            width,
            Alignment::centre,
            lines({source.origin_word(), is_baseline ? Message::tr("baseline") : Message()}),
            false,
            column};
}

TableCell value_cell(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const ComparedCell& cell = row.cells[column];
    const ComparedGpu& gpu = comparison.gpus[column];
    if (!cell.value) {
        return {.caption = cell.why_blank,
                .tooltip = lines({gpu.label, gpu.source.origin_text(), row.title(), cell.why_blank})};
    }
    const Assessment& of = cell.assessment.value();
    const std::optional<double> percent = cell.has(FlagKind::invalid) ? std::nullopt : cell.percent_of_peak();
    const bool with_clock = comparison.unit.basis == UnitBasis::per_second;
    const Message ratio = cell.ratio ? ratio_text(*cell.ratio) : Message();
    return {
        .text = rounded(*cell.value),
        .number = cell.value,
        .tone = cell.marks().empty() ? std::nullopt
                                     : std::optional(std::max(Tone::warning, of.flags.front().tone)),
        .suffix = ratio,
        .caption = dotted({cell.marks(), percent ? percent_text(*percent, 0) : Message(),
                           row.type != nullptr ? cell.reached_by : Message(),
                           with_clock ? of.clock_note() : Message()}),
        .tooltip = lines({gpu.label, gpu.source.origin_text(), describe(of),
                          cell.ratio ? Message::tr("%1 that of the baseline, %2")
                                           .with(ratio, comparison.gpus[comparison.baseline.value()].label)
                                     : Message()}),
        .bold = true};
}

Table gpu_list(const Comparison& comparison) {
    Table table{{{"GPU"},
                 {"CC"},
                 {"SMs"},
                 {Message::tr("Driver")},
                 {Message::tr("Origin")},
                 {Message::tr("File or citation")},
                 {Message::tr("Date")}}};
    for (const auto& [label, source, facts, own_clock] : comparison.gpus) {
        const DeviceInfo& device = source.device();
        table.rows.push_back({{label},
                              {device.cc.text()},
                              number_cell(device.sms > 0 ? std::optional(device.sms) : std::nullopt),
                              {device.driver},
                              {source.origin_word()},
                              {taken_from(source)},
                              {source.results.created}});
    }
    return table;
}

Table cell_list(const Comparison& comparison) {
    Table table;
    for (const char* header :
         {"row", "gpu", "cc", "sms", "origin", "from", "probe", "value", "unit", "fma_counts", "peak",
          "percent_of_peak", "ratio", "sm_mhz", "marks", "why_blank", "burst"}) {
        table.columns.push_back({.header = header});
    }

    for (const ComparedRow& row : comparison.rows) {
        for (std::size_t column = 0; const ComparedCell& cell : row.cells) {
            const auto& [label, source, facts, own_clock] = comparison.gpus[column++];
            table.rows.push_back({{row.id},
                                  {label},
                                  {source.device().cc.text()},
                                  number_cell(source.device().sms),
                                  {source.origin_key()},
                                  {taken_from(source)},
                                  {instruction_used(cell)},
                                  number_cell(cell.value),
                                  {unit_key(comparison.unit, *row.probe)},
                                  number_cell(comparison.unit.fma_counts_two ? 2 : 1),
                                  number_cell(cell.peak()),
                                  number_cell(cell.percent_of_peak()),
                                  number_cell(cell.ratio),
                                  number_cell(value_of(clock_of(cell))),
                                  {listed(keys_of_marks(cell))},
                                  {cell.why_blank},
                                  {cell.is_burst() ? "true" : "false"}});
        }
    }
    return table;
}

boost::json::value cell_json(const ComparedCell& cell) {
    using record_json::write;
    boost::json::array marks;
    for (const Message& key : keys_of_marks(cell)) {
        marks.emplace_back(key.english());
    }
    return {{"probe", instruction_used(cell)},
            {"value", write(cell.value)},
            {"peak", write(cell.peak())},
            {"percent_of_peak", write(cell.percent_of_peak())},
            {"ratio", write(cell.ratio)},
            {"sm_mhz", write(clock_of(cell))},
            {"burst", cell.is_burst()},
            {"marks", marks},
            {"why_blank", cell.why_blank.text(english_data)}};
}

}  // namespace

Table comparison_table(const Comparison& comparison) {
    const auto has_ratio = [&](std::size_t column) { return comparison.baseline.value_or(column) != column; };
    Table table{
        .columns = {{Message::tr("Probe"), "row", 150, Alignment::left}, {Message::tr("Unit"), "unit", 0}},
        .row_height = 38};
    for (std::size_t column = 0; column < comparison.gpus.size(); ++column) {
        const TableColumn gpu = gpu_column(comparison, column, 131);
        table.columns.insert(table.columns.end(),
                             {gpu, {Message::tr("Of peak"), gpu.header + " percent_of_peak", 0}});
        table.columns.insert(table.columns.end(), has_ratio(column) ? 1 : 0,
                             {Message::tr("Ratio"), gpu.header + " ratio", 0});
        table.columns.push_back({Message::tr("Note"), gpu.header + " notes", 0});
    }
    for (const ComparedRow& row : comparison.rows) {
        const Message unit = unit_name(comparison.unit, *row.probe);
        const Message title = row.type != nullptr ? Message::tr("Fastest %1").with(row.title()) : row.title();

        std::vector<TableCell>& line = table.rows.emplace_back(std::vector<TableCell>{
            {.text = title, .key = row.id, .caption = unit, .is_whole = row.probe->is_built_in()},
            {unit, {}, unit_key(comparison.unit, *row.probe)}});
        for (std::size_t column = 0; const ComparedCell& cell : row.cells) {
            const Message used = row.type != nullptr ? instruction_used(cell) : "";
            line.insert(line.end(),
                        {value_cell(comparison, row, column), number_cell(cell.percent_of_peak(), 1)});
            line.insert(line.end(), has_ratio(column++) ? 1 : 0, number_cell(cell.ratio, 2));
            line.push_back(cell.value ? TableCell{listed({used, cell.marks()}),
                                                  {},
                                                  listed({used, listed(keys_of_marks(cell))}).english()}
                                      : TableCell{cell.why_blank});
        }
    }
    return table;
}

Table comparison_table(const Comparison& comparison, const Summary& summary) {
    Table table = comparison_table(comparison);
    for (std::ptrdiff_t place = 0; const SummaryRow& row : summary.rows) {
        if (!row.id.starts_with(product_rows)) {
            continue;
        }
        std::vector<TableCell> line{{.text = row.title, .key = row.id}, {row.unit}};
        for (std::size_t column = 0; column < row.bars.size(); ++column) {
            const std::size_t over = comparison.baseline.value_or(column);
            line.insert(line.end(), {number_cell(row.bars[column].value), {}});
            line.insert(line.end(), over != column ? 1 : 0, number_cell(row.ratio(column, over), 2));
            line.push_back({row.bars[column].note()});
        }
        table.rows.insert(table.rows.begin() + place++, line);
    }
    return table;
}

Table brief_comparison_table(const Comparison& comparison) {
    Table table{{{Message::tr("Probe")}, {Message::tr("Unit")}}};
    for (const auto& [label, source, facts, own_clock] : comparison.gpus) {
        table.columns.push_back({Message::tr("%1 (%2)").with(label, source.origin_word())});
    }
    for (const ComparedRow& row : comparison.rows) {
        std::vector<TableCell>& line = table.rows.emplace_back(std::vector<TableCell>{
            {row.type != nullptr ? Message::tr("Fastest %1").with(row.title()) : row.title()},
            {unit_name(comparison.unit, *row.probe)}});
        for (const ComparedCell& cell : row.cells) {
            std::vector<Message> remarks{cell.ratio ? ratio_text(*cell.ratio) : Message()};
            // The heading says that a column is estimated.
            for (const Flag& flag : cell.value ? cell.assessment.value().flags : std::vector<Flag>()) {
                remarks.push_back(flag.kind == FlagKind::estimated ? Message() : flag.label);
            }
            const Message remark = listed(remarks);
            line.push_back({remark.empty() ? value_text(cell.value)
                                           : Message::tr("%1 (%2)").with(value_text(cell.value), remark),
                            cell.value});
        }
    }
    return table;
}

Table devices_table(const Comparison& comparison) {
    Table table{.columns = {{Message::tr("Property"), "property", 168, Alignment::left}},
                .notes = {Message::tr(
                    "A value in bold differs from the baseline's or, if that is unknown, from the first "
                    "known value. Lanes are results per clock, from NVIDIA's throughput tables.")}};
    for (std::size_t column = 0; column < comparison.gpus.size(); ++column) {
        table.columns.push_back(gpu_column(comparison, column, 134));
    }
    const auto known_text = [](const Message& value) {
        return value.english() == unknown_fact().english() ? "" : value.english();
    };
    for (std::size_t fact = 0; !comparison.gpus.empty() && fact < comparison.gpus.front().facts.size();
         ++fact) {
        std::string reference =
            known_text(comparison.gpus[comparison.baseline.value_or(0)].facts[fact].second);
        std::vector<TableCell> line{{comparison.gpus.front().facts[fact].first}};
        bool has_any = false;
        for (const ComparedGpu& gpu : comparison.gpus) {
            const Message& value = gpu.facts[fact].second;
            const std::string known = known_text(value);
            has_any |= !value.empty();
            reference = reference.empty() ? known : reference;
            const bool differs = !known.empty() && known != reference;
            line.push_back({.text = value, .bold = differs, .wash = differs ? 0.13F : 0});
        }
        table.rows.insert(table.rows.end(), has_any ? 1 : 0, line);
    }
    return table;
}

Facts cell_facts(const Comparison& comparison, const ComparedRow& row, std::size_t column) {
    const ComparedCell& cell = row.cells[column];
    const Source& source = comparison.gpus[column].source;
    Facts facts{
        {source.origin_text(), lines({device_summary(source.device()), source.file.filename().string()})},
        {Message::tr("No value"), cell.why_blank}};
    if (!cell.assessment) {
        return facts;
    }
    const Assessment& of = *cell.assessment;
    const std::optional<double> percent = cell.percent_of_peak();
    facts.emplace_back(
        Message::tr("Instruction"),
        lines({of.probe->id, cell.reached_by,
               cell.candidates > 1 ? Message::tr("The fastest of %1 measured").with(cell.candidates)
                                   : Message()}));
    if (cell.value) {
        facts.emplace_back(
            of.value_name(),
            dotted({spaced({rounded(*cell.value), of.unit_text()}),
                    percent ? Message::tr("%1 of peak").with(percent_text(*percent)) : Message(),
                    of.clock_note(), cell.marks()}));
    }
    if (cell.ratio && comparison.baseline) {
        facts.emplace_back(
            Message::tr("Ratio"),
            lines({Message::tr("%1 the %2 of the baseline, %3")
                       .with(ratio_text(*cell.ratio), value_text(row.cells[*comparison.baseline].value),
                             comparison.gpus[*comparison.baseline].label),
                   summary_of_row(comparison, row).rows.front().explanation(column, *comparison.baseline)}));
    }
    if (of.result && source.origin == Origin::published) {
        facts.insert(facts.end(),
                     {{Message::tr("Credit"), dotted({source.citation, of.result->reason.english})},
                      {Message::tr("Checks"), Message::tr("None, since WarpScope did not run this")}});
    } else if (of.is_estimate()) {
        facts.emplace_back(Message::tr("Basis of the estimate"), of.estimate_basis());
    } else if (of.result) {
        facts.emplace_back(Message::tr("Best point"),
                           of.best && of.best->warps > 0
                               ? dotted({point_text(*of.best), operands_text(of.result->operands)})
                               : Message());
        for (const Check& check : checks_of(of)) {
            facts.emplace_back(labelled(check.name, check.verdict), check.evidence);
        }
        facts.emplace_back(Message::tr("Caution"), of.warning().text);
    }
    std::ranges::copy(peak_facts(of), std::back_inserter(facts));
    return facts;
}

std::string comparison_report(const Comparison& comparison, TableFormat format) {
    if (format == TableFormat::csv) {
        return render(cell_list(comparison), format);
    }
    Table table =
        format == TableFormat::markdown ? brief_comparison_table(comparison) : comparison_table(comparison);
    table.notes = comparison.notes();
    return render(gpu_list(comparison), format) + '\n' + render(table, format);
}

std::string comparison_json(const Comparison& comparison) {
    boost::json::array gpus;
    for (const auto& [label, source, facts, own_clock] : comparison.gpus) {
        gpus.push_back({{"name", source.device().name},
                        {"cc", source.device().cc.text()},
                        {"sms", source.device().sms},
                        {"origin", source.origin_key()},
                        {"from", taken_from(source)},
                        {"created", source.results.created},
                        {"label", source.results.label}});
    }
    boost::json::array rows;
    for (const ComparedRow& row : comparison.rows) {
        boost::json::array cells;
        std::ranges::transform(row.cells, std::back_inserter(cells), cell_json);
        rows.push_back(
            {{"row", row.id}, {"unit", unit_key(comparison.unit, *row.probe)}, {"cells", std::move(cells)}});
    }
    return json_line({{"format", "warpscope-comparison"},
                      {"version", 1},
                      {"fma_counts", comparison.unit.fma_counts_two ? 2 : 1},
                      {"baseline", record_json::write(comparison.baseline)},
                      {"gpus", std::move(gpus)},
                      {"rows", std::move(rows)}}) +
           '\n';
}

}  // namespace warpscope
