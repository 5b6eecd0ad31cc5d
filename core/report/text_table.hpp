// A table of text and numbers, written for a terminal, a spreadsheet or a forum.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/quantity.hpp"
#include "core/text/message.hpp"

namespace warpscope {

enum class TableFormat { table, csv, markdown };

/// Empty text is a blank cell.
using TableCell = std::variant<std::string, Message::Number>;

/// Blank where there is no figure.
TableCell figure_cell(std::optional<double> value, int decimals = 0);

template <typename Unit>
TableCell figure_cell(const std::optional<Quantity<Unit>>& quantity, int decimals) {
    return figure_cell(quantity ? std::optional(quantity->value) : std::nullopt, decimals);
}

struct TextTable {
    std::vector<std::string> columns;
    /// Each has a cell for every column.
    std::vector<std::vector<TableCell>> rows;
};

/// Text stays text: it cannot become a terminal's control code, a spreadsheet's formula or Markdown's markup.
std::string render(const TextTable& table, TableFormat format);

/// With a space in place of each control character, line breaks included.
std::string printable(std::string_view text);
/// printable(), with all that Markdown would act on escaped.
std::string markdown_text(std::string_view text);

}  // namespace warpscope
