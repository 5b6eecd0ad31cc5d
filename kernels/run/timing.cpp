#include "kernels/run/timing.hpp"

#include <boost/math/statistics/univariate_statistics.hpp>

namespace warpscope {
namespace {

/// About 2 ms, which buries the cost of starting and ending; and under 50 ms even at an idle GPU's clock.
constexpr Cycles launch_target{3e6};
constexpr std::uint32_t calibration_iterations = 2;
/// No real iteration is shorter, so a wild calibration cannot ask for an endless launch.
constexpr Cycles shortest_iteration{100};
constexpr std::size_t fewest_repeats = 3;
constexpr std::size_t most_repeats = 9;
constexpr double stable_spread = 0.003;
/// A calibration includes the start and the end, so a repeat without interference is the faster of the two.
constexpr double interference_slowdown = 1.15;
constexpr double scaling_tolerance = 0.1;

double median_of(std::vector<double> values) {
    return boost::math::statistics::median(values);
}

double spread_of(const std::vector<double>& values) {
    const auto [lowest, highest] = std::ranges::minmax(values);
    return (highest - lowest) / median_of(values);
}

WarpRecord whole_block(std::span<const WarpRecord> warps) {
    WarpRecord block = warps.front();
    for (const WarpRecord& warp : warps) {
        if (warp.timed_out != 0) {
            throw Error(Cause::tensor_timeout);
        }
        block.start_cycle = std::min(block.start_cycle, warp.start_cycle);
        block.end_cycle = std::max(block.end_cycle, warp.end_cycle);
        block.start_ns = std::min(block.start_ns, warp.start_ns);
        block.end_ns = std::max(block.end_ns, warp.end_ns);
    }
    return block;
}

}  // namespace

LaunchTime launch_time(std::span<const WarpRecord> records, int warps) {
    std::multimap<std::uint32_t, WarpRecord> by_sm;
    for (std::size_t first = 0; first < records.size(); first += warps) {
        by_sm.emplace(records[first].sm, whole_block(records.subspan(first, warps)));
    }
    std::vector<double> cycles;
    std::vector<double> clocks;
    for (const auto& [sm, block] : by_sm) {
        if (by_sm.count(sm) > 1 || block.end_cycle <= block.start_cycle) {
            continue;
        }
        cycles.push_back(static_cast<double>(block.end_cycle - block.start_cycle));
        if (block.end_ns > block.start_ns) {
            clocks.push_back(1e3 * cycles.back() / static_cast<double>(block.end_ns - block.start_ns));
        }
    }
    if (cycles.empty()) {
        throw Error(Cause::gpu_shared);
    }
    return {{median_of(cycles)}, clocks.empty() ? std::nullopt : std::optional(Megahertz{median_of(clocks)})};
}

LaunchTime Launcher::run(std::uint32_t iterations) const {
    return launch_time(
        kernel->launch(warps, {.iterations = {iterations, iterations}, .warp_masks = warp_masks}), warps);
}

std::optional<Timing> time_iterations(const Launcher& launcher, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    const Cycles estimate = launcher.run(calibration_iterations).cycles * (1.0 / calibration_iterations);
    // Even, so that the scaling check can halve it.
    const auto iterations =
        2 * static_cast<std::uint32_t>(std::ceil(launch_target / std::max(estimate, shortest_iteration) / 2));
    std::vector<double> per_iteration;
    std::vector<double> clocks;
    while (per_iteration.size() < fewest_repeats ||
           (per_iteration.size() < most_repeats && spread_of(per_iteration) > stable_spread)) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const LaunchTime time = launcher.run(iterations);
        per_iteration.push_back(time.cycles.value / iterations);
        if (time.clock) {
            clocks.push_back(time.clock->value);
        }
    }
    const Cycles median{median_of(per_iteration)};
    return Timing{.per_iteration = median,
                  .clock = clocks.empty() ? std::nullopt : std::optional(Megahertz{median_of(clocks)}),
                  .spread = spread_of(per_iteration),
                  .repeats = static_cast<int>(per_iteration.size()),
                  .iterations = iterations,
                  .disturbed = median / estimate > interference_slowdown};
}

ScalingCheck check_scaling(const Launcher& launcher, const Timing& timing) {
    std::vector<double> halves(fewest_repeats);
    std::ranges::generate(halves, [&] { return launcher.run(timing.iterations / 2).cycles.value; });
    const double ratio = timing.per_iteration.value * timing.iterations / median_of(halves);
    return {.verdict = std::abs(ratio - 2) <= scaling_tolerance ? Verdict::passed : Verdict::failed,
            .ratio = ratio};
}

}  // namespace warpscope
