// What the experiments' figures are drawn with: text, bars, curves, legends and axes in one theme.
#pragma once

#include <QPolygonF>

#include "app/gui/experiments/experiment_figure.hpp"

namespace warpscope::gui {

struct Ink {
    QColor colour;
    double size = 12;
    QFont::Weight weight = QFont::Normal;
};

enum class Stroke { solid, dashed, dotted };

struct LegendKey {
    enum class Sample { swatch, outline, line, tick };
    QString text;
    QColor colour;
    Sample sample = Sample::swatch;
    Stroke stroke = Stroke::solid;
    /// The series whose marker goes on the line.
    std::optional<int> marker;
};

/// Maps values onto pixels.
struct Scale {
    AxisRange range;
    double from = 0;
    double to = 1;
    bool logarithmic = false;

    [[nodiscard]] double operator()(double value) const;
    /// The end of a bar: never beyond the axis.
    [[nodiscard]] double bounded(double value) const;
};

struct AxisSpec {
    QString label;
    AxisRange range;
    /// Round numbers if empty.
    std::vector<double> ticks;
    bool logarithmic = false;
};

struct Axes {
    QRectF area;
    Scale x;
    Scale y;

    [[nodiscard]] QPointF at(double across, double up) const { return {x(across), y(up)}; }
};

/// About `count` round numbers within the range.
std::vector<double> round_ticks(AxisRange range, int count);
/// Cuts a strip off one side of `box`, and returns it.
QRectF cut_top(QRectF& box, double height);
QRectF cut_bottom(QRectF& box, double height);
QRectF cut_left(QRectF& box, double width);
QRectF cut_right(QRectF& box, double width);

/// Sizes of type and widths of lines are given at scale 1; positions are the painter's.
class Sketch {
public:
    Sketch(QPainter& painter, const Theme& look) : painter_(&painter), look_(look) {}

    [[nodiscard]] const Theme& look() const { return look_; }
    [[nodiscard]] double px(double size) const { return size * look_.scale; }
    [[nodiscard]] Ink note() const { return {look_.muted}; }
    [[nodiscard]] Ink heading() const { return {look_.muted, 12, QFont::DemiBold}; }
    [[nodiscard]] Ink strong(double size = 12) const { return {look_.text, size, QFont::DemiBold}; }
    [[nodiscard]] QColor series(int index) const { return look_.series.at(index % look_.series.size()); }
    [[nodiscard]] double width_of(const QString& text, const Ink& ink) const;

    /// One line, centred in height, and cut short where it does not fit.
    void text(const QRectF& box, const QString& text, const Ink& ink, Qt::Alignment side = Qt::AlignLeft);
    /// One whole line, whose left end, middle or right end is at `anchor`.
    void text_at(QPointF anchor, const QString& text, const Ink& ink, Qt::Alignment side = Qt::AlignHCenter);
    void paragraph(const QRectF& box, const QString& text, const Ink& ink, Qt::Alignment alignment);
    void fill(const QRectF& box, const QColor& colour, double radius = 3);
    void outline(const QRectF& box, const QColor& colour, double width = 1, double radius = 3);
    void shade(const QPolygonF& shape, const QColor& colour);
    void line(const QPolygonF& points, const QColor& colour, double width = 1, Stroke stroke = Stroke::solid);
    void line(QPointF from, QPointF to, const QColor& colour, double width = 1,
              Stroke stroke = Stroke::solid);
    /// Each series has a shape of its own, so that it is not told by colour alone.
    void marker(QPointF centre, int series);
    /// A line with markers, each of which shows its description on hover.
    void curve(const Axes& axes, const ChartSeries& series);
    /// Keeps all that follows within `box`; a null box ends that.
    void clip(const QRectF& box);

    /// Takes the rows that it needs off the top of `box`.
    void legend(QRectF& box, const std::vector<LegendKey>& keys);
    /// Draws the grid and the labels, with that of y as a heading. With no label, x has no ticks.
    Axes axes(QRectF box, const AxisSpec& x, const AxisSpec& y);

    void hotspot(const QRectF& box, const QStringList& lines);
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return hotspots_; }

private:
    void legend_sample(const QRectF& box, const LegendKey& key);

    QPainter* painter_;
    Theme look_;
    std::vector<Hotspot> hotspots_;
};

}  // namespace warpscope::gui
