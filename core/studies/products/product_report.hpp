// One matrix product on several GPUs, as it is shown in the window, in exports and on the command line.
#pragma once

#include "core/base/display/table.hpp"
#include "core/model/product/matrix_product.hpp"
#include "core/results/measure/timing_plan.hpp"

namespace warpscope {

struct ProductOnGpu {
    DeviceInfo gpu;
    std::optional<ProductEstimate> estimate;
    /// The sentence on the limit, or why there is no estimate.
    Message limit;
    /// By cuBLAS.
    std::optional<Microseconds> measured;
};

/// The cards that are shown until the user names others.
std::vector<std::string> usual_product_gpus();

/// Reads "128x256". Throws Error.
ProductTile parse_tile(std::string_view text);

/// The most that a side of a fixed tile, or a fixed split of K, may be.
inline constexpr int largest_tile_side = 1024;

/// It does not throw.
ProductOnGpu product_on(const MatrixProduct& product, const DeviceInfo& gpu,
                        std::optional<Megahertz> clock = {});

/// "4,096 × 4,096 × 4,096 in BF16"
Message product_text(const MatrixProduct& product);

/// "TFLOPS", or for integers "TOPS".
Message tera_unit(const ProductType& type);

/// "128 × 256", with the split of K if there is one.
Message tile_text(const ProductEstimate& estimate);

/// A row for each GPU. It has a column of measured times only if there are any.
Table product_table(const MatrixProduct& product, std::span<const ProductOnGpu> gpus);

/// What cuBLAS is to run. Throws Error for a type that is not measured, and where there is no estimate.
TimingPlan plan_to_measure(const MatrixProduct& product, const ProductOnGpu& on);

}  // namespace warpscope
