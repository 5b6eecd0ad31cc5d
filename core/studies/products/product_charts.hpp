// The three pictures of a matrix product on one GPU: its waves, its time against one size, and the roofline.
#pragma once

#include <string>
#include <vector>

#include "core/base/display/chart.hpp"
#include "core/model/product/matrix_product.hpp"

namespace warpscope {

/// A box for each SM in each wave. Of many waves, it shows the first ones and the last.
Chart waves_chart(const MatrixProduct& product, const ProductEstimate& estimate);

enum class ProductSize { m, n, k };

/// From nearly nothing to twice the product's own size, as far as the matrices fit. `estimate` is the
/// product's on `gpu`.
Chart staircase_chart(const MatrixProduct& product, const ProductEstimate& estimate, const DeviceInfo& gpu,
                      ProductSize size);

/// A level of memory that limits the arithmetic, in proportion to the operations per byte.
struct MemoryRoof {
    Message name;
    double tera_bytes = 0;
    Hue hue = Hue::blue;
    std::string tag;
};

/// The line that rises at `tera_bytes` and is flat from `top` on.
std::vector<Mark> roof_marks(double tera_bytes, double top, const Message& about);

/// Marks the product at `tera_ops`, once for its bytes from DRAM and once for those from L2.
Panel roofline_panel(const MatrixProduct& product, const ProductEstimate& estimate, double rate, double top,
                     const std::vector<MemoryRoof>& roofs);

/// Under the ceilings that the model itself uses.
Chart product_roofline_chart(const MatrixProduct& product, const ProductEstimate& estimate);

}  // namespace warpscope
