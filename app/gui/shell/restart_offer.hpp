// After a GPU fault only a new process can measure again. This offers one that opens on the same results.
#pragma once

#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

class RunController;
class Workspace;

class RestartOffer : public Banner {
    Q_OBJECT
public:
    /// Appears when a run leaves its back end unusable. The results are carried over in `folder`.
    RestartOffer(const Workspace& workspace, const RunController& controller, QString folder);

signals:
    /// `files` hold every live result, the current device's last.
    void restart_wanted(const QStringList& files);

private:
    void save_and_ask_for_restart();

    const Workspace* workspace_;
    QString folder_;
};

}  // namespace warpscope::gui
