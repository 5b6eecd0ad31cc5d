// What the main window knows of a page.
#pragma once

#include <QWidget>

class QSettings;

namespace warpscope::gui {

/// Its objectName is its name on the command line and in the settings; its windowTitle labels its tab.
class Page : public QWidget {
public:
    virtual void restore(const QSettings& /*settings*/) {}
    virtual void save(QSettings& /*settings*/) const {}
};

}  // namespace warpscope::gui
