#include "core/base/display/spreadsheet.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include <boost/algorithm/string.hpp>

#include "core/base/text/user_text.hpp"

namespace warpscope {
namespace {

bool starts_a_formula(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
    return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                               [&](const char* sign) { return text.starts_with(sign); });
}

}  // namespace

std::string spreadsheet_text(const std::string& text) {
    // Tabs and line breaks become spaces. Where the comma is the decimal mark, spreadsheets split at
    // semicolons, and quotes in the middle of a line do not stop that, so each piece may become a cell.
    std::vector<std::string> pieces;
    boost::split(pieces, printable(text), boost::is_any_of(";"));
    for (std::string& piece : pieces) {
        piece.insert(0, starts_a_formula(piece) ? "'" : "");
    }
    return boost::join(pieces, ";");
}

}  // namespace warpscope
