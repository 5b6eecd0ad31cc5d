#include "app/gui/experiments/sketch.hpp"

#include <cmath>

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

/// Qt is slow to join and to smooth hundreds of edges, and ones so short show no difference.
constexpr qsizetype most_smoothed_points = 150;

}  // namespace

double Scale::operator()(double value) const {
    const auto place = [this](double of) { return logarithmic ? std::log2(std::max(of, 1e-3)) : of; };
    const double fraction = (place(value) - place(range.low)) / (place(range.high) - place(range.low));
    // A file can hold any figure, and a painter takes only so large a coordinate.
    return std::lerp(from, to, std::isnan(fraction) ? 0 : std::clamp(fraction, -20.0, 20.0));
}

double Scale::bounded(double value) const {
    return std::clamp((*this)(value), std::min(from, to), std::max(from, to));
}

std::vector<double> round_ticks(AxisRange range, int count) {
    const double rough = (range.high - range.low) / count;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double multiple = rough / power;
    const double step = power * (multiple > 7 ? 10 : multiple > 3 ? 5 : multiple > 1.4 ? 2 : 1);
    std::vector<double> ticks;
    for (int index = 0; index <= 2 * count; ++index) {
        if (const double tick = (std::ceil(range.low / step) + index) * step; tick <= range.high) {
            ticks.push_back(tick);
        }
    }
    return ticks;
}

QRectF cut_top(QRectF& box, double height) {
    box.adjust(0, height, 0, 0);
    return {box.left(), box.top() - height, box.width(), height};
}

QRectF cut_bottom(QRectF& box, double height) {
    box.adjust(0, 0, 0, -height);
    return {box.left(), box.bottom(), box.width(), height};
}

QRectF cut_left(QRectF& box, double width) {
    box.adjust(width, 0, 0, 0);
    return {box.left() - width, box.top(), width, box.height()};
}

QRectF cut_right(QRectF& box, double width) {
    box.adjust(0, 0, -width, 0);
    return {box.right(), box.top(), width, box.height()};
}

double Sketch::width_of(const QString& text, const Ink& ink) const {
    return QFontMetricsF(look_.font(ink.size, ink.weight)).horizontalAdvance(text);
}

void Sketch::text(const QRectF& box, const QString& text, const Ink& ink, Qt::Alignment side) {
    // A row may be lower than its letters.
    draw_line(*painter_, box.adjusted(0, -px(ink.size), 0, px(ink.size)), text,
              look_.font(ink.size, ink.weight), ink.colour, side);
}

void Sketch::text_at(QPointF anchor, const QString& text, const Ink& ink, Qt::Alignment side) {
    const double width = width_of(text, ink) + 2;
    const double before = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? width : width / 2;
    this->text({anchor.x() - before, anchor.y(), width, 0}, text, ink, side);
}

void Sketch::paragraph(const QRectF& box, const QString& text, const Ink& ink, Qt::Alignment alignment) {
    painter_->setFont(look_.font(ink.size, ink.weight));
    painter_->setPen(ink.colour);
    painter_->drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap, text);
}

void Sketch::fill(const QRectF& box, const QColor& colour, double radius) {
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->drawRoundedRect(box.normalized(), px(radius), px(radius));
}

void Sketch::outline(const QRectF& box, const QColor& colour, double width, double radius) {
    painter_->setPen(QPen(colour, px(width)));
    painter_->setBrush(Qt::NoBrush);
    painter_->drawRoundedRect(box, px(radius), px(radius));
}

void Sketch::shade(const QPolygonF& shape, const QColor& colour) {
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->save();
    if (shape.size() > most_smoothed_points) {
        painter_->setRenderHint(QPainter::Antialiasing, false);
    }
    painter_->drawPolygon(shape);
    painter_->restore();
}

void Sketch::line(const QPolygonF& points, const QColor& colour, double width, Stroke stroke) {
    QPen pen(colour, px(width), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (stroke != Stroke::solid) {
        pen.setDashPattern(stroke == Stroke::dashed ? QList<double>{5, 3.5} : QList<double>{1, 2});
    }
    const bool joined = stroke != Stroke::solid || points.size() <= most_smoothed_points;
    pen.setCapStyle(joined ? Qt::FlatCap : Qt::SquareCap);
    painter_->setPen(pen);
    if (joined) {
        return painter_->drawPolyline(points);
    }
    for (qsizetype end = 1; end < points.size(); ++end) {
        painter_->drawLine(points[end - 1], points[end]);
    }
}

void Sketch::line(QPointF from, QPointF to, const QColor& colour, double width, Stroke stroke) {
    // A thin level or upright line is sharp only along the middle of a row of pixels.
    const auto snapped = [](QPointF point) {
        return QPointF(std::floor(point.x()) + 0.5, std::floor(point.y()) + 0.5);
    };
    line(QPolygonF({snapped(from), snapped(to)}), colour, width, stroke);
}

void Sketch::marker(QPointF centre, int series) {
    static const std::array<QPolygonF, 3> shapes{QPolygonF(QRectF(-4.2, -4.2, 8.4, 8.4)),
                                                 QPolygonF({{0, -6.4}, {5.8, 4}, {-5.8, 4}}),
                                                 QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}})};
    painter_->save();
    painter_->translate(centre);
    painter_->scale(look_.scale, look_.scale);
    painter_->setPen(QPen(look_.card, 1));
    painter_->setBrush(this->series(series));
    if (series % 4 == 0) {
        painter_->drawEllipse(QPointF(), 4.8, 4.8);
    } else {
        painter_->drawPolygon(shapes.at(series % 4 - 1));
    }
    painter_->restore();
}

