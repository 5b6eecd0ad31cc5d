// The sentence that says which GPU is faster, and by how much.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "core/studies/compare/summary.hpp"

namespace warpscope {

/// The sentence, and the factors of its ratios.
using Headline = std::pair<Message, Message>;

/// Sets the fastest GPU against the slowest. `work` is how the sentence names the row.
Headline headline_of_row(const Summary& summary, const SummaryRow& row, const Message& work);
/// Sets the fastest GPU at arithmetic against the fastest at reading memory or, if that is the same one,
/// against the baseline or the slowest. It gives both ratios.
Headline headline_of_cards(const Summary& summary, std::optional<std::size_t> baseline);

}  // namespace warpscope
