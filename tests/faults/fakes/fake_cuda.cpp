// A libcuda.so.1 or nvcuda.dll in front of fake_gpu.hpp. It is steered by:
//   FAKE_FAIL="cuLaunchKernel 3 700"  that call's third use returns that error; a fault then fails all calls
//   FAKE_LOG=FILE                     gets the name of each call, and at exit the number of open handles
//   FAKE_LAUNCH_MS                    the real time that each wait takes
//   FAKE_REFUSE=e4m3                  PTX that holds this text is too new for the driver
//   FAKE_FIRST_CARD=4                 the UUIDs count up from this number, as on another node
//   FAKE_VERSION, FAKE_DEVICES, FAKE_NAME, FAKE_FREE_MIB
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>
#include <string>
#include <thread>
#include <utility>

#include <cuda.h>

#include "core/machine/products.hpp"
#include "tests/faults/fakes/fake_gpu.hpp"

struct CUfunc_st : warpscope::KernelSpec {};

struct CUstream_st {};
struct CUevent_st {};

struct CUmod_st {
    std::string ptx;
    std::map<std::string, CUfunc_st> functions;
};

struct CUlinkState_st {
    std::string ptx;
    char* error_log = nullptr;
};

namespace {

using namespace warpscope;

using namespace warpscope::test;

struct State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { log << "open " << open_handles << '\n'; }

    std::mutex mutex;
    std::ofstream log{setting("FAKE_LOG")};
    std::map<std::string, int> uses;
    int open_handles = 0;
    CUresult fault = CUDA_SUCCESS;
    std::vector<FakeLaunch> queued;
} state;

thread_local bool has_context = false;

/// Logs the call, and does `work` unless it is to fail. `opens` is the change in open handles.
template <typename Work>
CUresult call(const std::string& name, Work work, int opens = 0, bool needs_context = true) {
    const std::scoped_lock lock(state.mutex);
    state.log << name << std::endl;
    std::string failing;
    int use = 0;
    int error = 0;
    std::istringstream(setting("FAKE_FAIL")) >> failing >> use >> error;
    CUresult result =
        ++state.uses[name] == use && name == failing ? static_cast<CUresult>(error) : state.fault;
    if (result >= CUDA_ERROR_ILLEGAL_ADDRESS && result <= CUDA_ERROR_LAUNCH_FAILED) {
        state.fault = result;
    } else if (result == CUDA_SUCCESS && needs_context && !has_context) {
        return CUDA_ERROR_INVALID_CONTEXT;
    }
    // A release that was asked for counts, whatever it returns.
    if (result == CUDA_SUCCESS || opens < 0) {
        state.open_handles += opens;
        work();
    }
    return result;
}

template <typename Work>
CUresult query(const std::string& name, Work work, int opens = 0) {
    return call(name, work, opens, false);
}

template <typename Value>
Value* at_address(CUdeviceptr address) {
    return reinterpret_cast<Value*>(address);  // NOLINT(performance-no-int-to-ptr)
}

int attribute_of(CUdevice_attribute which) {
    const DeviceInfo& device = fake_device();
    std::map<CUdevice_attribute, int> values{
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device.cc.major},
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device.cc.minor},
        {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device.sms},
        // The files of version 0.1.0 in tests/release hold the unnamed GPU's.
        {CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, std::getenv("FAKE_GPU") != nullptr ? 4 << 20 : 65536},
        {CU_DEVICE_ATTRIBUTE_CLOCK_RATE, static_cast<int>(1000 * device.max_sm_mhz.value().value)}};
    if (device.memory_gb_s) {
        values.insert({{CU_DEVICE_ATTRIBUTE_INTEGRATED, segment_of(device) == Segment::jetson ? 1 : 0},
                       {CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, static_cast<int>(1000 * fake_memory_mhz)},
                       {CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH,
                        static_cast<int>(std::ceil(4e3 * *device.memory_gb_s / fake_memory_mhz))}});
    }
    return values.contains(which) ? values.at(which) : 65536;
}

void queue_launch(const CUfunc_st& kernel, CUstream stream, unsigned blocks, unsigned threads,
                  void** arguments) {
    const auto address = [&](int index) { return *static_cast<CUdeviceptr*>(arguments[index]); };
    state.queued.push_back({&kernel, stream, static_cast<int>(blocks),
                            static_cast<int>(threads) / lanes_per_warp, at_address<std::uint8_t>(address(0)),
                            at_address<std::uint8_t>(address(1)), at_address<WarpRecord>(address(2)),
                            *static_cast<LoopCounts*>(arguments[3])});
}

template <typename Lambda>
void* entry(Lambda lambda) {
    return reinterpret_cast<void*>(+lambda);
}

