#include "core/model/kernel/paths.hpp"

#include "core/base/text/reason.hpp"

namespace warpscope {
namespace {

/// A section of up to this many steps is cheap to simulate several times.
constexpr double short_section = 4096;

void append_repeats(std::vector<Step>& steps, const PathSection& section, std::int64_t repeats) {
    for (std::int64_t repeat = 0; repeat < repeats; ++repeat) {
        steps.insert(steps.end(), section.steps.begin(), section.steps.end());
    }
}

/// Sums of these differ wherever their terms do, which takes a hash that is not linear.
std::uint64_t scrambled(std::uint64_t bits) {
    for (int round = 0; round < 3; ++round) {
        bits = (bits ^ bits >> 29) * 0x9e37'79b9'7f4a'7c15 + 1;
    }
    return bits;
}

}  // namespace

void append_step(WarpPath& path, const Step& step) {
    if (path.empty() || path.back().repeats != 1) {
        path.emplace_back();
    }
    path.back().steps.push_back(step);
}

void append_path(WarpPath& path, const WarpPath& more) {
    for (const PathSection& section : more) {
        if (section.repeats == 0) {
            continue;
        }
        if (!path.empty() && path.back().repeats == 1 && section.repeats == 1) {
            append_repeats(path.back().steps, section, 1);
        } else if (!path.empty() && path.back().steps == section.steps) {
            path.back().repeats += section.repeats;
        } else {
            path.push_back(section);
        }
    }
}

WarpPath joined_paths(std::span<const WarpPath> paths) {
    WarpPath joined;
    for (const WarpPath& path : paths) {
        append_path(joined, path);
    }
    return joined;
}

double executed_steps(const WarpPath& path) {
    double steps = 0;
    for (const PathSection& section : path) {
        steps += static_cast<double>(section.steps.size()) * static_cast<double>(section.repeats);
    }
    return steps;
}

WarpPath repeated_path(const WarpPath& path, std::int64_t count) {
    constexpr double most_steps = 1e15;
    constexpr std::int64_t few_repeats = 4;
    const double steps = executed_steps(path);
    if (steps * static_cast<double>(count) > most_steps) {
        throw Error(
            Message::tr("A warp of this launch would execute more than %1 instructions.").with(most_steps));
    }
    if (path.size() == 1) {
        return {{path.front().steps, path.front().repeats * count}};
    }
    if (count <= few_repeats && steps > short_section) {
        return joined_paths(std::vector(static_cast<std::size_t>(count), path));
    }
    const auto inner_loops =
        std::ranges::count_if(path, [](const PathSection& one) { return one.repeats > 1; });
    WarpPath result{{{}, count}};
    for (const PathSection& section : path) {
        const double room = short_section / static_cast<double>(section.steps.size()) /
                            static_cast<double>(std::max<std::ptrdiff_t>(inner_loops, 1));
        const std::int64_t kept = steps <= short_section
                                      ? section.repeats
                                      : std::min(section.repeats, static_cast<std::int64_t>(room) + 1);
        append_repeats(result.front().steps, section, kept);
        const auto same = std::find_if(result.begin() + 1, result.end(), [&](const PathSection& other) {
            return other.steps == section.steps;
        });
        if (same != result.end()) {
            same->repeats += (section.repeats - kept) * count;
        } else if (section.repeats > kept) {
            result.push_back({section.steps, (section.repeats - kept) * count});
        }
    }
    return result;
}

std::uint64_t digest_of(const WarpPath& path) {
    std::uint64_t digest = 0;
    for (const PathSection& section : path) {
        for (const Step& step : section.steps) {
            digest += static_cast<std::uint64_t>(section.repeats) *
                      scrambled(std::uint64_t{step.instruction} << 34 | std::uint64_t{step.wavefronts} << 18 |
                                std::uint64_t{step.sectors} << 2 | (step.jumps ? 2U : 0U) |
                                (step.has_active_lanes ? 1U : 0U));
        }
    }
    return digest;
}

void Iterations::push_back(WarpPath iteration) {
    digests_.push_back(digest_of(iteration));
    paths_.push_back(std::move(iteration));
}

std::size_t Iterations::start_of_repeats(std::size_t end, std::size_t period) const {
    std::size_t start = end - period;
    while (start > 0 && digests_[start - 1] == digests_[start - 1 + period]) {
        --start;
    }
    return start;
}

std::optional<std::size_t> Iterations::period_before(std::size_t end) const {
    constexpr std::size_t longest_period = 2048;
    for (std::size_t period = 1; period <= std::min(end / 3, longest_period); ++period) {
        if (end - start_of_repeats(end, period) >= std::max(end / 2, 3 * period)) {
            return period;
        }
    }
    return std::nullopt;
}

WarpPath Iterations::folded_before(std::size_t end, std::int64_t more_periods) const {
    const std::span all(paths_);
    const std::optional<std::size_t> period = period_before(end);
    if (!period) {
        return joined_paths(all.first(end));
    }
    const std::size_t repeats = (end - start_of_repeats(end, *period)) / *period;
    WarpPath path = folded_before(end - repeats * *period, 0);
    append_path(path, repeated_path(joined_paths(all.subspan(end - *period, *period)),
                                    static_cast<std::int64_t>(repeats) + more_periods));
    return path;
}

}  // namespace warpscope
