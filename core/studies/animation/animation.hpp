// What an animation is: a simulated run that can be looked at at any moment, and the settings that it is made
// from.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/base/text/message.hpp"

namespace warpscope {

struct DeviceInfo;

/// Which animation, with which settings. A setting that is left out has its usual value.
struct AnimationPlan {
    /// An AnimationKind's name.
    std::string name;
    std::map<std::string, std::string> settings;

    /// The setting as a number. Only for a plan from completed().
    [[nodiscard]] int number(const std::string& key) const { return std::stoi(settings.at(key)); }

    friend bool operator==(const AnimationPlan&, const AnimationPlan&) = default;
};

/// A moment is counted in cycles from the start of an animation, and may lie between two cycles.
struct KeyFrame {
    double moment = 0;
    Message sentence;
};

/// It never changes once it is made, so any thread may read it.
class Animation {
public:
    virtual ~Animation() = default;

    /// The last moment.
    [[nodiscard]] virtual double length() const = 0;
    /// How many cycles are played in a second.
    [[nodiscard]] virtual double pace() const = 0;
    /// The moments at which stepping stops, in rising order from 0 to length().
    [[nodiscard]] virtual const std::vector<double>& steps() const = 0;
    /// What is happening at that moment.
    [[nodiscard]] virtual Message sentence(double moment) const = 0;
    /// The few moments that stand for it on paper, in the order of time.
    [[nodiscard]] virtual std::vector<KeyFrame> key_frames() const = 0;
    /// What a lesson can quote, by AnimationKind::value_names. One that does not apply is left out.
    [[nodiscard]] virtual std::map<std::string, double> values() const = 0;
};

using AnimationRef = std::shared_ptr<const Animation>;

/// One of a list of choices, or without any a whole number.
struct AnimationSetting {
    struct Choice {
        /// In lower case.
        std::string key;
        Message label;
    };

    std::string key;
    Message label;
    Message help;
    std::string usual;
    std::vector<Choice> choices;
    int lowest = 1;
    int highest = 1;
    /// For a number whose range depends on the other settings: its highest value with those, or 0 where it
    /// has no effect.
    int (*highest_in)(const AnimationPlan&) = nullptr;
    /// Whether a probe's id may stand in place of a choice.
    bool takes_probes = false;
};

/// The lessons' lines and the player's controls are made from it.
struct AnimationKind {
    /// In lessons: "sm".
    std::string name;
    Message title;
    std::vector<AnimationSetting> settings;
    std::vector<std::string> value_names;
    /// It is given a plan from completed(), and throws Error where the GPU cannot run that.
    AnimationRef (*make)(const AnimationPlan&, const DeviceInfo&) = nullptr;
};

const std::vector<AnimationKind>& animation_kinds();
/// Throws Error for an unknown name.
const AnimationKind& animation_kind(const std::string& name);

/// With every setting, each in its own spelling. Throws Error for an unknown name, setting or value. It
/// simulates nothing.
AnimationPlan completed(const AnimationPlan& plan);

/// Simulates, so it is not for the window's thread. Throws Error, with the reason.
AnimationRef make_animation(const AnimationPlan& plan, const DeviceInfo& device);

}  // namespace warpscope
