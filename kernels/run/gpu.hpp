// What measuring needs from a GPU. Every function throws Error with the driver's reason.
#pragma once

#include "kernels/ptx/kernel_spec.hpp"
#include "kernels/stream/operand_image.hpp"

namespace warpscope {

struct KernelResources {
    int registers = 0;
    int spill_bytes = 0;
    /// The most whose registers fit an SM.
    int max_warps = 0;
};

class GpuKernel {
public:
    virtual ~GpuKernel() = default;

    [[nodiscard]] virtual KernelResources resources() const = 0;
    /// Runs one block of `warps` warps for each SM, and waits. The records are in order of block and warp.
    virtual std::vector<WarpRecord> launch(int warps, const LoopCounts& counts) = 0;
};

class Gpu {
public:
    virtual ~Gpu() = default;

    [[nodiscard]] virtual const DeviceInfo& device() const = 0;
    /// Differs wherever the same PTX might compile differently.
    [[nodiscard]] virtual std::string compiler_identity() const = 0;

    /// As Backend::needs_restart.
    [[nodiscard]] virtual bool is_poisoned() const = 0;

    /// Readies the GPU for the calling thread. Comes before any of the rest.
    virtual void open() = 0;
    /// Returns the cubin. Unlike the rest, it may be called from any thread at any time.
    virtual std::string compile(const std::string& ptx) = 0;
    /// A kernel for each spec. They must not outlive the Gpu.
    virtual std::vector<std::unique_ptr<GpuKernel>> load(const std::string& cubin,
                                                         std::span<const KernelSpec> specs) = 0;

    /// Also wipes the stream's outputs, so that an earlier kernel's cannot pass for the next one's.
    virtual void write_operands(int stream, const OperandImage& operands) = 0;
    /// Fills `outputs` from the first stream's region.
    virtual void read_outputs(OperandImage& outputs) = 0;

    /// Fills in the power, temperature and throttle reasons, each where the GPU gives it. Never throws.
    virtual void read_sensors(SustainedSample& sample) const = 0;
};

}  // namespace warpscope
