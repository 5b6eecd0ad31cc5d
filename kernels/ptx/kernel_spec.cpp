#include "kernels/ptx/kernel_spec.hpp"

#include <algorithm>
#include <numeric>

#include "core/catalog/catalog.hpp"
#include "core/catalog/element_type.hpp"
#include "core/layout/fragment_layout.hpp"

namespace warpscope {
namespace {

int unroll_of(const Probe& probe, ComputeCapability cc) {
    switch (probe.family) {
        case Family::scalar:
            return 512;
        case Family::wmma:
        case Family::mma:
            // An emulation is long already, and more copies of it spill registers.
            if (probe.emulated_on.contains(cc)) {
                return 8;
            }
            // A wmma is two machine instructions or more.
            return probe.family == Family::wmma ? 64 : 128;
        case Family::wgmma:
            // A wide wgmma hides the loop by itself, and is slow to assemble.
            return std::clamp(1024 / probe.shape.value().n, 4, 32);
        case Family::tcgen05:
            return 16;
    }
    return 1;
}

}  // namespace

Strand unrolled_strand(const Probe& probe, int chains, ComputeCapability cc) {
    const int round = chains * probe.recipe.ring;
    return {&probe, chains, (unroll_of(probe, cc) + round - 1) / round * round};
}

KernelSpec timed_kernel(const Probe& probe, int chains, ComputeCapability cc) {
    std::string name = probe.id + "_chains" + std::to_string(chains);
    std::ranges::replace(name, '.', '_');
    return {name, {unrolled_strand(probe, chains, cc)}};
}

KernelSpec mixed_kernel(const MixPlan& plan, ComputeCapability cc) {
    const Probe& first = probe_by_id(plan.first);
    if (plan.second.empty()) {
        KernelSpec kernel = timed_kernel(first, mix_chains(first), cc);
        return {kernel.name + "_on_chosen_warps", kernel.strands, Placement::chosen_warps};
    }
    const Probe& second = probe_by_id(plan.second);
    validate_pair(first, second, plan.ratio);
    // As many rounds as make about two ordinary trips, and a whole number of turns of every chain.
    const double round_length = 1.0 / unroll_of(first, cc) + 1.0 * plan.ratio / unroll_of(second, cc);
    const int first_turn = mix_chains(first) * first.recipe.ring;
    const int second_turn = mix_chains(second) * second.recipe.ring;
    const int step = std::lcm(first_turn, second_turn / std::gcd(second_turn, plan.ratio));
    const int rounds = step * std::max(1, static_cast<int>(2 / round_length) / step);
    const bool interleaved = plan.arrangement == Arrangement::interleaved;
    return {"mix_1_to_" + std::to_string(plan.ratio) + (interleaved ? "_interleaved" : "_on_chosen_warps"),
            {{&first, mix_chains(first), rounds}, {&second, mix_chains(second), rounds * plan.ratio}},
            interleaved ? Placement::every_warp : Placement::chosen_warps};
}

KernelSpec checked_kernel(const Probe& probe, ComputeCapability cc) {
    KernelSpec kernel = timed_kernel(probe, 1, cc);
    if (!probe.is_matrix()) {
        kernel.name += "_one_step";
        kernel.strands.front().per_trip = 1;
    }
    return kernel;
}

int slots_per_chain(const Probe& probe) {
    if (const auto layout = fragment_layout(probe, Operand::d)) {
        return layout->registers();
    }
    return probe.is_matrix() ? 0 : probe.recipe.ring;
}

int scalar_register_bits(const Probe& probe) {
    return std::max(32, element_type(probe.accumulator).bits);
}

int a_row_bytes(const Probe& probe) {
    return b_column_bytes(probe) / (probe.sparse ? 2 : 1);
}

int b_column_bytes(const Probe& probe) {
    return probe.shape.value().k * input_container_bits(probe) / 8;
}

}  // namespace warpscope
