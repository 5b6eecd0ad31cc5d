// warpscope-cli compare: result files side by side.
#include <deque>
#include <ostream>

#include "app/cli/command.hpp"
#include "core/compare/comparison_report.hpp"
#include "core/results/result_image.hpp"

namespace warpscope::cli {
namespace {

ExitStatus print_comparison(const Arguments& arguments, const Environment& environment) {
    const std::string format = arguments.choice("format", {"table", "csv", "markdown", "json"});
    const RateUnit unit = arguments.choice("per", {"clock", "second"}) == "second" ? tera_ops : RateUnit{};
    // The contenders point into it.
    std::deque<ResultSet> sets;
    std::vector<Contender> contenders;
    for (const std::filesystem::path file : arguments.operands) {
        for (ResultSet& set : read_result_sets(file)) {
            if (set.results.empty()) {
                environment.err << printable(file.string())
                                << " holds no results of probes; experiments are not compared.\n";
            }
            contenders.push_back({Provenance::file, &sets.emplace_back(std::move(set)), file.filename()});
        }
    }
    const int baseline = arguments.number("baseline", 1, static_cast<int>(sets.size())).value_or(1);
    Comparison comparison = compare(contenders, unit, baseline - 1);
    if (arguments.has("best")) {
        std::erase_if(comparison.rows, [](const ComparedRow& row) { return row.type == nullptr; });
    }
    if (format == "json") {
        environment.out << comparison_json(comparison);
    } else {
        const TableFormat for_people = format == "markdown" ? TableFormat::markdown : TableFormat::table;
        environment.out << comparison_report(comparison, format == "csv" ? TableFormat::csv : for_people);
    }
    return ExitStatus::done;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .operands = "FILE FILE...",
            .fewest_operands = 2,
            .most_operands = Command::any_number,
            .summary = "Print result files side by side.",
            .options = {{"format", "F", "table (default), csv, markdown or json."},
                        {"per", "WHAT", "clock (default): per clock per SM; second: TFLOPS and TOPS."},
                        {"baseline", "N", "The file that ratios are taken to, counted from 1 (the default)."},
                        {"best", "", "Print only the best way to do each type."}},
            .example = "h100.json mine.json --per second --best",
            .perform = print_comparison};
}

}  // namespace warpscope::cli
