#include "kernels/cuda/cuda_gpu.hpp"

#include <deque>

#include <boost/uuid/uuid_io.hpp>

#include "kernels/cuda/handles.hpp"
#include "kernels/cuda/launch_timer.hpp"
#include "kernels/cuda/nvml.hpp"
#include "kernels/cuda/product_timer.hpp"
#include "kernels/cuda/working_set_kernel.hpp"
#include "kernels/run/power_mode.hpp"

namespace warpscope {
namespace {

constexpr std::size_t regions_bytes = std::size_t{region::bytes} * max_streams;

/// Keeps the memory if it is large enough.
void reserve(std::optional<DeviceMemory>& memory, const Context& context, std::size_t bytes) {
    if (!memory || memory->bytes() < bytes) {
        memory.emplace(context, bytes);
    }
}

int device_attribute(CUdevice device, CUdevice_attribute which) {
    int value = 0;
    driver().device_attribute(&value, which, device);
    return value;
}

/// As NVML spells it. Ordinals will not do: the two libraries number devices differently.
std::string uuid_of(CUdevice device) {
    CUuuid bytes{};
    driver().device_uuid(&bytes, device);
    boost::uuids::uuid uuid{};
    std::ranges::copy(bytes.bytes, uuid.begin());
    return "GPU-" + to_string(uuid);
}

bool is_integrated(CUdevice device) {
    return device_attribute(device, CU_DEVICE_ATTRIBUTE_INTEGRATED) != 0;
}

/// In GB/s. Empty for a Jetson, which reports its SM clock in place of the memory's.
std::optional<double> memory_bandwidth(CUdevice device, Megahertz clock) {
    // Data moves on both edges of the memory clock.
    const double gb_s =
        2e-3 * clock.value * device_attribute(device, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH) / 8;
    return gb_s > 0 && !is_integrated(device) ? std::optional(gb_s) : std::nullopt;
}

DeviceInfo describe(CUdevice device) {
    std::array<char, 256> name{};
    driver().device_name(name.data(), static_cast<int>(name.size()) - 1, device);
    std::size_t memory_bytes = 0;
    driver().device_memory(&memory_bytes, device);
    const auto attribute = [&](CUdevice_attribute which) { return device_attribute(device, which); };
    return {
        .name = name.data(),
        .cc = {attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
               attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)},
        .sms = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
        .max_sm_mhz = Megahertz{attribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / 1e3},
        .max_threads_per_sm = attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
        .registers_per_sm = attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR),
        .shared_kib_per_sm = attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) >> 10,
        .l2_kib = attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE) >> 10,
        .memory_mib = static_cast<int>(memory_bytes >> 20),
        .driver = nvml_driver_version(),
        .cuda = cuda_version_text(driver().version),
        .memory_gb_s = memory_bandwidth(device, {attribute(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE) / 1e3})};
}

