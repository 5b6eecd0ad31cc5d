// Joins a warp's steps into few sections with repeats, and finds the period of a loop's iterations.
#pragma once

#include <span>

#include "core/model/sm/workload.hpp"

namespace warpscope {

void append_step(WarpPath& path, const Step& step);
void append_path(WarpPath& path, const WarpPath& more);
WarpPath joined_paths(std::span<const WarpPath> paths);
/// The steps that a warp executes on it.
double executed_steps(const WarpPath& path);

/// Sections do not nest. So where the path has long inner loops, it is repeated with a few iterations of
/// each, and their other iterations follow in sections of their own. Throws Error past 10^15 steps.
WarpPath repeated_path(const WarpPath& path, std::int64_t count);

/// Equal for paths that execute the same steps equally often, however their sections divide them.
std::uint64_t digest_of(const WarpPath& path);

/// The loop iterations that a warp has made in a row.
class Iterations {
public:
    void push_back(WarpPath iteration);
    [[nodiscard]] std::size_t size() const { return paths_.size(); }
    /// The fewest iterations that repeat throughout the later half, and at least three times.
    [[nodiscard]] std::optional<std::size_t> period() const { return period_before(size()); }
    [[nodiscard]] std::span<const WarpPath> last(std::size_t count) const {
        return std::span(paths_).last(count);
    }
    /// All of them, and then so many more periods, with what repeats written once.
    [[nodiscard]] WarpPath folded(std::int64_t more_periods = 0) const {
        return folded_before(size(), more_periods);
    }

private:
    [[nodiscard]] std::size_t start_of_repeats(std::size_t end, std::size_t period) const;
    [[nodiscard]] std::optional<std::size_t> period_before(std::size_t end) const;
    [[nodiscard]] WarpPath folded_before(std::size_t end, std::int64_t more_periods) const;

    std::vector<WarpPath> paths_;
    std::vector<std::uint64_t> digests_;
};

}  // namespace warpscope
