// The top of the window: the logo, the chosen GPU, the pages' tabs, the Find box and the menus.
#pragma once

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>

namespace warpscope::gui {

class Header : public QFrame {
public:
    Header(QComboBox* device, QTabBar* tabs, QLineEdit* find, QMenuBar* menus);

    /// A projector has no room for the name and the Find box.
    void set_presenting(bool presenting);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { make_room_for_tabs(); }

private:
    void make_room_for_tabs();

    QComboBox* device_;
    QTabBar* tabs_;
    QLineEdit* find_;
    QMenuBar* menus_;
    QLabel* brand_;
    QString long_placeholder_;
    bool presenting_ = false;
};

}  // namespace warpscope::gui
