#include "app/gui/views/check_badge.hpp"

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

CheckBadge::CheckBadge(const char* name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void CheckBadge::show_check(Check check) {
    check_ = std::move(check);
    setAccessibleName(translated(labelled(check_.name, check_.verdict)));
    setAccessibleDescription(translated(check_.evidence));
    setToolTip(plain_tooltip(accessibleDescription()));
    update();
}

void CheckBadge::set_brief(bool brief) {
    brief_ = brief;
    updateGeometry();
}

void CheckBadge::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    QPainter painter(this);
    const QColor edge = check_.tone == Tone::bad ? theme.bad : theme.border;
    draw_card(painter, rect(), theme.card, hasFocus() || underMouse() ? theme.accent : edge);
    draw_tone_mark(painter, QRectF(theme.px(14), height() / 2.0 - theme.px(11), theme.px(22), theme.px(22)),
                   check_.tone);
    QRectF line(theme.px(46), theme.px(9), width() - theme.px(56), theme.px(18));
    if (!brief_) {
        draw_line(painter, line.translated(0, theme.px(18)), translated(check_.evidence), theme.font(12),
                  theme.muted);
    }
    draw_line(painter, line, translated(check_.name), theme.font(13, QFont::DemiBold), theme.text);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(translated(check_.name)) +
                 theme.px(7));
    draw_line(painter, line, translated(check_.verdict), theme.font(13, QFont::DemiBold),
              theme.colour(check_.tone));
}

}  // namespace warpscope::gui
