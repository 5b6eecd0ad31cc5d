#include "app/gui/views/boxes.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

QRectF Boxes::box_of(const Mark& mark) const {
    const auto pixel = [](const QCPAxis* axis, double value) {
        return axis->coordToPixel(std::clamp(value, axis->range().lower, axis->range().upper));
    };
    const bool is_bar = series_.style == SeriesStyle::bars || series_.style == SeriesStyle::limits;
    double first = pixel(keyAxis(), mark.x - mark.width / 2);
    double last = pixel(keyAxis(), mark.x + mark.width / 2);
    const double excess =
        is_bar ? std::max(0.0, std::abs(last - first) - theme_.px(is_horizontal() ? 40 : 110)) / 2 : 0;
    std::tie(first, last) = std::pair(std::min(first, last) + excess, std::max(first, last) - excess);
    const double from = pixel(valueAxis(), series_.style == SeriesStyle::limits ? mark.y : mark.base);
    const double to = pixel(valueAxis(), mark.y);
    if (last - first < 0.01 ||
        (series_.style == SeriesStyle::limits && !valueAxis()->range().contains(mark.y)) ||
        (!is_bar && from == to)) {
        return {};
    }
    const double length = std::max(std::abs(to - from), 1.5);
    return is_horizontal() ? QRectF(std::min(from, to), first, length, last - first)
                           : QRectF(first, std::max(from, to) - length, last - first, length);
}

void Boxes::draw(QCPPainter* target) {
    const Painter painter(*target, theme_);
    for (const Mark& mark : series_.marks) {
        const QRectF box = box_of(mark);
        if (!box.isValid()) {
            continue;
        }
        if (series_.style >= SeriesStyle::names) {
            draw_text(painter, box, mark);
            continue;
        }
        const Shade shade = mark.shade.value_or(series_.shade);
        const bool is_dark = mark.fill == Fill::solid && shade.strength > 0.66 && shade.hue != Hue::grid &&
                             series_.style != SeriesStyle::limits;
        const QColor on_fill =
            is_dark ? theme_.card
            : series_.style == SeriesStyle::cells && (shade.hue == Hue::grid || shade.hue == Hue::muted)
                ? theme_.muted
                : theme_.text;
        draw_body(painter, box, mark);
        if (series_.style != SeriesStyle::cells) {
            draw_bar_labels(painter, box, mark, on_fill);
        } else if (const TextStyle style{on_fill, 12, QFont::Medium};
                   painter.width_of(translated(mark.label), style) < box.width()) {
            bar_of(mark).label(painter, box, translated(mark.label), style, Qt::AlignHCenter);
        }
    }
}

void Boxes::drawLegendIcon(QCPPainter* target, const QRectF& room) const {
    QRectF swatch(0, 0, series_.style == SeriesStyle::limits ? 1.5 : theme_.px(12), theme_.px(12));
    if (series_.style == SeriesStyle::limits && !is_horizontal()) {
        swatch = swatch.transposed();
    }
    swatch.moveCenter({room.right() - theme_.px(8), room.center().y()});
    const bool outlined = !series_.marks.empty() && series_.marks.front().fill == Fill::outline;
    const QColor colour = theme_.colour(series_.shade);
    Painter(*target, theme_).box(swatch, outlined ? QColor() : colour, outlined ? colour : QColor(), 3, 2);
}

void Boxes::draw_body(const Painter& painter, const QRectF& box, const Mark& mark) const {
    const Shade shade = mark.shade.value_or(series_.shade);
    const QColor colour = theme_.colour(shade);
    const double gap = series_.style == SeriesStyle::cells
                           ? std::min(painter.px(1.5), std::min(box.width(), box.height()) / 16)
                           : 0;
    const QRectF body = box.adjusted(gap, gap, -gap, -gap);
    if (series_.style == SeriesStyle::limits) {
        paint_peak(painter, is_horizontal() ? QRectF(box.topLeft(), box.bottomLeft()) : box, colour,
                   is_horizontal() ? Qt::RightEdge : Qt::TopEdge);
    } else if (shade.hue == Hue::highlight) {
        const double margin = series_.style == SeriesStyle::bars ? painter.px(3) : -painter.px(1);
        painter.highlight(box.adjusted(-margin, -margin, margin, margin));
    } else if (mark.fill == Fill::outline) {
        painter.box(body, {}, theme_.card, 4, 7);
        painter.box(box, {}, colour, 5, 3.5);
    } else if (mark.fill == Fill::hatched && series_.style != SeriesStyle::bars) {
        painter.box(body, theme_.window);
        painter.hatch(body, colour, 1, 8);
    } else if (shade.strength > 0) {
        bar_of(mark).paint(painter, body);
    }
    if (series_.style == SeriesStyle::bars && std::max(mark.y, mark.base) > valueAxis()->range().upper) {
        // A bar that runs off its axis is drawn broken.
        const QPointF at =
            is_horizontal() ? box.center() : QPointF(box.center().x(), box.top() + painter.px(9));
        const QPointF half = is_horizontal() ? QPointF(painter.px(4), -box.height() / 2 - 1)
                                             : QPointF(box.width() / 2 + 1, -painter.px(3));
        painter.line(at + half, at - half, theme_.card, is_horizontal() ? 4 : 3);
    }
}

