// What the user says of a branch, a loop or an address that depends on data.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "core/base/text/message.hpp"

namespace warpscope {

enum class AddressPattern {
    /// Neighbouring lanes, with no bank conflict and no cache miss.
    cached,
    /// Neighbouring lanes, from DRAM.
    streamed,
    /// Each lane anywhere: in DRAM, or in any bank of shared memory.
    scattered
};

struct Choice {
    /// Whether a branch is taken, or an access is executed.
    std::optional<bool> happens;
    /// Of the loop that this branch ends.
    std::optional<std::int64_t> iterations;
    std::optional<AddressPattern> pattern;

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// By the instruction's address.
using Choices = std::map<std::uint32_t, Choice>;

/// Adds "0x01a0=taken", "0x01a0=100" or "0x01a0=scattered". Throws Error.
void add_choice(Choices& choices, std::string_view text);

/// "taken, 100 iterations"
Message choice_text(const Choice& choice, bool is_branch);

}  // namespace warpscope
