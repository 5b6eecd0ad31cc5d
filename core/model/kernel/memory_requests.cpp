#include "core/model/kernel/memory_requests.hpp"

#include <bit>

#include "core/probes/layout/wavefronts.hpp"

namespace warpscope {
namespace {

/// The distinct values that `part_of` gives for the lanes' addresses and words, in ascending order.
template <typename PartOf>
RequestParts distinct_parts(LaneSet lanes, int words, PartOf part_of) {
    RequestParts parts;
    for (int word = 0; word < words; ++word) {
        for (std::uint32_t lane = 0; lane < lanes_per_warp; ++lane) {
            if (const std::uint64_t part = part_of(lane, word);
                has_lane(lanes, lane) && (parts.empty() || parts.back() != part)) {
                parts.push_back(part);
            }
        }
    }
    std::sort(parts.begin(), parts.end());
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

std::uint16_t wavefronts_of_lanes(const MemoryAccess& access, AccessKind kind,
                                  const PerLane<std::uint64_t>& addresses, LaneSet lanes) {
    using Kind = SharedRequest::Kind;
    SharedRequest request{access.matrices > 0         ? Kind::rows
                          : kind == AccessKind::load  ? Kind::load
                          : kind == AccessKind::store ? Kind::store
                                                      : Kind::atomic,
                          access.bytes, lanes};
    std::ranges::transform(addresses.lanes, request.addresses.begin(),
                           [](std::uint64_t address) { return static_cast<std::uint32_t>(address); });
    return static_cast<std::uint16_t>(shared_wavefronts(request));
}

/// Counts the sectors, and raises the wavefronts to what finding their lines takes.
void count_lines(const RequestParts& sectors, Step& step) {
    constexpr int lines_per_cycle = 4;
    constexpr std::uint64_t sectors_per_line = bytes_per_line / bytes_per_sector;
    step.sectors = static_cast<std::uint16_t>(sectors.size());
    int further_lines = 0;
    for (std::size_t at = 1; at < sectors.size(); ++at) {
        further_lines += sectors[at] / sectors_per_line != sectors[at - 1] / sectors_per_line ? 1 : 0;
    }
    step.wavefronts =
        std::max(step.wavefronts, static_cast<std::uint16_t>(further_lines / lines_per_cycle + 1));
}

AddressSpace space_of_generic(std::uint64_t address) {
    return address >> 32 == shared_window  ? AddressSpace::shared
           : address >> 32 == local_window ? AddressSpace::local
                                           : AddressSpace::global;
}

}  // namespace

std::optional<RequestParts> evaluate_request(const MemoryAccess& access, const WarpValues& values,
                                             LaneSet lanes, Step& step) {
    const PerLane<std::uint64_t> addresses = values.read(access.address);
    const std::uint64_t first = addresses.lanes[std::countr_zero(lanes)];
    // The other lanes' addresses are not read.
    lanes &= access.matrices > 0 ? every_lane >> (32 - 8 * access.matrices) : every_lane;
    const bool is_known = (lanes & ~addresses.known) == 0;
    const AddressSpace space =
        access.space == AddressSpace::generic && is_known ? space_of_generic(first) : access.space;
    step.is_shared = space == AddressSpace::shared;
    if (!is_known) {
        return std::nullopt;
    }
    const auto address_of = [&](std::uint32_t lane, int /*word*/) { return addresses.lanes[lane]; };
    if (space == AddressSpace::shared) {
        step.wavefronts = wavefronts_of_lanes(access, access.kind, addresses, lanes);
    } else if (space == AddressSpace::constant) {
        step.wavefronts = static_cast<std::uint16_t>(
            addresses.is_uniform ? 1 : distinct_parts(lanes, 1, address_of).size());
    } else if (space == AddressSpace::local) {
        // The same word of all the lanes' stacks fills one line.
        const auto sector_of = [&](std::uint32_t lane, int word) {
            return ((addresses.lanes[lane] / 4 + static_cast<unsigned>(word)) * lanes_per_warp + lane) / 8;
        };
        step.wavefronts = static_cast<std::uint16_t>(std::clamp(access.bytes / 4, 1, 4));
        count_lines(distinct_parts(lanes, step.wavefronts, sector_of), step);
    } else if (lanes != 0) {
        const RequestParts sectors = distinct_parts(lanes, 1, [&](std::uint32_t lane, int word) {
            return address_of(lane, word) / bytes_per_sector;
        });
        // L1 has the banks of shared memory, but its neighbouring lanes do not share a wide load.
        step.wavefronts = wavefronts_of_lanes(access, AccessKind::store, addresses, lanes);
        count_lines(sectors, step);
        if (access.copy_address) {
            const PerLane<std::uint64_t> written = values.read(*access.copy_address);
            step.wavefronts = std::max(step.wavefronts, wavefronts_of_lanes(access, AccessKind::store,
                                                                            written, lanes & written.known));
        }
        return sectors;
    }
    return RequestParts();
}

}  // namespace warpscope
