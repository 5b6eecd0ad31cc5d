// What the simulator's events tell of a tiled product: when each tile was fetched, loaded and multiplied.
#pragma once

#include <vector>

#include "core/studies/animation/tile_loop.hpp"

namespace warpscope {

struct CycleSpan {
    double from = 0;
    double until = 0;

    [[nodiscard]] bool holds(double moment) const { return from <= moment && moment < until; }
    /// Below 0 before it, and above 1 after it.
    [[nodiscard]] double progress(double moment) const { return (moment - from) / (until - from); }
};

/// How long the banks served one load from shared memory.
struct TileLoad {
    CycleSpan served;
    int warp = 0;
    /// Among the warp's loads of that step.
    int number = 0;
};

/// One step along K.
struct TileStep {
    /// From each copy's issue until it is in shared memory, in the order of the rows.
    std::vector<CycleSpan> copies;
    CycleSpan fetching;
    /// From the first load to the last product. The steps that were only fetched have none.
    CycleSpan multiplying;
    /// In the order of time.
    std::vector<TileLoad> loads;
    /// For each warp, when its products issued.
    std::vector<std::vector<double>> products;
};

/// The cycles in which a unit worked, or the mean of several of a kind.
class UnitActivity {
public:
    void add(CycleSpan span, double weight);
    /// From 0 to 1.
    [[nodiscard]] double share(CycleSpan span) const;

private:
    static constexpr int cycles_per_bin = 16;
    std::vector<double> bins_;
};

struct TileRun {
    std::vector<TileStep> steps;
    UnitActivity l2;
    UnitActivity shared_memory;
    /// The tensor cores, or without them the FMA pipes.
    UnitActivity arithmetic;
    /// Whole steps after the buffers have filled.
    CycleSpan steady;
    double cycles_per_step = 0;
};

TileRun run_tile_loop(const TileLoop& loop, const DeviceInfo& device);

}  // namespace warpscope
