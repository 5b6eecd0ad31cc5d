// Reads text made of "key: value" lines, the form of lessons and of the glossary.
#pragma once

#include "core/text/reason.hpp"

namespace warpscope {

struct KeyedLine {
    int number = 0;
    /// The first word, in lower case.
    std::string key;
    /// What else stands before the colon, in lower case.
    std::string qualifier;
    std::string value;
};

/// A mistake at a place in a file.
class LineError : public Error {
public:
    LineError(int line, Message cause) : Error(std::move(cause)), line_(line) {}
    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

/// Passes over blank lines and those that start with '#'. Throws LineError.
std::vector<KeyedLine> read_keyed_lines(std::string_view text);

}  // namespace warpscope
