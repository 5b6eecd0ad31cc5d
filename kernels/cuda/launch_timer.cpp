#include "kernels/cuda/launch_timer.hpp"

#include "kernels/cuda/event_timer.hpp"

namespace warpscope {

MeasuredTime time_launch(const Context& context, const std::string& cubin, const PlannedLaunch& launch) {
    // It is 1 in FP16, and 0.0078 in BF16 and FP32.
    constexpr unsigned small_numbers = 0x3c00'3c00;
    CUmodule handle = nullptr;
    driver().module_load(&handle, cubin.data());
    const std::shared_ptr<CUmod_st> module(handle, driver().module_unload.pointer);
    CUfunction function = nullptr;
    driver().module_function(&function, handle, launch.name.c_str());
    driver().set_function_attribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                    launch.shared_bytes);

    std::deque<DeviceMemory> buffers;
    std::deque<std::string> values;
    std::vector<void*> arguments;
    for (const PlannedArgument& argument : launch.arguments) {
        std::string& value = values.emplace_back(bytes_of_hex(argument.hex));
        if (value.empty()) {
            const auto before = static_cast<std::size_t>(argument.kib_before) << 10;
            const DeviceMemory& buffer =
                buffers.emplace_back(context, before + (static_cast<std::size_t>(argument.kib_after) << 10));
            timing_driver().fill_words(buffer.at(0), launch.has_zeros ? 0 : small_numbers,
                                       buffer.bytes() / 4);
            const CUdeviceptr address = buffer.at(before);
            value.assign(reinterpret_cast<const char*>(&address), sizeof address);
        }
        arguments.push_back(value.data());
    }

    const Stream stream(context);
    const std::vector<int>& sizes = launch.sizes;
    const auto queue = [&] {
        driver().launch(function, sizes.at(0), sizes.at(1), sizes.at(2), sizes.at(3), sizes.at(4),
                        sizes.at(5), launch.shared_bytes, stream.handle(), arguments.data(), nullptr);
    };
    for (int count = 0; count < launch.warm_ups; ++count) {
        queue();
    }
    MeasuredTime measured{median_between_events(stream, launch.launches, queue), launch.launches};
    driver().function_attribute(&measured.registers, CU_FUNC_ATTRIBUTE_NUM_REGS, function);
    timing_driver().resident_blocks(&measured.blocks_per_sm, function,
                                    sizes.at(3) * sizes.at(4) * sizes.at(5), launch.shared_bytes);
    return measured;
}

}  // namespace warpscope
