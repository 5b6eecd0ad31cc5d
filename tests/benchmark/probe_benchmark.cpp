// Prints how soon a live GPU answers: the first point, a sweep, a stop, and the suites.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>
#include <unistd.h>

#include <fmt/format.h>

#include "core/catalog/catalog.hpp"
#include "kernels/live_devices.hpp"

namespace warpscope {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

struct Stopwatch : RunObserver {
    Clock::time_point start = Clock::now();
    std::optional<double> first_point_ms;
    double sweep_ms = 0;

    void point_measured(const Point& /*point*/) override {
        first_point_ms = first_point_ms.value_or(milliseconds_since(start));
    }

    void sweep_finished(const ProbeResult& /*result*/) override { sweep_ms = milliseconds_since(start); }
};

void time_sweeps(Backend& gpu) {
    fmt::print("{:<34}{:>14}{:>10}{:>12}   (targets: 150, 1000)\n", "empty caches, ms", "first point",
               "sweep", "with audit");
    for (const char* id : {"fma.f32", "mad.u32", "ex2.f32", "mma.m16n8k16.f16.f32", "mma.m16n8k32.s8.s32",
                           "wgmma.m64n256k16.f16.f32.ss"}) {
        if (probe_named(id).targets.contains(gpu.device().cc)) {
            Stopwatch watch;
            gpu.run(std::array{default_sweep(probe_named(id))}, watch, {});
            fmt::print("{:<34}{:>14.0f}{:>10.0f}{:>12.0f}\n", id, watch.first_point_ms.value_or(0),
                       watch.sweep_ms, milliseconds_since(watch.start));
        }
    }
}

/// Stops a suite at moments that fall in compiling, launching and auditing.
void time_stops(Backend& gpu) {
    double slowest = 0;
    for (int after_ms = 5; after_ms < 600; after_ms += 45) {
        RunObserver quiet;
        std::jthread run([&](const std::stop_token& stop) {
            gpu.run(suite_plans(Suite::full, gpu.device().cc), quiet, stop);
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(after_ms));
        const Clock::time_point asked = Clock::now();
        run.request_stop();
        run.join();
        slowest = std::max(slowest, milliseconds_since(asked));
    }
    fmt::print("slowest of 14 stops: {:.1f} ms (target: 100)\n", slowest);
}

void time_suite(Backend& gpu, Suite suite, const char* title, const char* target) {
    Stopwatch watch;
    const auto results = gpu.run(suite_plans(suite, gpu.device().cc), watch, {});
    const double seconds = milliseconds_since(watch.start) / 1e3;
    fmt::print("{}: {} probes in {:.2f} s, {:.3f} s each (target: {})\n", title, results.size(), seconds,
               seconds / static_cast<double>(results.size()), target);
}

}  // namespace
}  // namespace warpscope

int main(int argc, char** argv) try {
    using namespace warpscope;
    const auto cache =
        std::filesystem::temp_directory_path() / fmt::format("warpscope-benchmark-{}", getpid());
    setenv("WARPSCOPE_CACHE", cache.c_str(), 1);
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    const LiveDevices devices = find_live_devices();
    if (devices.backends.empty()) {
        fmt::print(stderr, "{}\n", devices.why_none.english());
        return 3;
    }
    Backend& gpu = *devices.backends.front();
    gpu.open();
    fmt::print("{}, driver {}, {} CPU threads\n", gpu.device().name, gpu.device().driver,
               std::thread::hardware_concurrency());
    time_sweeps(gpu);
    std::filesystem::remove_all(cache);
    time_suite(gpu, Suite::quick, "quick suite, empty caches", "3 s");
    if (argc > 1 && std::string_view(argv[1]) == "--suite") {
        std::filesystem::remove_all(cache);
        time_suite(gpu, Suite::full, "full suite, empty caches", "90 s");
        time_suite(gpu, Suite::full, "full suite, warm caches", "0.116 s each");
    }
    std::filesystem::remove_all(cache);
    time_stops(gpu);
    std::filesystem::remove_all(cache);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
