#include "core/compare/comparison_report.hpp"

#include <boost/json/value_from.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/compare/device_table.hpp"
#include "core/results/json_text.hpp"

namespace warpscope {
namespace {

std::optional<double> percent_of_peak(const ComparedCell& cell) {
    return cell.share ? std::optional(cell.share->percent) : std::nullopt;
}

std::optional<double> cell_mhz(const ComparedCell& cell) {
    return cell.clock ? std::optional(cell.clock->value) : std::nullopt;
}

std::string origin_of_gpu(const ComparedGpu& gpu) {
    return origin_word(gpu.provenance, gpu.from).english();
}

std::string gpu_heading(const ComparedGpu& gpu) {
    return fmt::format("{} ({})", gpu.label, origin_of_gpu(gpu));
}

std::string instruction_used(const ComparedCell& cell) {
    return cell.probe != nullptr && cell.value ? cell.probe->id : "";
}

std::vector<std::string> english_of(const std::vector<Message>& messages) {
    std::vector<std::string> texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::english);
    return texts;
}

std::string cell_note(const ComparedRow& row, const ComparedCell& cell) {
    if (!cell.value) {
        return cell.why_blank.english();
    }
    std::vector<std::string> parts = english_of(cell.marks());
    if (row.type != nullptr) {
        parts.insert(parts.begin(), instruction_used(cell));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

TextTable gpu_list(const Comparison& comparison) {
    TextTable table{{"GPU", "CC", "SMs", "Driver", "Origin", "From", "Date"}};
    for (const ComparedGpu& gpu : comparison.gpus) {
        table.rows.push_back(
            {gpu.label, gpu.device.cc.text(),
             figure_cell(gpu.device.sms > 0 ? std::optional(gpu.device.sms) : std::nullopt, 0),
             gpu.device.driver, origin_of_gpu(gpu), gpu.citation.empty() ? gpu.from : gpu.citation,
             gpu.created});
    }
    return table;
}

TextTable cell_list(const Comparison& comparison) {
    TextTable table{{"row", "gpu", "cc", "sms", "origin", "from", "probe", "value", "unit", "fma_counts",
                     "peak", "percent_of_peak", "ratio", "sm_mhz", "marks", "why_blank"}};
    for (const ComparedRow& row : comparison.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const ComparedGpu& gpu = comparison.gpus[column];
            const ComparedCell& cell = row.cells[column];
            table.rows.push_back(
                {row.id, gpu.label, gpu.device.cc.text(), std::to_string(gpu.device.sms), origin_of_gpu(gpu),
                 gpu.citation.empty() ? gpu.from : gpu.citation, instruction_used(cell),
                 figure_cell(cell.value, 3), row.unit.english(), comparison.unit.fma_counts_two ? "2" : "1",
                 figure_cell(cell.peak, 3), figure_cell(percent_of_peak(cell), 1), figure_cell(cell.ratio, 3),
                 figure_cell(cell_mhz(cell), 0), fmt::to_string(fmt::join(english_of(cell.marks()), ", ")),
                 cell.why_blank.english()});
        }
    }
    return table;
}

template <typename Number>
boost::json::value number_or_null(std::optional<Number> number) {
    return number ? boost::json::value(*number) : boost::json::value();
}

boost::json::object cell_as_json(const ComparedCell& cell) {
    return {{"probe", instruction_used(cell)},
            {"value", number_or_null(cell.value)},
            {"peak", number_or_null(cell.peak)},
            {"percent_of_peak", number_or_null(percent_of_peak(cell))},
            {"ratio", number_or_null(cell.ratio)},
            {"sm_mhz", number_or_null(cell_mhz(cell))},
            {"marks", boost::json::value_from(english_of(cell.marks()))},
            {"why_blank", cell.why_blank.english()}};
}

}  // namespace

TextTable comparison_table(const Comparison& comparison) {
    const auto has_ratio = [&](std::size_t column) { return comparison.baseline.value_or(column) != column; };
    TextTable table{{"Probe", "Unit"}};
    for (std::size_t column = 0; column < comparison.gpus.size(); ++column) {
        table.columns.insert(table.columns.end(), {gpu_heading(comparison.gpus[column]), "% of peak"});
        if (has_ratio(column)) {
            table.columns.emplace_back("Ratio");
        }
        table.columns.emplace_back("Note");
    }
    for (const ComparedRow& row : comparison.rows) {
        std::vector<TableCell> line{row.title().english(), row.unit.english()};
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const ComparedCell& cell = row.cells[column];
            line.push_back(figure_cell(cell.value, cell.value < 10.0 ? 3 : 1));
            line.push_back(figure_cell(percent_of_peak(cell), 1));
            if (has_ratio(column)) {
                line.push_back(figure_cell(cell.ratio, 2));
            }
            line.emplace_back(cell_note(row, cell));
        }
        table.rows.push_back(std::move(line));
    }
    return table;
}

TextTable device_text_table(const Comparison& comparison) {
    TextTable table{{"Fact"}};
    std::ranges::transform(comparison.gpus, std::back_inserter(table.columns), gpu_heading);
    for (const DeviceFactRow& row : device_table(comparison)) {
        std::vector<TableCell>& line = table.rows.emplace_back(1, row.name.english());
        for (const DeviceFact& fact : row.facts) {
            line.emplace_back(fact.text.english());
        }
    }
    return table;
}

std::string comparison_report(const Comparison& comparison, TableFormat format) {
    if (format == TableFormat::csv) {
        return render(cell_list(comparison), format);
    }
    std::string report =
        render(gpu_list(comparison), format) + '\n' + render(comparison_table(comparison), format) + '\n';
    for (const Message& note : comparison.notes()) {
        report += (format == TableFormat::markdown ? markdown_text : printable)(note.english()) + '\n';
    }
    return report;
}

std::string comparison_json(const Comparison& comparison) {
    boost::json::array gpus;
    for (const ComparedGpu& gpu : comparison.gpus) {
        gpus.push_back(boost::json::object{{"name", gpu.device.name},
                                           {"cc", gpu.device.cc.text()},
                                           {"sms", gpu.device.sms},
                                           {"origin", origin_of_gpu(gpu)},
                                           {"from", gpu.citation.empty() ? gpu.from : gpu.citation},
                                           {"created", gpu.created}});
    }
    boost::json::array rows;
    for (const ComparedRow& row : comparison.rows) {
        boost::json::array cells;
        std::ranges::transform(row.cells, std::back_inserter(cells), cell_as_json);
        rows.push_back(
            boost::json::object{{"row", row.id}, {"unit", row.unit.english()}, {"cells", std::move(cells)}});
    }
    return json_line(boost::json::object{{"format", "warpscope-comparison"},
                                         {"version", 1},
                                         {"fma_counts", comparison.unit.fma_counts_two ? 2 : 1},
                                         {"baseline", number_or_null(comparison.baseline)},
                                         {"gpus", std::move(gpus)},
                                         {"rows", std::move(rows)}}) +
           '\n';
}

}  // namespace warpscope
