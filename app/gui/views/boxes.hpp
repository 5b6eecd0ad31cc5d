// Everything rectangular in a chart: bars, cells, limits and columns of text.
#pragma once

#include <qcustomplot.h>

#include "app/gui/views/bars.hpp"
#include "app/gui/views/painter.hpp"

namespace warpscope::gui {

/// QCPBars, with a base, a width, a colour and a label for each bar. QCPColorMap is not used for cells, since
/// it would put a bitmap into vector exports.
class Boxes : public QCPBars {
public:
    Boxes(QCPAxis* key_axis, QCPAxis* value_axis, Series series, const Theme& theme)
        : QCPBars(key_axis, value_axis), series_(std::move(series)), theme_(theme) {}

    /// Cut to the axes, since Qt's SVG cannot clip. Invalid where the mark is out of view.
    [[nodiscard]] QRectF box_of(const Mark& mark) const;

protected:
    void draw(QCPPainter* target) override;
    void drawLegendIcon(QCPPainter* target, const QRectF& room) const override;

private:
    [[nodiscard]] bool is_horizontal() const { return keyAxis()->orientation() == Qt::Vertical; }
    [[nodiscard]] Bar bar_of(const Mark& mark) const {
        return {theme_.colour(mark.shade.value_or(series_.shade)), mark.fill};
    }
    void draw_body(const Painter& painter, const QRectF& box, const Mark& mark) const;
    void draw_bar_labels(const Painter& painter, const QRectF& bar, const Mark& mark,
                         const QColor& on_fill) const;
    void draw_text(const Painter& painter, QRectF box, const Mark& mark) const;

    Series series_;
    Theme theme_;
};

}  // namespace warpscope::gui
