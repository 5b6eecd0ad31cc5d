// tcgen05.mma on one CTA of four warps: one thread issues, and the accumulators live in tensor memory.
#include <fmt/format.h>

#include "kernels/families/matrix_family.hpp"

namespace warpscope {
namespace {

/// Shared memory after the tiles holds the address of tensor memory and the barrier.
constexpr int allocation_offset = region::tile_d;
constexpr int barrier_offset = region::tile_d + 8;
constexpr int first_scale_column = 480;
constexpr std::uint64_t descriptor_version = std::uint64_t{1} << 46;

constexpr const char* tensor_memory_setup =
    R"(.reg .b32 %$tmem, %$lanes, %$column, %$cell, %$value, %$phase, %$barrier, %$home, %$first;
.reg .b64 %$slot, %$now, %$deadline;
.reg .pred %$first_warp, %$issuer, %$go_on, %$arrived, %$accumulate;
setp.eq.u32 %$first_warp, %warp, 0;
setp.eq.u32 %$accumulate, 0, 0;
add.u32 %$home, %$shared, {allocation};
add.u32 %$barrier, %$shared, {barrier};
mov.u32 %$phase, 0;
// The block is alone on its SM, so all of tensor memory is free and the allocation does not wait.
@!%$first_warp bra.uni $$allocated;
tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%$home], 512;
tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;
$$allocated:
setp.eq.u32 %$go_on, %thread, 0;
@%$go_on mbarrier.init.shared::cta.b64 [%$barrier], 1;
fence.proxy.async.shared::cta;
tcgen05.fence::before_thread_sync;
bar.sync 0;
tcgen05.fence::after_thread_sync;
ld.shared.b32 %$first, [%$home];
shfl.sync.idx.b32 %$tmem, %$first, 0, 31, -1;
// A warp reaches its own 32 lanes; the lane is the upper half of an address.
mad.lo.u32 %$lanes, %warp, 0x200000, %$tmem;
// The accumulators start from their slots, and every other column holds scale factors.
mov.u32 %$column, 0;
$$fill:
.pragma "nounroll";
setp.lt.u32 %$go_on, %$column, {columns};
add.u32 %$cell, %$column, {slot_d};
selp.b32 %$cell, %$cell, {slot_scale}, %$go_on;
mad.wide.u32 %$slot, %$cell, {slot_bytes}, %$in;
ld.global.b32 %$value, [%$slot];
add.u32 %$cell, %$lanes, %$column;
tcgen05.st.sync.aligned.32x32b.x1.b32 [%$cell], {%$value};
add.u32 %$column, %$column, 1;
setp.lt.u32 %$go_on, %$column, 512;
@%$go_on bra.uni $$fill;
tcgen05.wait::st.sync.aligned;
tcgen05.fence::before_thread_sync;
bar.sync 0;
tcgen05.fence::after_thread_sync;
)";

constexpr const char* elect_issuer = R"(@!%$first_warp bra.uni $$issued;
elect.sync _|%$issuer, -1;
@!%$issuer bra $$issued;
)";

constexpr const char* bounded_drain = R"(@!%$first_warp bra.uni $$committed;
elect.sync _|%$issuer, -1;
@%$issuer tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [%$barrier];
$$committed:
// The wait gives up after 2^27 cycles, so that a mistake cannot hang the GPU.
mov.u64 %$deadline, %clock64;
add.u64 %$deadline, %$deadline, 0x8000000;
$$wait:
mbarrier.try_wait.parity.shared::cta.b64 %$arrived, [%$barrier], %$phase;
mov.u64 %$now, %clock64;
setp.lt.and.u64 %$go_on, %$now, %$deadline, !%$arrived;
@%$go_on bra $$wait;
@!%$arrived mov.u32 %timed_out, 1;
xor.b32 %$phase, %$phase, 1;
tcgen05.fence::after_thread_sync;
)";

