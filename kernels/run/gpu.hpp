// What measuring needs from a GPU. Every function throws Error with the driver's reason.
#pragma once

#include "core/results/measure/timing_plan.hpp"
#include "kernels/ptx/kernel_spec.hpp"
#include "kernels/stream/operand_image.hpp"

namespace warpscope {

struct GpuKernel {
    int registers = 0;
    int spill_bytes = 0;
    /// The most whose registers fit an SM.
    int max_warps = 0;
    /// What a launch asks for. A load from global memory takes none, which leaves L1 its full size.
    int shared_bytes = 0;
    /// The driver's function. It keeps its module loaded, and must not outlive the Gpu.
    std::shared_ptr<void> function;
};

/// A block takes an SM to itself.
struct Launch {
    const GpuKernel* kernel = nullptr;
    int warps = 0;
    LoopCounts counts;
    int blocks = 0;
};

inline constexpr int max_launches_at_once = 36;

class KernelRunner {
public:
    virtual ~KernelRunner() = default;

    [[nodiscard]] virtual const DeviceInfo& device() const = 0;

    /// Runs the launches side by side if the SMs suffice for all their blocks, and otherwise back to back.
    /// Returns when all have ended, with their records in order of launch, block and warp.
    virtual std::vector<WarpRecord> launch(std::span<const Launch> launches) = 0;
};

class Gpu : public KernelRunner {
public:
    /// As Backend::uuid.
    [[nodiscard]] virtual std::string uuid() const = 0;
    /// Differs wherever the same PTX might compile differently.
    [[nodiscard]] virtual std::string compiler_identity() const = 0;
    /// As Backend::needs_restart.
    [[nodiscard]] virtual bool is_poisoned() const = 0;

    /// Readies the GPU for the calling thread. Comes before any of the rest.
    virtual void open() = 0;
    /// Returns the cubin. Unlike the rest, it may be called from any thread at any time.
    virtual std::string compile(const std::string& ptx) = 0;
    /// By name.
    virtual std::map<std::string, GpuKernel> load(const std::string& cubin,
                                                  std::span<const KernelSpec> specs) = 0;
    virtual void write_operands(int stream, const OperandImage& operands) = 0;
    /// Makes room for this many bytes of outputs, and wipes them so that an earlier kernel's cannot pass for
    /// the next one's.
    virtual void wipe_outputs(std::size_t bytes) = 0;
    virtual void read_outputs(std::size_t offset, OperandImage& outputs) = 0;
    /// A quarter of the memory that is free, or that the working set has already.
    [[nodiscard]] virtual std::size_t largest_working_set() const = 0;
    /// Fills global memory with random bits, or zeros, in which the first word of each line of 128 bytes
    /// points to another, so that the lines form one cycle. Returns its address, which holds until the next
    /// call.
    virtual std::uint64_t prepare_working_set(std::size_t bytes, OperandData data) = 0;
    /// Runs a user's code or cuBLAS in this process.
    virtual std::vector<MeasuredTime> time(const TimingPlan& plan) = 0;

    /// Fills in the power, temperature and throttle reasons, each where the GPU gives it. Never throws.
    virtual void read_sensors(SustainedSample& sample) const = 0;
    /// DRAM's peak bandwidth at the memory clock of this moment, where the GPU gives that.
    [[nodiscard]] virtual std::optional<double> present_memory_gb_s() const = 0;
};

}  // namespace warpscope
