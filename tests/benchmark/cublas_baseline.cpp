// Prints the TFLOPS of cuBLAS's best GEMM beside the best probe's, for each type, on the same operand values.
#include <array>
#include <chrono>
#include <cstdio>
#include <cublasLt.h>
#include <thread>

#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include "core/probes/catalog/catalog.hpp"
#include "core/studies/assessment/finding.hpp"
#include "kernels/families/family.hpp"
#include "kernels/live_devices.hpp"
#include "kernels/stream/instruction_stream.hpp"

namespace warpscope {
namespace {

constexpr std::size_t largest_size = 8192;
constexpr std::size_t matrix_bytes = largest_size * largest_size * 4;
constexpr std::size_t workspace_bytes = 64 << 20;
constexpr double sustained_seconds = 2;

struct GemmType {
    /// Any probe of the type.
    const char* probe;
    cudaDataType input;
    cudaDataType output;
    cublasComputeType_t compute;
};

constexpr GemmType fp16{"mma.m16n8k8.f16.f32", CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F};

struct GemmSize {
    std::size_t m = 0;
    std::size_t n = 0;
    std::size_t k = 0;
};

struct Teraflops {
    double burst = 0;
    double sustained = 0;
};

void check(int status) {
    if (status != 0) {
        throw std::runtime_error("a CUDA or cuBLAS call failed with status " + std::to_string(status));
    }
}

template <typename Handle, typename Status>
auto owned(Handle handle, Status (*destroy)(Handle)) {
    return std::shared_ptr<std::remove_pointer_t<Handle>>(handle, destroy);
}

std::shared_ptr<void> device_memory(std::size_t bytes) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return owned(memory, cudaFree);
}

/// Lets the power, and so the clock, recover from the run before.
void rest() {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

/// D = A^T B, the layout that every type allows.
class Gemm {
public:
    Gemm(const GemmType& type, GemmSize size) : size_(size) {
        cublasLtHandle_t library = nullptr;
        check(cublasLtCreate(&library));
        library_ = owned(library, cublasLtDestroy);
        const bool is_integer = type.output == CUDA_R_32I;
        one_ = static_cast<std::uint32_t>(element_type(is_integer ? "s32" : "f32").encode(1));
        cublasLtMatmulDesc_t operation = nullptr;
        check(cublasLtMatmulDescCreate(&operation, type.compute, is_integer ? CUDA_R_32I : CUDA_R_32F));
        operation_ = owned(operation, cublasLtMatmulDescDestroy);
        const cublasOperation_t transposed = CUBLAS_OP_T;
        check(cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_TRANSA, &transposed,
                                             sizeof transposed));
        if (const std::int8_t fast = 1; type.input == CUDA_R_8F_E4M3) {
            check(cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_FAST_ACCUM, &fast,
                                                 sizeof fast));
        }
        a_layout_ = layout(type.input, size.k, size.m);
        b_layout_ = layout(type.input, size.k, size.n);
        output_layout_ = layout(type.output, size.m, size.n);

        const Probe& probe = probe_named(type.probe);
        const std::vector<std::uint64_t> words =
            kernels_of(probe).operands(probe, 1, OperandData::random).front().words;
        std::vector<std::uint64_t> values(matrix_bytes / 8);
        std::ranges::generate(values,
                              [&, next = std::size_t{0}]() mutable { return words[next++ % words.size()]; });
        check(cudaMemcpy(a_.get(), values.data(), matrix_bytes, cudaMemcpyHostToDevice));
        check(cudaMemcpy(b_.get(), values.data(), matrix_bytes, cudaMemcpyHostToDevice));
    }

    [[nodiscard]] std::vector<cublasLtMatmulHeuristicResult_t> candidates() const {
        cublasLtMatmulPreference_t preference = nullptr;
        check(cublasLtMatmulPreferenceCreate(&preference));
        const auto owner = owned(preference, cublasLtMatmulPreferenceDestroy);
        check(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                                   &workspace_bytes, sizeof workspace_bytes));
        std::vector<cublasLtMatmulHeuristicResult_t> found(6);
        int count = 0;
        check(cublasLtMatmulAlgoGetHeuristic(
            library_.get(), operation_.get(), a_layout_.get(), b_layout_.get(), output_layout_.get(),
            output_layout_.get(), preference, static_cast<int>(found.size()), found.data(), &count));
        found.resize(count);
        return found;
    }

    /// Runs batches of products for at least `seconds`.
    [[nodiscard]] double teraflops(const cublasLtMatmulAlgo_t& algorithm, double seconds) const {
        const std::uint32_t zero = 0;
        const auto start = std::chrono::steady_clock::now();
        double operations = 0;
        double elapsed = 0;
        do {
            for (int product = 0; product < 8; ++product) {
                check(cublasLtMatmul(library_.get(), operation_.get(), &one_, a_.get(), a_layout_.get(),
                                     b_.get(), b_layout_.get(), &zero, d_.get(), output_layout_.get(),
                                     d_.get(), output_layout_.get(), &algorithm, workspace_.get(),
                                     workspace_bytes, nullptr));
                operations += 2.0 * static_cast<double>(size_.m * size_.n * size_.k);
            }
            check(cudaDeviceSynchronize());
            elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        } while (elapsed < seconds);
        return operations / elapsed / 1e12;
    }

    /// The fastest kernel, and its TFLOPS in a burst.
    [[nodiscard]] std::pair<double, cublasLtMatmulAlgo_t> fastest() const {
        std::pair<double, cublasLtMatmulAlgo_t> best{};
        for (const cublasLtMatmulHeuristicResult_t& candidate : candidates()) {
            // The first use loads the kernel.
            std::ignore = teraflops(candidate.algo, 0);
            rest();
            if (const double burst = teraflops(candidate.algo, 0); burst > best.first) {
                best = {burst, candidate.algo};
            }
        }
        return best;
    }

