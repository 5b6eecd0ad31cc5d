#include "app/gui/learn/choice_button.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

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
    return {theme().px(200), theme().px(76)};
}

QSize ChoiceButton::minimumSizeHint() const {
    return {theme().px(200), theme().px(52)};
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(this);
    draw_card(painter, rect(), isChecked() ? look.tint(look.accent, 0.14F) : look.window,
              isChecked() || hasFocus() || underMouse() ? look.accent : look.border);
    const double size = look.px(32);
    const QRectF disc(look.px(16), (height() - size) / 2, size, size);
    painter.setPen(QPen(isChecked() ? look.accent : look.disabled, 1.5 * look.scale));
    painter.setBrush(isChecked() ? look.accent : look.card);
    painter.drawEllipse(disc);
    draw_line(painter, disc, number(position_), look.font(16, QFont::Bold),
              isChecked() ? look.on_accent : look.muted, Qt::AlignHCenter);
    painter.setFont(look.font(19, QFont::Medium));
    painter.setPen(look.text);
    painter.drawText(rect().adjusted(look.px(62), 0, -look.px(10), 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     accessibleName());
}

void ChoiceButton::keyPressEvent(QKeyEvent* event) {
    // The arrows belong to the lesson, since some clickers send them.
    event->key() == Qt::Key_Space ? QAbstractButton::keyPressEvent(event) : event->ignore();
}

}  // namespace warpscope::gui
