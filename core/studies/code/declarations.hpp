// Finds the kernels and device functions in CUDA C++ or PTX, without compiling it.
#pragma once

#include <string>
#include <vector>

namespace warpscope {

struct DeclaredParameter {
    std::string type;
    std::string name;
};

struct Declaration {
    std::string name;
    /// "int BM, int BN". It is empty unless the function is a template.
    std::string template_parameters;
    std::vector<DeclaredParameter> parameters;
    bool returns_nothing = false;
    /// What follows "// launch:" in each such comment since the declaration before.
    std::vector<std::string> launches;
};

/// The same text with spaces in place of its comments and strings.
std::string without_comments(std::string_view source);

/// The functions that are defined with this word before them: "__global__", "__device__" or ".entry".
std::vector<Declaration> declarations_in(std::string_view source, std::string_view keyword);

/// Splits at the commas that stand outside all brackets, and trims the parts.
std::vector<std::string> split_at_commas(std::string_view list);

}  // namespace warpscope
