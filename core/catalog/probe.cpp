#include "core/catalog/probe.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/catalog/element_type.hpp"

namespace warpscope {

std::string Shape::text() const {
    return fmt::format("m{}n{}k{}", m, n, k);
}

bool Probe::is_floating_point() const {
    return element_type(input).is_float();
}

int Probe::warps_per_instruction() const {
    return family == Family::wgmma || family == Family::tcgen05 ? 4 : 1;
}

int Probe::registers_per_chain() const {
    const int bits = element_type(accumulator).bits;
    if (!shape) {
        return recipe.ring * std::max(1, bits / 32);
    }
    return products * shape->m * shape->n * bits / (32 * lanes_per_warp * warps_per_instruction());
}

double Probe::work_per_instruction() const {
    return shape ? products * shape->m * shape->n * shape->k : lanes_per_warp * packed_lanes;
}

}  // namespace warpscope
