// What each buffer is used for over time, above how busy that keeps L2 and the tensor cores.
#include <algorithm>

#include <QPainter>
#include <QPolygonF>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/tile_drawing.hpp"

namespace warpscope::gui {
namespace {

class TileBuffersDrawing : public TileDrawing {
public:
    using TileDrawing::TileDrawing;

private:
    static constexpr QRectF plot{190, 40, 1010, 326};
    static constexpr double row_height = 54;

    static QRectF row(double top) { return {plot.left(), plot.top() + top, plot.width(), row_height}; }
    [[nodiscard]] double x_of(double cycle) const {
        return plot.left() + plot.width() * std::min(1.0, cycle / journey().length());
    }
    [[nodiscard]] QColor fetch_colour() const { return theme().series[3]; }

    void draw_row(const Painter& painter, const QRectF& box, const Message& name) const {
        write(painter, {0, box.top(), plot.left() - 16, box.height()}, name, painter.strong(title_size),
              Qt::AlignRight | Qt::AlignVCenter);
        painter.box(box, tint(theme().muted, 0.08));
    }

    void draw_span(const Painter& painter, const QRectF& lane, CycleSpan span, const QColor& colour,
                   int step) const {
        const QRectF box(QPointF(x_of(span.from), lane.top()), QPointF(x_of(span.until), lane.bottom()));
        if (box.width() > 2) {
            painter.box(box.adjusted(0.5, 0, -0.5, 0), colour, {}, 5);
        }
        if (box.width() > 28) {
            painter.text(box, QString::number(step + 1), {theme().card, title_size, QFont::Bold},
                         Qt::AlignHCenter);
        }
    }

    void draw_activity(const Painter& painter, const QRectF& box, const Message& name,
                       const UnitActivity& unit, const QColor& colour) const {
        constexpr int samples = 250;
        draw_row(painter, box, name);
        QPolygonF area{box.bottomLeft()};
        const double each = journey().length() / samples;
        for (int at = 0; at <= samples; ++at) {
            area << QPointF(
                x_of(at * each),
                box.bottom() - box.height() * std::min(1.0, unit.share({(at - 1) * each, (at + 1) * each})));
        }
        painter.qt_painter().setPen(Qt::NoPen);
        painter.qt_painter().setBrush(tint(colour, 0.6));
        painter.qt_painter().drawPolygon(area << box.bottomRight());
    }

    void draw_still(const Painter& painter) const override {
        QRectF legend(plot.left(), 0, plot.width(), 28);
        for (const auto& [colour, name] : {std::pair{fetch_colour(), Message::tr("Being filled")},
                                           {tint(theme().muted, 0.4), Message::tr("Full")},
                                           {product_colour(), Message::tr("Being multiplied")}}) {
            painter.box(cut_left(legend, 28).adjusted(0, 4, -8, -4), colour);
            painter.run(legend, translated(name), {theme().text, label_size + 1});
            cut_left(legend, 22);
        }
        painter.text(legend, translated(Message::tr("The numbers are steps along K.")),
                     painter.note(label_size), Qt::AlignRight);
        const auto lane_of = [&](int step) {
            return row((step % tiling().buffers + (3 - tiling().buffers) / 2.0) * (row_height + 6));
        };
        for (int buffer = 0; buffer < tiling().buffers; ++buffer) {
            draw_row(painter, lane_of(buffer), Message::tr("Buffer %1").with(buffer + 1));
        }
        for (int at = 0; const TileStep& step : run().steps) {
            const double full_until = step.loads.empty() ? journey().length() : step.multiplying.from;
            painter.qt_painter().fillRect(QRectF(QPointF(x_of(step.fetching.from), lane_of(at).top() + 19),
                                                 QPointF(x_of(full_until), lane_of(at).bottom() - 19)),
                                          tint(theme().muted, 0.4));
            draw_span(painter, lane_of(at), step.fetching, fetch_colour(), at);
            draw_span(painter, lane_of(at), step.multiplying, product_colour(), at);
            ++at;
        }
        draw_activity(painter, row(plot.height() - 2 * row_height - 10), "L2", run().l2, fetch_colour());
        draw_activity(painter, row(plot.height() - row_height), arithmetic_name(), run().arithmetic,
                      product_colour());
        const int tick = journey().length() > 16000 ? 5000 : journey().length() > 7000 ? 2000 : 1000;
        write(painter, {0, plot.bottom() + 6, plot.left() - 16, 24}, Message::tr("Cycles"),
              painter.note(label_size), Qt::AlignRight | Qt::AlignVCenter);
        for (int cycle = 0; x_of(cycle) < plot.right() - 30; cycle += tick) {
            painter.line({x_of(cycle), plot.bottom()}, {x_of(cycle), plot.bottom() + 6}, theme().muted);
            painter.text({x_of(cycle) - 50, plot.bottom() + 6, 100, 24}, translated(rounded(cycle)),
                         painter.note(label_size), Qt::AlignHCenter);
        }
    }

    /// What is still to come lies under a veil.
    void draw_cycle(const Painter& painter, double cycle) const override {
        QColor veil = theme().card;
        veil.setAlphaF(0.72F);
        painter.qt_painter().fillRect(QRectF(QPointF(x_of(cycle), plot.top()), plot.bottomRight()), veil);
        painter.line({x_of(cycle), plot.top() - 4}, {x_of(cycle), plot.bottom() + 4}, theme().text, 2.5);
    }
};

}  // namespace

std::unique_ptr<TileDrawing> tile_buffers_drawing(const TileJourney& journey, const QRectF& box,
                                                  const Theme& theme) {
    return std::make_unique<TileBuffersDrawing>(journey, box, theme);
}

}  // namespace warpscope::gui
