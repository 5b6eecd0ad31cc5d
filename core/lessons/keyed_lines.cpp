#include "core/lessons/keyed_lines.hpp"

#include <algorithm>
#include <iterator>
#include <regex>
#include <sstream>

#include <boost/algorithm/string.hpp>

#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"
#include "core/base/text/utf8.hpp"

namespace warpscope {

std::vector<KeyedLine> read_keyed_lines(std::string_view text, Mistakes& mistakes) {
    static const std::regex line_end("\r\n?");
    std::istringstream stream(std::regex_replace(with_plain_spaces(text), line_end, "\n"));
    std::vector<KeyedLine> lines;
    int number = 0;
    for (std::string line; std::getline(stream, line);) {
        ++number;
        boost::trim(line);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos) {
            mistakes.push_back(
                {number,
                 Message::tr(
                     "a line needs a keyword and a colon, as in \"question: …\" or \"value name: …\"")});
            continue;
        }
        const std::string head = normalised(line.substr(0, colon));
        const std::size_t gap = std::min(head.find_first_of(" \t"), head.size());
        lines.push_back({number, head.substr(0, gap), boost::trim_copy(head.substr(gap)),
                         boost::trim_copy(line.substr(colon + 1))});
        if (lines.back().value.empty()) {
            mistakes.push_back({number, Message::tr("nothing follows the colon")});
            lines.pop_back();
        }
    }
    return lines;
}

std::vector<std::string> lower_case_words(const std::string& text) {
    std::istringstream stream(boost::replace_all_copy(normalised(text), ",", " "));
    return {std::istream_iterator<std::string>(stream), {}};
}

int whole_number(const std::string& text, int most) {
    const std::optional<int> number = whole_number_in(text, 1, most);
    if (!number) {
        throw Error(Message::tr("\"%1\" is not a whole number from 1 to %2").with(text, most));
    }
    return *number;
}

std::vector<int> whole_numbers(const std::string& text, int most) {
    static const std::regex dash(" ?(-|–) ?");
    std::vector<int> numbers;
    for (const std::string& word : lower_case_words(std::regex_replace(text, dash, "-"))) {
        const std::size_t gap = word.find('-', 1);
        const int first = whole_number(word.substr(0, gap), most);
        const int last = gap == std::string::npos ? first : whole_number(word.substr(gap + 1), most);
        if (last < first) {
            throw Error(Message::tr("the range \"%1\" runs backwards").with(word));
        }
        for (int number = first; number <= last; ++number) {
            numbers.push_back(number);
        }
        if (std::ssize(numbers) > most) {
            throw Error(Message::tr("the list can have at most %1 numbers").with(most));
        }
    }
    return numbers;
}

}  // namespace warpscope
