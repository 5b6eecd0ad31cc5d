// Measures the loops of kernels `k(float* out, const float* in, int n)` on a GPU, and scores the simulator
// against such measurements. loops/README.md has the method.
#include <cmath>
#include <map>
#include <set>
#include <span>

#include <fmt/format.h>

#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/model/kernel/analysis.hpp"
#include "core/model/sm/simulator.hpp"
#include "core/sass/cubin.hpp"
#include "kernels/compile/sass_compiler.hpp"
#include "tests/benchmark/loop_timer.hpp"

namespace warpscope {
namespace {

constexpr const char* loop_usage =
    "Usage: loop_benchmark measure CUBIN...\n"
    "       loop_benchmark score [--points] CSV CUBIN...";
constexpr std::array measured_warps{4, 8, 16};
constexpr std::size_t max_loop_file_bytes = std::size_t{16} << 20;

struct LoopKernel {
    std::string symbol;
    std::shared_ptr<const std::string> cubin;
    ComputeCapability cc;
};

/// The cycles per iteration, by kernel and warps.
using LoopMeasurements = std::map<std::pair<std::string, int>, double>;

std::string read_loop_file(const std::string& file) {
    std::string contents = read_file(file, max_loop_file_bytes + 1);
    if (contents.size() > max_loop_file_bytes) {
        throw std::runtime_error(fmt::format("{} is larger than {} MiB", file, max_loop_file_bytes >> 20));
    }
    return contents;
}

/// Each kernel has a section for its parameters. Reading the names from there spares the GPU's machine a
/// toolkit.
std::set<std::string> kernel_symbols(std::string_view cubin) {
    using namespace std::string_view_literals;
    constexpr std::string_view prefix = "\0.nv.constant0."sv;
    std::set<std::string> symbols;
    for (std::size_t at = cubin.find(prefix); at != std::string_view::npos; at = cubin.find(prefix, at + 1)) {
        const std::string_view rest = cubin.substr(at + prefix.size());
        symbols.emplace(rest.substr(0, rest.find('\0')));
    }
    return symbols;
}

/// By name. A cubin whose only kernel is `k` lends it the name of its file.
std::map<std::string, LoopKernel> read_loop_kernels(std::span<const std::string> files) {
    std::map<std::string, LoopKernel> kernels;
    for (const std::string& file : files) {
        const auto cubin = std::make_shared<const std::string>(read_loop_file(file));
        ComputeCapability cc;
        try {
            cc = cubin_architecture(*cubin);
        } catch (const Error& error) {
            throw Error(labelled(file, error.message()));
        }
        const std::set<std::string> symbols = kernel_symbols(*cubin);
        if (symbols.empty()) {
            throw std::runtime_error(fmt::format("{} holds no kernel", file));
        }
        for (const std::string& symbol : symbols) {
            const std::string name =
                symbols.size() == 1 && symbol == "k" ? Path(file).stem().string() : symbol;
            if (!kernels.emplace(name, LoopKernel{symbol, cubin, cc}).second) {
                throw std::runtime_error(fmt::format("{} has a second kernel named {}", file, name));
            }
        }
    }
    return kernels;
}

/// A kernel that fails is named, and does not cost the others their results.
int measure_loops(const std::map<std::string, LoopKernel>& kernels) {
    const LoopTimer timer;
    int status = 0;
    fmt::print("kernel,warps,cycles_per_iteration\n");
    for (const auto& [name, kernel] : kernels) {
        try {
            const std::shared_ptr<CUfunc_st> function = LoopTimer::load(*kernel.cubin, kernel.symbol);
            for (const int warps : measured_warps) {
                fmt::print("{},{},{:.2f}\n", name, warps, timer.cycles_per_iteration(function.get(), warps));
            }
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}: {}\n", name, error.what());
            status = 1;
        }
        std::fflush(stdout);
        if (driver_is_poisoned()) {
            break;
        }
    }
    return status;
}

/// They must be exactly the points of these kernels, so that none is left out of a score unnoticed.
LoopMeasurements read_loop_measurements(const std::string& file,
                                        const std::map<std::string, LoopKernel>& kernels) {
    const std::string text = read_loop_file(file);
    LoopMeasurements measured;
    try {
        for (const TableRow& row : parse_table(text)) {
            const std::string& name = row.text("kernel");
            const double warps = row.number("warps").value_or(0);
            const double cycles = row.number("cycles_per_iteration").value_or(0);
            if (!kernels.contains(name)) {
                throw std::runtime_error(fmt::format("{} is in none of the cubins", name));
            }
            if (std::ranges::count(measured_warps, warps) == 0 || cycles <= 0) {
                throw std::runtime_error(
                    fmt::format("each row of {} needs 4, 8 or 16 warps, and cycles above 0", name));
            }
            if (!measured.emplace(std::pair(name, static_cast<int>(warps)), cycles).second) {
                throw std::runtime_error(fmt::format("{} has two rows for {} warps", name, warps));
            }
        }
        for (const auto& [name, kernel] : kernels) {
            for (const int warps : measured_warps) {
                if (!measured.contains({name, warps})) {
                    throw std::runtime_error(fmt::format("{} has no row for {} warps", name, warps));
                }
            }
        }
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: {}", file, error.what()));
    }
    return measured;
}

/// The same slope that is measured, from the cycles of two whole launches.
double estimated_cycles_per_iteration(const SassFunction* kernel, int warps, const DeviceInfo& device) {
    if (kernel == nullptr) {
        throw std::runtime_error("The disassembly lacks this kernel");
    }
    const auto cycles = [&](int iterations) {
        const KernelLaunch launch{.block = {static_cast<std::uint32_t>(warps * lanes_per_warp)},
                                  .arguments = {{2, std::to_string(iterations)}}};
        const KernelRun run = evaluate_kernel(*kernel, launch, device);
        if (run.lacks_arguments) {
            throw std::runtime_error("The number of iterations does not follow from n");
        }
        return Simulator(device).total_cycles(run.workload).value;
    };
    constexpr int shorter = 1000;
    constexpr int longer = 3 * shorter;
    return (cycles(longer) - cycles(shorter)) / (longer - shorter);
}

/// `errors` are absolute, and in percent.
void print_loop_score(const std::string& title, const std::vector<double>& errors) {
    const auto percent_within = [&](double limit) {
        const auto count = std::ranges::count_if(errors, [&](double error) { return error <= limit; });
        return 100.0 * static_cast<double>(count) / static_cast<double>(errors.size());
    };
    fmt::print("| {} | {} | {:.2f}% | {:.1f}% | {:.1f}% |\n", title, errors.size(),
               boost::math::statistics::mean(errors), percent_within(5), percent_within(1));
}

/// A point that cannot be estimated is named, and counts as an estimate of 0.
int score_loops(const std::map<std::string, LoopKernel>& kernels, const LoopMeasurements& measured,
                bool prints_points) {
    const DeviceInfo& device = product_named("H100 SXM5");
    std::map<const std::string*, SassListing> listings;
    std::map<int, std::vector<double>> errors_by_warps;
    int status = 0;
    if (prints_points) {
        fmt::print("| Kernel | Warps | Measured | Estimated | Error |\n");
    }
    for (const auto& [point, cycles] : measured) {
        const auto& [name, warps] = point;
        const LoopKernel& kernel = kernels.at(name);
        if (kernel.cc != device.cc) {
            throw std::runtime_error(fmt::format("{} is compiled for {}, and the {} needs {}", name,
                                                 sm_name(kernel.cc), device.name, sm_name(device.cc)));
        }
        const auto [listing, is_new] = listings.try_emplace(kernel.cubin.get());
        if (is_new) {
            listing->second = parse_listing(disassembly_of(*kernel.cubin, device.cc));
        }
        double estimate = 0;
        try {
            estimate = estimated_cycles_per_iteration(listing->second.find(kernel.symbol), warps, device);
        } catch (const std::exception& failure) {
            fmt::print(stderr, "{} with {} warps has no estimate: {}\n", name, warps, failure.what());
            status = 1;
        }
        const double error = 100 * (estimate / cycles - 1);
        errors_by_warps[warps].push_back(std::abs(error));
        if (prints_points) {
            fmt::print("| {} | {} | {:.2f} | {:.2f} | {:+.1f}% |\n", name, warps, cycles, estimate, error);
        }
    }
    fmt::print("{}| Warps | Points | Mean error | Within 5% | Within 1% |\n", prints_points ? "\n" : "");
    std::vector<double> all;
    for (const auto& [warps, errors] : errors_by_warps) {
        print_loop_score(std::to_string(warps), errors);
        all.insert(all.end(), errors.begin(), errors.end());
    }
    print_loop_score("All", all);
    return status;
}

int run_loop_benchmark(std::vector<std::string> words) {
    const bool prints_points = std::erase(words, "--points") > 0;
    if (words.size() >= 2 && words[0] == "measure" && !prints_points) {
        return measure_loops(read_loop_kernels(std::span(words).subspan(1)));
    }
    if (words.size() >= 3 && words[0] == "score") {
        const std::map<std::string, LoopKernel> kernels = read_loop_kernels(std::span(words).subspan(2));
        return score_loops(kernels, read_loop_measurements(words[1], kernels), prints_points);
    }
    throw std::runtime_error(loop_usage);
}

}  // namespace

}  // namespace warpscope

int main(int count, char** words) try {
    return warpscope::run_loop_benchmark({words + 1, words + count});
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
