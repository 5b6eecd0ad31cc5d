#include "kernels/cuda/product_timer.hpp"

#include <random>

#include <fmt/format.h>

#include "core/base/platform/environment.hpp"
#include "core/base/platform/libraries.hpp"
#include "core/model/product/product_type.hpp"
#include "kernels/cuda/event_timer.hpp"

namespace warpscope {
namespace {

/// Never unloaded, like the driver.
const boost::dll::shared_library& cublas_library() {
    static const auto* library = [] {
        std::vector<std::filesystem::path> folders = cuda_toolkit_folders();
        folders.insert(folders.begin(), "");
        for (const int version : {13, 12, 11}) {
            const std::string name = conventions::on_windows ? fmt::format("cublasLt64_{}.dll", version)
                                                             : fmt::format("libcublasLt.so.{}", version);
            for (const std::filesystem::path& folder : folders) {
                const std::filesystem::path file =
                    folder.empty() ? std::filesystem::path(name)
                                   : folder / (conventions::on_windows ? "bin" : "lib64") / name;
                boost::system::error_code missing;
                boost::dll::shared_library found(file.native(), boost::dll::load_mode::search_system_folders,
                                                 missing);
                if (found && version <= driver().version / 1000) {
                    return new boost::dll::shared_library(std::move(found));
                }
            }
        }
        throw Error(
            Message::tr("cuBLAS was not found. It comes with the CUDA Toolkit and with PyTorch: put the "
                        "folder of cublasLt on the search path for libraries."));
    }();
    return *library;
}

/// cuBLAS keeps these few signatures and numbers from release to release, so its headers are not needed.
template <typename... Arguments>
void call_cublas(const char* name, Arguments... arguments) {
    constexpr int not_supported = 15;
    if (const int status = cublas_library().get<int(Arguments...)>(name)(arguments...); status != 0) {
        throw Error(status == not_supported
                        ? Message::tr("cuBLAS has no kernel for this type with these sizes on this GPU.")
                        : Message::tr("%1 failed with status %2.").with(name, status));
    }
}

template <typename... Arguments>
std::shared_ptr<void> cublas_object(const std::string& kind, Arguments... arguments) {
    void* made = nullptr;
    call_cublas((kind + "Create").c_str(), &made, arguments...);
    return {made, &cublas_library().get<int(void*)>(kind + "Destroy")};
}

/// A short run of random values is repeated, since making gigabytes of them would take long.
void fill_with_normal_values(const DeviceMemory& memory, const ElementType& type) {
    constexpr std::size_t values = 100'003;
    std::mt19937 random;
    std::normal_distribution<double> normal(0, type.is_float() ? 1 : 16);
    std::string bytes;
    for (std::size_t count = 0; count < values; ++count) {
        const std::uint64_t bits =
            type.encode(type.is_float() ? type.nearest(normal(random)) : std::round(normal(random)));
        bytes.append(reinterpret_cast<const char*>(&bits), type.bits / 8);
    }
    std::size_t filled = std::min(bytes.size(), memory.bytes());
    driver().copy_to_device(memory.at(0), bytes.data(), filled);
    for (; filled < memory.bytes(); filled *= 2) {
        timing_driver().copy(memory.at(filled), memory.at(0), std::min(filled, memory.bytes() - filled));
    }
}

class CublasProduct {
public:
    CublasProduct(const Context& context, const PlannedProduct& product, const ProductType& type)
        : workspace_(context, std::size_t{32} << 20),
          result_(context, std::size_t{1} * product.m * product.n * type.result_bits / 8),
          handle_(cublas_object("cublasLt")),
          operation_(cublas_object("cublasLtMatmulDesc", type.cublas.at(2), type.cublas.at(3))) {
        // cuBLAS stores columns, so it makes the transposed result, as B times A transposed.
        constexpr int transposes_first = 3;
        const int yes = 1;
        call_cublas("cublasLtMatmulDescSetAttribute", operation_.get(), transposes_first, &yes, sizeof yes);
        const auto layout = [](int element, std::uint64_t rows, std::uint64_t columns) {
            return cublas_object("cublasLtMatrixLayout", element, rows, columns, rows);
        };
        layouts_ = {layout(type.cublas.at(0), product.k, product.n),
                    layout(type.cublas.at(0), product.k, product.m),
                    layout(type.cublas.at(1), product.n, product.m)};
        one_ = type.accumulator->encode(1);
    }

    void queue(CUdeviceptr a, CUdeviceptr b, const Stream& stream) const {
        const std::uint64_t zero = 0;
        call_cublas("cublasLtMatmul", handle_.get(), operation_.get(), &one_, b, layouts_[0].get(), a,
                    layouts_[1].get(), &zero, result_.at(0), layouts_[2].get(), result_.at(0),
                    layouts_[2].get(), static_cast<void*>(nullptr), workspace_.at(0), workspace_.bytes(),
                    stream.handle());
    }

private:
    DeviceMemory workspace_;
    DeviceMemory result_;
    std::shared_ptr<void> handle_;
    std::shared_ptr<void> operation_;
    std::array<std::shared_ptr<void>, 3> layouts_;
    std::uint64_t one_ = 0;
};

}  // namespace

MeasuredTime time_product(const Context& context, const PlannedProduct& product) {
    constexpr int replays = 7;
    const ProductType& type = product_type(product.type);
    const auto bytes_of = [&](std::size_t rows) {
        return (rows * product.k * type.a->bits / 8 + 511) / 512 * 512;
    };
    const std::size_t a_bytes = bytes_of(product.m);
    const std::size_t pair_bytes = a_bytes + bytes_of(product.n);
    const int pairs = product.is_warm ? 1 : input_pairs_for(static_cast<double>(pair_bytes));
    const DeviceMemory inputs(context, pairs * pair_bytes);
    fill_with_normal_values(inputs, *type.a);
    const CublasProduct cublas(context, product, type);
    const Stream stream(context);
    cublas.queue(inputs.at(0), inputs.at(a_bytes), stream);
    driver().synchronize();

    // Enough of them to hide the start of the graph.
    const int in_graph = pairs * std::max(1, (input_pairs_for(static_cast<double>(pair_bytes)) + 3) / pairs);
    timing_driver().begin_capture(stream.handle(), CU_STREAM_CAPTURE_MODE_RELAXED);
    for (int count = 0; count < in_graph; ++count) {
        const std::size_t start = count % pairs * pair_bytes;
        cublas.queue(inputs.at(start), inputs.at(start + a_bytes), stream);
    }
    CUgraph captured = nullptr;
    timing_driver().end_capture(stream.handle(), &captured);
    const std::shared_ptr<CUgraph_st> graph(captured, timing_driver().graph_destroy.pointer);
    CUgraphExec ready = nullptr;
    timing_driver().graph_instantiate(&ready, captured, 0ULL);
    const std::shared_ptr<CUgraphExec_st> executable(ready, timing_driver().graph_exec_destroy.pointer);
    const auto replay = [&] { timing_driver().graph_launch(ready, stream.handle()); };
    replay();
    return {median_between_events(stream, replays, replay) * (1.0 / in_graph), replays * in_graph};
}

}  // namespace warpscope
