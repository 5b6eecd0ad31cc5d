#include "kernels/cuda/cuda_gpu.hpp"

#include <boost/uuid/uuid_io.hpp>

#include "kernels/cuda/driver.hpp"
#include "kernels/cuda/nvml.hpp"

namespace warpscope {
namespace {

class Context {
public:
    explicit Context(CUdevice device) : device_(device) { driver().context_retain(&handle_, device); }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { driver().context_release.pointer(device_); }

    void make_current() const { driver().context_set(handle_); }
    /// For a destructor, which may run on any thread, and after a fault that fails every call.
    void try_make_current() const { driver().context_set.pointer(handle_); }

private:
    CUdevice device_;
    CUcontext handle_ = nullptr;
};

/// The operands, the outputs and the records, in one allocation.
class Buffers {
public:
    Buffers(const Context& context, int sms) : context_(context) {
        context_.make_current();
        driver().allocate(&start_, 2 * regions_bytes + sizeof(WarpRecord) * sms * max_warps);
    }
    Buffers(const Buffers&) = delete;
    Buffers& operator=(const Buffers&) = delete;
    ~Buffers() {
        context_.try_make_current();
        driver().free.pointer(start_);
    }

    [[nodiscard]] CUdeviceptr operands(int stream) const {
        return start_ + std::size_t{region::bytes} * stream;
    }

    [[nodiscard]] CUdeviceptr outputs(int stream) const { return operands(stream) + regions_bytes; }
    [[nodiscard]] CUdeviceptr records() const { return start_ + 2 * regions_bytes; }

private:
    static constexpr std::size_t regions_bytes = std::size_t{region::bytes} * max_streams;
    const Context& context_;
    CUdeviceptr start_ = 0;
};

struct Grid {
    int blocks = 0;
    int shared_bytes = 0;
};

class CudaKernel : public GpuKernel {
public:
    CudaKernel(std::shared_ptr<CUmod_st> module, const std::string& name, const Buffers& buffers, Grid grid)
        : module_(std::move(module)), buffers_(buffers), grid_(grid) {
        driver().module_function(&function_, module_.get(), name.c_str());
        driver().set_function_attribute(function_, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                        grid.shared_bytes);
    }

    [[nodiscard]] KernelResources resources() const override {
        const auto attribute = [&](CUfunction_attribute which) {
            int value = 0;
            driver().function_attribute(&value, which, function_);
            return value;
        };
        return {.registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS),
                .spill_bytes = attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES),
                .max_warps = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK) / lanes_per_warp};
    }

    std::vector<WarpRecord> launch(int warps, const LoopCounts& counts) override {
        CUdeviceptr operands = buffers_.operands(0);
        CUdeviceptr outputs = buffers_.outputs(0);
        CUdeviceptr records_address = buffers_.records();
        LoopCounts by_value = counts;
        std::array<void*, 4> arguments{&operands, &outputs, &records_address, &by_value};
        driver().launch(function_, grid_.blocks, 1, 1, warps * lanes_per_warp, 1, 1, grid_.shared_bytes,
                        nullptr, arguments.data(), nullptr);
        driver().synchronize();
        std::vector<WarpRecord> records(static_cast<std::size_t>(grid_.blocks) * warps);
        driver().copy_to_host(records.data(), records_address, records.size() * sizeof(WarpRecord));
        return records;
    }

private:
    std::shared_ptr<CUmod_st> module_;
    const Buffers& buffers_;
    Grid grid_;
    CUfunction function_ = nullptr;
};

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

DeviceInfo describe(CUdevice device) {
    std::array<char, 256> name{};
    driver().device_name(name.data(), static_cast<int>(name.size()) - 1, device);
    std::size_t memory_bytes = 0;
    driver().device_memory(&memory_bytes, device);
    const auto attribute = [&](CUdevice_attribute which) { return device_attribute(device, which); };
    return {.name = name.data(),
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
            .cuda = cuda_version_text(driver().version)};
}

class CudaGpu : public Gpu {
public:
    explicit CudaGpu(CUdevice device) : handle_(device), uuid_(uuid_of(device)), device_(describe(device)) {
        // Over half of an SM's shared memory keeps a second block off it.
        const int over_half =
            device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) / 2 + 1024;
        const int allowed =
            std::max(device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
                     device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN));
        grid_ = {.blocks = device_.sms, .shared_bytes = std::min(over_half, allowed)};
    }

    [[nodiscard]] const DeviceInfo& device() const override { return device_; }

    [[nodiscard]] std::string compiler_identity() const override {
        return driver().file_name + ' ' + device_.driver + ' ' + device_.cuda + ' ' + device_.cc.text() +
               '\n';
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
        if (!buffers_) {
            buffers_ = std::make_unique<Buffers>(*context_, device_.sms);
        }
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

    std::vector<std::unique_ptr<GpuKernel>> load(const std::string& cubin,
                                                 std::span<const KernelSpec> specs) override {
        CUmodule handle = nullptr;
        driver().module_load(&handle, cubin.data());
        const std::shared_ptr<CUmod_st> module(handle, driver().module_unload.pointer);
        std::vector<std::unique_ptr<GpuKernel>> kernels;
        for (const KernelSpec& spec : specs) {
            kernels.push_back(std::make_unique<CudaKernel>(module, spec.name, *buffers_, grid_));
        }
        return kernels;
    }

    void write_operands(int stream, const OperandImage& operands) override {
        constexpr unsigned char wiped = 0x5a;
        driver().copy_to_device(buffers_->operands(stream), operands.bytes.data(), operands.bytes.size());
        driver().fill(buffers_->outputs(stream), wiped, operands.bytes.size());
    }

    void read_outputs(OperandImage& outputs) override {
        driver().copy_to_host(outputs.bytes.data(), buffers_->outputs(0), outputs.bytes.size());
    }

    void read_sensors(SustainedSample& sample) const override { read_nvml_sensors(uuid_, sample); }

private:
    CUdevice handle_;
    std::string uuid_;
    DeviceInfo device_;
    Grid grid_;
    std::unique_ptr<Context> context_;
    std::unique_ptr<Buffers> buffers_;
};

}  // namespace

std::unique_ptr<Gpu> cuda_gpu(int ordinal) {
    CUdevice device = 0;
    driver().device_get(&device, ordinal);
    return std::make_unique<CudaGpu>(device);
}

}  // namespace warpscope
