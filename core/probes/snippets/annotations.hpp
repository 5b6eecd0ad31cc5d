// The comments that give a snippet its name, its starting values and its count of operations.
#pragma once

#include "core/probes/catalog/snippet_details.hpp"
#include "core/probes/snippets/tokens.hpp"

namespace warpscope {

struct Annotations {
    std::string name;
    /// What one thread's pass counts for.
    std::optional<double> operations;
    bool are_multiply_adds = false;
    std::optional<int> most_chains;
    std::optional<int> unroll;
    /// Whether any is written in another way than "// key: value".
    bool has_free_form = false;
};

enum class AnnotationForms { any, plain };

/// Also sets the registers' starting values. Throws SnippetError.
Annotations read_annotations(const std::vector<Comment>& comments, std::vector<SnippetRegister>& registers,
                             AnnotationForms forms);

}  // namespace warpscope