class CudaGpu : public Gpu {
public:
    explicit CudaGpu(CUdevice device) : handle_(device), uuid_(uuid_of(device)), device_(describe(device)) {
        read_nvml_limits(uuid_, device_);
        if (const std::optional<Megahertz> limit =
                is_integrated(device) ? power_mode_clock() : std::nullopt) {
            device_.highest_sm_mhz = limit;
        }
        // Over half of an SM's shared memory keeps a second block off it.
        const int over_half =
            device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) / 2 + 1024;
        const int allowed =
            std::max(device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
                     device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN));
        shared_bytes_ = std::min(over_half, allowed);
    }

    [[nodiscard]] const DeviceInfo& device() const override { return device_; }

    [[nodiscard]] std::string uuid() const override { return uuid_; }

    [[nodiscard]] std::string compiler_identity() const override {
        return driver().build + ' ' + device_.driver + ' ' + device_.cuda + ' ' + device_.cc.text() + '\n';
    }

    [[nodiscard]] bool is_poisoned() const override { return driver_is_poisoned(); }

    void open() override {
        if (!context_) {
            // The driver would only call this an unknown error.
            if (device_attribute(handle_, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE) == CU_COMPUTEMODE_PROHIBITED) {
                throw Error(Cause::compute_prohibited);
            }
            context_ = std::make_unique<Context>(handle_);
        }
        context_->make_current();
        reserve(operands_, *context_, regions_bytes);
        reserve(outputs_, *context_, regions_bytes);
    }

    std::string compile(const std::string& ptx) override {
        context_->make_current();
        std::array<char, 1024> log{};
        std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver takes a number in a pointer's place.
        std::array<void*, 2> values{log.data(), reinterpret_cast<void*>(log.size() - 1)};
        CUlinkState link = nullptr;
        driver().link_create(static_cast<unsigned>(options.size()), options.data(), values.data(), &link);
        const std::unique_ptr<CUlinkState_st, PFN_cuLinkDestroy_v5050> owner(link,
                                                                             driver().link_destroy.pointer);
        std::string text = ptx;
        void* cubin = nullptr;
        std::size_t size = 0;
        try {
            driver().link_add(link, CU_JIT_INPUT_PTX, text.data(), text.size() + 1, "probe", 0U, nullptr,
                              nullptr);
            driver().link_complete(link, &cubin, &size);
        } catch (const Error& error) {
            const std::string said = log.data();
            Reason why = error.reason();
            why.detail = dotted({why.detail, said.substr(0, said.find('\n'))});
            throw Error(why);
        }
        return {static_cast<const char*>(cubin), size};
    }

    std::map<std::string, GpuKernel> load(const std::string& cubin,
                                          std::span<const KernelSpec> specs) override {
        CUmodule handle = nullptr;
        driver().module_load(&handle, cubin.data());
        const std::shared_ptr<CUmod_st> module(handle, driver().module_unload.pointer);
        std::map<std::string, GpuKernel> kernels;
        for (const KernelSpec& spec : specs) {
            CUfunction function = nullptr;
            driver().module_function(&function, handle, spec.name.c_str());
            const bool needs_l1 =
                spec.streams.empty() || (spec.streams.front().probe->family == Family::global_memory &&
                                         spec.streams.front().probe->memory()->access == Access::load);
            const int shared_bytes = needs_l1 ? 0 : shared_bytes_;
            driver().set_function_attribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                            shared_bytes);
            const auto attribute = [&](CUfunction_attribute which) {
                int value = 0;
                driver().function_attribute(&value, which, function);
                return value;
            };
            kernels[spec.name] = {
                .registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS),
                .spill_bytes = attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES),
                .max_warps = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK) / lanes_per_warp,
                .shared_bytes = shared_bytes,
                .function = {module, function}};
        }
        return kernels;
    }

    std::vector<WarpRecord> launch(std::span<const Launch> launches) override {
        int blocks = 0;
        std::size_t warps = 0;
        for (const Launch& one : launches) {
            blocks += one.blocks;
            warps += static_cast<std::size_t>(one.blocks) * one.warps;
        }
        const std::size_t streams = blocks <= device_.sms ? launches.size() : 1;
        while (streams_.size() < streams) {
            streams_.emplace_back(*context_);
        }
        reserve(records_, *context_,
                sizeof(WarpRecord) * std::max<std::size_t>(warps, std::size_t{3} * device_.sms * max_warps));
        CUdeviceptr operands = operands_.value().at(0);
        CUdeviceptr outputs = outputs_.value().at(0);
        CUdeviceptr records = records_.value().at(0);
        for (std::size_t index = 0; Launch one : launches) {
            std::array<void*, 4> arguments{&operands, &outputs, &records, &one.counts};
            driver().launch(static_cast<CUfunction>(one.kernel->function.get()), one.blocks, 1, 1,
                            one.warps * lanes_per_warp, 1, 1, one.kernel->shared_bytes,
                            streams_[index++ % streams].handle(), arguments.data(), nullptr);
            records += sizeof(WarpRecord) * one.blocks * one.warps;
        }
        driver().synchronize();
        std::vector<WarpRecord> copied(warps);
        driver().copy_to_host(copied.data(), records_.value().at(0), warps * sizeof(WarpRecord));
        return copied;
    }

    void write_operands(int stream, const OperandImage& operands) override {
        driver().copy_to_device(operands_.value().at(std::size_t{region::bytes} * stream),
                                operands.bytes.data(), operands.bytes.size());
    }

    void wipe_outputs(std::size_t bytes) override {
        constexpr unsigned char wiped = 0x5a;
        reserve(outputs_, *context_, bytes);
        driver().fill(outputs_.value().at(0), wiped, bytes);
    }

    void read_outputs(std::size_t offset, OperandImage& outputs) override {
        driver().copy_to_host(outputs.bytes.data(), outputs_.value().at(offset), outputs.bytes.size());
    }

    [[nodiscard]] std::size_t largest_working_set() const override {
        std::size_t free = 0;
        std::size_t total = 0;
        driver().memory_info(&free, &total);
        return (free + (working_set_ ? working_set_->bytes() : 0)) / 4;
    }

    std::uint64_t prepare_working_set(std::size_t bytes, OperandData data) override {
        constexpr unsigned threads = 256;
        if (!filler_.function) {
            filler_ =
                load(compile(working_set_ptx), std::array{KernelSpec{"fill_working_set"}}).begin()->second;
        }
        reserve(working_set_, *context_, bytes);
        CUdeviceptr start = working_set_.value().at(0);
        auto size = static_cast<std::uint32_t>(bytes);
        std::uint64_t multiplier = data == OperandData::zeros ? 0 : 0x9e3779b97f4a7c15;
        std::array<void*, 3> arguments{&start, &size, &multiplier};
        driver().launch(static_cast<CUfunction>(filler_.function.get()), (size / 8 + threads - 1) / threads,
                        1, 1, threads, 1, 1, 0, nullptr, arguments.data(), nullptr);
        driver().synchronize();
        return start;
    }

    std::vector<MeasuredTime> time(const TimingPlan& plan) override {
        // Windows ends a kernel after 2 seconds, and X11 after a few more.
        constexpr double watchdog_microseconds = 1e6;
        if (plan.longest_microseconds > watchdog_microseconds &&
            device_attribute(handle_, CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT) != 0) {
            throw Error(Message::tr("This GPU drives a display, whose watchdog could end a launch that is "
                                    "estimated to take %1 s. Make the launch smaller.")
                            .with(Number{plan.longest_microseconds / 1e6, 1}));
        }
        std::vector<MeasuredTime> times;
        for (const PlannedLaunch& launch : plan.kernels) {
            times.push_back(time_launch(*context_, bytes_of_hex(plan.cubins.at(launch.cubin)), launch));
        }
        for (const PlannedProduct& product : plan.products) {
            times.push_back(time_product(*context_, product));
        }
        return times;
    }

    void read_sensors(SustainedSample& sample) const override { read_nvml_sensors(uuid_, sample); }

    [[nodiscard]] std::optional<double> present_memory_gb_s() const override {
        const std::optional<Megahertz> clock = nvml_memory_clock(uuid_);
        return clock ? memory_bandwidth(handle_, *clock) : std::nullopt;
    }

private:
    CUdevice handle_;
    std::string uuid_;
    DeviceInfo device_;
    int shared_bytes_ = 0;
    std::unique_ptr<Context> context_;
    std::optional<DeviceMemory> operands_;
    std::optional<DeviceMemory> outputs_;
    std::optional<DeviceMemory> records_;
    std::optional<DeviceMemory> working_set_;
    GpuKernel filler_;
    std::deque<Stream> streams_;
};

}  // namespace

std::unique_ptr<Gpu> cuda_gpu(int ordinal) {
    CUdevice device = 0;
    driver().device_get(&device, ordinal);
    return std::make_unique<CudaGpu>(device);
}

}  // namespace warpscope