std::map<std::string, void*> device_functions() {
    return {{"cuDeviceGetCount", entry([](int* count) {
                 return query("cuDeviceGetCount", [&] { *count = std::stoi(setting("FAKE_DEVICES", "1")); });
             })},
            {"cuDeviceGet", entry([](CUdevice* device, int ordinal) {
                 return query("cuDeviceGet", [&] { *device = ordinal; });
             })},
            {"cuDeviceGetName", entry([](char* name, int size, CUdevice) {
                 return query("cuDeviceGetName",
                              [&] { setting("FAKE_NAME", fake_device().name.c_str()).copy(name, size); });
             })},
            {"cuDeviceGetUuid", entry([](CUuuid* uuid, CUdevice device) {
                 return query("cuDeviceGetUuid", [&] {
                     std::ranges::fill(uuid->bytes, '\xab');
                     uuid->bytes[15] = static_cast<char>(std::stoi(setting("FAKE_FIRST_CARD", "0")) + device);
                 });
             })},
            {"cuDeviceGetAttribute", entry([](int* value, CUdevice_attribute which, CUdevice) {
                 return query("cuDeviceGetAttribute", [&] { *value = attribute_of(which); });
             })},
            {"cuDeviceTotalMem", entry([](std::size_t* bytes, CUdevice) {
                 return query("cuDeviceTotalMem", [&] { *bytes = 1 << 30; });
             })},
            {"cuDevicePrimaryCtxRetain", entry([](CUcontext*, CUdevice) {
                 return query(
                     "cuDevicePrimaryCtxRetain", [] {}, 1);
             })},
            {"cuDevicePrimaryCtxRelease", entry([](CUdevice) {
                 return query(
                     "cuDevicePrimaryCtxRelease", [] {}, -1);
             })},
            {"cuCtxSetCurrent",
             entry([](CUcontext) { return query("cuCtxSetCurrent", [] { has_context = true; }); })},
            {"cuMemGetInfo", entry([](std::size_t* free, std::size_t* total) {
                 return call("cuMemGetInfo",
                             [&] { *total = *free = std::stoull(setting("FAKE_FREE_MIB", "8192")) << 20; });
             })},
            {"cuMemAlloc", entry([](CUdeviceptr* address, std::size_t bytes) {
                 return call(
                     "cuMemAlloc",
                     [&] {
                         *address = reinterpret_cast<CUdeviceptr>(bytes > 1 << 24 ? new char[bytes]
                                                                                  : new char[bytes]());
                     },
                     1);
             })},
            {"cuMemFree", entry([](CUdeviceptr address) {
                 return call(
                     "cuMemFree", [&] { delete[] at_address<char>(address); }, -1);
             })},
            {"cuStreamCreate", entry([](CUstream* stream, unsigned) {
                 return call(
                     "cuStreamCreate", [&] { *stream = new CUstream_st; }, 1);
             })},
            {"cuStreamDestroy", entry([](CUstream stream) {
                 return call(
                     "cuStreamDestroy", [&] { delete stream; }, -1);
             })},
            {"cuMemsetD8", entry([](CUdeviceptr to, unsigned char value, std::size_t bytes) {
                 return call("cuMemsetD8", [&] { std::memset(at_address<char>(to), value, bytes); });
             })},
            {"cuMemcpyHtoD", entry([](CUdeviceptr to, const void* from, std::size_t bytes) {
                 return call("cuMemcpyHtoD", [&] { std::memcpy(at_address<char>(to), from, bytes); });
             })},
            {"cuMemcpyDtoH", entry([](void* to, CUdeviceptr from, std::size_t bytes) {
                 return call("cuMemcpyDtoH", [&] { std::memcpy(to, at_address<char>(from), bytes); });
             })}};
}

/// A user's launch always takes 50 µs. No graph is ever made, since there is no cuBLAS to put in one.
std::map<std::string, void*> timing_functions() {
    std::map<std::string, void*> functions{
        {"cuEventCreate", entry([](CUevent* event, unsigned) {
             return call(
                 "cuEventCreate", [&] { *event = new CUevent_st; }, 1);
         })},
        {"cuEventDestroy", entry([](CUevent event) {
             return call(
                 "cuEventDestroy", [&] { delete event; }, -1);
         })},
        {"cuEventRecord", entry([](CUevent, CUstream) { return call("cuEventRecord", [] {}); })},
        {"cuEventElapsedTime", entry([](float* time, CUevent, CUevent) {
             return call("cuEventElapsedTime", [&] { *time = 0.05F; });
         })},
        {"cuMemsetD32", entry([](CUdeviceptr to, unsigned value, std::size_t words) {
             return call("cuMemsetD32", [&] { std::fill_n(at_address<unsigned>(to), words, value); });
         })},
        {"cuOccupancyMaxActiveBlocksPerMultiprocessor", entry([](int* blocks, CUfunction, int, std::size_t) {
             return call("cuOccupancy", [&] { *blocks = 1; });
         })}};
    for (const char* name :
         {"cuMemcpyDtoD", "cuStreamBeginCapture", "cuStreamEndCapture", "cuGraphInstantiateWithFlags",
          "cuGraphLaunch", "cuGraphDestroy", "cuGraphExecDestroy"}) {
        functions[name] = entry([] { return CUDA_ERROR_NOT_SUPPORTED; });
    }
    return functions;
}

