// The CUDA driver, loaded at run time so that the program starts on any machine.
#pragma once

#include <string>

#include <cudaTypedefs.h>

namespace warpscope {

/// Throws Error, saying what a user can do about `result` where that is known.
void check_driver_call(CUresult result, const char* function);

/// Whether a call has met an error that lasts as long as the process.
bool driver_is_poisoned();

template <typename Pointer>
struct DriverFunction {
    Pointer pointer = nullptr;
    const char* name = "";

    /// Throws Error on failure.
    template <typename... Arguments>
    void operator()(Arguments... arguments) const {
        check_driver_call(pointer(arguments...), name);
    }
};

/// Each function is asked for at the version of its typedef, so a newer driver cannot change its arguments.
struct Driver {
    /// The newest CUDA that the driver supports: 13000 for 13.0.
    int version = 0;
    /// The library's real file name and its date, which tell one release of the driver from the next.
    std::string build;

    DriverFunction<PFN_cuDeviceGetCount_v2000> device_count;
    DriverFunction<PFN_cuDeviceGet_v2000> device_get;
    DriverFunction<PFN_cuDeviceGetName_v2000> device_name;
    DriverFunction<PFN_cuDeviceGetUuid_v9020> device_uuid;
    DriverFunction<PFN_cuDeviceGetAttribute_v2000> device_attribute;
    DriverFunction<PFN_cuDeviceTotalMem_v3020> device_memory;
    DriverFunction<PFN_cuDevicePrimaryCtxRetain_v7000> context_retain;
    DriverFunction<PFN_cuDevicePrimaryCtxRelease_v11000> context_release;
    DriverFunction<PFN_cuCtxSetCurrent_v4000> context_set;
    DriverFunction<PFN_cuCtxSynchronize_v2000> synchronize;
    DriverFunction<PFN_cuStreamCreate_v2000> stream_create;
    DriverFunction<PFN_cuStreamDestroy_v4000> stream_destroy;
    DriverFunction<PFN_cuLinkCreate_v6050> link_create;
    DriverFunction<PFN_cuLinkAddData_v6050> link_add;
    DriverFunction<PFN_cuLinkComplete_v5050> link_complete;
    DriverFunction<PFN_cuLinkDestroy_v5050> link_destroy;
    DriverFunction<PFN_cuModuleLoadData_v2000> module_load;
    DriverFunction<PFN_cuModuleUnload_v2000> module_unload;
    DriverFunction<PFN_cuModuleGetFunction_v2000> module_function;
    DriverFunction<PFN_cuFuncGetAttribute_v2020> function_attribute;
    DriverFunction<PFN_cuFuncSetAttribute_v9000> set_function_attribute;
    DriverFunction<PFN_cuLaunchKernel_v4000> launch;
    DriverFunction<PFN_cuMemAlloc_v3020> allocate;
    DriverFunction<PFN_cuMemFree_v3020> free;
    DriverFunction<PFN_cuMemGetInfo_v3020> memory_info;
    DriverFunction<PFN_cuMemsetD8_v3020> fill;
    DriverFunction<PFN_cuMemcpyHtoD_v3020> copy_to_device;
    DriverFunction<PFN_cuMemcpyDtoH_v3020> copy_to_host;
};

/// Loaded and initialised on first use. Throws Error with one line on why there is no usable driver.
const Driver& driver();

/// What only the timing of whole launches needs. An older driver that lacks one of these can still run
/// probes.
struct TimingDriver {
    DriverFunction<PFN_cuEventCreate_v2000> event_create;
    DriverFunction<PFN_cuEventDestroy_v4000> event_destroy;
    DriverFunction<PFN_cuEventRecord_v2000> event_record;
    DriverFunction<CUresult (*)(float*, CUevent, CUevent)> elapsed_milliseconds;
    DriverFunction<PFN_cuMemsetD32_v3020> fill_words;
    DriverFunction<PFN_cuMemcpyDtoD_v3020> copy;
    DriverFunction<PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor_v6050> resident_blocks;
    DriverFunction<PFN_cuStreamBeginCapture_v10010> begin_capture;
    DriverFunction<PFN_cuStreamEndCapture_v10000> end_capture;
    DriverFunction<CUresult (*)(CUgraphExec*, CUgraph, unsigned long long)> graph_instantiate;
    DriverFunction<PFN_cuGraphLaunch_v10000> graph_launch;
    DriverFunction<PFN_cuGraphDestroy_v10000> graph_destroy;
    DriverFunction<PFN_cuGraphExecDestroy_v10000> graph_exec_destroy;
};

/// As driver().
const TimingDriver& timing_driver();

/// "13.0" for 13000.
std::string cuda_version_text(int version);

}  // namespace warpscope
