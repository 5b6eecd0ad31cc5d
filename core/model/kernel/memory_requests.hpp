// What one memory instruction of a warp costs, from the addresses of its lanes.
#pragma once

#include <boost/container/static_vector.hpp>

#include "core/model/kernel/warp_values.hpp"
#include "core/model/sm/workload.hpp"

namespace warpscope {

inline constexpr std::uint64_t bytes_per_line = 128;
inline constexpr std::uint64_t bytes_per_sector = 32;

/// From the first byte to just past the last.
struct AddressRange {
    std::uint64_t begin = ~std::uint64_t{0};
    std::uint64_t end = 0;

    [[nodiscard]] bool empty() const { return end <= begin; }
    [[nodiscard]] double bytes() const { return empty() ? 0 : static_cast<double>(end - begin); }
    void include(const AddressRange& other) {
        begin = std::min(begin, other.begin);
        end = std::max(end, other.end);
    }
};

/// By instruction, the global memory that it touches.
using AddressRanges = std::map<std::size_t, AddressRange>;

/// A lane's 16 bytes of local memory lie in four sectors.
using RequestParts = boost::container::static_vector<std::uint64_t, std::size_t{4} * lanes_per_warp>;

/// Fills in the step's wavefronts and sectors, and returns the numbers of its sectors in global memory, in
/// ascending order. If an address is unknown, it returns nothing, and the counts stay 0.
std::optional<RequestParts> evaluate_request(const MemoryAccess& access, const WarpValues& values,
                                             LaneSet lanes, Step& step);

}  // namespace warpscope
