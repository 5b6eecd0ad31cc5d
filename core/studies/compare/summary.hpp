// Card against card: how much faster one GPU is than another, and why. Compare and the poster both show it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/studies/compare/comparison.hpp"

namespace warpscope {

/// What the id of a matrix product's row starts with.
inline constexpr std::string_view product_rows = "product.";

/// One GPU's value in one row.
struct SummaryBar {
    Origin origin = Origin::theory;
    /// Empty where the GPU has none, or an invalid one.
    std::optional<double> value;
    /// "block-scaled", where the instruction is not the plain one that the row's title suggests.
    Message variant;
    /// The variant, and every warning that Compare gives the value.
    std::vector<Message> remarks;
    Message why_blank;
    Message instruction;
    /// For a matrix product, what limits it, or why it has no estimate.
    Message limit;
    /// Whether a ratio may rest on it.
    bool is_trusted = false;
    /// The SMs and the clock or, where memory is the limit, the bandwidth. The value is their product, times
    /// what the GPU makes of them.
    std::vector<double> factors;

    /// "measured", "published" or "estimated".
    [[nodiscard]] Message origin_word() const;
    /// The origin and the remarks, or why there is no value.
    [[nodiscard]] Message note() const;
    /// The value to three significant digits.
    [[nodiscard]] Message text() const;
};

struct SummaryRow {
    /// That of a comparison's row, or one that starts with `product_rows`.
    std::string id;
    Message title;
    /// A product's sizes, or that a peak is dense.
    Message detail;
    Message unit;
    /// One for each GPU.
    std::vector<SummaryBar> bars;

    /// Empty unless both values are trusted.
    [[nodiscard]] std::optional<double> ratio(std::size_t gpu, std::size_t over) const;
    /// The numbers whose product is that ratio. Empty where they are not known.
    [[nodiscard]] std::vector<double> factors(std::size_t gpu, std::size_t over) const;
    /// "2.50× SMs · 1.38× clock · 1.00× per clock"
    [[nodiscard]] Message explanation(std::size_t gpu, std::size_t over) const;
    /// The GPU with the highest trusted value.
    [[nodiscard]] std::size_t leader() const;
    [[nodiscard]] double highest() const;
};

/// What an advertisement calls AI TOPS.
struct AiTops {
    double tera_ops = 0;
    /// "FP4, 2:4 sparse"
    Message type;
    /// The whole sum, and how it compares with the dense FP16 peak.
    Message decoded;
};

struct SummaryGpu {
    Message name;
    /// "Blackwell · 70 SMs · 2,452 MHz"
    Message chip;
    /// "16 GB", "896 GB/s" and "300 W". Each is empty where it is not known.
    Message memory;
    Message bandwidth;
    Message power;
    /// Set for the products that are advertised with them.
    std::optional<AiTops> ai_tops;

    [[nodiscard]] Message memory_and_power() const { return dotted({memory, bandwidth, power}); }
};

struct Summary {
    Message headline;
    /// The factors of the headline's ratios.
    Message explanation;
    /// In the comparison's order.
    std::vector<SummaryGpu> gpus;
    /// The most telling first. A row for which no GPU has a value is left out.
    std::vector<SummaryRow> rows;
    /// The counting, the clocks and the credits.
    Message footnote;

    /// A column for each GPU. With a `baseline`, each value has its ratio and the ratio's factors.
    [[nodiscard]] Table table(std::optional<std::size_t> baseline) const;
};

/// Asks for the estimates of the two matrix products, so that a DeferredEstimates has them.
void ask_for_products(std::span<const Source* const> sources, const OwnClocks& clocks);
/// All that stands behind one GPU's value in the row of a matrix product.
Facts product_facts(const Comparison& comparison, std::string_view id, std::size_t column);
/// Two matrix products, and then the rows of `comparison`, which is per second. It asks for estimates.
Summary summary_of_cards(const Comparison& comparison);
/// Of one row alone, in any unit.
Summary summary_of_row(const Comparison& comparison, const ComparedRow& row);

}  // namespace warpscope
