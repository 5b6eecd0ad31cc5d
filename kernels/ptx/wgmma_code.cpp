#include <fmt/format.h>

#include "core/catalog/element_type.hpp"
#include "core/layout/fragment_layout.hpp"
#include "kernels/ptx/strand_code.hpp"

namespace warpscope {

StrandCode wgmma_code(const Strand& strand) {
    const Probe& probe = *strand.probe;
    const ElementType& input = element_type(probe.input);
    const int per_chain = slots_per_chain(probe);
    const Registers d{"d", 32, strand.chains * per_chain};
    StrandCode code{.setup = shared_tiles_code(probe, 0) + d.load(region::slot_d),
                    .trip_start = "wgmma.fence.sync.aligned;\n",
                    // Waiting only for the trip before keeps the tensor cores fed across the branch.
                    .trip_end = "wgmma.commit_group.sync.aligned;\nwgmma.wait_group.sync.aligned 1;\n",
                    .drain = "wgmma.wait_group.sync.aligned 0;\n",
                    .store = d.store(region::slot_d)};

    std::string operands = "%$a_desc, %$b_desc";
    const auto a_layout = fragment_layout(probe, Operand::a);
    if (a_layout) {
        const Registers a{"a", 32, a_layout->registers()};
        code.setup += a.load(region::slot_a);
        operands = a.list() + ", %$b_desc";
    }
    if (probe.sparse) {
        code.setup += Registers{"metadata", 32, 1}.load(region::slot_metadata);
        operands += ", %$metadata0, 0";
    }
    // Accumulate; negate neither input; transpose neither, which only 16-bit types in shared memory could.
    operands += input.is_float() ? ", 1, 1, 1" : ", 1";
    if (input.bits == 16) {
        operands += a_layout ? ", 0" : ", 0, 0";
    }
    const std::string name = fmt::format("wgmma.mma_async{0}.sync.aligned.{1}.{2}.{3}.{3}{4}",
                                         probe.sparse ? ".sp" : "", probe.shape.value().text(),
                                         probe.accumulator, probe.input, input.bits == 1 ? ".and.popc" : "");
    for (int index = 0; index < strand.per_trip; ++index) {
        code.steps.push_back(fmt::format("{} {}, {};\n", name,
                                         d.list(index % strand.chains * per_chain, per_chain), operands));
    }
    return code;
}

}  // namespace warpscope
