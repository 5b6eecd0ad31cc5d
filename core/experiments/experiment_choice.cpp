#include "core/experiments/experiment_choice.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace warpscope {

std::string experiment_names() {
    std::string names;
    for (const ExperimentInfo& info : experiment_infos()) {
        names += (names.empty() ? "" : ", ") + info.name;
    }
    return names;
}

ExperimentKind experiment_named(std::string_view name) {
    std::string wanted = boost::to_lower_copy(boost::trim_copy(std::string(name)));
    std::ranges::replace_if(
        wanted, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    const std::span<const ExperimentInfo> infos = experiment_infos();
    const auto found = std::ranges::find(infos, wanted, &ExperimentInfo::name);
    if (found == infos.end()) {
        throw Error(Message::tr("There is no experiment \"%1\": choose from %2")
                        .arg(std::string(name))
                        .arg(experiment_names()));
    }
    return found->kind;
}

ExperimentPlan default_experiment(ExperimentKind kind, ComputeCapability cc) {
    for (const ExperimentPreset& preset : experiment_presets(cc)) {
        if (preset.plan.kind == kind) {
            return preset.plan;
        }
    }
    return {kind, "mma.m16n8k16.f16.f32", kind == ExperimentKind::co_issue ? "fma.f32" : ""};
}

const ExperimentResult* find_experiment(std::span<const ExperimentResult> experiments,
                                        const ExperimentPlan& plan) {
    const ExperimentResult wanted{.kind = plan.kind, .probe = plan.probe, .partner = plan.partner};
    const ExperimentResult* latest = nullptr;
    for (const ExperimentResult& experiment : experiments) {
        latest = same_subject(experiment, wanted) ? &experiment : latest;
    }
    return latest;
}

}  // namespace warpscope
