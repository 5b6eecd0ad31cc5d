#include "core/studies/code/declarations.hpp"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string.hpp>

#include "core/base/text/user_text.hpp"
#include "core/sass/instruction.hpp"
#include "core/sass/scanning.hpp"

namespace warpscope {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_name_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

std::string_view name_at_end(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return text.substr(std::find_if_not(text.rbegin(), text.rend(), is_name_letter).base() - text.begin());
}

/// The place after the parenthesis that closes the one at `open`.
std::size_t after_parentheses(std::string_view code, std::size_t open) {
    int depth = 0;
    do {
        depth += code[open] == '(' ? 1 : code[open] == ')' ? -1 : 0;
    } while (++open < code.size() && depth > 0);
    return open;
}

DeclaredParameter declared_parameter(std::string text) {
    text = text.substr(0, text.find('='));
    const bool is_array = text.find('[') != nowhere;
    text = boost::trim_copy(text.substr(0, text.find('[')));
    for (const char* word : {"__restrict__", "__restrict", "__grid_constant__"}) {
        boost::erase_all(text, word);
    }
    const std::string name(name_at_end(text));
    const std::string type = boost::trim_copy(text.substr(0, text.rfind(name)));
    return type.empty() || type == "const" ? DeclaredParameter{text}
                                           : DeclaredParameter{type + (is_array ? "*" : ""), name};
}

std::vector<std::string> launches_in(std::string_view text) {
    std::vector<std::string> launches;
    while (!text.empty()) {
        std::string_view line = trimmed_view(take_until(text, '\n'));
        if (take_prefix(line, "//") && normalised(take_until(line, ':')) == "launch" &&
            line.find('=') != nowhere) {
            launches.emplace_back(trimmed_view(line));
        }
    }
    return launches;
}

std::string template_parameters_in(std::string_view head) {
    const std::size_t word = head.rfind("template");
    const std::size_t open = head.find('<', std::min(word, head.size()));
    const std::size_t close = head.rfind('>');
    return open == nowhere || close == nowhere || close < open
               ? ""
               : boost::join(split_at_commas(head.substr(open + 1, close - open - 1)), ", ");
}

}  // namespace

std::string without_comments(std::string_view source) {
    std::string code(source);
    for (std::size_t at = code.find_first_of("/\"'"); at != nowhere;
         at = code.find_first_of("/\"'", at + 1)) {
        const std::string_view rest = source.substr(at);
        std::size_t length = 0;
        if (rest.starts_with("//")) {
            length = rest.find('\n');
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        } else if (rest[0] == '"' || (rest[0] == '\'' && (at == 0 || !is_name_letter(source[at - 1])))) {
            for (length = 1; length < rest.size() && rest[length] != rest[0] && rest[length] != '\n';) {
                length += rest[length] == '\\' ? 2 : 1;
            }
            ++length;
        }
        for (const std::size_t end = at + std::min(length, rest.size()); at < end; ++at) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
        at -= length > 0 ? 1 : 0;
    }
    return code;
}

std::vector<std::string> split_at_commas(std::string_view list) {
    std::vector<std::string> parts(1);
    int depth = 0;
    for (const char letter : list) {
        depth += boost::is_any_of("(<[{")(letter) ? 1 : boost::is_any_of(")>]}")(letter) ? -1 : 0;
        if (letter == ',' && depth == 0) {
            parts.emplace_back();
        } else if (const bool is_space = std::isspace(static_cast<unsigned char>(letter)) != 0;
                   !is_space || !parts.back().ends_with(' ')) {
            parts.back() += is_space ? ' ' : letter;
        }
    }
    std::ranges::for_each(parts, [](std::string& part) { boost::trim(part); });
    std::erase(parts, "");
    return parts;
}

std::vector<Declaration> declarations_in(std::string_view source, std::string_view keyword) {
    const std::string blanked = without_comments(source);
    const std::string_view code = blanked;
    std::vector<Declaration> found;
    std::size_t previous = 0;
    for (std::size_t at = code.find(keyword); at != nowhere; at = code.find(keyword, at + 1)) {
        std::size_t open = code.find_first_of("(;{=", at);
        const auto name_before = [&] { return name_at_end(code.substr(at, open - at)); };
        while (open != nowhere && code[open] == '(' &&
               is_one_of(name_before(),
                         "__launch_bounds__ __cluster_dims__ __maxnreg__ __attribute__ __block_size__")) {
            open = code.find_first_of("(;{=", after_parentheses(code, open));
        }
        if (open == nowhere) {
            break;
        }
        const std::size_t close = code[open] == '(' ? after_parentheses(code, open) : open;
        const std::size_t body = code.find_first_of(";{", close);
        if (close > open && body != nowhere && code[body] == '{' && !name_before().empty()) {
            const std::size_t start = std::max(previous, code.find_last_of(";}", at) + 1);
            const std::string_view head = code.substr(start, at - start);
            Declaration& one =
                found.emplace_back(Declaration{std::string(name_before()), template_parameters_in(head)});
            for (const std::string& text : split_at_commas(code.substr(open + 1, close - open - 2))) {
                one.parameters.insert(one.parameters.end(), text == "void" ? 0 : 1, declared_parameter(text));
            }
            one.returns_nothing =
                name_at_end(code.substr(start, name_before().data() - code.data() - start)) == "void";
            one.launches = launches_in(source.substr(previous, at - previous));
            previous = body;
        }
        at = std::min(std::max(at, close), code.size() - 1);
    }
    return found;
}

}  // namespace warpscope
