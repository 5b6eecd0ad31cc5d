// How a kernel is launched, and what it then finds in constant memory and in its special registers.
#pragma once

#include <array>

#include "core/machine/architecture.hpp"
#include "core/model/kernel/choices.hpp"
#include "core/sass/listing.hpp"

namespace warpscope {

struct Dimensions {
    std::uint32_t x = 1;
    std::uint32_t y = 1;
    std::uint32_t z = 1;

    [[nodiscard]] double count() const { return 1.0 * x * y * z; }
    /// "256" or "16x16"
    [[nodiscard]] std::string text() const;
};

/// A block's place in its grid: x, y and z.
using BlockIndex = std::array<std::uint32_t, 3>;

/// Reads "256", "16x16" or "8,8,4". Throws Error.
Dimensions parse_launch_size(std::string_view text);

struct KernelLaunch {
    Dimensions grid;
    Dimensions block;
    std::uint32_t dynamic_shared_bytes = 0;
    /// By position from 0, as typed. Where its type is not known, a value with a decimal point is a
    /// floating-point number.
    std::map<std::size_t, std::string> arguments;
    Choices choices;
};

/// The high words of the generic addresses at which a block's shared memory and a thread's stack appear.
inline constexpr std::uint32_t shared_window = 0x7e00;
inline constexpr std::uint32_t local_window = 0x7e01;

/// Each __device__ variable gets a buffer of its own, at an address whose low word is 0.
std::uint32_t high_word_of_variable(std::uint32_t number);

/// The values that the threads of a launch start with.
class LaunchValues {
public:
    /// Throws Error if the kernel cannot be launched like this.
    LaunchValues(const SassFunction& kernel, const KernelLaunch& launch, ComputeCapability cc);

    /// Up to four bytes of constant memory. Empty where they are not known.
    [[nodiscard]] std::optional<std::uint32_t> constant(int bank, std::uint32_t offset, int bytes = 4) const;
    /// "SR_TID.X" and the like, for a thread by its place in the block.
    [[nodiscard]] std::optional<std::uint32_t> special_register(std::string_view name, std::uint32_t thread,
                                                                const BlockIndex& block) const;
    [[nodiscard]] std::uint32_t threads() const { return static_cast<std::uint32_t>(block_.count()); }
    [[nodiscard]] std::uint32_t warps() const { return (threads() + 31) / 32; }
    [[nodiscard]] const Choices& choices() const { return choices_; }

private:
    void set_bytes(int bank, std::uint32_t offset, std::uint32_t count, std::uint64_t value);

    Dimensions block_;
    Choices choices_;
    std::map<std::pair<int, std::uint32_t>, std::uint8_t> bytes_;
};

/// One of 8 bytes whose type is not known is taken for a pointer. With no value, it gets a buffer of its own.
bool is_pointer(const KernelParameter& parameter);
std::uint64_t buffer_address(std::size_t position);
/// The position of the parameter whose buffer is nearest. For a __device__ variable it is beyond all of them.
std::size_t buffer_at(std::uint64_t address);

/// A typed value as the parameter's bits. Throws Error.
std::uint64_t argument_bits(std::size_t position, const KernelParameter& parameter, const std::string& typed);

}  // namespace warpscope
