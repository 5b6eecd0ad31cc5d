#include "core/sass/cubin.hpp"

#include <cstdint>

#include "core/base/text/reason.hpp"

namespace warpscope {

bool is_cubin(std::string_view bytes) {
    constexpr std::size_t machine_offset = 18;
    constexpr std::uint8_t cuda_machine = 190;
    return bytes.starts_with("\177ELF\2") && bytes.size() > machine_offset &&
           static_cast<std::uint8_t>(bytes[machine_offset]) == cuda_machine;
}

ComputeCapability cubin_architecture(std::string_view cubin) {
    constexpr std::size_t header_bytes = 64;
    const auto field = [&](std::size_t offset, std::size_t size) {
        std::uint64_t value = 0;
        for (std::size_t byte = 0; byte < size && offset + byte < cubin.size(); ++byte) {
            value |= std::uint64_t{static_cast<std::uint8_t>(cubin[offset + byte])} << 8 * byte;
        }
        return value;
    };
    if (!is_cubin(cubin)) {
        throw Error(
            Message::tr("It is not a cubin. Make one with \"nvcc -cubin -arch=sm_90 FILE.cu\", or take it "
                        "from a program with \"cuobjdump -xelf all PROGRAM\"."));
    }
    // The tables of sections and of segments are at the end.
    const auto is_cut_off = [&](std::size_t start, std::size_t entry_size) {
        return field(start, 8) > cubin.size() ||
               field(entry_size, 2) * field(entry_size + 2, 2) > cubin.size() - field(start, 8);
    };
    if (cubin.size() < header_bytes || is_cut_off(40, 58) || is_cut_off(32, 54)) {
        throw Error(Message::tr("The cubin is truncated."));
    }
    // Version 8 of the format moved the architecture to the second byte of the flags.
    const auto number = static_cast<int>(field(field(8, 1) >= 8 ? 49 : 48, 1));
    return {number / 10, number % 10};
}

bool target_runs_on(std::string_view target, ComputeCapability gpu) {
    const ComputeCapability cc = parse_compute_capability(target.substr(0, target.find('f')));
    return target.ends_with('a') ? gpu == cc : gpu.major == cc.major && gpu >= cc;
}

}  // namespace warpscope
