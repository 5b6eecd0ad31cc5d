// Times a matrix product of cuBLAS, which is loaded at run time. docs/matrix-products.md gives the method.
#pragma once

#include "core/results/measure/timing_plan.hpp"
#include "kernels/cuda/handles.hpp"

namespace warpscope {

/// Throws Error where there is no cuBLAS, or where it lacks this product.
MeasuredTime time_product(const Context& context, const PlannedProduct& product);

}  // namespace warpscope
