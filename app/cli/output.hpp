// Prints result sets as --format and --points ask.
#pragma once

#include "app/cli/command.hpp"
#include "core/assessment/result_tables.hpp"

namespace warpscope::cli {

class ResultPrinter {
public:
    static std::vector<Option> options();

    /// Checks the options, so that a mistake shows before anything is measured.
    explicit ResultPrinter(const Arguments& arguments);

    /// For one of several sets: in CSV, those with the same columns make one table. What is left out is told
    /// on `notes`.
    [[nodiscard]] std::string next_text(const ResultSet& set, std::ostream& notes);

private:
    TableFormat format_;
    bool as_json_;
    RowPer rows_;
    std::string csv_header_;
};

}  // namespace warpscope::cli
