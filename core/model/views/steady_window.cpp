#include "core/model/views/steady_window.hpp"

#include <cmath>

namespace warpscope {
namespace {

/// The first and the last are left out of the window.
constexpr std::int64_t fewest_kept_repeats = 4;
constexpr std::int64_t most_kept_repeats = 32;

double instructions_in(const PathSection& section) {
    return static_cast<double>(section.steps.size()) * static_cast<double>(section.repeats);
}

}  // namespace

Workload shortened(Workload workload, std::int64_t instructions) {
    std::int64_t longest = 1;
    double executed = 1;
    for (const std::optional<std::size_t>& path : workload.warps) {
        for (std::size_t place = 0; path && place < workload.paths.at(*path).size(); ++place) {
            const PathSection& section = workload.paths[*path][place];
            longest = std::max(longest, section.repeats);
            executed += instructions_in(section);
        }
    }
    constexpr double most_waves = 6;
    BlockSchedule& blocks = workload.blocks;
    const double waves = std::clamp(3 * static_cast<double>(instructions) / executed, 1.0, most_waves);
    blocks.total = std::min(blocks.total, static_cast<std::int64_t>(waves) * blocks.resident);
    const bool is_endless =
        !blocks.has_waves() &&
        std::ranges::all_of(workload.paths, [](const WarpPath& path) { return path.size() <= 1; });
    // One factor for all loops keeps the ratio between those that run side by side.
    const double factor = std::clamp(static_cast<double>(instructions) / executed,
                                     static_cast<double>(fewest_kept_repeats) / static_cast<double>(longest),
                                     static_cast<double>(most_kept_repeats) / static_cast<double>(longest));
    for (WarpPath& path : workload.paths) {
        for (PathSection& section : path) {
            const std::int64_t wanted = std::max<std::int64_t>(
                fewest_kept_repeats, std::llround(factor * static_cast<double>(section.repeats)));
            workload.is_shortened = workload.is_shortened || wanted < section.repeats;
            section.repeats = is_endless ? wanted : std::min(section.repeats, wanted);
        }
    }
    return workload;
}

SteadyWindow::SteadyWindow(const Workload& workload) : warps_(workload.warps.size()) {
    for (std::size_t warp = 0; warp < warps_.size(); ++warp) {
        const std::optional<std::size_t> path = workload.warps[warp];
        std::int64_t before = 0;
        double most = 0;
        for (std::size_t place = 0; path && place < workload.paths.at(*path).size(); ++place) {
            const PathSection& section = workload.paths[*path][place];
            if (section.repeats >= 3 && instructions_in(section) > most) {
                most = instructions_in(section);
                warps_[warp] = {.second_repeat = before + 2, .last_repeat = before + section.repeats};
            }
            before += section.steps.empty() ? 0 : section.repeats;
        }
        if (const std::int64_t waves = workload.blocks.total / workload.blocks.resident; waves >= 3) {
            warps_[warp] = {.second_repeat = before + 1, .last_repeat = (waves - 1) * before + 1};
        }
    }
}

void SteadyWindow::issued(const IssueEvent& event) {
    end_ = std::max(end_, event.cycle + 1);
    if (event.begins_repeat) {
        Warp& warp = warps_.at(event.warp);
        ++warp.repeats_begun;
        warp.from = warp.repeats_begun == warp.second_repeat ? event.cycle : warp.from;
        warp.until = warp.repeats_begun == warp.last_repeat ? event.cycle : warp.until;
    }
}

CycleWindow SteadyWindow::window() const {
    CycleWindow found{end_, 0};
    for (const Warp& warp : warps_) {
        found = {std::min(found.from, warp.from.value_or(end_)),
                 std::max(found.until, warp.until.value_or(0))};
    }
    return found.length() > 0 ? found : CycleWindow{0, std::max<Cycle>(end_, 1)};
}

std::vector<CycleWindow> SteadyWindow::warp_windows() const {
    std::vector<CycleWindow> windows(warps_.size(), window());
    for (std::size_t warp = 0; warp < warps_.size(); ++warp) {
        windows[warp] = {warps_[warp].from.value_or(windows[warp].from),
                         warps_[warp].until.value_or(windows[warp].until)};
    }
    return windows;
}

}  // namespace warpscope
