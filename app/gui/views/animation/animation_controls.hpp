// A slider or a drop-down list for each setting of an animation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <QWidget>

#include "core/studies/animation/animation.hpp"

class QLabel;
class QSlider;

namespace warpscope::gui {

class Picker;

class AnimationControls : public QWidget {
    Q_OBJECT

public:
    AnimationControls();

    /// The plan is one from completed(). Without `keys`, every setting is offered.
    void show_plan(const AnimationPlan& plan, const std::optional<std::vector<std::string>>& keys);
    void clear();

signals:
    void changed(const warpscope::AnimationPlan& plan);

private:
    /// It has a slider or a picker.
    struct Control {
        const AnimationSetting* setting = nullptr;
        QWidget* whole = nullptr;
        QLabel* label = nullptr;
        QSlider* slider = nullptr;
        Picker* picker = nullptr;
    };

    void add_control(const AnimationSetting& setting);
    void change(const std::string& key, const std::string& value);
    void show_values();

    AnimationPlan plan_;
    std::vector<Control> controls_;
};

}  // namespace warpscope::gui
