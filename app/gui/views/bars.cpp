#include "app/gui/views/bars.hpp"

#include <algorithm>

namespace warpscope::gui {

namespace {

QColor ground_of(const Bar& bar, const Theme& theme) {
    return bar.fill == Fill::solid ? bar.colour
                                   : theme.tint(bar.colour, bar.fill == Fill::hatched ? 0.2F : 0.28F);
}

}  // namespace

Fill fill_for(Origin origin) {
    return origin == Origin::theory      ? Fill::hollow
           : origin == Origin::published ? Fill::hatched
                                         : Fill::solid;
}

void Bar::paint(const Painter& painter, const QRectF& box) const {
    const double thickness = std::min(box.width(), box.height()) / painter.theme().scale;
    painter.box(box, ground_of(*this, painter.theme()), fill == Fill::solid ? QColor() : colour,
                std::min(3.0, thickness / 4));
    if (fill == Fill::hatched) {
        const bool is_thin = box.height() < painter.px(14);
        painter.hatch(box, colour, is_thin ? 1.5 : 1, is_thin ? 5 : 8);
        // Too short for a stripe, it must still not look hollow.
        if (box.width() <= painter.px(8)) {
            painter.line(box.bottomLeft(), box.topRight(), colour, 1.5);
        }
    }
}

QRectF Bar::paint_along(const Painter& painter, const QRectF& track, double share, double peak_share) const {
    const auto reach = [&](double part) {
        return QRectF(
            track.topLeft(),
            QSizeF(std::max(painter.px(1), track.width() * std::clamp(part, 0.0, 1.0)), track.height()));
    };
    painter.box(reach(peak_share), peak_share > 0 ? painter.theme().grid : QColor(), {}, 0);
    paint(painter, reach(share));
    if (peak_share > 0) {
        paint_peak(painter, reach(peak_share), painter.theme().text);
    }
    return track.adjusted(reach(std::max(share, peak_share)).width(), 0, 0, 0);
}

void Bar::label(const Painter& painter, const QRectF& box, const QString& text, const TextStyle& style,
                Qt::Alignment side) const {
    if (fill == Fill::hatched && !text.isEmpty()) {
        QRectF plate(0, 0, std::min(box.width(), painter.width_of(text, style)),
                     painter.px(1.15 * style.size));
        plate.moveCenter(box.center());
        plate.moveLeft(side == Qt::AlignRight  ? box.right() - plate.width()
                       : side == Qt::AlignLeft ? box.left()
                                               : plate.left());
        painter.box(plate.adjusted(-painter.px(2), 0, painter.px(2), 0), ground_of(*this, painter.theme()));
    }
    painter.text(box, text, style, side);
}

void paint_peak(const Painter& painter, const QRectF& bar, const QColor& colour, Qt::Edge end) {
    const bool is_top = end == Qt::TopEdge;
    const QPointF overhang = is_top ? QPointF(painter.px(2), 0) : QPointF(0, painter.px(2));
    painter.line((is_top ? bar.topLeft() : bar.topRight()) - overhang,
                 (is_top ? bar.topRight() : bar.bottomRight()) + overhang, colour, 2);
}

}  // namespace warpscope::gui
