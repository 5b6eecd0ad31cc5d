#include "core/probes/snippets/statements.hpp"

#include <algorithm>
#include <regex>

#include <boost/algorithm/string.hpp>

#include "core/base/text/user_text.hpp"
#include "core/probes/snippets/constants.hpp"

namespace warpscope {

namespace {

/// The bytes or halves that a video instruction takes from a register, such as ".b0" or ".h10".
bool is_video_selector(const std::string& text) {
    static const std::regex selector(R"(\.[bh][0-7]{1,4})");
    return std::regex_match(text, selector);
}

/// The width of an asm statement's operand, as the opcode implies it. Such an operand is never a predicate.
int implied_bits(const std::vector<std::string>& words, std::size_t operand, bool is_in_vector) {
    const std::vector<std::string> types = type_words(words);
    const std::string& name = words.front();
    const std::string type = types.empty()   ? "b32"
                             : name == "cvt" ? types[std::min(operand, types.size() - 1)]
                                             : types.back();
    const int bits =
        type.ends_with("64") ? 64
        : type.ends_with("16") || type.ends_with('8') || type.ends_with("m3x2") || type.ends_with("m2x2")
            ? 16
            : 32;
    if (name == "mma" || name == "wmma" || name.starts_with("dp")) {
        return std::max(32, bits);
    }
    const bool is_count = operand == 0 ? name == "popc" || name == "clz" || name == "bfind"
                                       : operand >= 2 && (name == "shl" || name == "shr" || name == "bfe");
    const bool is_wide = std::ranges::count(words, "wide") > 0 && (operand == 0 || operand == 3);
    return is_count ? 32 : is_wide ? 2 * bits : is_in_vector ? bits / 2 : bits;
}

class StatementReader {
public:
    explicit StatementReader(const std::vector<Token>& tokens) : tokens_(tokens) {}

    Statements read() {
        std::vector<int> open_braces;
        while (!tokens_.peek().text.empty()) {
            const Token& first = tokens_.peek();
            if (tokens_.accept("{")) {
                open_braces.push_back(first.line);
                scopes_.enter();
            } else if (!open_braces.empty() && tokens_.accept("}")) {
                open_braces.pop_back();
                scopes_.leave();
            } else if (first.text.starts_with('.')) {
                read_directive();
            } else if (!tokens_.accept(";")) {
                read_instruction();
            }
        }
        if (!open_braces.empty()) {
            throw SnippetError(open_braces.back(), Message::tr("this brace is never closed"));
        }
        return std::move(made_);
    }

private:
    void read_directive() {
        const Token& first = tokens_.peek();
        const std::string name = normalised(first.text);
        if (name == ".reg" || name.starts_with(".reg.")) {
            return scopes_.read_declaration(tokens_);
        }
        if (name != ".loc" && name != ".file" && name != ".pragma") {
            throw SnippetError(first.line,
                               Message::tr("the directive %1 is not allowed: only .reg is").with(first.text));
        }
        // nvcc writes these between the instructions, and they do not change what a pass does.
        tokens_.take();
        while (skip_directive_argument()) {
        }
    }

    bool skip_directive_argument() {
        const std::string& text = tokens_.peek().text;
        if (!tokens_.accept("function_name") && !is_literal(text) && !text.starts_with('"') && text != "," &&
            text != "+" && text != "inlined_at") {
            return false;
        }
        tokens_.take();
        return true;
    }

    void add_register(const Token& name, std::size_t operand) {
        const bool is_written = operand == 0;
        scopes_.declare_operand(name, implied_bits(instruction_.words, operand, is_in_vector_));
        const int place = scopes_.place_of(name);
        instruction_.parts.emplace_back(place);
        (is_written ? instruction_.writes : instruction_.reads).push_back(place);
        SnippetRegister& one = made_.registers[place];
        const ElementType* type = one.bits > 1 ? types_[std::min(operand, types_.size() - 1)] : nullptr;
        type = type != nullptr && type->bits <= one.bits ? type : nullptr;
        one.end_type = is_written ? type : one.end_type;
        one.start_type = is_written || one.start_type != nullptr ? one.start_type : type;
        const std::vector<std::string>& words = instruction_.words;
        if (words.front() == "mma" && operand >= 4) {
            // Random bits would not be a valid pattern of sparsity, nor a sensible scale factor.
            one.start = operand == 4 && words.size() > 1 && words[1].starts_with("sp") ? 0x44444444
                        : std::ranges::count(words, "ue4m3") > 0                       ? 0x38383838
                                                                                       : 0x7f7f7f7f;
        }
    }

    void read_register(std::size_t operand) {
        const Token& token = tokens_.take();
        const std::size_t dot = std::min(token.text.find('.'), token.text.size());
        const bool selects = is_video_selector(token.text.substr(dot));
        add_register({token.text.substr(0, selects ? dot : token.text.size()), token.line}, operand);
        if (selects || is_video_selector(tokens_.peek().text)) {
            instruction_.parts.emplace_back(selects ? token.text.substr(dot) : tokens_.take().text);
        }
    }

