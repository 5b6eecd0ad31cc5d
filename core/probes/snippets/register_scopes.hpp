// The registers that a snippet declares, each within its pair of braces.
#pragma once

#include <map>

#include "core/probes/catalog/snippet_details.hpp"
#include "core/probes/snippets/tokens.hpp"

namespace warpscope {

inline constexpr std::size_t most_snippet_registers = 96;

/// Its functions throw SnippetError.
class RegisterScopes {
public:
    /// A register joins `in_use` when an instruction first names it. Its place is its index there.
    explicit RegisterScopes(std::vector<SnippetRegister>& in_use) : in_use_(&in_use) {}

    void enter() { scopes_.emplace_back(); }
    void leave() { scopes_.pop_back(); }
    /// Reads a statement that starts with .reg.
    void read_declaration(TokenCursor& tokens);

    [[nodiscard]] bool is_declared(const std::string& name) const;
    /// The names of a vector register's elements, such as "v.x". Empty for any other name.
    [[nodiscard]] std::vector<std::string> elements_of(const std::string& name) const;
    /// Declares an operand of an asm statement, such as %0, at its first use. Any other name is left alone.
    void declare_operand(const Token& name, int bits);
    int place_of(const Token& name);
    int place_of_carry_flag(int line) { return use(carry_, line); }

private:
    struct Declared {
        SnippetRegister as;
        int elements = 1;
        std::optional<int> place;
    };
    using Scope = std::map<std::string, Declared>;

    void declare(const Declared& one, int line);
    int use(Declared& one, int line);
    /// The index of the innermost scope that has the name.
    [[nodiscard]] std::optional<std::size_t> scope_of(const std::string& name) const;

    std::vector<SnippetRegister>* in_use_;
    /// The innermost last.
    std::vector<Scope> scopes_{1};
    int declarations_ = 0;
    Declared carry_{{.name = "carry flag", .bits = 0}};
};

}  // namespace warpscope
