#include "core/lessons/keyed_lines.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include <boost/algorithm/string.hpp>

#include "core/text/user_text.hpp"

namespace warpscope {

std::vector<KeyedLine> read_keyed_lines(std::string_view text) {
    static const std::regex line_end("\r\n?");
    std::istringstream stream(std::regex_replace(std::string(text), line_end, "\n"));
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
        const std::string head = normalised(line.substr(0, colon));
        const std::size_t gap = std::min(head.find_first_of(" \t"), head.size());
        lines.push_back({number, head.substr(0, gap), boost::trim_copy(head.substr(gap)),
                         boost::trim_copy(line.substr(colon + 1))});
        if (lines.back().value.empty()) {
            throw LineError(number, Message::tr("nothing follows the colon"));
        }
    }
    return lines;
}

}  // namespace warpscope
