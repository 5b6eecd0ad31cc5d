#include "kernels/cuda/cuda_gpu.hpp"
#include "kernels/cuda/driver.hpp"
#include "kernels/run/live_backend.hpp"

namespace warpscope {

LiveDevices find_live_devices() {
    LiveDevices found;
    try {
        int count = 0;
        driver().device_count(&count);
        check_driver_call(count == 0 ? CUDA_ERROR_NO_DEVICE : CUDA_SUCCESS, "cuDeviceGetCount");
        for (int ordinal = 0; ordinal < count; ++ordinal) {
            try {
                found.backends.push_back(
                    std::make_shared<LiveBackend>(cuda_gpu(ordinal), DiskCache(DiskCache::default_folder())));
            } catch (const Error& error) {
                found.why_none = error.message();
                found.left_out.push_back(
                    Message::tr("CUDA's device %1 is left out, and later ones move up: %2")
                        .with(ordinal, error.message()));
            }
        }
    } catch (const Error& error) {
        found.why_none = error.message();
    }
    return found;
}

}  // namespace warpscope