constexpr const char* tensor_memory_store = R"(mov.u32 %$column, 0;
$$read:
.pragma "nounroll";
add.u32 %$cell, %$lanes, %$column;
tcgen05.ld.sync.aligned.32x32b.x1.b32 {%$value}, [%$cell];
tcgen05.wait::ld.sync.aligned;
add.u32 %$cell, %$column, {slot_d};
mad.wide.u32 %$slot, %$cell, {slot_bytes}, %$out;
st.global.b32 [%$slot], %$value;
add.u32 %$column, %$column, 1;
setp.lt.u32 %$go_on, %$column, {columns};
@%$go_on bra.uni $$read;
tcgen05.fence::before_thread_sync;
bar.sync 0;
@!%$first_warp bra.uni $$freed;
tcgen05.dealloc.cta_group::1.sync.aligned.b32 %$tmem, 512;
$$freed:
)";

struct Kind {
    std::string qualifier;
    /// The instruction descriptor's number for the input type.
    unsigned type;
};

Kind kind_of(const Probe& probe) {
    static const std::map<std::string, Kind> kinds{
        {"f16", {"f16", 0}},     {"bf16", {"f16", 1}},    {"tf32", {"tf32", 2}},   {"e4m3", {"f8f6f4", 0}},
        {"e5m2", {"f8f6f4", 1}}, {"e2m3", {"f8f6f4", 3}}, {"e3m2", {"f8f6f4", 4}}, {"e2m1", {"f8f6f4", 5}},
        {"u8", {"i8", 0}},       {"s8", {"i8", 1}}};
    const Kind& plain = kinds.at(probe.input);
    return probe.is_block_scaled()
               ? Kind{scaled_kind(probe), probe.matrix()->scaling == BlockScaling::mxf8f6f4 ? plain.type : 1}
               : plain;
}

unsigned instruction_descriptor(const Probe& probe) {
    static const std::map<std::string, unsigned> accumulators{{"f16", 0}, {"f32", 1}, {"s32", 2}};
    const Shape shape = probe.matrix()->shape;
    const unsigned type = kind_of(probe).type;
    const unsigned common = type << 7 | type << 10 | shape.n / 8 << 17 | shape.m / 16 << 24;
    if (probe.is_block_scaled()) {
        return common | (probe.matrix()->scaling == BlockScaling::nvf4 ? 0U : 1U) << 23;
    }
    return common | accumulators.at(probe.accumulator) << 4;
}

}  // namespace

StreamCode tcgen05_code(const InstructionStream& stream, ComputeCapability /*cc*/) {
    const Probe& probe = *stream.probe;
    const int columns = probe.matrix()->shape.n;
    const auto with_layout = [&](const char* text) {
        return filled(text, {{"allocation", std::to_string(allocation_offset)},
                             {"barrier", std::to_string(barrier_offset)},
                             {"columns", std::to_string(stream.chains * columns)},
                             {"slot_d", std::to_string(region::slot_d)},
                             {"slot_scale", std::to_string(region::slot_scale)},
                             {"slot_bytes", std::to_string(region::slot_bytes)}});
    };
    StreamCode code{.setup = shared_tiles_code(probe, descriptor_version) + with_layout(tensor_memory_setup),
                    .iteration_start = elect_issuer,
                    .iteration_end = "$$issued:\n",
                    .drain = bounded_drain,
                    .store = with_layout(tensor_memory_store),
                    .branches_on_warp = true};
    const std::string scales =
        probe.is_block_scaled()
            ? fmt::format("[%$tmem+{}], [%$tmem+{}], ", first_scale_column, first_scale_column + 16)
            : "";
    for (int index = 0; index < stream.per_iteration; ++index) {
        code.steps.push_back(fmt::format(
            "tcgen05.mma.cta_group::1.kind::{} [%$tmem+{}], %$a_desc, %$b_desc, {:#x}, {}%$accumulate;\n",
            kind_of(probe).qualifier, index % stream.chains * columns, instruction_descriptor(probe),
            scales));
    }
    return code;
}

}  // namespace warpscope
