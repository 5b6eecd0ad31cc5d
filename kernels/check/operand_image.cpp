#include "kernels/check/operand_image.hpp"

namespace warpscope {

void OperandImage::write(std::size_t at, int bits, std::uint64_t value) {
    for (int bit = 0; bit < bits; ++bit, ++at) {
        std::uint8_t& byte = bytes.at(at / 8);
        byte = static_cast<std::uint8_t>((byte & ~(1U << at % 8)) | (value >> bit & 1U) << at % 8);
    }
}

std::uint64_t OperandImage::read(std::size_t at, int bits) const {
    std::uint64_t value = 0;
    for (int bit = 0; bit < bits; ++bit, ++at) {
        value |= std::uint64_t{bytes.at(at / 8) >> at % 8 & 1U} << bit;
    }
    return value;
}

}  // namespace warpscope