    [[nodiscard]] bool starts_constant(const std::string& text) const {
        return text.find_first_of("0123456789.+-~!(") == 0 ||
               (text == "WARP_SZ" && !scopes_.is_declared(text));
    }

    void read_value(std::size_t operand) {
        const std::string& first = tokens_.peek().text;
        if (operand == 0) {
            if (tokens_.accept("_")) {
                instruction_.parts.emplace_back("_");
                return;
            }
        } else if ((first == "!" || (first == "-" && instruction_.words.front() == "vmad")) &&
                   !starts_constant(tokens_.peek(1).text)) {
            instruction_.parts.emplace_back(tokens_.take().text);
        } else if (starts_constant(first)) {
            instruction_.parts.emplace_back(read_constant(tokens_));
            return;
        }
        read_register(operand);
    }

    void read_operand(std::size_t operand) {
        std::vector<std::variant<std::string, int>>& parts = instruction_.parts;
        is_in_vector_ = tokens_.peek().text == "{";
        if (const std::vector<std::string> elements = scopes_.elements_of(tokens_.peek().text);
            !elements.empty()) {
            const int line = tokens_.take().line;
            for (const std::string& element : elements) {
                parts.emplace_back(element == elements.front() ? "{" : ", ");
                add_register({element, line}, operand);
            }
            parts.emplace_back("}");
        } else if (tokens_.accept("{")) {
            for (const char* before = "{"; before != nullptr; before = tokens_.accept(",") ? ", " : nullptr) {
                parts.emplace_back(before);
                read_value(operand);
            }
            tokens_.expect("}");
            parts.emplace_back("}");
        } else {
            read_value(operand);
            while (operand == 0 && tokens_.accept("|")) {
                parts.emplace_back("|");
                read_value(operand);
            }
        }
    }

    void read_opcode() {
        static const std::regex spelling(R"([a-z]\w*(\.\w+(::\w+)?)*)", std::regex::icase);
        constexpr std::size_t longest = 160;
        Token opcode = tokens_.take();
        if (tokens_.peek().text == ":") {
            throw SnippetError(
                opcode.line, Message::tr("labels are not allowed, because a snippet is straight-line code"));
        }
        // A long opcode is often broken over lines.
        while (tokens_.peek().text.starts_with('.') &&
               opcode.text.size() + tokens_.peek().text.size() <= longest) {
            opcode.text += tokens_.take().text;
        }
        if (!std::regex_match(opcode.text, spelling) || opcode.text == "asm") {
            throw unexpected_token(opcode);
        }
        instruction_.line = opcode.line;
        instruction_.words = opcode_words(opcode.text);
        if (opcode_kind(instruction_.words) == OpcodeKind::forbidden) {
            throw SnippetError(
                opcode.line,
                Message::tr("%1 is not allowed: a snippet takes only PTX instructions that work on "
                            "registers, with no memory access, branches, calls, barriers or traps")
                    .with(instruction_.words.front() == "wmma" ? opcode.text : instruction_.words.front()));
        }
        instruction_.parts.emplace_back(boost::join(instruction_.words, ".") + ' ');
        types_ = operand_types(instruction_.words);
    }

    void read_instruction() {
        instruction_ = {};
        std::optional<int> guard;
        if (tokens_.accept("@")) {
            instruction_.parts.emplace_back(tokens_.accept("!") ? "@!" : "@");
            guard = scopes_.place_of(tokens_.take());
            instruction_.parts.insert(instruction_.parts.end(), {*guard, " "});
        }
        read_opcode();
        std::size_t operands = 0;
        do {
            instruction_.parts.emplace_back(operands > 0 ? ", " : "");
            read_operand(operands++);
        } while (tokens_.accept(","));
        tokens_.expect(";");
        std::vector<int>& reads = instruction_.reads;
        std::vector<int>& writes = instruction_.writes;
        if (guard) {
            // Where the guard is false, the old value stays.
            reads.insert(reads.end(), writes.begin(), writes.end());
            reads.push_back(*guard);
        }
        const std::string& name = instruction_.words.front();
        if (name == "addc" || name == "subc" || name == "madc") {
            reads.push_back(scopes_.place_of_carry_flag(instruction_.line));
        }
        if (std::ranges::count(instruction_.words, "cc") > 0) {
            writes.push_back(scopes_.place_of_carry_flag(instruction_.line));
        }
        made_.needs.add(instruction_, operands);
        if (made_.needs.cost > most_snippet_cost) {
            throw SnippetError(instruction_.line,
                               Message::tr("a snippet may have up to %1 instructions, and a slow "
                                           "one such as div or mma counts as several")
                                   .with(most_snippet_cost));
        }
        made_.instructions.push_back(std::move(instruction_));
    }

    TokenCursor tokens_;
    Statements made_;
    RegisterScopes scopes_{made_.registers};
    /// The one that is being read, and its operands' formats.
    SnippetInstruction instruction_;
    std::vector<const ElementType*> types_;
    bool is_in_vector_ = false;
};

}  // namespace

Statements read_statements(const std::vector<Token>& tokens) {
    return StatementReader(tokens).read();
}

}  // namespace warpscope
