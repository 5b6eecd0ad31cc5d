// How far a result can be trusted, and which of several for one probe counts.
#pragma once

#include <tuple>

#include "core/results/records.hpp"

namespace warpscope {

bool has_failed_check(const ProbeResult& result);

/// Stretched, or with repeats that disagree, as when another process uses the GPU.
bool is_disturbed(const Point& point);
bool is_disturbed(const MixPoint& point);
/// Whether its best point is. On a desktop a few of the others often are, which leaves the best rate right.
bool is_disturbed(const ProbeResult& result);

/// Higher is better: finished, then valid, then undisturbed, then not narrowed.
std::tuple<bool, bool, bool, bool> worth(const ProbeResult& result);
bool supersedes(const ProbeResult& later, const ProbeResult& earlier);

}  // namespace warpscope
