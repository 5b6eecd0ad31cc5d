#include "kernels/kernel_source.hpp"

#include "core/measure/plan.hpp"
#include "core/text/message.hpp"
#include "kernels/audit/listing.hpp"
#include "kernels/audit/toolkit.hpp"
#include "kernels/ptx/kernel_spec.hpp"

namespace warpscope {

std::string kernel_ptx(const Probe& probe, ComputeCapability cc, int chains) {
    validate({.warps = {probe.warps_per_instruction()}, .chains = {chains}}, probe);
    return module_ptx(std::array{timed_kernel(probe, chains, cc)}, cc);
}

std::string kernel_sass(const Probe& probe, ComputeCapability cc, int chains) {
    const std::string ptx = kernel_ptx(probe, cc, chains);
    const auto ptxas = find_ptxas(cc);
    const auto nvdisasm = find_nvdisasm();
    if (!ptxas) {
        throw Error(
            Message::tr("Machine code needs the CUDA Toolkit's ptxas, which was not found where "
                        "WARPSCOPE_PTXAS (before sm_75, WARPSCOPE_PTXAS_12) or else PATH leads"));
    }
    if (!nvdisasm) {
        throw Error(why_no_nvdisasm());
    }
    const std::array kernels{timed_kernel(probe, chains, cc)};
    auto listing = read_listing(disassemble(*nvdisasm, assemble(*ptxas, ptx, module_target(kernels, cc))));
    return marked_listing(listing[kernels.front().name], Extent::whole);
}

}  // namespace warpscope
