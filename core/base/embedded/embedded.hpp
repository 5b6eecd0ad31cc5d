// The CSV tables, recordings and snippets of resources/, which are compiled into the program.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpscope {

class TableRow {
public:
    using Cells = std::map<std::string, std::string, std::less<>>;
    explicit TableRow(Cells cells) : cells_(std::move(cells)) {}

    [[nodiscard]] const std::string& text(std::string_view column) const;
    /// Empty for a blank cell.
    [[nodiscard]] std::optional<double> number(std::string_view column) const;
    [[nodiscard]] int integer(std::string_view column, int if_blank = 0) const;
    /// The meaning of the cell's word, which must be among `meanings`.
    template <typename Meaning>
    [[nodiscard]] Meaning choice(std::string_view column,
                                 const std::map<std::string, Meaning>& meanings) const {
        return meanings.at(text(column));
    }

    /// A cell that lists several values, separated by spaces.
    [[nodiscard]] std::vector<std::string> words(std::string_view column) const;

private:
    Cells cells_;
};

/// The first line names the columns. Blank lines and lines that start with '#' are passed over.
std::vector<TableRow> parse_table(std::string_view csv);
/// `name` is the file's name without ".csv".
std::vector<TableRow> embedded_table(std::string_view name);

/// The JSON of each bundled recording, by its file's name without ".json".
const std::map<std::string_view, std::string_view>& embedded_recordings();
/// The text of each example of resources/snippets, likewise.
const std::map<std::string_view, std::string_view>& embedded_snippets();

/// The CUDA C++ of resources/examples, and in resources/listings its SASS, by names such as
/// "1-coalescing@sm_80".
const std::map<std::string_view, std::string_view>& embedded_examples();
const std::map<std::string_view, std::string_view>& embedded_listings();

}  // namespace warpscope
