#include "kernels/cuda/driver.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <filesystem>

#include <fmt/format.h>

#include "core/base/platform/libraries.hpp"
#include "core/base/text/reason.hpp"

namespace warpscope {
namespace {

/// The first with cuGetProcAddress.
constexpr int oldest_driver = 11030;

/// Errors that fail every later call of the process; by number, since older toolkits lack some names.
constexpr std::array lasting_errors{214, 226, 700, 702, 714, 715, 716, 717, 718, 719, 721, 810, 911, 999};
std::atomic<bool> poisoned = false;

/// Never unloaded: the driver's own threads outlive main.
const boost::dll::shared_library& driver_library() {
    static const auto* library = [] {
        DriverLibrary loaded = load_driver_library(cuda_driver_library);
        if (!loaded.functions) {
            throw Error(loaded.failure.empty()
                            ? Message::tr("No NVIDIA driver is installed (%1 was not found)")
                                  .with(cuda_driver_library)
                            : Message::tr("The NVIDIA driver cannot be loaded: %1").with(loaded.failure));
        }
        return new boost::dll::shared_library(std::move(loaded.functions));
    }();
    return *library;
}

std::string error_text(CUresult result) {
    const char* text = nullptr;
    if (driver_library().has("cuGetErrorString")) {
        driver_library().get<CUresult(CUresult, const char**)>("cuGetErrorString")(result, &text);
    }
    return text == nullptr ? "unknown error" : text;
}

template <typename Pointer>
void bind_function(DriverFunction<Pointer>& function, const char* name, int version) {
    const auto& address_of =
        driver_library().get<CUresult(const char*, void**, int, cuuint64_t)>("cuGetProcAddress");
    void* address = nullptr;
    check_driver_call(address_of(name, &address, version, CU_GET_PROC_ADDRESS_LEGACY_STREAM), name);
    check_driver_call(address == nullptr ? CUDA_ERROR_NOT_FOUND : CUDA_SUCCESS, name);
    function = {reinterpret_cast<Pointer>(address), name};
}

Driver load_driver() {
    const boost::dll::shared_library& library = driver_library();
    Driver api;
    if (!library.has("cuInit") || !library.has("cuDriverGetVersion")) {
        throw Error(Message::tr("%1 is not an NVIDIA driver").with(cuda_driver_library));
    }
    check_driver_call(library.get<CUresult(unsigned)>("cuInit")(0), "cuInit");
    check_driver_call(library.get<CUresult(int*)>("cuDriverGetVersion")(&api.version), "cuDriverGetVersion");
    if (api.version < oldest_driver || !library.has("cuGetProcAddress")) {
        throw Error(Message::tr("The NVIDIA driver is too old: it supports CUDA %1, and WarpScope needs %2")
                        .with(cuda_version_text(api.version), cuda_version_text(oldest_driver)));
    }
    std::error_code ignored;
    const std::filesystem::path file = library.location().native();
    api.build = fmt::format("{} {}", std::filesystem::canonical(file, ignored).filename().string(),
                            std::filesystem::last_write_time(file, ignored).time_since_epoch().count());

    bind_function(api.device_count, "cuDeviceGetCount", 2000);
    bind_function(api.device_get, "cuDeviceGet", 2000);
    bind_function(api.device_name, "cuDeviceGetName", 2000);
    bind_function(api.device_uuid, "cuDeviceGetUuid", 9020);
    bind_function(api.device_attribute, "cuDeviceGetAttribute", 2000);
    bind_function(api.device_memory, "cuDeviceTotalMem", 3020);
    bind_function(api.context_retain, "cuDevicePrimaryCtxRetain", 7000);
    bind_function(api.context_release, "cuDevicePrimaryCtxRelease", 11000);
    bind_function(api.context_set, "cuCtxSetCurrent", 4000);
    bind_function(api.synchronize, "cuCtxSynchronize", 2000);
    bind_function(api.stream_create, "cuStreamCreate", 2000);
    bind_function(api.stream_destroy, "cuStreamDestroy", 4000);
    bind_function(api.link_create, "cuLinkCreate", 6050);
    bind_function(api.link_add, "cuLinkAddData", 6050);
    bind_function(api.link_complete, "cuLinkComplete", 5050);
    bind_function(api.link_destroy, "cuLinkDestroy", 5050);
    bind_function(api.module_load, "cuModuleLoadData", 2000);
    bind_function(api.module_unload, "cuModuleUnload", 2000);
    bind_function(api.module_function, "cuModuleGetFunction", 2000);
    bind_function(api.function_attribute, "cuFuncGetAttribute", 2020);
    bind_function(api.set_function_attribute, "cuFuncSetAttribute", 9000);
    bind_function(api.launch, "cuLaunchKernel", 4000);
    bind_function(api.allocate, "cuMemAlloc", 3020);
    bind_function(api.memory_info, "cuMemGetInfo", 3020);
    bind_function(api.free, "cuMemFree", 3020);
    bind_function(api.fill, "cuMemsetD8", 3020);
    bind_function(api.copy_to_device, "cuMemcpyHtoD", 3020);
    bind_function(api.copy_to_host, "cuMemcpyDtoH", 3020);
    return api;
}

}  // namespace

void check_driver_call(CUresult result, const char* function) {
    if (std::ranges::count(lasting_errors, static_cast<int>(result)) > 0) {
        poisoned = true;
        if (result != CUDA_ERROR_LAUNCH_TIMEOUT && result != CUDA_ERROR_UNKNOWN) {
            throw Error(Reason(Cause::gpu_fault, {std::to_string(result)}, error_text(result)));
        }
    }
    switch (result) {
        case CUDA_SUCCESS:
            return;
        case CUDA_ERROR_NO_DEVICE:
            throw Error(Message::tr("The NVIDIA driver finds no GPU"));
        case CUDA_ERROR_STUB_LIBRARY:
            throw Error(
                Message::tr("libcuda.so.1 is the CUDA Toolkit's stub, not a driver: take its stubs folder "
                            "out of LD_LIBRARY_PATH"));
        case CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
            throw Error(Message::tr(
                "The NVIDIA driver's library and kernel module differ in version: restart the machine"));
        case CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
            throw Error(Cause::driver_too_old);
        case CUDA_ERROR_OUT_OF_MEMORY:
            throw Error(Cause::out_of_memory);
        case CUDA_ERROR_DEVICE_UNAVAILABLE:
            throw Error(Cause::gpu_busy);
        case CUDA_ERROR_LAUNCH_TIMEOUT:
            throw Error(Cause::watchdog);
        case CUDA_ERROR_UNKNOWN:
            throw Error(Cause::driver_unresponsive);
        default:
            throw Error(Reason(Cause::driver_call, {function, std::to_string(result)}, error_text(result)));
    }
}

bool driver_is_poisoned() {
    return poisoned;
}

const Driver& driver() {
    static const Driver api = load_driver();
    return api;
}

const TimingDriver& timing_driver() {
    static const TimingDriver loaded = [] {
        TimingDriver api;
        bind_function(api.event_create, "cuEventCreate", 2000);
        bind_function(api.event_destroy, "cuEventDestroy", 4000);
        bind_function(api.event_record, "cuEventRecord", 2000);
        bind_function(api.elapsed_milliseconds, "cuEventElapsedTime", 2000);
        bind_function(api.fill_words, "cuMemsetD32", 3020);
        bind_function(api.copy, "cuMemcpyDtoD", 3020);
        bind_function(api.resident_blocks, "cuOccupancyMaxActiveBlocksPerMultiprocessor", 6050);
        bind_function(api.begin_capture, "cuStreamBeginCapture", 10010);
        bind_function(api.end_capture, "cuStreamEndCapture", 10000);
        bind_function(api.graph_instantiate, "cuGraphInstantiateWithFlags", 11040);
        bind_function(api.graph_launch, "cuGraphLaunch", 10000);
        bind_function(api.graph_destroy, "cuGraphDestroy", 10000);
        bind_function(api.graph_exec_destroy, "cuGraphExecDestroy", 10000);
        return api;
    }();
    return loaded;
}

std::string cuda_version_text(int version) {
    return std::to_string(version / 1000) + '.' + std::to_string(version % 1000 / 10);
}

}  // namespace warpscope
