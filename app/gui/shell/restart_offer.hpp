// Offers a new process that opens on the same results: after a GPU fault, or for another language.
#pragma once

#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

class RestartOffer : public Banner {
    Q_OBJECT
public:
    /// Appears when a run leaves its back end unusable. The results are carried over in `folder`.
    RestartOffer(const Workspace& workspace, const RunController& controller, QString folder);

    void offer_for_language();

signals:
    /// `files` hold every live result, the current device's last.
    void restart_wanted(const QStringList& files);

private:
    void save_and_ask_for_restart();

    const Workspace* workspace_;
    QString folder_;
    bool has_told_of_fault_ = false;
};

}  // namespace warpscope::gui
