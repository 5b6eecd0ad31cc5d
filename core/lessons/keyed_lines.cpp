#include "core/lessons/keyed_lines.hpp"

#include <sstream>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace warpscope {

std::vector<KeyedLine> read_keyed_lines(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    std::istringstream stream{std::string(text)};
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
            throw LineError(number, Message::tr("a line needs a keyword and a colon, as in \"question: …\""));
        }
        const std::string head = lower_case(line.substr(0, colon));
        const std::size_t gap = std::min(head.find_first_of(" \t"), head.size());
        lines.push_back({number, head.substr(0, gap), boost::trim_copy(head.substr(gap)),
                         boost::trim_copy(line.substr(colon + 1))});
        if (lines.back().value.empty()) {
            throw LineError(number, Message::tr("nothing follows the colon"));
        }
    }
    return lines;
}

std::string lower_case(std::string text) {
    boost::to_lower(text, std::locale::classic());
    return text;
}

}  // namespace warpscope
