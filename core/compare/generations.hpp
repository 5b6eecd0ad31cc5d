// How rates and shapes have changed from one architecture to the next, from the tables alone.
#pragma once

#include <vector>

#include "core/compare/work_type.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/units.hpp"

namespace warpscope {

enum class ProductLine { datacenter, geforce, workstation };

struct GenerationRate {
    /// The instruction that reaches the rate. Null where the GPU has none for the type.
    const Probe* probe = nullptr;
    Peak peak;
    /// FMA a clock, on the table's basis.
    std::optional<double> value;
    /// Set exactly where there is no value.
    Message why_blank;
};

struct GenerationRow {
    const WorkType* type = nullptr;
    /// One for each product.
    std::vector<GenerationRate> rates;
};

struct GenerationTable {
    ProductLine line = ProductLine::datacenter;
    RateBasis basis = RateBasis::per_sm;
    /// One of listed_products() for each generation, oldest first.
    std::vector<const DeviceInfo*> products;
    /// The types that have a rate on any of them.
    std::vector<GenerationRow> rows;
};

/// `basis` is per_sm or per_tensor_core.
GenerationTable generation_table(ProductLine line, RateBasis basis);

enum class Support { absent, emulated, native };

/// One shape of one instruction, for the input types that share its history.
struct ShapeRow {
    /// "mma.sp"
    std::string instruction;
    /// "m16n8k16", or "m64nNk16" where N has many values.
    std::string shape;
    /// "FP16", "INT8"
    std::vector<std::string> inputs;
    /// One of the forms that the row stands for. All of them have the same support everywhere.
    const Probe* probe = nullptr;
    /// One for each architecture.
    std::vector<Support> support;
};

struct ShapeGrid {
    /// The first listed product of each compute capability that has one, oldest first.
    std::vector<const DeviceInfo*> architectures;
    std::vector<ShapeRow> rows;
};

/// With no family, every matrix instruction.
ShapeGrid shape_grid(std::optional<Family> family);

}  // namespace warpscope
