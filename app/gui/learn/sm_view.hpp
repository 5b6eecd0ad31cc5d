// Inside an SM: the chosen GPU's units, and an issue timeline that can be played and stepped.
#pragma once

#include <QTimer>

#include "app/gui/learn/sm_picture.hpp"
#include "app/gui/widgets/page.hpp"

class QLabel;
class QPushButton;
class QSlider;

namespace warpscope::gui {

class Picker;
class RunController;
class Workspace;

/// A scene, with its predicted and measured rates and the label of a model.
class SmCanvas : public QWidget {
public:
    SmCanvas();
    void show_scene(SmScene scene, const Probe& probe);
    [[nodiscard]] const SmScene& scene() const { return scene_; }
    /// All but its sources.
    [[nodiscard]] Card card() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SmScene scene_;
    const Probe* probe_ = nullptr;
    QLabel* rates_;
    QLabel* basis_;
};

class SmView : public Page {
public:
    SmView(Workspace& workspace, RunController& controller);
    [[nodiscard]] std::optional<Card> card() const override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* make_controls();
    void follow_device();
    void show_scene();
    /// Moves the playhead by `steps`; past the end, the whole timeline shows.
    void step(int steps);
    void set_playing(bool playing);

    Workspace* workspace_;
    RunController* controller_;
    const Probe* probe_;
    std::optional<Cycles> now_;
    QTimer clock_;
    Picker* instruction_;
    QSlider* warps_;
    QSlider* chains_;
    QLabel* warps_label_;
    QLabel* chains_label_;
    QPushButton* measure_;
    QPushButton* play_;
    QPushButton* step_;
    SmCanvas* canvas_;
};

}  // namespace warpscope::gui
