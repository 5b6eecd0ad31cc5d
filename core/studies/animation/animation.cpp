#include "core/studies/animation/animation.hpp"

#include <algorithm>
#include <optional>

#include "core/base/text/number_list.hpp"
#include "core/base/text/reason.hpp"
#include "core/base/text/user_text.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/studies/animation/sm_loops.hpp"
#include "core/studies/animation/tile_journey.hpp"

namespace warpscope {
namespace {

template <typename Item>
Message animation_keys_of(const std::vector<Item>& items, std::string Item::*key) {
    std::vector<Message> keys;
    keys.reserve(items.size());
    for (const Item& item : items) {
        keys.emplace_back(item.*key);
    }
    return listed(keys);
}

std::string animation_value(const AnimationSetting& setting, const std::string& typed, int highest) {
    std::string value = normalised(typed);
    if (setting.choices.empty()) {
        const std::optional<int> number = whole_number_in(value, setting.lowest, highest);
        if (!number) {
            throw Error(Message::tr("“%1” must be a whole number from %2 to %3, and is “%4”.")
                            .with(setting.key, setting.lowest, highest, typed));
        }
        return std::to_string(*number);
    }
    if (std::ranges::count(setting.choices, value, &AnimationSetting::Choice::key) == 0 &&
        !(setting.takes_probes && Catalog::built_in().find(value))) {
        throw Error(Message::tr("“%1” cannot be “%2”. The choices are: %3")
                        .with(setting.key, typed,
                              animation_keys_of(setting.choices, &AnimationSetting::Choice::key)));
    }
    return value;
}

}  // namespace

const std::vector<AnimationKind>& animation_kinds() {
    static const std::vector<AnimationKind> all{sm_animation_kind(), tile_journey_kind()};
    return all;
}

const AnimationKind& animation_kind(const std::string& name) {
    const auto found = std::ranges::find(animation_kinds(), normalised(name), &AnimationKind::name);
    if (found == animation_kinds().end()) {
        throw Error(Message::tr("There is no animation “%1”. The animations are: %2")
                        .with(name, animation_keys_of(animation_kinds(), &AnimationKind::name)));
    }
    return *found;
}

AnimationPlan completed(const AnimationPlan& plan) {
    const AnimationKind& kind = animation_kind(plan.name);
    AnimationPlan whole{kind.name};
    for (const auto& [key, value] : plan.settings) {
        const auto setting = std::ranges::find(kind.settings, normalised(key), &AnimationSetting::key);
        if (setting == kind.settings.end()) {
            throw Error(Message::tr("The animation “%1” has no setting “%2”. Its settings are: %3")
                            .with(kind.name, key, animation_keys_of(kind.settings, &AnimationSetting::key)));
        }
        whole.settings[setting->key] = animation_value(*setting, value, setting->highest);
    }
    for (const AnimationSetting& setting : kind.settings) {
        whole.settings.try_emplace(setting.key, setting.usual);
    }
    for (const AnimationSetting& setting : kind.settings) {
        if (const int highest = setting.highest_in != nullptr ? setting.highest_in(whole) : 0; highest > 0) {
            whole.settings[setting.key] = animation_value(setting, whole.settings[setting.key], highest);
        }
    }
    return whole;
}

AnimationRef make_animation(const AnimationPlan& plan, const DeviceInfo& device) {
    return animation_kind(plan.name).make(completed(plan), device);
}

}  // namespace warpscope
