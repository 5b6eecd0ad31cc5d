#include "app/gui/views/painter.hpp"

#include <algorithm>
#include <cmath>

#include "app/gui/views/basics.hpp"

namespace warpscope::gui {
namespace {

/// QPainter's own boundingRect() gives nothing while its pen is off.
QSizeF wrapped_size(const QString& text, const QFont& font, double width, const QPainter& painter) {
    return QFontMetricsF(font, painter.device())
        .boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text)
        .size();
}

}  // namespace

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

QFont Painter::font_of(const TextStyle& style) const {
    QFont font = style.monospaced ? theme_->code_font() : theme_->font(style.size, style.weight);
    font.setStrikeOut(style.struck);
    return font;
}

double Painter::width_of(const QString& text, const TextStyle& style) const {
    return std::ceil(QFontMetricsF(font_of(style)).horizontalAdvance(text));
}

double Painter::height_of(const QString& text, const TextStyle& style, double width) const {
    return text.isEmpty() ? 0 : wrapped_size(text, font_of(style), width, *painter_).height();
}

TextStyle Painter::fitted(const QString& text, TextStyle style, QSizeF room) const {
    const auto fits = [&] {
        const QSizeF needed = wrapped_size(text, font_of(style), room.width(), *painter_);
        return needed.height() <= room.height() && needed.width() <= room.width();
    };
    while (style.size > 3 && !fits()) {
        style.size -= 0.5;
    }
    return style;
}

void Painter::text(const QRectF& box, const QString& text, const TextStyle& style, Qt::Alignment side) const {
    // A row may be lower than its letters.
    if (!text.isEmpty() && box.width() > 0) {
        draw_line(*painter_, box.adjusted(0, -px(style.size), 0, px(style.size)), text, font_of(style),
                  style.colour, side);
    }
}

void Painter::run(QRectF& box, const QString& text, const TextStyle& style, Qt::Alignment side) const {
    this->text(box, text, style, side);
    (side == Qt::AlignLeft ? cut_left : cut_right)(
        box, text.isEmpty() ? 0 : std::min(box.width(), width_of(text, style) + px(6)));
}

void Painter::paragraph(const QRectF& box, const QString& text, const TextStyle& style,
                        Qt::Alignment alignment) const {
    painter_->setFont(font_of(style));
    painter_->setPen(style.colour);
    painter_->drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap, text);
}

void Painter::box(const QRectF& box, const QColor& fill, const QColor& edge, double radius,
                  double edge_width) const {
    painter_->setPen(edge.isValid() ? QPen(edge, px(edge_width)) : QPen(Qt::NoPen));
    painter_->setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter_->drawRoundedRect(box.normalized(), px(radius), px(radius));
}

void Painter::line(QPointF from, QPointF to, const QColor& colour, double width) const {
    painter_->setPen(QPen(colour, px(width), Qt::SolidLine, Qt::FlatCap));
    painter_->drawLine(from, to);
}

void Painter::highlight(const QRectF& box) const {
    this->box(box, {}, theme_->highlight, 5, 3);
}

void Painter::hatch(const QRectF& box, const QColor& colour, double width, double pitch) const {
    const double slant = std::min(box.height() / 2, px(pitch));
    for (int index = 0; index * px(pitch) + slant < box.width(); ++index) {
        line({box.left() + index * px(pitch), box.bottom()},
             {box.left() + index * px(pitch) + slant, box.top()}, colour, width);
    }
}

}  // namespace warpscope::gui
