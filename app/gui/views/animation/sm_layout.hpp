// Where the parts of "Inside an SM" stand.
#pragma once

#include <map>
#include <vector>

#include <QRectF>

#include "core/studies/animation/sm_animation.hpp"

namespace warpscope::gui {

struct SmLayout {
    struct Partition {
        int number = 0;
        QRectF box;
        QRectF name;
        std::map<int, QRectF> warps;
        /// All the room for warps.
        QRectF warp_area;
        QRectF scheduler;
        std::map<Unit, QRectF> pipes;
        /// The pipes' names and shares stand to the right of them.
        double labels_width = 0;
    };

    /// Type and lines are this many times their usual size.
    double scale = 1;
    QRectF header;
    /// The row that names the columns.
    QRectF headings;
    std::vector<Partition> partitions;
    /// The last cycles of one sub-partition's scheduler. Empty where several are shown.
    QRectF history;
    /// Empty where the warps have room for words.
    QRectF legend;

    [[nodiscard]] bool is_single() const { return partitions.size() == 1; }
};

SmLayout sm_layout(const SmAnimation& animation, const QRectF& box);

}  // namespace warpscope::gui
