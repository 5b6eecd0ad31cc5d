// The pieces of PTX that one instruction family puts into the kernel's frame.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kernels/ptx/kernel_spec.hpp"

namespace warpscope {

/// A name that starts with %$ or $$ is the strand's own; the frame makes it unique.
/// The frame provides %$tiles and %$out_tiles, %$in and %$out (this thread's part of slot 0), %$shared,
/// %thread, %warp and %timed_out.
struct StrandCode {
    std::string setup;
    std::string trip_start;
    /// One for each instruction of a trip.
    std::vector<std::string> steps;
    std::string trip_end;
    /// Waits for asynchronous work before the clock is read.
    std::string drain;
    std::string store;
};

StrandCode scalar_code(const Strand& strand);
StrandCode wmma_code(const Strand& strand, ComputeCapability cc);
StrandCode mma_code(const Strand& strand, ComputeCapability cc);
StrandCode wgmma_code(const Strand& strand);
StrandCode tcgen05_code(const Strand& strand);

/// The lowest PTX version for the form that mma_code writes.
PtxVersion mma_ptx_version(const Probe& probe, ComputeCapability cc);

/// Replaces each {name}; other braces are PTX's own.
std::string filled(std::string text, std::initializer_list<std::pair<std::string_view, std::string>> values);

/// A numbered run of a strand's registers: %$d0, %$d1, ...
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

/// Copies A and B to shared memory and leaves their descriptors, with `fixed_bits` set, in %$a_desc and
/// %$b_desc.
std::string shared_tiles_code(const Probe& probe, std::uint64_t fixed_bits);

}  // namespace warpscope
