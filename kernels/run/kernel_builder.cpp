#include "kernels/run/kernel_builder.hpp"

#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "kernels/audit/toolkit.hpp"

namespace warpscope {
namespace {

/// One core is left for the thread that launches.
std::size_t builder_threads() {
    return std::clamp<std::size_t>(std::thread::hardware_concurrency(), 3, 16) - 1;
}

std::vector<Inspection> not_checked(const std::vector<KernelSpec>& kernels, const Reason& why) {
    return {kernels.size(), {.audit = {.count = {.detail = why}}}};
}

}  // namespace

KernelBuilder::KernelBuilder(Gpu& gpu, DiskCache cache)
    : gpu_(gpu),
      cache_(std::move(cache)),
      pool_(std::make_unique<boost::asio::thread_pool>(builder_threads())) {}

KernelBuilder::~KernelBuilder() = default;

std::size_t KernelBuilder::useful_lookahead() {
    return 3 * builder_threads();
}

Build KernelBuilder::start(std::vector<KernelSpec> kernels, Extent extent, const std::stop_token& abandoned) {
    std::packaged_task<std::string()> compile([this, kernels] {
        const std::string ptx = module_ptx(kernels, gpu_.device().cc);
        return cache_.get(gpu_.compiler_identity() + ptx, [&] { return gpu_.compile(ptx); });
    });
    const std::shared_future<std::string> cubin = compile.get_future();
    std::packaged_task<std::vector<Inspection>()> audit([this, kernels, cubin, extent, abandoned] {
        return inspect(kernels, cubin.get(), extent, abandoned);
    });
    Build build{std::move(kernels), cubin, audit.get_future()};
    // The audit joins the end of the queue, behind compilations that the GPU is waiting for.
    boost::asio::post(*pool_, [pool = pool_->get_executor(), abandoned, compile = std::move(compile),
                               audit = std::move(audit)]() mutable {
        if (!abandoned.stop_requested()) {
            compile();
            boost::asio::post(pool, [abandoned, audit = std::move(audit)]() mutable {
                if (!abandoned.stop_requested()) {
                    audit();
                }
            });
        }
    });
    return build;
}

std::vector<Inspection> KernelBuilder::inspect(const std::vector<KernelSpec>& kernels,
                                               const std::string& cubin, Extent extent,
                                               const std::stop_token& abandoned) const {
    try {
        const std::filesystem::path nvdisasm = find_nvdisasm();
        const std::string tool =
            nvdisasm.string() +
            std::to_string(std::filesystem::last_write_time(nvdisasm).time_since_epoch().count());
        const auto listing =
            read_listing(cache_.get(tool + cubin, [&] { return disassemble(nvdisasm, cubin, abandoned); }));
        std::vector<Inspection> inspections;
        for (const KernelSpec& kernel : kernels) {
            const auto code = listing.find(kernel.name);
            if (code == listing.end()) {
                return not_checked(kernels, Cause::nvdisasm_failed);
            }
            inspections.push_back({audit_kernel(kernel, code->second), marked_listing(code->second, extent)});
        }
        return inspections;
    } catch (const std::runtime_error& error) {
        const Reason why = reason_of(error);
        return not_checked(kernels,
                           why.is(Cause::unexpected) ? Reason(Cause::nvdisasm_failed, {}, why.detail) : why);
    }
}

}  // namespace warpscope
