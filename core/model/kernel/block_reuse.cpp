#include "core/model/kernel/block_reuse.hpp"

#include <unordered_map>

namespace warpscope {
namespace {

constexpr std::uint64_t sectors_in_line = bytes_per_line / bytes_per_sector;

/// Each mask has a bit for each of its sectors.
struct LineHistory {
    unsigned held = 0;
    unsigned ever_read = 0;
    unsigned ever_written = 0;
    double fills_at_last_use = 0;
    /// The turn in which L1 last asked for it, and the warps that have had it since.
    std::size_t fetched_in = 0;
    std::uint32_t warps = 0;
};

int sector_pairs_in(unsigned mask) {
    return std::popcount((mask | mask >> 1) & 0b0101U);
}

class BlockCache {
public:
    explicit BlockCache(double bytes) : capacity_(bytes / bytes_per_line) {}

    void serve(const TracedRequest& request, const MemoryAccess& access, std::size_t warp, std::size_t turn,
               AccessReuse& reuse) {
        bool waits = false;
        for (auto sector = request.sectors.begin(); sector != request.sectors.end();) {
            const std::uint64_t number = *sector / sectors_in_line;
            unsigned mask = 0;
            for (; sector != request.sectors.end() && *sector / sectors_in_line == number; ++sector) {
                mask |= 1U << *sector % sectors_in_line;
            }
            LineHistory& line = lines_[number];
            unsigned& seen = access.kind == AccessKind::load ? line.ever_read : line.ever_written;
            reuse.new_sectors += std::popcount(mask & ~seen);
            reuse.new_pairs += sector_pairs_in(mask | seen) - sector_pairs_in(seen);
            seen |= mask;
            const unsigned missed = access.skips_l1 ? mask : load(line, mask, turn);
            reuse.missed += std::popcount(missed);
            reuse.missed_lines += missed != 0 ? 1 : 0;
            // A warp has about this many requests in flight while L2 answers one.
            constexpr std::size_t turns_in_flight = 16;
            waits = waits || missed != 0 ||
                    ((line.warps >> warp & 1U) == 0 && turn - line.fetched_in <= turns_in_flight);
            line.warps |= 1U << warp;
        }
        ++reuse.requests;
        reuse.lanes += request.lanes;
        reuse.sectors += static_cast<double>(request.sectors.size());
        reuse.waiting += waits ? 1 : 0;
    }

private:
    /// Returns the sectors that were missing. A line is gone once as many others have come as the cache
    /// holds.
    unsigned load(LineHistory& line, unsigned mask, std::size_t turn) {
        if (line.held == 0 || fills_ - line.fills_at_last_use > capacity_) {
            line.held = 0;
            ++fills_;
        }
        const unsigned missed = mask & ~line.held;
        line.held |= mask;
        line.fills_at_last_use = fills_;
        if (missed != 0) {
            line.fetched_in = turn;
            line.warps = 0;
        }
        return missed;
    }

    double capacity_;
    double fills_ = 0;
    std::unordered_map<std::uint64_t, LineHistory> lines_;
};

}  // namespace

std::map<std::size_t, AccessReuse> reuse_in_block(const KernelProgram& program,
                                                  std::span<const WarpRun> warps, double l1_bytes) {
    BlockCache cache(l1_bytes);
    std::map<std::size_t, AccessReuse> reuse;
    for (std::size_t turn = 0, served = 1; served > 0; ++turn) {
        served = 0;
        for (std::size_t warp = 0; warp < warps.size(); ++warp) {
            if (const std::vector<TracedRequest>& trace = warps[warp].notes.trace; turn < trace.size()) {
                const std::size_t place = trace[turn].instruction;
                cache.serve(trace[turn], *program.instructions[place].access, warp, turn, reuse[place]);
                ++served;
            }
        }
    }
    return reuse;
}

}  // namespace warpscope
