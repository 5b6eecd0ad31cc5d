#include "core/report/experiment_report.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/experiments/analysis.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/findings/finding.hpp"
#include "core/report/result_report.hpp"
#include "core/results/trust.hpp"
#include "core/results/units.hpp"

namespace warpscope {
namespace {

std::string row_note(const ProbeRow& row) {
    if (row.result != nullptr && !row.result->valid) {
        return "INVALID";
    }
    if (row.result != nullptr && !row.result->reason.empty()) {
        return row.result->reason;
    }
    if (row.result != nullptr && is_disturbed(*row.result)) {
        return "disturbed";
    }
    return row.emulated ? "emulated" : "";
}

TextTable shapes_table(const ProbeComparison& comparison) {
    TextTable table{.columns = {"Probe", "Work", "Measured", "Peak", "Latency", "Issue interval", "Notes"}};
    for (const ProbeRow& row : comparison.rows) {
        table.rows.push_back({row.probe->id, figure_cell(row.probe->work_per_instruction()),
                              figure_cell(row.rate, 1), figure_cell(row.peak, 0), figure_cell(row.latency, 1),
                              figure_cell(row.issue_interval, 2), row_note(row)});
    }
    return table;
}

TextTable data_types_table(const ProbeComparison& comparison) {
    TextTable table{.columns = {"Probe", "Measured", "Peak", "Times FP32", "Times FP16", "Notes"}};
    for (const ProbeRow& row : comparison.rows) {
        table.rows.push_back({row.probe->id, figure_cell(row.rate, 1), figure_cell(row.peak, 0),
                              figure_cell(row.times_fp32, 2), figure_cell(row.times_fp16, 3), row_note(row)});
    }
    return table;
}

TextTable sharing_table(const UnitSharing& sharing) {
    TextTable table{.columns = {"Warp", "With warp", "Speed-up", "Unit"}};
    for (const WarpPair& pair : sharing.pairs) {
        table.rows.push_back({figure_cell(pair.one), figure_cell(pair.other), figure_cell(pair.speedup, 2),
                              pair.share_a_unit ? "shared" : "separate"});
    }
    return table;
}

TextTable overlap_table(const Overlap& overlap) {
    TextTable table{.columns = {"Ratio", "One warp", "Same sub-partition", "Different sub-partitions",
                                "Perfect overlap", "No overlap"}};
    for (const OverlapRow& row : overlap.rows) {
        table.rows.push_back({figure_cell(row.ratio), figure_cell(row.interleaved, 2),
                              figure_cell(row.same_partition, 2), figure_cell(row.different_partitions, 2),
                              figure_cell(row.perfect_overlap.value, 2),
                              figure_cell(row.no_overlap.value, 2)});
    }
    return table;
}

TextTable samples_table(const ExperimentResult& experiment, const DeviceInfo& device) {
    TextTable table{
        .columns = {"Seconds", "Operands", "Measured", "T(FL)OPS", "MHz", "Watts", "Celsius", "Held by"}};
    const Probe* probe = find_probe(experiment.probe);
    for (const SustainedSample& sample : experiment.samples) {
        std::string held_by;
        for (const Throttle throttle : sample.throttles.value_or(std::vector<Throttle>{})) {
            held_by += (held_by.empty() ? "" : ", ") + describe(throttle).english();
        }
        const std::optional<double> tera =
            probe == nullptr ? std::nullopt
                             : in_unit(sample.per_clk_per_sm, tera_ops, *probe, device, sample.sm_mhz);
        table.rows.push_back(
            {figure_cell(sample.seconds, 1), sample.operands == OperandData::zeros ? "zeros" : "random",
             figure_cell(sample.per_clk_per_sm.value, 1), figure_cell(tera, 1), figure_cell(sample.sm_mhz, 0),
             figure_cell(sample.watts), figure_cell(sample.celsius), held_by});
    }
    return table;
}

TextTable waterfall_table(const Waterfall& waterfall) {
    TextTable table{.columns = {"Step", "Change", "T(FL)OPS", "Detail"}};
    for (const WaterfallStep& step : waterfall.steps) {
        const bool is_total = step.kind == StepKind::headline || step.kind == StepKind::measured;
        // Not "-0.0".
        const double change = std::abs(step.change) < 0.05 ? 0 : step.change;
        table.rows.push_back({step.label.english(), is_total ? TableCell() : figure_cell(change, 1),
                              figure_cell(step.level, 1), step.detail.english()});
    }
    return table;
}

TextTable figures_table(const ExperimentResult& experiment, const DeviceInfo& device,
                        const std::optional<Point>& end_point) {
    const ProbeResult none{.status = Status::cancelled};
    const ProbeResult& sweep = experiment.results.empty() ? none : experiment.results.front();
    switch (experiment.kind) {
        case ExperimentKind::shapes:
            return shapes_table(compare_shapes(experiment, device));
        case ExperimentKind::data_types:
            return data_types_table(compare_data_types(experiment, device));
        case ExperimentKind::occupancy:
            return sweep_table(sweep);
        case ExperimentKind::sub_partitions:
            return sharing_table(find_unit_sharing(experiment));
        case ExperimentKind::co_issue:
            return overlap_table(find_overlap(experiment));
        case ExperimentKind::sustained:
            return samples_table(experiment, device);
        case ExperimentKind::waterfall:
            break;
    }
    return waterfall_table(build_waterfall(sweep, device, end_point));
}

const char* units_of(ExperimentKind kind) {
    switch (kind) {
        case ExperimentKind::shapes:
            return "Work is multiply-adds an instruction, rates are for a clock and an SM, times are in "
                   "cycles.";
        case ExperimentKind::sub_partitions:
            return "Speed-up is the work of the two warps together over that of one alone.";
        case ExperimentKind::co_issue:
            return "Cycles a round, which is one first instruction and Ratio second ones.";
        case ExperimentKind::waterfall:
            return "T(FL)OPS counts a multiply-add as 2.";
        case ExperimentKind::sustained:
            return "Measured is operations a clock an SM, a multiply-add counting 1; T(FL)OPS counts it as "
                   "2.";
        default:
            return "Rates are operations a clock an SM, a multiply-add counting 1.";
    }
}

std::string audit_line(const CountAudit& audit) {
    const std::string detail = audit.detail.empty() ? "" : " " + audit.detail;
    if (audit.failed > 0) {
        return fmt::format("Count audit FAILED for {} of {}.{}", audit.failed, audit.checks, detail);
    }
    if (audit.passed == 0) {
        return "Count audit not checked." + detail;
    }
    return fmt::format("Count audit passed for {} of {}.{}", audit.passed, audit.checks, detail);
}

}  // namespace

std::string experiment_heading(const ExperimentResult& experiment) {
    return experiment_info(experiment.kind).title.english() + (experiment.probe.empty() ? "" : ": ") +
           experiment.probe + (experiment.partner.empty() ? "" : " with ") + experiment.partner;
}

TextTable experiment_table(const ExperimentResult& experiment, const DeviceInfo& device,
                           const std::optional<Point>& end_point) {
    TextTable table = figures_table(experiment, device, end_point);
    // A spreadsheet has no sentence under its table.
    if (const std::string doubt = doubt_about(experiment).english(); !doubt.empty()) {
        table.columns.emplace_back("Warning");
        for (std::vector<TableCell>& row : table.rows) {
            row.emplace_back(doubt.substr(0, doubt.find(':')));
        }
    }
    return table;
}

std::string experiment_report(const ExperimentResult& experiment, const DeviceInfo& device,
                              TableFormat format) {
    const TextTable table = experiment_table(experiment, device);
    if (format == TableFormat::csv) {
        return render(table, format);
    }
    const bool markdown = format == TableFormat::markdown;
    const auto line = [&](const std::string& text) {
        return text.empty() ? text : (markdown ? markdown_text(text) : printable(text)) + '\n';
    };
    std::string report = (markdown ? "### " : "") + line(experiment_heading(experiment)) + '\n';
    if (holds_data(experiment) && !table.rows.empty()) {
        report += render(table, format) + '\n' + line(units_of(experiment.kind));
    }
    if (experiment.results.size() == 1 && holds_data(experiment)) {
        report += line("Best point: " + result_summary(experiment.results.front(), device));
    }
    if (const CountAudit audit = count_audit(experiment); audit.checks > 0) {
        report += line(audit_line(audit));
    }
    if (experiment.status == Status::cancelled) {
        report += "Stopped before the end.\n";
    }
    return report + line(conclusion_of(experiment, device).english());
}

TextTable findings_table(const ResultSet& set) {
    TextTable table{.columns = {"Probe", "Finding"}};
    for (const ProbeResult& result : set.results) {
        if (result.status == Status::measured) {
            table.rows.push_back({result.probe, finding_for(result, set.device).sentence.english()});
        }
    }
    return table;
}

}  // namespace warpscope
