// Compiles and audits kernels on a pool of threads, while the GPU runs earlier ones.
#pragma once

#include <chrono>
#include <future>
#include <stop_token>

#include "kernels/audit/audit.hpp"
#include "kernels/run/disk_cache.hpp"
#include "kernels/run/gpu.hpp"

namespace boost::asio {
class thread_pool;
}

namespace warpscope {

struct Inspection {
    Audit audit;
    std::string listing;
};

/// A module on its way.
struct Build {
    std::vector<KernelSpec> kernels;
    /// Throws the compiler's Error.
    std::shared_future<std::string> cubin;
    /// One for each kernel. Where nvdisasm is missing or fails, the count is "not checked" and says why.
    std::shared_future<std::vector<Inspection>> inspections;
};

class KernelBuilder {
public:
    KernelBuilder(Gpu& gpu, DiskCache cache);
    KernelBuilder(const KernelBuilder&) = delete;
    KernelBuilder& operator=(const KernelBuilder&) = delete;
    ~KernelBuilder();

    /// Work that has not begun when `abandoned` is set is never done, and its futures must not be read.
    Build start(std::vector<KernelSpec> kernels, Extent extent, const std::stop_token& abandoned);

    /// How many builds keep every thread busy.
    static std::size_t useful_lookahead();

private:
    [[nodiscard]] std::vector<Inspection> inspect(const std::vector<KernelSpec>& kernels,
                                                  const std::string& cubin, Extent extent,
                                                  const std::stop_token& abandoned) const;

    Gpu& gpu_;
    DiskCache cache_;
    /// Last, so that its threads end before what they use.
    std::unique_ptr<boost::asio::thread_pool> pool_;
};

/// Null after a stop. The driver's compiler cannot be interrupted, so it is left to finish unwatched.
template <typename Value>
const Value* await(const std::shared_future<Value>& future, const std::stop_token& stop) {
    while (!stop.stop_requested() &&
           future.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
    }
    return stop.stop_requested() ? nullptr : &future.get();
}

}  // namespace warpscope
