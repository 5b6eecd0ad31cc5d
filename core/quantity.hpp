// Numbers that are easily confused, as types that do not convert to one another.
#pragma once

#include <compare>

namespace warpscope {

template <typename Unit>
struct Quantity {
    double value = 0;

    friend auto operator<=>(const Quantity&, const Quantity&) = default;
    friend Quantity operator*(Quantity quantity, double factor) { return {quantity.value * factor}; }
    friend double operator/(Quantity part, Quantity whole) { return part.value / whole.value; }
};

using Cycles = Quantity<struct CyclesUnit>;
using Nanoseconds = Quantity<struct NanosecondsUnit>;
using Megahertz = Quantity<struct MegahertzUnit>;
/// Operations a clock an SM. A multiply-add is 1, each packed lane counts, a sparse shape counts its logical
/// K.
using PerClkPerSm = Quantity<struct PerClkPerSmUnit>;

}  // namespace warpscope
