// Prints a result set as --format and --points ask.
#pragma once

#include "app/cli/command.hpp"

namespace warpscope::cli {

class ResultPrinter {
public:
    static std::vector<Option> options();

    /// Checks the options, so that a mistake shows before anything is measured.
    explicit ResultPrinter(const Arguments& arguments);
    [[nodiscard]] std::string text(const ResultSet& set) const;
    /// As text(), for one of several sets: in CSV, their probes make one table.
    [[nodiscard]] std::string next_text(const ResultSet& set);

private:
    std::string format_;
    bool with_points_;
    bool has_csv_heading_ = false;
};

}  // namespace warpscope::cli
