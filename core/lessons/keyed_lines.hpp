// Reads text made of "key: value" lines, the form of lessons, of courses and of the glossary.
#pragma once

#include "core/base/text/reason.hpp"

namespace warpscope {

struct KeyedLine {
    int number = 0;
    /// The first word, in lower case.
    std::string key;
    /// What else stands before the colon, in lower case.
    std::string qualifier;
    std::string value;
};

struct Mistake {
    int line = 0;
    Message cause;
};

using Mistakes = std::vector<Mistake>;

/// Passes over blank lines and those that start with '#'. A line of another form adds to `mistakes`.
std::vector<KeyedLine> read_keyed_lines(std::string_view text, Mistakes& mistakes);

std::vector<std::string> lower_case_words(const std::string& text);
/// From 1 to `most`. Throws Error.
int whole_number(const std::string& text, int most);
/// The same for a list such as "1-3, 6".
std::vector<int> whole_numbers(const std::string& text, int most);

}  // namespace warpscope
