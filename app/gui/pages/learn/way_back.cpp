#include "app/gui/pages/learn/way_back.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace warpscope::gui {

WayBack::WayBack() : back_(make_button("back_to_lesson", tr("Back to the lesson"), "link")) {
    QPushButton* leave = make_button("leave_lesson", tr("Hide"), "link");
    setLayout(make_row({back_, make_label("note", tr("Page Up or Page Down")), free_space(), leave}, gutter));
    setFocusProxy(back_);
    hide();
    connect(back_, &QPushButton::clicked, this, &WayBack::taken);
    connect(leave, &QPushButton::clicked, this, &QWidget::hide);
}

void WayBack::showEvent(QShowEvent* /*event*/) {
    QCoreApplication::instance()->installEventFilter(this);
    back_->setFocus();
}

void WayBack::hideEvent(QHideEvent* /*event*/) {
    QCoreApplication::instance()->removeEventFilter(this);
}

bool WayBack::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !watched->isWidgetType()) {
        return false;
    }
    const auto& press = dynamic_cast<const QKeyEvent&>(*event);
    const auto* editor = qobject_cast<QPlainTextEdit*>(window()->focusWidget());
    // Some clickers send the arrows, which belong to a page once it has been given the focus.
    const bool is_clicker = press.key() == Qt::Key_PageUp || press.key() == Qt::Key_PageDown ||
                            (watched == back_ && press.key() >= Qt::Key_Left && press.key() <= Qt::Key_Down);
    if (!is_clicker || press.modifiers().testFlag(Qt::ControlModifier) ||
        (editor != nullptr && !editor->isReadOnly()) || QApplication::activePopupWidget() != nullptr ||
        QApplication::activeModalWidget() != nullptr) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        emit taken();
    }
    return true;
}

}  // namespace warpscope::gui
