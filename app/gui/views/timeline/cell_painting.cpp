#include "app/gui/views/timeline/cell_painting.hpp"

#include "app/gui/text/text.hpp"
#include "core/model/views/names.hpp"

namespace warpscope::gui {
namespace {

enum class WaitShape { line, band, hatched, outlined };

struct WaitStyle {
    Hue hue;
    WaitShape shape;
};

/// In the order of StallReason.
constexpr std::array<WaitStyle, stall_reason_count> wait_styles{{{Hue::muted, WaitShape::line},
                                                                 {Hue::muted, WaitShape::band},
                                                                 {Hue::orange, WaitShape::hatched},
                                                                 {Hue::bad, WaitShape::outlined},
                                                                 {Hue::blue, WaitShape::band},
                                                                 {Hue::orange, WaitShape::band},
                                                                 {Hue::green, WaitShape::hatched},
                                                                 {Hue::blue, WaitShape::hatched},
                                                                 {Hue::text, WaitShape::outlined},
                                                                 {Hue::green, WaitShape::outlined},
                                                                 {Hue::grid, WaitShape::line}}};

}  // namespace

QColor stall_colour(const Theme& theme, StallReason reason) {
    return theme.colour(Shade{wait_styles.at(static_cast<std::size_t>(reason)).hue});
}

void paint_wait(const Painter& painter, const QRectF& box, StallReason reason, const QColor& colour,
                const QColor& label_colour) {
    const Theme& theme = painter.theme();
    const WaitShape shape = wait_styles.at(static_cast<std::size_t>(reason)).shape;
    const double height =
        shape == WaitShape::line
            ? std::max(1.0, std::round(painter.px(1.5)))
            : std::round(std::min(box.height(), std::max(0.72 * box.height(), painter.px(7))));
    const QRectF band(box.left(), std::round(box.center().y() - height / 2), box.width(), height);
    const float strength = shape == WaitShape::line ? 0.55F : shape == WaitShape::band ? 0.24F : 0.13F;
    painter.qt_painter().fillRect(band, theme.tint(colour, strength));
    if (shape == WaitShape::hatched && band.width() >= painter.px(6)) {
        painter.hatch(band, theme.tint(colour, 0.55F), 1.2, 5);
    } else if (shape == WaitShape::hatched) {
        painter.qt_painter().fillRect(band, theme.tint(colour, 0.4F));
    } else if (shape == WaitShape::outlined) {
        painter.box(band.adjusted(0.5, 0.5, -0.5, -0.5), {}, theme.tint(colour, 0.55F), 0);
    }
    if (!label_colour.isValid() || box.height() < painter.px(11) || box.width() < painter.px(34)) {
        return;
    }
    const QString label = translated(stall_name(reason));
    const TextStyle style{label_colour,
                          band.height() < painter.px(11) && shape != WaitShape::line ? 9.0 : 10.0};
    if (const double width = painter.width_of(label, style) + painter.px(8);
        width + painter.px(6) < box.width()) {
        const QRectF place(box.center().x() - width / 2, band.top(), width, band.height());
        // Words cannot be read on a line or on hatching.
        if (shape == WaitShape::line || shape == WaitShape::hatched) {
            painter.qt_painter().fillRect(place, theme.tint(colour, shape == WaitShape::line ? 0 : strength));
        }
        painter.text(place, label, style, Qt::AlignHCenter);
    }
}

QColor text_colour_on(const QColor& fill) {
    constexpr int light_from = 135;
    return qGray(fill.rgb()) >= light_from ? QColor(0x10151d) : QColor(Qt::white);
}

}  // namespace warpscope::gui
