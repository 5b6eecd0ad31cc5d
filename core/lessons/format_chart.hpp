// Floating-point formats side by side: their bits, their range and their precision.
#pragma once

#include "core/base/display/chart.hpp"
#include "core/machine/element_type.hpp"

namespace warpscope {

/// With `number`, a column gives what each format stores for it.
Chart format_chart(std::span<const ElementType* const> formats, std::optional<double> number);

}  // namespace warpscope
