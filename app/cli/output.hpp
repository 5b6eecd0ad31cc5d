// Prints result sets as --format and --points ask.
#pragma once

#include <boost/json.hpp>

#include "app/cli/command.hpp"
#include "core/results/records/json_text.hpp"
#include "core/studies/report/report.hpp"

namespace warpscope::cli {

class ResultPrinter {
public:
    static std::vector<Option> options();

    /// Checks the options, so that a mistake shows before anything is measured.
    explicit ResultPrinter(const Arguments& arguments);

    /// For one of several sets. Those of a CSV make one table, so their text comes from last_text(). What is
    /// left out is told on `notes`. `settings` are those of a set's one experiment.
    [[nodiscard]] std::string next_text(const ResultSet& set, std::ostream& notes,
                                        const Settings& settings = {});
    [[nodiscard]] std::string last_text() const;

private:
    TableFormat format_;
    bool as_json_;
    RowPer rows_;
    Table csv_;
};

template <typename Value>
boost::json::value value_or_null(const std::optional<Value>& value) {
    return value ? boost::json::value(*value) : boost::json::value();
}

/// The JSON of several GPUs as one document. An empty text becomes null, so that each GPU keeps its place.
std::string json_list(std::vector<std::string> documents);

}  // namespace warpscope::cli
