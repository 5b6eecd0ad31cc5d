// How a block divides a matrix product into tiles, and where a tile's rows lie in shared memory.
#pragma once

#include <cstdint>
#include <vector>

#include "core/probes/layout/wavefronts.hpp"

namespace warpscope {

enum class TileLayout { plain, padded, swizzled };

/// The 16 bytes that a lane copies or loads at once. The rows of B, which is stored transposed, follow those
/// of A.
struct TileChunk {
    int row = 0;
    int column = 0;
};

struct ServedChunk : TileChunk {
    /// A bit for each lane that pointed at it.
    std::uint32_t lanes = 0;
};

/// Each step along K takes 128 bytes from every row: 64 values of FP16, or without tensor cores 32 of FP32.
struct StagedTiling {
    static constexpr int chunk_bytes = 16;
    static constexpr int row_chunks = 8;
    static constexpr int row_bytes = chunk_bytes * row_chunks;
    /// One copy of a warp moves so many.
    static constexpr int rows_per_copy = 4;

    /// Of the block's square tile of C.
    int edge = 0;
    TileLayout layout = TileLayout::plain;
    int buffers = 1;
    /// ldmatrix and mma.sync, and otherwise ld.shared and FFMA.
    bool uses_tensor_cores = true;

    [[nodiscard]] int depth() const { return row_bytes / (uses_tensor_cores ? 2 : 4); }
    [[nodiscard]] int warp_rows() const { return edge / 2; }
    /// A warp has the registers for 64 x 32 sums beside its fragments.
    [[nodiscard]] int warp_columns() const { return edge > 64 ? edge / 4 : edge / 2; }
    [[nodiscard]] int warps_across() const { return edge / warp_columns(); }
    [[nodiscard]] int warps() const { return 2 * warps_across(); }
    [[nodiscard]] int copies_per_warp() const { return 2 * edge / rows_per_copy / warps(); }
    /// The parts of a step for which a warp holds the fragments at once.
    [[nodiscard]] int slices() const { return uses_tensor_cores ? row_chunks / 2 : row_chunks; }
    /// A warp's loads from shared memory for one slice. Those of A come first.
    [[nodiscard]] int loads_of_a() const { return warp_rows() / (uses_tensor_cores ? 16 : 8); }
    [[nodiscard]] int loads_of_b() const { return warp_columns() / (uses_tensor_cores ? 16 : 4); }
    [[nodiscard]] int loads_per_slice() const { return loads_of_a() + loads_of_b(); }

    /// A warp's products lie in a grid of loads_of_a() rows. A load of B feeds two mma.sync side by side.
    [[nodiscard]] int products_across() const { return loads_of_b() * (uses_tensor_cores ? 2 : 1); }

    [[nodiscard]] int pitch() const { return row_bytes + (layout == TileLayout::padded ? chunk_bytes : 0); }
    [[nodiscard]] int shared_bytes() const { return buffers * 2 * edge * pitch(); }
    [[nodiscard]] int bytes_per_step() const { return 2 * edge * row_bytes; }
    [[nodiscard]] int fmas_per_step() const { return edge * edge * depth(); }

    /// From the start of its buffer.
    [[nodiscard]] std::uint32_t address_of(TileChunk chunk) const;
    /// What a lane points at in a warp's load, counted from the start of the step.
    [[nodiscard]] TileChunk loaded_chunk(int warp, int load, int lane) const;
    [[nodiscard]] SharedRequest load_request(int warp, int load) const;
    [[nodiscard]] SharedRequest store_request(int warp, int copy) const;
    /// The chunks that the banks serve in each wavefront of that load.
    [[nodiscard]] std::vector<std::vector<ServedChunk>> wavefronts_of(int warp, int load) const;
};

}  // namespace warpscope
