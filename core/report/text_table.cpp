#include "core/report/text_table.hpp"

#include <algorithm>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warpscope {
namespace {

using TextGrid = std::vector<std::vector<std::string>>;

std::string csv_text(std::string_view text) {
    std::string field = printable(text);
    const std::size_t first = field.find_first_not_of(' ');
    if (first != std::string::npos && std::string_view("=+-@").find(field[first]) != std::string::npos) {
        field.insert(0, "'");
    }
    // Where the comma is the decimal mark, spreadsheets split at semicolons.
    const bool needs_quotes = field.find_first_of("\",;") != std::string::npos;
    return needs_quotes ? '"' + boost::replace_all_copy(field, "\"", "\"\"") + '"' : field;
}

std::string cell_text(const TableCell& cell, TableFormat format) {
    if (const auto* number = std::get_if<Message::Number>(&cell)) {
        return format == TableFormat::csv ? fmt::format("{:.{}f}", number->value, number->decimals)
                                          : english_number(*number);
    }
    const auto& text = std::get<std::string>(cell);
    if (format == TableFormat::table) {
        return printable(text);
    }
    return format == TableFormat::csv ? csv_text(text) : markdown_text(text);
}

bool holds_numbers(const TextTable& table, std::size_t column) {
    return std::ranges::any_of(table.rows, [&](const std::vector<TableCell>& row) {
        return std::holds_alternative<Message::Number>(row.at(column));
    });
}

void pad_column(TextGrid& grid, std::size_t column, bool to_the_right) {
    // One overlong name from a file must not widen every row.
    constexpr std::size_t widest = 60;
    std::size_t width = 0;
    for (const std::vector<std::string>& line : grid) {
        const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
        width = std::max<std::size_t>(width, std::ranges::count_if(line[column], starts_character));
    }
    width = std::min(width, widest);
    for (std::vector<std::string>& line : grid) {
        line[column] = to_the_right ? fmt::format("{:>{}}", line[column], width)
                                    : fmt::format("{:<{}}", line[column], width);
    }
}

std::string joined_line(const std::vector<std::string>& cells, TableFormat format) {
    if (format == TableFormat::markdown) {
        return fmt::format("| {} |", fmt::join(cells, " | "));
    }
    if (format == TableFormat::csv) {
        return fmt::to_string(fmt::join(cells, ","));
    }
    std::string line = fmt::to_string(fmt::join(cells, "  "));
    return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

TableCell figure_cell(std::optional<double> value, int decimals) {
    return value ? TableCell(Message::Number{*value, decimals}) : TableCell();
}

std::string render(const TextTable& table, TableFormat format) {
    TextGrid grid;
    const auto add_line = [&](const auto& cells) {
        std::ranges::transform(cells, std::back_inserter(grid.emplace_back()),
                               [&](const TableCell& cell) { return cell_text(cell, format); });
    };
    add_line(table.columns);
    if (format == TableFormat::markdown) {
        grid.emplace_back();
    }
    std::ranges::for_each(table.rows, add_line);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (format == TableFormat::markdown) {
            grid[1].emplace_back(holds_numbers(table, column) ? "--:" : "---");
        } else if (format == TableFormat::table) {
            pad_column(grid, column, holds_numbers(table, column));
        }
    }
    std::string text;
    for (const std::vector<std::string>& line : grid) {
        text += joined_line(line, format) + '\n';
    }
    return text;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        // U+0080 to U+009F are control codes too.
        if (shown.ends_with('\xC2') && byte < 0xA0) {
            shown.back() = ' ';
        } else {
            shown += byte < 0x20 || byte == 0x7F ? ' ' : letter;
        }
    }
    return shown;
}

std::string markdown_text(std::string_view text) {
    constexpr std::string_view markup = R"(\`*_[]<>|~&#!$^@:)";
    std::string escaped;
    for (const char letter : printable(text)) {
        // Forums make a link of anything that starts with "www.".
        if (markup.find(letter) != std::string_view::npos ||
            (letter == '.' && boost::iends_with(escaped, "www"))) {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

}  // namespace warpscope
