// Looks at a few warps from all over the grid, to learn how far its addresses reach and how its blocks
// differ.
#pragma once

#include "core/model/gpu/whole_gpu.hpp"
#include "core/model/kernel/warp_runner.hpp"

namespace warpscope {

struct GridSamples {
    /// The block that stands for all, and the mean work of a block as a multiple of its own.
    BlockIndex typical;
    double mean_work = 1;
    AddressRanges of_grid;
    AddressRanges of_first_wave;
    Guesses guesses;
};

BlockIndex middle_block(const Dimensions& grid);

/// The middle block is typical unless the others differ from it. In a single wave, the longest one is.
GridSamples sample_grid(const KernelProgram& program, const Dimensions& grid, const Waves& waves,
                        const std::stop_token& stop);

void include_ranges(AddressRanges& all, const AddressRanges& more);

}  // namespace warpscope
