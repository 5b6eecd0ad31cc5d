// Operands that wgmma and tcgen05 read from shared memory.
#include <fmt/format.h>

#include "kernels/families/matrix_family.hpp"

namespace warpscope {
namespace {

constexpr const char* shared_tiles_template =
    R"(// A and B go to shared memory, already in its layout: blocks of 8 rows by 16 bytes, no swizzle.
.reg .b32 %$byte, %$to, %$stride;
.reg .b64 %$from, %$word, %$a_desc, %$b_desc;
.reg .pred %$copying;
shl.b32 %$byte, %thread, 3;
mov.u32 %$stride, %ntid.x;
$$copy:
.pragma "nounroll";
cvt.u64.u32 %$from, %$byte;
add.u64 %$from, %$from, %$tiles;
ld.global.b64 %$word, [%$from];
add.u32 %$to, %$byte, %$shared;
st.shared.b64 [%$to], %$word;
mad.lo.u32 %$byte, %$stride, 8, %$byte;
setp.lt.u32 %$copying, %$byte, {bytes};
@%$copying bra.uni $$copy;
fence.proxy.async.shared::cta;
// A descriptor holds the address, the step along K and the step between blocks of rows, each in 16 bytes.
shr.u32 %$to, %$shared, 4;
and.b32 %$to, %$to, 0x3fff;
cvt.u64.u32 %$word, %$to;
add.u64 %$a_desc, %$word, {a_bits};
add.u64 %$b_desc, %$word, {b_bits};
)";

}  // namespace

std::string shared_tiles_code(const Probe& probe, std::uint64_t fixed_bits) {
    const auto descriptor = [&](std::uint64_t offset, std::uint64_t row_bytes) {
        constexpr std::uint64_t block_bytes = 128;
        return fmt::format("{:#x}",
                           fixed_bits | offset / 16 | block_bytes / 16 << 16 | row_bytes * 8 / 16 << 32);
    };
    return filled(
        shared_tiles_template,
        {{"bytes", std::to_string(region::tile_b + probe.matrix()->shape.n * b_column_bytes(probe))},
         {"a_bits", descriptor(region::tile_a, a_row_bytes(probe))},
         {"b_bits", descriptor(region::tile_b, b_column_bytes(probe))}});
}

}  // namespace warpscope
