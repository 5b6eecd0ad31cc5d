#include "core/model/gpu/occupancy.hpp"

#include <algorithm>

#include "core/base/text/reason.hpp"
#include "core/machine/sm_limits.hpp"

namespace warpscope {
namespace {

std::int64_t in_whole_units(std::int64_t amount, std::int64_t unit) {
    return (amount + unit - 1) / unit * unit;
}

}  // namespace

Occupancy occupancy_of(const BlockResources& block, ComputeCapability cc) {
    constexpr int lanes = 32;
    constexpr int register_unit = 256;
    constexpr int kib = 1024;
    const TableRow& limits = sm_limits_of(cc);
    const std::int64_t warps = in_whole_units(block.threads, lanes) / lanes;
    const std::int64_t warp_registers = in_whole_units(std::max(block.registers, 1) * lanes, register_unit);
    // The launch is checked as if the warps filled four sub-partitions evenly.
    if (const std::int64_t needed = warp_registers * in_whole_units(warps, 4);
        needed > limits.integer("block_registers")) {
        throw Error(Message::tr("The block needs %1 registers, but on this GPU it can have %2.")
                        .with(needed, limits.integer("block_registers")));
    }
    if (const int most = limits.integer("block_shared_kib") * kib; block.shared_bytes > most) {
        throw Error(Message::tr("The block needs %1 bytes of shared memory, but on this GPU it can have %2.")
                        .with(block.shared_bytes, most));
    }
    const int partitions = sub_partitions_of(cc);
    const int most_warps = limits.integer("threads") / lanes;
    const std::int64_t shared =
        in_whole_units(block.shared_bytes + limits.integer("reserved"), limits.integer("shared_unit"));
    const std::array<std::int64_t, 4> allowed{
        most_warps / warps, limits.integer("blocks"),
        limits.integer("registers") / partitions / warp_registers * partitions / warps,
        limits.integer("shared_kib") * kib / std::max<std::int64_t>(shared, 1)};
    const auto fewest = std::ranges::min_element(allowed) - allowed.begin();
    return {static_cast<int>(allowed.at(fewest)), static_cast<int>(allowed.at(fewest) * warps), most_warps,
            static_cast<OccupancyLimiter>(fewest)};
}

Message limiter_text(OccupancyLimiter limiter) {
    return std::array{Message::tr("limited by the SM's warps"), Message::tr("limited by the SM's blocks"),
                      Message::tr("limited by registers"), Message::tr("limited by shared memory")}
        .at(static_cast<std::size_t>(limiter));
}

}  // namespace warpscope
