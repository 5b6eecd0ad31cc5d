// The chosen kernel beside another, beside its earlier version, or beside itself on another GPU.
#pragma once

#include "app/gui/model/kernel_session.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"
#include "app/gui/views/table_view.hpp"

namespace warpscope::gui {

class SideBySidePane : public QWidget {
    Q_OBJECT

public:
    SideBySidePane(Workspace& workspace, KernelSession& session);

    /// Asks the session for the second study, and shows both once it is there.
    void refresh();
    /// The sentence that compares them, or why there is no second study.
    [[nodiscard]] Remark finding() const;

private:
    Workspace* workspace_;
    KernelSession* session_;
    /// Empty or null until the user has picked one.
    std::string picked_kernel_;
    const Source* picked_gpu_ = nullptr;
    Picker* kernels_;
    Picker* gpus_;
    TableView* table_;
};

}  // namespace warpscope::gui
