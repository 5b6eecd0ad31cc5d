// A bar over the other pages that leads back to the lesson, with a click or with a clicker.
#pragma once

#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

/// While it is on show, Page Up and Page Down are its own, wherever the focus is, except in an editor.
class WayBack : public QWidget {
    Q_OBJECT

public:
    WayBack();

signals:
    void taken();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* back_;
};

}  // namespace warpscope::gui
