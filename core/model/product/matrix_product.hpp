// How long a well-tuned library takes for a matrix product on a GPU, and why (docs/matrix-products.md).
#pragma once

#include "core/model/gpu/whole_gpu.hpp"
#include "core/model/product/product_machine.hpp"

namespace warpscope {

inline constexpr int largest_product_size = 1 << 24;

/// A block's part of the result.
struct ProductTile {
    int m = 0;
    int n = 0;
};

/// An M x K matrix times the transpose of an N x K matrix of weights.
struct MatrixProduct {
    int m = 1;
    int n = 1;
    int k = 1;
    const ProductType* type = nullptr;
    /// Repeated on the same data. Otherwise the matrices start in DRAM.
    bool is_warm = false;
    /// What is left open is chosen as a library would.
    std::optional<ProductTile> tile;
    std::optional<int> split_k;

    /// An FMA counts as two.
    [[nodiscard]] double operations() const { return 2.0 * m * n * k; }
    [[nodiscard]] double input_bytes() const {
        return (1.0 * m * type->a->bits + n * type->weight_bits()) * k / 8;
    }
    [[nodiscard]] double result_bytes() const { return 1.0 * m * n * type->result_bits / 8; }
};

/// Reads "4096x4096x4096" as people type it. Throws Error.
MatrixProduct parse_product(std::string_view sizes, const ProductType& type);

enum class ProductLimit {
    arithmetic,
    power,
    waves,
    shared_memory,
    l2,
    dram,
    alignment,
    epilogue,
    latency,
    launch
};

struct ProductEstimate {
    Microseconds time;
    /// An FMA counts as two operations. The peak is at the listed or given clock.
    double tera_ops = 0;
    double peak_tera_ops = 0;
    ProductTile tile;
    int split_k = 1;
    /// Each block is one tile, or its part of K, and counts as having an SM to itself.
    Waves waves;
    /// As the power limit allows it.
    Megahertz clock;
    /// What the whole product would take if nothing else did.
    Microseconds arithmetic_time;
    Microseconds l2_time;
    Microseconds dram_time;
    /// Of the arithmetic that the waves have room for, the share that works on data.
    double useful_share = 1;
    double l2_bytes = 0;
    double dram_bytes = 0;
    ProductLimit limit = ProductLimit::arithmetic;
    const ProductMachine* machine = nullptr;
};

/// `clock` replaces the GPU's own, and the power limit then does not lower it. Throws Error, with the reason,
/// where there is no estimate, as where the matrices do not fit the GPU's memory.
ProductEstimate estimate_product(const MatrixProduct& product, const DeviceInfo& device,
                                 std::optional<Megahertz> clock = {});

}  // namespace warpscope
