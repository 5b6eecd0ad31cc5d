#include "app/gui/chart/chart.hpp"

namespace warpscope::gui {

Chart on_steady_axes(Chart next, const Chart& shown) {
    constexpr double least_readable_share = 1.0 / 8;
    const auto keeps = [](const ChartAxis& wanted, const ChartAxis& held) {
        return wanted.label == held.label && wanted.high <= held.high &&
               wanted.high >= held.high * least_readable_share;
    };
    if (keeps(next.x, shown.x)) {
        next.x.high = shown.x.high;
    }
    if (keeps(next.y, shown.y)) {
        next.y = shown.y;
    }
    return next;
}

}  // namespace warpscope::gui
