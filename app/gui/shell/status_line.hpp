// The foot of the window: what is running and how far it is, and how well this architecture is proven.
#pragma once

#include <QWidget>

namespace warpscope::gui {

class ElidedLabel;
class RunController;
class Workspace;

class StatusLine : public QWidget {
    Q_OBJECT
public:
    StatusLine(Workspace& workspace, RunController& controller);
    void show_text(const QString& text);

private:
    ElidedLabel* text_;
};

}  // namespace warpscope::gui
