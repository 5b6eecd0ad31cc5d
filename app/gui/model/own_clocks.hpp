// The clocks that the user gave to listed GPUs, as settings and images store them.
#pragma once

#include <QString>

#include "core/studies/compare/comparison.hpp"

namespace warpscope::gui {

inline constexpr int lowest_own_clock = 100;
inline constexpr int highest_own_clock = 5000;

/// "GeForce RTX 4060 Laptop GPU=1500", with a semicolon between GPUs.
QString clocks_as_text(const OwnClocks& clocks);
/// Passes over what is no such clock.
OwnClocks clocks_in_text(const QString& text);

}  // namespace warpscope::gui
