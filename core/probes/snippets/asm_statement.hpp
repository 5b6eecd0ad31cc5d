// Takes the PTX out of an asm statement that was pasted whole.
#pragma once

#include <string>

namespace warpscope {

/// Text that is one asm statement gives the PTX in its strings and its comments, each on the line where it
/// was. Any other text comes back as it is.
std::string without_asm_statement(const std::string& clean_text);

}  // namespace warpscope