void Sketch::curve(const Axes& axes, const ChartSeries& series) {
    QPolygonF places;
    for (const ChartPoint& point : series.points) {
        places << axes.at(point.x, point.y);
    }
    const QMarginsF reach(px(9), px(9), px(9), px(9));
    clip(axes.area + reach);
    line(places, this->series(series.style), 2.2);
    for (qsizetype index = 0; index < places.size(); ++index) {
        marker(places[index], series.style);
        hotspot(QRectF(places[index], QSizeF(0, 0)) + reach, {series.points[index].description});
    }
    clip({});
}

void Sketch::clip(const QRectF& box) {
    if (box.isNull()) {
        painter_->restore();
    } else {
        painter_->save();
        painter_->setClipRect(box, Qt::IntersectClip);
    }
}

void Sketch::legend(QRectF& box, const std::vector<LegendKey>& keys) {
    const Ink ink{look_.text};
    QRectF row;
    for (const LegendKey& key : keys) {
        const double sample = px(key.sample == LegendKey::Sample::line ? 26 : 12);
        const double width = width_of(key.text, ink);
        if (row.width() < sample + px(6) + width) {
            row = cut_top(box, px(20));
        }
        legend_sample(cut_left(row, sample), key);
        cut_left(row, px(6));
        text(cut_left(row, std::min(row.width(), width + px(18))), key.text, ink);
    }
    cut_top(box, px(6));
}

void Sketch::legend_sample(const QRectF& box, const LegendKey& key) {
    const QPointF centre = box.center();
    const QRectF square(box.left(), centre.y() - px(6), px(12), px(12));
    switch (key.sample) {
        case LegendKey::Sample::swatch:
            return fill(square, key.colour);
        case LegendKey::Sample::outline:
            return outline(square, key.colour, 2);
        case LegendKey::Sample::tick:
            return line({centre.x(), square.top()}, {centre.x(), square.bottom()}, key.colour, 2);
        case LegendKey::Sample::line:
            line({box.left(), centre.y()}, {box.right(), centre.y()}, key.colour, key.marker ? 2.2 : 1.5,
                 key.stroke);
            if (key.marker) {
                marker(centre, *key.marker);
            }
    }
}

Axes Sketch::axes(QRectF box, const AxisSpec& x, const AxisSpec& y) {
    const auto tick_text = [](double tick) { return QLocale().toString(tick, 'g', 7); };
    text(cut_top(box, px(18)), y.label, heading());
    box.adjust(px(44), px(10), -px(12), 0);
    if (!x.label.isEmpty()) {
        text(cut_bottom(box, px(18)), x.label, heading(), Qt::AlignHCenter);
        cut_bottom(box, px(22));
    }
    const Axes axes{box,
                    {x.range, box.left(), box.right(), x.logarithmic},
                    {y.range, box.bottom(), box.top(), y.logarithmic}};
    const int rows = std::clamp(qRound(box.height() / px(56)), 2, 8);
    for (const double tick : y.ticks.empty() ? round_ticks(y.range, rows) : y.ticks) {
        const double level = axes.y(tick);
        line({box.left(), level}, {box.right(), level}, tick == 0 ? look_.disabled : look_.grid);
        text_at({box.left() - px(7), level}, tick_text(tick), note(), Qt::AlignRight);
    }
    double free_from = 0;
    for (const double tick : x.ticks.empty() ? round_ticks(x.range, 8) : x.ticks) {
        const double across = axes.x(tick);
        const double half = width_of(tick_text(tick), note()) / 2;
        if (!x.label.isEmpty() && tick >= x.range.low && tick <= x.range.high && across - half > free_from) {
            line({across, box.bottom()}, {across, box.bottom() + px(4)}, look_.disabled);
            text_at({across, box.bottom() + px(13)}, tick_text(tick), note());
            free_from = across + half + px(4);
        }
    }
    return axes;
}

void Sketch::hotspot(const QRectF& box, const QStringList& lines) {
    QStringList said = lines;
    said.removeAll(QString());
    hotspots_.push_back({box, said.join('\n')});
}

}  // namespace warpscope::gui
