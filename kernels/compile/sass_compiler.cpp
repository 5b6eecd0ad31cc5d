#include "kernels/compile/sass_compiler.hpp"

#include <fmt/format.h>

#include "kernels/audit/toolkit.hpp"
#include "kernels/families/snippet_family.hpp"

namespace warpscope {
std::string disassembly_of(const std::string& cubin, ComputeCapability cc, const std::stop_token& stop,
                           const DiskCache& cache) {
    const std::filesystem::path nvdisasm = find_nvdisasm(cc);
    return cache.get("inlined lines " + tool_identity(nvdisasm) + cubin,
                     [&] { return disassemble(nvdisasm, cubin, stop); });
}

CompiledModule compile_module(std::span<const KernelSpec> kernels, ComputeCapability cc,
                              const std::stop_token& stop, const DiskCache& cache) {
    const std::string ptx = module_ptx(kernels, cc);
    const std::filesystem::path ptxas = require_ptxas(cc);
    const std::string cubin = cache.get(tool_identity(ptxas) + ptx, [&] {
        return naming_snippet_lines(ptx,
                                    [&] { return assemble(ptxas, ptx, module_target(kernels, cc), stop); });
    });
    CompiledModule module{
        .compiler = cache.get("version of " + tool_identity(ptxas), [&] { return tool_version(ptxas); })};
    for (SassFunction& function : parse_listing(disassembly_of(cubin, cc, stop, cache)).functions) {
        module.registers[function.name] = function.registers.value_or(0);
        module.listing[function.name] = mark_timed_loop(std::move(function.code));
    }
    return module;
}

}  // namespace warpscope
