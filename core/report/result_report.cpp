#include "core/report/result_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/catalog/catalog.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/trust.hpp"
#include "core/results/units.hpp"

namespace warpscope {
namespace {

using Phrases = std::vector<std::string>;

std::string with_detail(const std::string& phrase, const std::string& detail) {
    return detail.empty() ? phrase : phrase + ": " + detail;
}

std::string verdict_word(Verdict verdict) {
    if (verdict == Verdict::not_checked) {
        return "unchecked";
    }
    return verdict == Verdict::passed ? "ok" : "FAILED";
}

void add_unknown_fields(const UnknownFields& fields, Phrases& phrases) {
    for (const auto& [key, json] : fields) {
        phrases.push_back(fmt::format("{} = {}", key, json));
    }
}

void add_outcome_marks(const ProbeResult& result, Phrases& marks) {
    static const std::map<Status, std::string> unfinished{
        {Status::unsupported, "unsupported"}, {Status::failed, "FAILED"}, {Status::cancelled, "stopped"}};
    if (result.status != Status::measured) {
        marks.push_back(with_detail(unfinished.at(result.status), result.reason));
    }
    if (!result.valid) {
        marks.emplace_back("INVALID");
    }
    if (result.count_check.verdict == Verdict::failed) {
        marks.push_back(with_detail("wrong count", result.count_check.detail));
    }
    if (result.scaling_check.verdict == Verdict::failed) {
        marks.push_back(fmt::format("twice the trips took {:.2f} times as long", result.scaling_check.ratio));
    }
    if (result.output_check.verdict == Verdict::failed) {
        marks.push_back(with_detail("wrong output", result.output_check.detail));
    }
}

std::string marks_of(const ProbeResult& result, const DeviceInfo& device) {
    Phrases marks;
    add_outcome_marks(result, marks);
    if (result.emulated.value_or(false)) {
        marks.push_back(with_detail("emulated", result.count_check.became));
    }
    if (peak_share(result, result.peak_per_clk_per_sm).value_or(PeakShare{}).above_peak) {
        marks.emplace_back("ABOVE PEAK");
    }
    if (const Probe* probe = find_probe(result.probe); probe == nullptr) {
        marks.emplace_back("not in this version's catalog");
    } else if (const Peak peak = theoretical_peak(*probe, device);
               peak.rate == result.peak_per_clk_per_sm && peak.standing != PeakStanding::documented) {
        marks.push_back(with_detail("peak", describe(peak.standing).english()));
    }
    if (const auto disturbed =
            std::ranges::count_if(result.points, [](const Point& point) { return is_disturbed(point); })) {
        marks.push_back(fmt::format("disturbed at {} of {} points", disturbed, result.points.size()));
    }
    if (result.narrowed == true) {
        marks.emplace_back("narrowed sweep");
    }
    if (result.operands == OperandData::zeros) {
        marks.emplace_back("zero operands");
    }
    add_unknown_fields(result.unknown, marks);
    return fmt::to_string(fmt::join(marks, "; "));
}

TableCell tera_cell(const ProbeResult& result, const DeviceInfo& device) {
    const Probe* probe = find_probe(result.probe);
    if (probe == nullptr || !result.per_clk_per_sm) {
        return {};
    }
    const std::optional<double> tera =
        in_unit(*result.per_clk_per_sm, tera_ops, *probe, device, result.sm_mhz);
    return tera ? TableCell(Message::Number{*tera, 2}) : TableCell();
}

TextTable results_table(const ResultSet& set) {
    TextTable table{.columns = {"Probe", "Measured", "Peak", "% of peak", "T(FL)OPS", "Latency", "MHz",
                                "Count", "Scaling", "Output", "Notes"}};
    for (const ProbeResult& result : set.results) {
        const auto share = peak_share(result, result.peak_per_clk_per_sm);
        const auto check = [&](Verdict verdict) {
            return result.status == Status::measured ? verdict_word(verdict) : "";
        };
        table.rows.push_back({result.probe, figure_cell(result.per_clk_per_sm, 1),
                              figure_cell(result.peak_per_clk_per_sm, 0),
                              share ? TableCell(Message::Number{share->percent, 1}) : TableCell(),
                              tera_cell(result, set.device), figure_cell(result.latency_cycles, 1),
                              figure_cell(result.sm_mhz, 0), check(result.count_check.verdict),
                              check(result.scaling_check.verdict), check(result.output_check.verdict),
                              marks_of(result, set.device)});
    }
    return table;
}

/// With no room for a caption, the column names carry the units.
TextTable spreadsheet_table(const ResultSet& set) {
    TextTable table = results_table(set);
    table.columns = {"probe",
                     "per_clk_per_sm",
                     "peak_per_clk_per_sm",
                     "percent_of_peak",
                     "tera_ops_fma_as_2",
                     "latency_cycles",
                     "sm_mhz",
                     "count_check",
                     "scaling_check",
                     "output_check",
                     "notes",
                     "gpu",
                     "cc",
                     "sms"};
    for (std::vector<TableCell>& row : table.rows) {
        row.insert(row.end(), {set.device.name, set.device.cc.text(),
                               Message::Number{static_cast<double>(set.device.sms)}});
    }
    return table;
}

std::string why_unchecked(const ResultSet& set) {
    const auto first = std::ranges::find_if(set.results, [](const ProbeResult& result) {
        return result.count_check.verdict == Verdict::not_checked && !result.count_check.detail.empty();
    });
    return first == set.results.end() ? "" : first->count_check.detail;
}

/// For a sweep that is no grid, whose table would be mostly blanks and could be of any size.
TextTable point_list(const ProbeResult& result) {
    TextTable table{.columns = {"Warps", "Chains", "Measured"}};
    for (const Point& point : result.points) {
        table.rows.push_back({figure_cell(point.warps), figure_cell(point.chains),
                              figure_cell(point.per_clk_per_sm.value, 1)});
    }
    return table;
}

std::string caption_of(const ResultSet& set) {
    const DeviceInfo& device = set.device;
    Phrases facts{"GPU " + device.name, "compute capability " + device.cc.text(),
                  fmt::format("{} SMs", device.sms)};
    const auto add = [&](const char* label, const std::string& value) {
        if (!value.empty()) {
            facts.push_back(label + value);
        }
    };
    add("driver ", device.driver);
    add("WarpScope ", set.app_version);
    add("measured ", set.created);
    add_unknown_fields(device.unknown, facts);
    add_unknown_fields(set.unknown, facts);
    return fmt::to_string(fmt::join(facts, ", "));
}

}  // namespace

std::string results_report(const ResultSet& set, TableFormat format) {
    if (format == TableFormat::csv) {
        return render(spreadsheet_table(set), format);
    }
    const std::string caption =
        (format == TableFormat::markdown ? markdown_text : printable)(caption_of(set));
    if (set.results.empty() && !set.experiments.empty()) {
        return caption + '\n';
    }
    const std::string unchecked =
        (format == TableFormat::markdown ? markdown_text : printable)(why_unchecked(set));
    return fmt::format(
        "{}\n\n{}\n"
        "Measured and Peak are operations a clock an SM, a multiply-add counting 1; T(FL)OPS counts it as "
        "2.\n"
        "Latency is in cycles. A blank is unknown or does not apply.\n{}",
        caption, render(results_table(set), format),
        unchecked.empty() ? "" : "Count unchecked: " + unchecked + "\n");
}

TextTable results_table_with_units(const ResultSet& set) {
    TextTable table = results_table(set);
    table.columns[1] += " / clock / SM";
    table.columns[2] += " / clock / SM";
    table.columns[4] += " (FMA = 2)";
    table.columns[5] += " (cycles)";
    return table;
}

TextTable sweep_table(const ProbeResult& result) {
    std::map<int, std::size_t> column_of_chains;
    for (const Point& point : result.points) {
        column_of_chains[point.chains] = 0;
    }
    constexpr std::size_t most_columns = 64;
    if (column_of_chains.size() > most_columns) {
        return point_list(result);
    }
    TextTable table{.columns = {"Warps"}};
    for (auto& [chains, column] : column_of_chains) {
        column = table.columns.size();
        table.columns.push_back(fmt::format("{} chain{}", chains, chains == 1 ? "" : "s"));
    }
    std::map<int, std::vector<TableCell>> row_of_warps;
    for (const Point& point : result.points) {
        std::vector<TableCell>& row =
            row_of_warps.try_emplace(point.warps, table.columns.size()).first->second;
        row.front() = Message::Number{static_cast<double>(point.warps)};
        row[column_of_chains[point.chains]] = Message::Number{point.per_clk_per_sm.value, 1};
    }
    for (auto& [warps, row] : row_of_warps) {
        table.rows.push_back(std::move(row));
    }
    return table;
}

std::string result_summary(const ProbeResult& result, const DeviceInfo& device) {
    std::string figure = result.per_clk_per_sm ? english_number({result.per_clk_per_sm->value, 1}) : "";
    if (const auto share = peak_share(result, result.peak_per_clk_per_sm);
        share && result.peak_per_clk_per_sm) {
        figure += fmt::format(" of {} ({:.1f}%)", english_number({result.peak_per_clk_per_sm->value}),
                              share->percent);
    }
    const std::string marks = printable(marks_of(result, device));
    return figure + (figure.empty() || marks.empty() ? "" : "; ") + marks;
}

}  // namespace warpscope
