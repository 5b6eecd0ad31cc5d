// A quiet button that shows and hides what a first look does not need.
#pragma once

#include <functional>

#include <QPushButton>
#include <QShortcut>

namespace warpscope::gui {

class Disclosure : public QPushButton {
public:
    Disclosure(const char* name, const QString& text) {
        setObjectName(name);
        setAccessibleName(text);
        setProperty("role", "quiet");
        setCheckable(true);
        const auto show_state = [this, text](bool open) {
            setText((open ? QStringLiteral("▾  ") : QStringLiteral("▸  ")) + text);
        };
        show_state(false);
        connect(this, &QPushButton::toggled, this, show_state);
    }

    /// The shortcut of a hidden control does not work, so this one opens the disclosure and then acts for it.
    void open_on(const QKeySequence& keys, const std::function<void()>& then) {
        auto* stand_in = new QShortcut(keys, this, [this, then] {
            setChecked(true);
            then();
        });
        connect(this, &QPushButton::toggled, stand_in,
                [stand_in](bool open) { stand_in->setEnabled(!open); });
    }
};

}  // namespace warpscope::gui
