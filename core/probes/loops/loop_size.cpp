#include "core/probes/loops/loop_size.hpp"

#include <numeric>

namespace warpscope {
namespace {

int unroll_of(const Probe& probe, ComputeCapability cc) {
    switch (probe.family) {
        case Family::wmma:
        case Family::mma:
            // An emulation is long already, and more copies of it spill registers. A wmma is two SASS
            // instructions or more.
            return probe.emulated_on.contains(cc) ? 8 : probe.family == Family::wmma ? 64 : 128;
        case Family::wgmma:
            // A wide wgmma hides the loop by itself, and is slow to assemble.
            return std::clamp(1024 / probe.matrix()->shape.n, 4, 32);
        case Family::tcgen05:
            return 16;
        case Family::shared_memory:
            return 256;
        case Family::global_memory:
            return probe.memory()->access == Access::copy_bulk ? 8 : 64;
        case Family::warp_tile:
            return std::max(8, 128 / (probe.tile()->m / 16 * (probe.tile()->n / 8)));
        case Family::snippet:
            return probe.snippet()->unroll;
        default:
            return 512;
    }
}

/// The instructions in which every register of every chain is written once.
int turn_length(const Probe& probe, int chains) {
    return chains * (probe.scalar() != nullptr ? probe.scalar()->ring : 1);
}

}  // namespace

int instructions_per_iteration(const Probe& probe, int chains, ComputeCapability cc) {
    const int turn = turn_length(probe, chains);
    return (unroll_of(probe, cc) + turn - 1) / turn * turn;
}

int mix_chains(const Probe& probe) {
    constexpr int half_the_registers = 96;
    // A warpgroup's instructions queue up, so one chain of them is enough.
    const int wanted = probe.warps_per_instruction > 1 ? 1 : 8;
    return std::clamp(
        half_the_registers / probe.registers_per_chain, 1,
        std::min(wanted, probe.snippet() != nullptr ? probe.chains.defaults.back() : probe.chains.highest));
}

int rounds_per_iteration(const Probe& first, const Probe& second, int ratio, ComputeCapability cc) {
    // As many rounds as make about two ordinary iterations, and a whole number of turns of every chain.
    const double round_length = 1.0 / unroll_of(first, cc) + 1.0 * ratio / unroll_of(second, cc);
    const int first_turn = turn_length(first, mix_chains(first));
    const int second_turn = turn_length(second, mix_chains(second));
    const int step = std::lcm(first_turn, second_turn / std::gcd(second_turn, ratio));
    return step * std::max(1, static_cast<int>(2 / round_length) / step);
}

}  // namespace warpscope
