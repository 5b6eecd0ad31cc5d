#include "core/base/display/table_text.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/display/spreadsheet.hpp"
#include "core/base/text/user_text.hpp"

namespace warpscope {
namespace {

using TextLine = std::vector<std::string>;

std::string csv_field(const TableCell& cell) {
    if (cell.number) {
        return fmt::to_string(*cell.number);
    }
    const std::string field = spreadsheet_text(cell.key.value_or(cell.text.text(english_data)));
    const bool needs_quotes = field.find_first_of("\",;") != std::string::npos;
    return needs_quotes ? '"' + boost::replace_all_copy(field, "\"", "\"\"") + '"' : field;
}

std::vector<TextLine> csv_lines(const Table& table) {
    std::vector<TextLine> grid(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string& header = table.columns[column].header;
        for (std::size_t line = 0; line < grid.size() && !header.empty(); ++line) {
            grid[line].push_back(csv_field(line == 0 ? TableCell{header} : table.rows[line - 1].at(column)));
        }
    }
    return grid;
}

void pad_last_column(std::vector<TextLine>& grid, bool to_the_right) {
    // One overlong name from a file must not widen every row.
    constexpr std::size_t widest = 60;
    std::size_t width = 0;
    for (const TextLine& line : grid) {
        width = std::max<std::size_t>(
            width, std::ranges::count_if(line.back(), [](char byte) { return (byte & 0xC0) != 0x80; }));
    }
    for (TextLine& line : grid) {
        line.back() = fmt::format(fmt::runtime(to_the_right ? "{:>{}}" : "{:<{}}"), line.back(),
                                  std::min(width, widest));
    }
}

std::vector<TextLine> prose_lines(const Table& table, TableFormat format, const Language& language) {
    const bool markdown = format == TableFormat::markdown;
    std::vector<TextLine> grid(table.rows.size() + (markdown ? 2 : 1));
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& column = table.columns[index];
        if (column.title.empty()) {
            continue;
        }
        auto line = grid.begin();
        const auto add = [&](const Message& text) {
            (line++)->push_back(markdown ? markdown_text(text.text(language)) : text.text(language));
        };
        const bool to_the_right = std::ranges::any_of(
            table.rows, [&](const auto& row) { return row.at(index).number.has_value(); });
        add(column.title);
        if (markdown) {
            (line++)->emplace_back(to_the_right ? "--:" : "---");
        }
        for (const std::vector<TableCell>& row : table.rows) {
            add(row.at(index).text);
        }
        if (!markdown) {
            pad_last_column(grid, to_the_right);
        }
    }
    return grid;
}

}  // namespace

std::string render(const Table& table, TableFormat format, const Language& language) {
    std::string text;
    for (const TextLine& line :
         format == TableFormat::csv ? csv_lines(table) : prose_lines(table, format, language)) {
        if (format == TableFormat::table) {
            text += boost::trim_right_copy(boost::join(line, "  ")) + '\n';
        } else {
            text += format == TableFormat::csv ? boost::join(line, ",") + '\n'
                                               : "| " + boost::join(line, " | ") + " |\n";
        }
    }
    if (format != TableFormat::csv && !table.notes.empty()) {
        text += '\n';
        for (const Message& note : table.notes) {
            text += render(note, format, language);
        }
    }
    return text;
}

void append_by_key(Table& all, const Table& more) {
    const std::size_t first_row = all.rows.size();
    all.rows.resize(first_row + more.rows.size(), std::vector<TableCell>(all.columns.size()));
    for (std::size_t from = 0; from < more.columns.size(); ++from) {
        const std::string& header = more.columns[from].header;
        if (header.empty()) {
            continue;
        }
        const auto to = std::ranges::find(all.columns, header, &TableColumn::header) - all.columns.begin();
        if (to == std::ssize(all.columns)) {
            all.add_column({.header = header}, {});
        }
        for (std::size_t row = 0; row < more.rows.size(); ++row) {
            all.rows[first_row + row][to] = more.rows[row].at(from);
        }
    }
}

std::string render(const Message& text, TableFormat format, const Language& language) {
    const std::string line = text.text(language);
    return line.empty() ? line : (format == TableFormat::markdown ? markdown_text(line) : line) + '\n';
}

}  // namespace warpscope
