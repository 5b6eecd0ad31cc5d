// The pieces of PTX that one instruction family puts into the kernel's frame.
#pragma once

#include "kernels/stream/instruction_stream.hpp"

namespace warpscope {

/// A name that starts with %$ or $$ is the stream's own; the frame makes it unique.
/// The frame provides %$tiles and %$out_tiles, %$in and %$out (this thread's part of slot 0), %$shared,
/// %thread, %warp and %timed_out.
struct StreamCode {
    std::string setup;
    std::string iteration_start;
    /// One for each instruction of an iteration.
    std::vector<std::string> steps;
    std::string iteration_end;
    /// Waits for asynchronous work before the clock is read.
    std::string drain;
    std::string store;
    /// Set where the code needs a later version than the catalog gives.
    PtxVersion ptx;
    /// Whether it branches on %warp.
    bool branches_on_warp = false;
};

/// Replaces each {name}; other braces are PTX's own.
std::string filled(std::string text, std::initializer_list<std::pair<std::string_view, std::string>> values);

/// A numbered run of a stream's registers: %$d0, %$d1, ...
struct Registers {
    std::string_view name;
    int bits = 32;
    int count = 0;

    [[nodiscard]] std::string at(int index) const;
    /// "{%$d4, %$d5}"
    [[nodiscard]] std::string list(int first, int length) const;
    [[nodiscard]] std::string list() const { return list(0, count); }
    [[nodiscard]] std::string declare() const;
    /// Declares them too.
    [[nodiscard]] std::string load(int first_slot) const;
    [[nodiscard]] std::string store(int first_slot) const;
};

}  // namespace warpscope