private:
    static std::shared_ptr<cublasLtMatrixLayoutOpaque_t> layout(cudaDataType type, std::size_t rows,
                                                                std::size_t columns) {
        if (rows * columns * 2 > matrix_bytes) {
            throw std::runtime_error("a matrix does not fit in 256 MiB");
        }
        cublasLtMatrixLayout_t made = nullptr;
        check(cublasLtMatrixLayoutCreate(&made, type, rows, columns, static_cast<std::int64_t>(rows)));
        return owned(made, cublasLtMatrixLayoutDestroy);
    }

    GemmSize size_;
    std::uint32_t one_ = 0;
    std::shared_ptr<cublasLtContext> library_;
    std::shared_ptr<cublasLtMatmulDescOpaque_t> operation_;
    std::shared_ptr<cublasLtMatrixLayoutOpaque_t> a_layout_;
    std::shared_ptr<cublasLtMatrixLayoutOpaque_t> b_layout_;
    std::shared_ptr<cublasLtMatrixLayoutOpaque_t> output_layout_;
    std::shared_ptr<void> a_ = device_memory(matrix_bytes);
    std::shared_ptr<void> b_ = device_memory(matrix_bytes);
    std::shared_ptr<void> d_ = device_memory(matrix_bytes);
    std::shared_ptr<void> workspace_ = device_memory(workspace_bytes);
};

Teraflops best_gemm(const GemmType& type) {
    Teraflops best;
    for (const std::size_t size : {largest_size / 2, largest_size}) {
        const Gemm gemm(type, {size, size, size});
        const auto fastest = gemm.fastest();
        best = {std::max(best.burst, fastest.first),
                std::max(best.sustained, gemm.teraflops(fastest.second, sustained_seconds))};
    }
    return best;
}

Teraflops best_probe(const Probe& probe, Backend& gpu) {
    rest();
    const auto tera = [&](PerClkPerSm throughput, std::optional<Megahertz> clock) {
        return 2 * throughput.value * gpu.device().sms * clock.value().value / 1e6;
    };
    RunObserver quiet;
    const ProbeResult result = gpu.run(std::array{default_sweep(probe)}, quiet, {}).at(0);
    const Point best = std::ranges::max(result.points, {}, &Point::per_clk_per_sm);
    double sum = 0;
    int samples = 0;
    gpu.sustain({probe, best.warps, best.chains, sustained_seconds, 1},
                [&](const SustainedSample& sample) {
                    sum += tera(sample.per_clk_per_sm, sample.sm_mhz);
                    ++samples;
                },
                {});
    return {tera(best.per_clk_per_sm, best.sm_mhz), sum / samples};
}

}  // namespace
}  // namespace warpscope

int main() try {
    using namespace warpscope;
    const LiveDevices devices = find_live_devices();
    if (devices.backends.empty()) {
        throw Error(devices.why_none);
    }
    Backend& gpu = *devices.backends.front();
    fmt::print("{}, TFLOPS or TOPS\n{:<32}{:>8}{:>8}{:>14}{:>8}\n", gpu.device().name, "probe", "burst",
               "2 s", "cuBLAS burst", "2 s");
    for (const GemmType& type :
         {GemmType{"mma.m16n8k4.tf32.f32", CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32},
          fp16,
          {"mma.m16n8k8.bf16.f32", CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F},
          {"mma.m16n8k16.e4m3.f32", CUDA_R_8F_E4M3, CUDA_R_16BF, CUBLAS_COMPUTE_32F},
          {"mma.m8n8k16.s8.s32", CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I}}) {
        if (const ProbeRef probe = faster_relative(probe_named(type.probe), gpu.device().cc)) {
            const Teraflops ours = best_probe(*probe, gpu);
            const Teraflops theirs = best_gemm(type);
            fmt::print("{:<32}{:>8.0f}{:>8.0f}{:>14.0f}{:>8.0f}\n", probe->id, ours.burst, ours.sustained,
                       theirs.burst, theirs.sustained);
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
