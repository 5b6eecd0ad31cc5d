#include "core/probes/snippets/asm_statement.hpp"

#include <algorithm>
#include <vector>

#include <boost/algorithm/string/replace.hpp>

#include "core/probes/snippets/tokens.hpp"

namespace warpscope {

std::string without_asm_statement(const std::string& clean_text) {
    const TokenisedText split = tokenise(clean_text);
    TokenCursor tokens(split.tokens);
    if (!tokens.accept("asm") && !tokens.accept("__asm__")) {
        return clean_text;
    }
    while (tokens.accept("volatile") || tokens.accept("__volatile__")) {
    }
    if (!tokens.accept("(") || !tokens.peek().text.starts_with('"')) {
        return clean_text;
    }
    std::vector<std::string> lines(std::ranges::count(clean_text, '\n') + 1);
    while (tokens.peek().text.starts_with('"')) {
        const Token& string = tokens.take();
        std::string ptx = string.text.substr(1, string.text.size() - 2);
        ptx.erase(std::min(ptx.find("//"), ptx.size()));
        boost::replace_all(ptx, "\\n", " ");
        boost::replace_all(ptx, "\\t", " ");
        lines.at(string.line - 1) += boost::replace_all_copy(ptx, "%%", "%");
    }
    // The operands' constraints are left out, since the opcodes imply their widths.
    for (int depth = 1; depth > 0 && !tokens.peek().text.empty();) {
        const std::string& text = tokens.take().text;
        depth += text == "(" ? 1 : text == ")" ? -1 : 0;
    }
    tokens.accept(";");
    if (!tokens.peek().text.empty()) {
        // Each statement numbers its operands anew.
        throw SnippetError(tokens.peek().line,
                           Message::tr("paste only one asm statement, with nothing after it"));
    }
    for (const Comment& comment : split.comments) {
        lines.at(comment.line - 1) += " // " + comment.text;
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

}  // namespace warpscope
