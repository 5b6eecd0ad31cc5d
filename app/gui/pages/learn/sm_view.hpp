// Inside an SM: the animation with all its settings, for the chosen GPU, and beside it what was measured.
#pragma once

#include "app/gui/model/run_controller.hpp"
#include "app/gui/pages/learn/animation_view.hpp"

namespace warpscope::gui {

class SmView : public AnimationView {
public:
    SmView(Workspace& workspace, RunController& controller);

    [[nodiscard]] std::optional<Card> card() const override;

private:
    /// Compares with the measurement, where the settings are a point of a sweep.
    [[nodiscard]] Remark remark() const;
    void show_remark();

    QPushButton* measure_;
    ElidedLabel* remark_;
};

}  // namespace warpscope::gui
