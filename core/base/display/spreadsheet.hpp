// Keeps a spreadsheet from taking text for a formula.
#pragma once

#include <string>

namespace warpscope {

/// On one line, with an apostrophe before each part that would start a formula.
std::string spreadsheet_text(const std::string& text);

}  // namespace warpscope
