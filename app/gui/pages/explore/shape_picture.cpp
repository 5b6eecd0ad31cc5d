#include "app/gui/pages/explore/shape_picture.hpp"

#include <algorithm>

#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/copying.hpp"

namespace warpscope::gui {
namespace {

constexpr double smallest_visible_cell = 3.5;
constexpr double largest_cell = 8;

struct Matrix {
    QString name;
    QPointF corner;
    int rows = 0;
    int columns = 0;
    QColor colour;
};

void draw_matrix(QPainter& painter, const Matrix& matrix, double cell) {
    const Theme& theme = current_theme();
    const QRectF box(matrix.corner, QSizeF(matrix.columns * cell, matrix.rows * cell));
    painter.fillRect(box, theme.tint(matrix.colour, 0.18F));
    if (cell >= smallest_visible_cell) {
        painter.setPen(QPen(theme.tint(matrix.colour, 0.36F), 0.6));
        for (int row = 1; row < matrix.rows; ++row) {
            painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, row * cell));
        }
        for (int column = 1; column < matrix.columns; ++column) {
            painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(column * cell, 0));
        }
    }
    painter.setPen(QPen(matrix.colour, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    painter.setFont(theme.font(13, QFont::Bold));
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, matrix.name);
}

/// B stands over D and A beside it, so that each cell of D lines up with the row and column that feed it.
void draw_product(QPainter& painter, const QRectF& room, Shape shape) {
    const Theme& theme = current_theme();
    const double gap = theme.px(5);
    const double margin = theme.px(36);
    const double line = theme.px(15);
    const double cell =
        std::min({(room.width() - gap - 2 * margin) / (shape.k + shape.n),
                  (room.height() - gap - line) / (shape.k + shape.m), largest_cell * theme.scale});
    const double m = shape.m * cell;
    const double n = shape.n * cell;
    const double k = shape.k * cell;
    const QPointF corner = room.center() - QPointF(k + gap + n, k + gap + m - line) / 2;
    const QPointF d = corner + QPointF(k + gap, k + gap);
    draw_matrix(painter, {"A", {corner.x(), d.y()}, shape.m, shape.k, theme.series[0]}, cell);
    draw_matrix(painter, {"B", {d.x(), corner.y()}, shape.k, shape.n, theme.series[1]}, cell);
    draw_matrix(painter, {"D", d, shape.m, shape.n, theme.series[2]}, cell);

    const auto label = [&](char letter, int size, QPointF centre, Qt::Alignment alignment) {
        draw_line(painter, QRectF(centre.x() - margin / 2, centre.y() - line / 2, margin, line),
                  letter + QString::number(size), theme.font(11), theme.muted, alignment);
    };
    label('m', shape.m, {corner.x() - gap - margin / 2, d.y() + m / 2}, Qt::AlignRight);
    label('n', shape.n, {d.x() + n / 2, corner.y() - line / 2 - 1}, Qt::AlignHCenter);
    label('k', shape.k, {d.x() + n + gap + margin / 2, corner.y() + k / 2}, Qt::AlignLeft);
}

void draw_lanes(QPainter& painter, const QRectF& room, int packed) {
    const Theme& theme = current_theme();
    constexpr int columns = 16;
    const double pitch = room.width() / columns;
    const double height = pitch * 1.5;
    for (int lane = 0; lane < lanes_per_warp; ++lane) {
        const int row = lane / columns;
        const QRectF box(room.left() + lane % columns * pitch + 1.5,
                         room.center().y() + (row - 1) * height + 1.5, pitch - 3, height - 3);
        painter.setPen(QPen(theme.series[0], 1));
        painter.setBrush(theme.tint(theme.series[0], 0.18F));
        painter.drawRoundedRect(box, 2, 2);
        for (int part = 1; part < packed; ++part) {
            painter.drawLine(
                QLineF(box.topLeft(), box.topRight()).translated(0, box.height() * part / packed));
        }
    }
}

int packed_values(const Probe& probe) {
    return probe.scalar() != nullptr   ? probe.scalar()->packed_lanes
           : probe.memory() != nullptr ? probe.memory()->words_per_lane()
                                       : 1;
}

QString work_text(const Probe& probe) {
    if (const MemoryDetails* memory = probe.memory()) {
        return translated(memory->access == Access::copy_bulk
                              ? Message::tr("One lane copies %1 bytes").with(memory->bytes)
                              : Message::tr("32 lanes × %1 = %2 bytes")
                                    .with(memory->bytes / lanes_per_warp, memory->bytes));
    }
    if (const TileDetails* tile = probe.tile()) {
        return translated(
            Message::tr("%1 = %2 FMAs")
                .with(Message::tr("%1 × %2 × %3").with(tile->m, tile->n, 16), probe.work_per_instruction));
    }
    const MatrixDetails* matrix = probe.matrix();
    const int repeat = matrix != nullptr ? matrix->products : packed_values(probe);
    const Message factors =
        matrix != nullptr
            ? Message::tr("%1 × %2 × %3").with(matrix->shape.m, matrix->shape.n, matrix->shape.k)
            : Message::tr("%1 lanes").with(lanes_per_warp);
    const Message sum = probe.multiply_add ? Message::tr("%1 = %2 FMAs") : Message::tr("%1 = %2 ops");
    return translated(dotted({sum.with(repeat > 1 ? Message::tr("%1 × %2").with(factors, repeat) : factors,
                                       probe.work_per_instruction),
                              probe.is_sparse() ? Message::tr("sparse") : Message()}));
}

}  // namespace

ShapePicture::ShapePicture() {
    setObjectName("shape_picture");
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    offer_as_image(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setAccessibleName(Text::tr("The work of one instruction"));
}

void ShapePicture::show_probe(const Probe& probe) {
    probe_ = probe;
    setEnabled(probe.on_tensor_cores());
    setCursor(probe.on_tensor_cores() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(work_text(probe));
    setToolTip(plain_tooltip(Text::tr("The work of one instruction: %1").arg(work_text(probe))));
    update();
}

QSize ShapePicture::sizeHint() const {
    return minimumSizeHint();
}

QSize ShapePicture::minimumSizeHint() const {
    return {current_theme().px(180), current_theme().px(96)};
}

void ShapePicture::paintEvent(QPaintEvent* /*event*/) {
    if (!probe_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int caption = current_theme().px(22);
    const int needed = current_theme().px(probe_->on_tensor_cores() ? 230 : 56);
    QRectF room(0, 0, width(), std::min(height() - caption, needed));
    room.translate(0, (height() - caption - room.height()) / 2);
    if (probe_->on_tensor_cores()) {
        draw_product(painter, room.adjusted(0, 2, 0, -2), probe_->matrix()->shape);
    } else {
        draw_lanes(painter, room, packed_values(*probe_));
    }
    const bool inviting = isEnabled() && (underMouse() || hasFocus());
    draw_line(painter, QRectF(0, room.bottom(), width(), caption),
              inviting ? Text::tr("Open the fragment map") : accessibleDescription(),
              current_theme().font(12), inviting ? current_theme().accent : current_theme().muted,
              Qt::AlignHCenter);
}

}  // namespace warpscope::gui
