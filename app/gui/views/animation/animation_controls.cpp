#include "app/gui/views/animation/animation_controls.hpp"

#include <algorithm>

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

AnimationControls::AnimationControls() {
    setLayout(make_row({}, gutter));
    hide();
}

void AnimationControls::clear() {
    for (const Control& control : controls_) {
        delete control.whole;
    }
    controls_.clear();
    hide();
}

void AnimationControls::show_plan(const AnimationPlan& plan,
                                  const std::optional<std::vector<std::string>>& keys) {
    std::vector<const AnimationSetting*> offered;
    for (const AnimationSetting& setting : animation_kind(plan.name).settings) {
        offered.insert(offered.end(), !keys || std::ranges::count(*keys, setting.key) > 0 ? 1 : 0, &setting);
    }
    // Controls that stay keep the focus.
    if (!std::ranges::equal(offered, controls_, {}, {}, &Control::setting)) {
        clear();
        for (const AnimationSetting* setting : offered) {
            add_control(*setting);
        }
    }
    plan_ = plan;
    show_values();
    setVisible(!controls_.empty());
}

void AnimationControls::add_control(const AnimationSetting& setting) {
    Control& control = controls_.emplace_back(Control{&setting, new QWidget, make_label("label")});
    const std::string name = "animation_" + setting.key;
    QWidget* field = nullptr;
    if (setting.choices.empty()) {
        field = control.slider = new QSlider(Qt::Horizontal);
        control.slider->setObjectName(qt(name));
        control.slider->setAccessibleName(translated(setting.label));
        control.slider->setPageStep(1);
        connect(control.slider, &QSlider::valueChanged, this,
                [this, &setting](int value) { change(setting.key, std::to_string(value)); });
    } else {
        field = control.picker = new Picker(name.c_str(), translated(setting.label));
        connect(control.picker, &Picker::picked, this,
                [this, &setting](const QString& key) { change(setting.key, key.toStdString()); });
    }
    // A longer number must not move the slider that is being dragged.
    control.label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    control.whole->setToolTip(plain_tooltip(translated(setting.help)));
    control.whole->setLayout(make_column({control.label, {field, 1}}, 2));
    qobject_cast<QBoxLayout*>(layout())->addWidget(control.whole, 1);
}

void AnimationControls::change(const std::string& key, const std::string& value) {
    plan_.settings[key] = value;
    for (const AnimationSetting& setting : animation_kind(plan_.name).settings) {
        if (const int highest = setting.highest_in != nullptr ? setting.highest_in(plan_) : 0; highest > 0) {
            plan_.settings[setting.key] = std::to_string(std::min(highest, plan_.number(setting.key)));
        }
    }
    show_values();
    emit changed(plan_);
}

void AnimationControls::show_values() {
    for (const Control& control : controls_) {
        const AnimationSetting& setting = *control.setting;
        const std::string& value = plan_.settings.at(setting.key);
        if (control.slider != nullptr) {
            const int highest = setting.highest_in != nullptr ? setting.highest_in(plan_) : setting.highest;
            const QSignalBlocker quiet(control.slider);
            control.slider->setRange(setting.lowest, std::max(setting.lowest, highest));
            control.slider->setValue(plan_.number(setting.key));
            control.whole->setEnabled(highest > 0);
            control.label->setText(translated(highest > 0 ? labelled(setting.label, value) : setting.label));
            continue;
        }
        std::vector<PickerEntry> entries;
        entries.reserve(setting.choices.size() + 1);
        for (const AnimationSetting::Choice& choice : setting.choices) {
            entries.push_back({qt(choice.key), translated(choice.label)});
        }
        if (std::ranges::count(entries, qt(value), &PickerEntry::key) == 0) {
            entries.push_back({qt(value), qt(value)});
        }
        control.picker->show_entries(entries, qt(value));
        control.label->setText(translated(setting.label));
    }
}

}  // namespace warpscope::gui
