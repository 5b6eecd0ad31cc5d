// The foot of the window: what is running and how far it is, and whether this architecture's kernels have
// been tested.
#pragma once

#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

class StatusLine : public QWidget {
    Q_OBJECT
public:
    StatusLine(Workspace& workspace, RunController& controller);
    void show_text(const QString& text);

private:
    ElidedLabel* text_;
};

}  // namespace warpscope::gui
