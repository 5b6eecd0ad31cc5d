// A comparison, cut down to what can be read on a phone.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/studies/compare/summary.hpp"

namespace warpscope {

inline constexpr std::size_t most_poster_gpus = 8;

enum class PosterShape { wide, square, tall };

/// It holds only what its picture shows, so that the alt text and the table say the same.
struct Poster : Summary {
    /// Of the one row that `comparison` holds or, if it is `of_cards`, of as many rows of their summary as
    /// suit the shape. Throws Error where it has no GPU, too many, or no value.
    explicit Poster(const Comparison& comparison, bool of_cards = false,
                    PosterShape shape = PosterShape::square);

    bool is_of_cards;

    /// The places of the GPUs, with the fastest in the first row first.
    [[nodiscard]] std::vector<std::size_t> ranking() const;
    /// All that the image says, for someone who cannot see it.
    [[nodiscard]] Message alt_text() const;
    [[nodiscard]] std::string markdown(const Language& language) const;
};

}  // namespace warpscope
