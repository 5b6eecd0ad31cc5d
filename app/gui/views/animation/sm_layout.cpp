#include "app/gui/views/animation/sm_layout.hpp"

#include <algorithm>
#include <cmath>

#include "app/gui/views/painter.hpp"

namespace warpscope::gui {
namespace {

/// The rectangle at `place` of `count` equal ones above each other, which are centred in `room`.
QRectF stacked_in(const QRectF& room, int place, int count, double tallest, double gap) {
    const double pitch = std::min(tallest + gap, (room.height() + gap) / count);
    return {room.left(), std::round(room.center().y() + gap / 2 + pitch * (place - count / 2.0)),
            room.width(), std::round(pitch - gap)};
}

/// Every sub-partition has the grid that the fullest needs.
void place_sm_warps(SmLayout::Partition& partition, const std::vector<int>& warps, int most, double scale) {
    const double gap = (most > 4 ? 3 : 5) * scale;
    const int most_rows =
        std::max(1, static_cast<int>((partition.warp_area.height() + gap) / (24 * scale + gap)));
    const int columns = (most + most_rows - 1) / most_rows;
    const int rows = std::min((most + columns - 1) / columns, static_cast<int>(warps.size()));
    const double pitch = (partition.warp_area.width() + gap) / columns;
    for (int place = 0; place < std::ssize(warps); ++place) {
        QRectF box = stacked_in(partition.warp_area, place % rows, rows,
                                std::clamp(0.4 * partition.warp_area.height(), 34 * scale, 62 * scale), gap);
        const int column = place / rows;
        box.setLeft(std::round(box.left() + pitch * column));
        box.setWidth(std::round(pitch - gap));
        partition.warps[warps[place]] = box;
    }
}

}  // namespace

SmLayout sm_layout(const SmAnimation& animation, const QRectF& box) {
    SmLayout layout{.scale = std::max(0.5, std::min(box.width() / 940, box.height() / 380))};
    const double scale = layout.scale;
    const int count = static_cast<int>(animation.partitions().size());
    int most_warps = 1;
    for (const int partition : animation.partitions()) {
        most_warps = std::max(most_warps, static_cast<int>(animation.warps_of(partition).size()));
    }
    QRectF room = box;
    layout.header = cut_top(room, (animation.clip().readouts.empty() ? 24 : 52) * scale);
    layout.headings = cut_top(room, 22 * scale);
    if (count == 1) {
        layout.history = cut_bottom(room, 42 * scale).adjusted(0, 10 * scale, 0, -4 * scale);
    }
    if (most_warps > (count == 1 ? 8 : 2)) {
        layout.legend = cut_bottom(room, 22 * scale);
    }
    for (int place = 0; place < count; ++place) {
        SmLayout::Partition& partition = layout.partitions.emplace_back(SmLayout::Partition{
            animation.partitions()[place], stacked_in(room, place, count, room.height(), 5 * scale)});
        const double margin = (count == 1 ? 10 : 5) * scale;
        QRectF inside = partition.box.adjusted(10 * scale, margin, -10 * scale, -margin);
        partition.name = cut_left(inside, count == 1 ? 0 : 26 * scale);
        const double width = inside.width();
        partition.warp_area = cut_left(inside, (count > 1 && most_warps > 2 ? 0.36 : 0.29) * width);
        place_sm_warps(partition, animation.warps_of(partition.number), most_warps, scale);
        const QRectF middle = cut_left(inside, (count == 1 ? 0.18 : 0.15) * width);
        const double across = std::min(inside.height(), (count == 1 ? 68 : 44) * scale);
        partition.scheduler = {middle.center() - QPointF(across, across) / 2, QSizeF(across, across)};
        partition.labels_width = cut_right(inside, (count == 1 ? 140 : 170) * scale).width();
        const int pipes = static_cast<int>(animation.pipes().size());
        for (int pipe = 0; pipe < pipes; ++pipe) {
            partition.pipes[animation.pipes()[pipe]] =
                stacked_in(inside, pipe, pipes, (count == 1 ? 76 : 40) * scale,
                           (count == 1  ? (pipes > 4 ? 6 : 16)
                            : pipes > 3 ? 1
                                        : 3) *
                               scale);
        }
    }
    return layout;
}

}  // namespace warpscope::gui