void Boxes::draw_bar_labels(const Painter& painter, const QRectF& bar, const Mark& mark,
                            const QColor& on_fill) const {
    const QString label = translated(mark.label);
    const double size = std::clamp((is_horizontal() ? bar.height() / 2.2 : bar.width() / 3.4) / theme_.scale,
                                   is_horizontal() ? 12.0 : 9.0, 16.0);
    const TextStyle style = series_.style == SeriesStyle::limits ? painter.note() : painter.strong(size);
    if (is_horizontal()) {
        const QRectF after(QPointF(bar.right() + painter.px(6), bar.top()),
                           QPointF(keyAxis()->axisRect()->right(), bar.bottom()));
        // Inside a large bar, a label cannot run into the tick of a peak just past its end.
        const bool is_large = valueAxis()->tickLabels() && bar.height() >= painter.px(22) &&
                              bar.width() > 2 * painter.width_of(label, style);
        const bool fits =
            !is_large && (painter.width_of(label, style) <= after.width() || bar.width() < after.width());
        return fits ? painter.text(after, label, style)
                    : bar_of(mark).label(painter, bar.adjusted(0, 0, -painter.px(8), 0), label,
                                         {on_fill, size, QFont::DemiBold}, Qt::AlignRight);
    }
    const double upright_size = size * std::min(1.0, bar.width() / (painter.width_of(label, style) + 1));
    const bool fits_upright = upright_size * theme_.scale >= 8;
    const bool fits_above = !(series_.labels_inside && bar.height() > painter.px(2 * (16 + size))) &&
                            bar.top() - keyAxis()->axisRect()->top() >=
                                (fits_upright ? painter.px(1 + 1.25 * upright_size)
                                              : painter.width_of(label, painter.strong(10)));
    if (fits_upright && (fits_above || mark.detail.empty())) {
        const QRectF line(bar.center().x() - 100,
                          bar.top() + painter.px(fits_above ? -2 - 0.8 * size : 16 + 0.8 * size), 200, 0);
        fits_above || bar.height() < painter.px(16 + size)
            ? painter.text(line, label, painter.strong(upright_size), Qt::AlignHCenter)
            : bar_of(mark).label(painter, line, label, {on_fill, upright_size, QFont::DemiBold},
                                 Qt::AlignHCenter);
    }
    // What has no room across the bar runs up it.
    QPainter& turned = painter.qt_painter();
    turned.save();
    turned.translate(bar.topLeft());
    turned.rotate(-90);
    painter.text({painter.px(4), 0, 200, bar.width()}, fits_above && !fits_upright ? label : QString(),
                 painter.strong(10));
    const TextStyle inside{on_fill, 11, QFont::DemiBold};
    const double room = bar.height() - painter.px(fits_above ? 6 : 18);
    const Message value = fits_above || (fits_upright && mark.detail.empty()) ? Message() : mark.label;
    for (const QString& text : {translated(dotted({mark.detail, value})), translated(value)}) {
        if (painter.width_of(text, inside) + painter.px(2) <= room && bar.width() >= painter.px(11)) {
            bar_of(mark).label(painter, {-bar.height(), 0, room, bar.width()}, text, inside, Qt::AlignRight);
            break;
        }
    }
    turned.restore();
}

void Boxes::draw_text(const Painter& painter, QRectF box, const Mark& mark) const {
    const Shade shade = mark.shade.value_or(series_.shade);
    const double size =
        std::min(box.height() > painter.px(34) ? 13.0 : 12.0, 0.8 * box.height() / theme_.scale);
    if (size * theme_.scale < 3) {
        return;
    }
    const TextStyle style{theme_.colour(shade), size,
                          shade.hue == Hue::text && shade.strength == 1 ? QFont::DemiBold : QFont::Normal};
    if (series_.style == SeriesStyle::values) {
        return painter.text(box, translated(mark.label), style, Qt::AlignRight);
    }
    if (series_.style == SeriesStyle::captions) {
        painter.text(cut_top(box, painter.px(20)), translated(mark.label), style, Qt::AlignHCenter);
        return painter.paragraph(box.adjusted(box.width() / 20, 0, -box.width() / 20, 0),
                                 translated(mark.detail), painter.note(11));
    }
    if (mark.icon) {
        const QRectF room = cut_left(box, painter.px(44));
        const double cell = std::min(painter.px(34), room.height() - painter.px(6)) / 32;
        painter.box(QRectF(-mark.icon->n * cell / 2, -mark.icon->m * cell / 2, mark.icon->n * cell,
                           mark.icon->m * cell)
                        .translated(room.center() - QPointF(painter.px(4), 0)),
                    theme_.tint(theme_.muted, 0.2F), theme_.muted, 1.5);
    }
    cut_right(box, painter.px(8));
    const double shift = box.height() >= painter.px(30) && !mark.detail.empty() ? painter.px(8) : 0;
    QRectF first = box.translated(0, -shift);
    painter.run(first, translated(mark.label), style);
    painter.text(shift > 0 ? box.translated(0, shift) : first, translated(mark.detail),
                 {theme_.colour(Shade{mark.detail_hue}), std::min(11.0, size)},
                 shift > 0 ? Qt::AlignLeft : Qt::AlignRight);
}

}  // namespace warpscope::gui
