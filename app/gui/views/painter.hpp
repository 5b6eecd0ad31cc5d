// Draws text and simple shapes in a theme, for diagrams, tables and table-like bars.
#pragma once

#include <QPainter>
#include <Qt>

#include "app/gui/style/theme.hpp"
#include "core/results/measure/source.hpp"

namespace warpscope::gui {

struct TextStyle {
    QColor colour;
    double size = 12;
    QFont::Weight weight = QFont::Normal;
    bool struck = false;
    bool monospaced = false;
};

// Each cuts a strip off one side of `box`, and returns it.
QRectF cut_top(QRectF& box, double height);
QRectF cut_bottom(QRectF& box, double height);
QRectF cut_left(QRectF& box, double width);
QRectF cut_right(QRectF& box, double width);

/// Sizes of type and widths of lines are given at a theme scale of 1; positions are the QPainter's own.
class Painter {
public:
    Painter(QPainter& painter, const Theme& theme) : painter_(&painter), theme_(&theme) {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    [[nodiscard]] QPainter& qt_painter() const { return *painter_; }
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    [[nodiscard]] double px(double size) const { return size * theme_->scale; }
    [[nodiscard]] TextStyle note(double size = 12) const { return {theme_->muted, size}; }
    [[nodiscard]] TextStyle strong(double size = 12) const { return {theme_->text, size, QFont::DemiBold}; }
    [[nodiscard]] double width_of(const QString& text, const TextStyle& style) const;

    /// Of a paragraph that is wrapped to `width`.
    [[nodiscard]] double height_of(const QString& text, const TextStyle& style, double width) const;
    /// `style`, made smaller until the paragraph fits.
    [[nodiscard]] TextStyle fitted(const QString& text, TextStyle style, QSizeF room) const;
    /// One line, centred in height, and cut short where it does not fit.
    void text(const QRectF& box, const QString& text, const TextStyle& style,
              Qt::Alignment side = Qt::AlignLeft) const;
    /// The same, and takes the room that it used off that side of `box`.
    void run(QRectF& box, const QString& text, const TextStyle& style,
             Qt::Alignment side = Qt::AlignLeft) const;
    void paragraph(const QRectF& box, const QString& text, const TextStyle& style,
                   Qt::Alignment alignment = Qt::AlignHCenter | Qt::AlignTop) const;
    /// An invalid colour leaves the fill or the edge out.
    void box(const QRectF& box, const QColor& fill, const QColor& edge = {}, double radius = 3,
             double edge_width = 1) const;
    void line(QPointF from, QPointF to, const QColor& colour, double width = 1) const;
    /// Marks what a lesson points at.
    void highlight(const QRectF& box) const;
    /// With lines, since a patterned brush becomes a bitmap in a vector format.
    void hatch(const QRectF& box, const QColor& colour, double width, double pitch) const;

private:
    [[nodiscard]] QFont font_of(const TextStyle& style) const;

    QPainter* painter_;
    const Theme* theme_;
};

}  // namespace warpscope::gui
