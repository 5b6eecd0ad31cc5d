#include "app/gui/pages/learn/choice_button.hpp"

#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/painter.hpp"

namespace warpscope::gui {

ChoiceButton::ChoiceButton(int position) : position_(position) {
    setObjectName(QString("choice_%1").arg(position));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ChoiceButton::show_text(const QString& text) {
    setAccessibleName(text);
    update();
}

QSize ChoiceButton::sizeHint() const {
    return {current_theme().px(200), current_theme().px(76)};
}

QSize ChoiceButton::minimumSizeHint() const {
    return {current_theme().px(200), current_theme().px(52)};
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    QPainter painter(this);
    draw_card(painter, rect(), isChecked() ? theme.tint(theme.accent, 0.14F) : theme.window,
              isChecked() || hasFocus() || underMouse() ? theme.accent : theme.border);
    const double size = theme.px(32);
    const QRectF disc(theme.px(16), (height() - size) / 2, size, size);
    painter.setPen(QPen(isChecked() ? theme.accent : theme.disabled, 1.5 * theme.scale));
    painter.setBrush(isChecked() ? theme.accent : theme.card);
    painter.drawEllipse(disc);
    draw_line(painter, disc, number(position_), theme.font(16, QFont::Bold),
              isChecked() ? theme.on_accent : theme.muted, Qt::AlignHCenter);
    const Painter words(painter, theme);
    const QRectF room = rect().adjusted(theme.px(62), 2, -theme.px(10), -2);
    words.paragraph(room, accessibleName(),
                    words.fitted(accessibleName(), {theme.text, 19, QFont::Medium}, room.size()),
                    Qt::AlignVCenter);
}

void ChoiceButton::keyPressEvent(QKeyEvent* event) {
    // The arrows belong to the lesson, since some clickers send them.
    event->key() == Qt::Key_Space ? QAbstractButton::keyPressEvent(event) : event->ignore();
}

}  // namespace warpscope::gui
