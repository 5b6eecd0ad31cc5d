#include "app/cli/output.hpp"

#include <ostream>
#include <utility>

#include "core/report/experiment_report.hpp"
#include "core/report/result_report.hpp"
#include "core/results/result_file.hpp"
#include "core/results/result_image.hpp"

namespace warpscope::cli {
namespace {

ExitStatus print_file(const Arguments& arguments, const Environment& environment) {
    ResultPrinter printer(arguments);
    for (const ResultSet& set : read_result_sets(arguments.operands.front())) {
        environment.out << printer.next_text(set);
    }
    return ExitStatus::done;
}

}  // namespace

std::vector<Option> ResultPrinter::options() {
    return {{"format", "F", "table (default), csv, markdown or json."},
            {"points", "", "After a table or Markdown, print each probe's sweep."}};
}

ResultPrinter::ResultPrinter(const Arguments& arguments)
    : format_(arguments.choice("format", {"table", "csv", "markdown", "json"})),
      with_points_(arguments.has("points")) {
    if (with_points_ && format_ == "csv") {
        throw Failure(ExitStatus::bad_usage,
                      "--points does not go with --format csv; json holds every point");
    }
}

std::string ResultPrinter::text(const ResultSet& set) const {
    if (format_ == "json") {
        return to_json(set);
    }
    if (format_ == "csv") {
        // A spreadsheet takes one table.
        const bool one_experiment = set.results.empty() && set.experiments.size() == 1;
        return one_experiment ? experiment_report(set.experiments.front(), set.device, TableFormat::csv)
                              : results_report(set, TableFormat::csv);
    }
    const bool markdown = format_ == "markdown";
    const TableFormat format = markdown ? TableFormat::markdown : TableFormat::table;
    std::string report = results_report(set, format);
    if (const TextTable findings = findings_table(set); !findings.rows.empty()) {
        report += '\n' + render(findings, format);
    }
    for (const ProbeResult& result : set.results) {
        if (with_points_ && !result.points.empty()) {
            report += "\nSweep of " + (markdown ? markdown_text : printable)(result.probe) + "\n\n";
            report += render(sweep_table(result), format);
        }
    }
    for (const ExperimentResult& experiment : set.experiments) {
        report += '\n' + experiment_report(experiment, set.device, format);
    }
    return report;
}

std::string ResultPrinter::next_text(const ResultSet& set) {
    const std::string whole = text(set);
    const bool continues = format_ == "csv" && !set.results.empty() && std::exchange(has_csv_heading_, true);
    return whole.substr(continues ? whole.find('\n') + 1 : 0);
}

Command show_command() {
    return {.name = "show",
            .operands = "FILE",
            .fewest_operands = 1,
            .most_operands = 1,
            .summary = "Print a result file, or the results in an exported PNG.",
            .options = ResultPrinter::options(),
            .example = "h100.json --format markdown",
            .perform = print_file};
}

}  // namespace warpscope::cli
