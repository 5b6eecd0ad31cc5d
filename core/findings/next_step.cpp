#include "core/findings/next_step.hpp"

#include <tuple>

#include "core/catalog/catalog.hpp"

namespace warpscope {

const Probe* faster_relative(const Probe& probe, ComputeCapability cc) {
    const auto usable = [&](const Probe& other) { return other.in_suite && other.is_native_on(cc); };
    if (!probe.is_matrix()) {
        const Probe* packed = find_probe(probe.id + "x2");
        return packed != nullptr && usable(*packed) ? packed : nullptr;
    }
    // Dense wgmma is at its best from either source of A; sparse needs A in registers.
    const auto merit = [&](const Probe& other) {
        return std::tuple(usable(other), other.family, other.work_per_instruction(),
                          (other.variant == "rs") == probe.sparse);
    };
    const Probe* best = &probe;
    for (const Probe& other : catalog()) {
        if (other.is_matrix() && other.type_label == probe.type_label && other.sparse == probe.sparse &&
            usable(other) && merit(other) > merit(*best)) {
            best = &other;
        }
    }
    return best == &probe ? nullptr : best;
}

}  // namespace warpscope
