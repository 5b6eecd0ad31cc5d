// Tells what a GPU is from its name, by the patterns of device_names.csv and products.csv.
#pragma once

#include "core/catalog/architecture.hpp"

namespace warpscope {

struct NameReading {
    std::optional<ComputeCapability> cc;
    /// A class of product_classes.csv; empty where the name tells none.
    std::string product_class;
    /// A name in products.csv; empty for anything else, and for a laptop part or a MIG slice of one.
    std::string listed_product;
};

/// With `cc`, patterns that belong to another compute capability are passed over.
NameReading read_device_name(std::string_view name, std::optional<ComputeCapability> cc);

}  // namespace warpscope
