#include "core/results/trust.hpp"

#include <algorithm>

namespace warpscope {
namespace {

constexpr double disturbed_spread = 0.05;

}  // namespace

bool has_failed_check(const ProbeResult& result) {
    return result.count_check.verdict == Verdict::failed || result.scaling_check.verdict == Verdict::failed ||
           result.output_check.verdict == Verdict::failed;
}

bool is_disturbed(const Point& point) {
    return point.disturbed == true || point.spread > disturbed_spread;
}

bool is_disturbed(const MixPoint& point) {
    return point.disturbed == true || point.spread > disturbed_spread;
}

bool is_disturbed(const ProbeResult& result) {
    const auto best = std::ranges::max_element(result.points, {}, &Point::per_clk_per_sm);
    return best != result.points.end() && is_disturbed(*best);
}

std::tuple<bool, bool, bool, bool> worth(const ProbeResult& result) {
    const bool finished = result.status == Status::measured;
    return {finished, finished && result.valid, finished && !is_disturbed(result),
            finished && result.narrowed != true};
}

bool supersedes(const ProbeResult& later, const ProbeResult& earlier) {
    return worth(later) >= worth(earlier);
}

}  // namespace warpscope
