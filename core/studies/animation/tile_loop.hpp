// Builds the main loop of a tiled matrix product for the simulated SM, from the instructions of bundled
// loops.
#pragma once

#include <vector>

#include "core/base/text/message.hpp"
#include "core/model/sm/workload.hpp"
#include "core/studies/animation/tiling.hpp"

namespace warpscope {

struct DeviceInfo;

/// What an instruction of the loop is there for. `fetch` is a global load or cp.async, and `load` reads
/// shared memory.
enum class TileRole { fetch, store, commit, wait, barrier, load, product, loop_control };

struct TileLoop {
    /// With no more buffers than the GPU can hold and use.
    StagedTiling tiling;
    /// Why it has fewer than were asked for.
    Message why_fewer_buffers;
    /// The instruction that multiplies.
    const Probe* product = nullptr;
    /// cp.async. Otherwise a tile passes through the registers.
    bool copies_asynchronously = false;
    /// One block on each SM.
    Workload workload;
    /// By instruction.
    std::vector<TileRole> roles;
};

/// It makes that many steps along K, and uses tensor cores where the GPU has those and ldmatrix.
TileLoop tile_loop(StagedTiling wanted, int steps, const DeviceInfo& device);

}  // namespace warpscope
