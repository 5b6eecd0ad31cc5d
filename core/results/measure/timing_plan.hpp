// Whole launches to time on a GPU: a user's kernels, or cuBLAS's matrix products.
#pragma once

#include <string>
#include <vector>

#include "core/model/gpu/whole_gpu.hpp"

namespace warpscope {

struct PlannedArgument {
    /// Its bytes in hex. It is empty for a pointer, which gets a buffer with so much room on either side.
    std::string hex;
    double kib_before = 0;
    double kib_after = 0;
};

struct PlannedLaunch {
    /// Its place in TimingPlan::cubins.
    int cubin = 0;
    std::string name;
    /// Those of the grid and then of a block, in x, y and z.
    std::vector<int> sizes;
    int shared_bytes = 0;
    std::vector<PlannedArgument> arguments;
    /// Otherwise the buffers hold a pattern that is a small, normal number in every floating-point format.
    bool has_zeros = false;
    int warm_ups = 0;
    int launches = 1;
};

/// A times B transposed, on normal random data.
struct PlannedProduct {
    int m = 1;
    int n = 1;
    int k = 1;
    /// A key of product_types.csv.
    std::string type;
    bool is_warm = false;
};

struct TimingPlan {
    /// In hex.
    std::vector<std::string> cubins;
    std::vector<PlannedLaunch> kernels;
    std::vector<PlannedProduct> products;
    /// As estimated: the longest launch, and all of them together.
    double longest_microseconds = 0;
    double seconds = 0;
    /// Set for the child process that runs it.
    bool runs_here = false;
};

struct MeasuredTime {
    /// The median.
    Microseconds time;
    int launches = 0;
    /// For a kernel, what the driver says of it.
    int registers = 0;
    int blocks_per_sm = 0;
};

std::string hex_of_bytes(std::string_view bytes);
std::string bytes_of_hex(const std::string& hex);

}  // namespace warpscope
