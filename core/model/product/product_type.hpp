// The data types of a matrix product, from resources/tables/product_types.csv.
#pragma once

#include <span>
#include <vector>

#include "core/machine/element_type.hpp"

namespace warpscope {

struct ProductType {
    std::string key;
    std::string label;
    const ElementType* a = nullptr;
    /// The weights.
    const ElementType* b = nullptr;
    const ElementType* accumulator = nullptr;
    int result_bits = 16;
    /// Whether two of every four weights are left out.
    bool is_sparse = false;
    /// Keys of work types.
    std::vector<std::string> work;
    /// Empty where it cannot be measured.
    std::vector<int> cublas;

    /// What one weight takes in memory, with its share of metadata and scales.
    [[nodiscard]] double weight_bits() const;
};

std::span<const ProductType> product_types();

/// By its key, or by a name such as "FP16" or "half". Throws Error.
const ProductType& product_type(std::string_view name);

/// A product is timed in turn on so many pairs of inputs of this size, so that they come from DRAM.
int input_pairs_for(double bytes);

}  // namespace warpscope
