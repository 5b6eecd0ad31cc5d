// Splits what people type into a search, such as "fp8 4090" or "3060 vs 5070 ti", into GPUs and an
// instruction.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpscope {

struct Query {
    /// Each fits at least one listed product.
    std::vector<std::string> gpus;
    /// The other words, for Catalog::search().
    std::string instruction;
    /// Whether a word such as "vs" stands between a GPU and something else.
    bool has_separator = false;
};

Query read_query(std::string_view text);

}  // namespace warpscope
