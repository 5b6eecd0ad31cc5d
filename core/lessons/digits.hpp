// How many digits a lesson gives a number.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/text/number_list.hpp"

namespace warpscope {

/// With that many significant digits, less any zeros at the end of the fraction. A whole part is never cut.
inline Number to_digits(double value, int digits) {
    constexpr int most_decimals = 12;
    const double size = std::abs(value);
    int decimals =
        size == 0 ? 0
                  : std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0, most_decimals);
    for (double kept = std::round(size * std::pow(10, decimals)); decimals > 0 && std::fmod(kept, 10) == 0;
         kept /= 10) {
        --decimals;
    }
    return {value, decimals};
}

/// `text` is a number written out, such as "≈ 3.403e+38". This has the same digits in the reader's language.
inline Message localised_digits(
    const std::string& text,
    const std::function<Message(Number)>& write = [](Number number) { return number; }) {
    const std::size_t start = text.find_first_of("-0123456789");
    const std::size_t end = std::min(text.find_first_not_of("-.0123456789", start), text.size());
    // A hex float is code, and "-inf" has no digits.
    if (text.find_first_of("0123456789") == std::string::npos || text.find('x') != std::string::npos) {
        return text;
    }
    const std::size_t point = std::min(text.find('.', start), end - 1);
    return Message::joined(
        {text.substr(0, start),
         write({parse_number(text.substr(start, end - start)), static_cast<int>(end - point - 1)}),
         text.substr(end)},
        "");
}

}  // namespace warpscope
