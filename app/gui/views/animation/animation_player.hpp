// Plays an animation, with a sentence on what is happening, and the controls for its time and its settings.
#pragma once

#include <functional>
#include <optional>

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "app/gui/model/estimate_job.hpp"
#include "core/machine/device_info.hpp"
#include "core/studies/animation/animation.hpp"

class QPushButton;
class QSlider;

namespace warpscope::gui {

class AnimationControls;
class AnimationStage;
class Picker;

/// With the focus anywhere in it, K plays and pauses, J and L step back and on, and 0 rewinds.
/// Page Up and Page Down go to its owner, whose shortcuts for the arrows also come before a slider's keys.
class AnimationPlayer : public QWidget {
    Q_OBJECT

public:
    explicit AnimationPlayer(const char* name);

    /// Simulates off the window's thread, and then shows that moment. `controls` are the keys of the settings
    /// that the user may change, and without them all are offered. Where the plan cannot be shown, it says
    /// why.
    void show_plan(const AnimationPlan& plan, const DeviceInfo& device, double moment = 0,
                   const std::optional<std::vector<std::string>>& controls = std::nullopt);
    /// For one that is made already, and has no settings. Null shows `why_none`.
    void show_animation(AnimationRef animation, const Message& why_none = {});

    /// With the user's changes.
    [[nodiscard]] const AnimationPlan& plan() const { return plan_; }
    /// Null until the first is made, and where it cannot be.
    [[nodiscard]] const AnimationRef& animation() const { return animation_; }
    [[nodiscard]] double moment() const { return moment_; }
    /// Whether it plays as soon as it is on the screen and has an animation.
    [[nodiscard]] bool is_playing() const { return is_playing_; }

    /// At the end it starts again.
    void set_playing(bool playing);
    void show_moment(double moment);
    /// Pauses, and goes on by that many of Animation::steps(), or back.
    void step(int steps);
    /// For an owner that has the focus itself. False if it is none of the player's keys.
    bool take_key(const QKeyEvent& event);

signals:
    /// Another animation is on show, or the reason why there is none.
    void shown();
    /// The user has changed a setting, which plan() now has.
    void plan_changed();
    void moment_changed(double moment);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { set_clock(); }
    void hideEvent(QHideEvent* event) override;

private:
    void simulate(double moment);
    void present(AnimationRef animation, const Message& why_none, double moment);
    void set_clock();
    void advance();

    AnimationPlan plan_;
    DeviceInfo device_;
    AnimationRef animation_;
    double moment_ = 0;
    bool is_playing_ = false;
    /// How far the picture still is from moment_ after a step, and how fast it closes in.
    double glide_ = 0;
    double glide_pace_ = 0;
    QTimer clock_{this};
    QElapsedTimer since_frame_;
    AnimationStage* stage_;
    AnimationControls* controls_;
    QPushButton* play_;
    QSlider* scrubber_;
    Picker* speed_;
    QWidget* transport_;
    EstimateJob job_;
};

}  // namespace warpscope::gui