std::map<std::string, void*> kernel_functions() {
    return {
        {"cuLinkCreate", entry([](unsigned, CUjit_option*, void** values, CUlinkState* link) {
             return call(
                 "cuLinkCreate",
                 [&] { *link = new CUlinkState_st{.error_log = static_cast<char*>(values[0])}; }, 1);
         })},
        {"cuLinkAddData", entry([](CUlinkState link, CUjitInputType, void* ptx, std::size_t, const char*,
                                   unsigned, CUjit_option*, void**) {
             const CUresult result = call("cuLinkAddData", [&] { link->ptx = static_cast<char*>(ptx); });
             if (link->ptx.find(setting("FAKE_REFUSE", "nothing is refused")) != std::string::npos) {
                 return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
             }
             if (result == CUDA_ERROR_INVALID_PTX) {
                 std::ranges::copy("ptxas line 7: not today\nmore", link->error_log);
             }
             return result;
         })},
        {"cuLinkComplete", entry([](CUlinkState link, void** cubin, std::size_t* size) {
             return call("cuLinkComplete", [&] { *cubin = link->ptx.data(), *size = link->ptx.size(); });
         })},
        {"cuLinkDestroy", entry([](CUlinkState link) {
             return call(
                 "cuLinkDestroy", [&] { delete link; }, -1);
         })},
        {"cuModuleLoadData", entry([](CUmodule* module, const void* cubin) {
             return call(
                 "cuModuleLoadData", [&] { *module = new CUmod_st{static_cast<const char*>(cubin)}; }, 1);
         })},
        {"cuModuleUnload", entry([](CUmodule module) {
             return call(
                 "cuModuleUnload", [&] { state.queued.clear(), delete module; }, -1);
         })},
        {"cuModuleGetFunction", entry([](CUfunction* function, CUmodule module, const char* name) {
             return call("cuModuleGetFunction", [&] {
                 *function =
                     &(module->functions[name] = {
                           module->ptx.starts_with("\177ELF") ? KernelSpec() : kernel_in(module->ptx, name)});
             });
         })},
        {"cuFuncGetAttribute", entry([](int* value, CUfunction_attribute which, CUfunction) {
             return call("cuFuncGetAttribute",
                         [&] { *value = which == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? 512 : 0; });
         })},
        {"cuFuncSetAttribute",
         entry([](CUfunction, CUfunction_attribute, int) { return call("cuFuncSetAttribute", [] {}); })},
        {"cuLaunchKernel", entry([](CUfunction kernel, unsigned blocks, unsigned, unsigned, unsigned threads,
                                    unsigned, unsigned, unsigned, CUstream stream, void** arguments, void**) {
             return call("cuLaunchKernel", [&] {
                 // The kernel that fills a working set has no stream, and a user's has no name. Nothing reads
                 // what they write.
                 if (stream != nullptr && !kernel->name.empty()) {
                     queue_launch(*kernel, stream, blocks, threads, arguments);
                 }
             });
         })},
        {"cuCtxSynchronize", entry([] {
             std::this_thread::sleep_for(
                 std::chrono::milliseconds(std::stoi(setting("FAKE_LAUNCH_MS", "0"))));
             bool in_time = true;
             const CUresult result =
                 call("cuCtxSynchronize", [&] { in_time = run_launches(std::exchange(state.queued, {})); });
             return in_time ? result : CUDA_ERROR_LAUNCH_TIMEOUT;
         })}};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
CUresult cuInit(unsigned /*flags*/) {
    return query("cuInit", [] {});
}

CUresult cuDriverGetVersion(int* version) {
    return query("cuDriverGetVersion", [&] { *version = std::stoi(setting("FAKE_VERSION", "13000")); });
}

CUresult cuGetErrorString(CUresult /*error*/, const char** text) {
    *text = "a staged failure";
    return CUDA_SUCCESS;
}

#undef cuGetProcAddress
extern "C" CUresult cuGetProcAddress(const char* name, void** address, int /*version*/,
                                     cuuint64_t /*flags*/) {
    std::map<std::string, void*> functions = device_functions();
    functions.merge(kernel_functions());
    functions.merge(timing_functions());
    return query("cuGetProcAddress", [&] { *address = functions[name]; });
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
