#include "core/studies/animation/tiling.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace warpscope {

std::uint32_t StagedTiling::address_of(TileChunk chunk) const {
    const int place = layout == TileLayout::swizzled ? chunk.column ^ (chunk.row % row_chunks) : chunk.column;
    return static_cast<std::uint32_t>(chunk.row * pitch() + place * chunk_bytes);
}

TileChunk StagedTiling::loaded_chunk(int warp, int load, int lane) const {
    const int slice = load / loads_per_slice();
    const int of_a = load % loads_per_slice();
    const int of_b = of_a - loads_of_a();
    if (of_b < 0) {
        const int first = warp / warps_across() * warp_rows();
        return uses_tensor_cores ? TileChunk{first + 16 * of_a + lane % 16, 2 * slice + lane / 16}
                                 : TileChunk{first + 8 * of_a + lane % 8, slice};
    }
    const int first = edge + warp % warps_across() * warp_columns();
    return uses_tensor_cores
               ? TileChunk{first + 16 * of_b + lane / 16 * 8 + lane % 8, 2 * slice + lane / 8 % 2}
               : TileChunk{first + 4 * of_b + lane / 8, slice};
}

SharedRequest StagedTiling::load_request(int warp, int load) const {
    SharedRequest request{uses_tensor_cores ? SharedRequest::Kind::rows : SharedRequest::Kind::load,
                          chunk_bytes};
    for (int lane = 0; std::uint32_t & address : request.addresses) {
        address = address_of(loaded_chunk(warp, load, lane++));
    }
    return request;
}

SharedRequest StagedTiling::store_request(int warp, int copy) const {
    SharedRequest request{SharedRequest::Kind::store, chunk_bytes};
    for (int lane = 0; std::uint32_t & address : request.addresses) {
        address =
            address_of({(copy * warps() + warp) * rows_per_copy + lane / row_chunks, lane % row_chunks});
        ++lane;
    }
    return request;
}

std::vector<std::vector<ServedChunk>> StagedTiling::wavefronts_of(int warp, int load) const {
    const SharedRequest request = load_request(warp, load);
    std::vector<std::vector<ServedChunk>> wavefronts;
    for (std::uint32_t served = 0; served != request.lanes;) {
        const std::size_t before = wavefronts.size();
        for (const ServedWord& one : served_group(request, std::countr_one(served))) {
            served |= one.lanes;
            wavefronts.resize(std::max(wavefronts.size(), before + one.turn + 1));
            if (one.word * 4 % chunk_bytes == 0) {
                wavefronts[before + one.turn].push_back(
                    {loaded_chunk(warp, load, std::countr_zero(one.lanes)), one.lanes});
            }
        }
    }
    return wavefronts;
}

}  // namespace warpscope
