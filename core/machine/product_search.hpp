// Finds every listed product that some words describe.
#pragma once

#include <string_view>
#include <vector>

#include "core/machine/products.hpp"

namespace warpscope {

/// Each word is part of the product's name, or is its memory, power limit, architecture or chip: "sm_61",
/// "GP104".
std::vector<const DeviceInfo*> products_fitting(std::string_view words);

}  // namespace warpscope
