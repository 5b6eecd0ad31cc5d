// An animation with all its settings, to play with on the window's GPU.
#pragma once

#include "app/gui/model/workspace.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/animation/animation_player.hpp"

namespace warpscope::gui {

class AnimationView : public Page {
public:
    /// `name` is an AnimationKind's.
    AnimationView(const Workspace& workspace, const std::string& name);

    [[nodiscard]] std::optional<Card> card() const override;
    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;

protected:
    void showEvent(QShowEvent* /*event*/) override { simulate(); }
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] AnimationPlayer& player() const { return *player_; }
    [[nodiscard]] const Source& source() const { return workspace_->current(); }

private:
    void simulate();

    const Workspace* workspace_;
    AnimationPlan plan_;
    double moment_ = 0;
    AnimationPlayer* player_;
};

}  // namespace warpscope::gui
