#include "app/gui/experiments/plan_choices.hpp"

#include <set>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/experiments/experiment_choice.hpp"

namespace warpscope::gui {
namespace {

/// A theory-only device has no data for any plan, so it offers all that its GPU could run.
bool can_show(const ExperimentPlan& plan, const Device& device) {
    const Availability offered = experiment_availability(plan, *device.backend);
    return offered.available ||
           (device.origin() == Origin::theory && offered.reason == Backend::needs_live_gpu());
}

bool same_plan_subject(const ExperimentPlan& one, const ExperimentPlan& other) {
    return same_subject({one.kind, one.probe, one.partner}, {other.kind, other.probe, other.partner});
}

/// Shapes runs a whole family, so its entry names no shape.
QString entry_text(ExperimentKind kind, const Probe& probe) {
    if (kind != ExperimentKind::shapes || !probe.is_matrix()) {
        return probe_title(probe);
    }
    const QString family = probe.warps_per_instruction() > 1 ? qt(probe.instruction).section('.', 0, 0)
                           : probe.sparse                    ? QStringLiteral("mma")
                                                             : QStringLiteral("mma, wmma");
    return dotted({family, probe.sparse ? Text::tr("sparse") : QString(), qt(probe.type_label)});
}

}  // namespace

std::vector<ExperimentPreset> ready_plans(ExperimentKind kind, const Device& device) {
    std::vector<ExperimentPreset> candidates = experiment_presets(device.info().cc);
    for (const ExperimentResult& held : device.results.experiments) {
        candidates.push_back({held.probe + " + " + held.partner, {held.kind, held.probe, held.partner}});
    }
    std::vector<ExperimentPreset> ready;
    for (const ExperimentPreset& one : candidates) {
        const auto same = [&](const ExperimentPreset& other) {
            return same_plan_subject(one.plan, other.plan);
        };
        if (one.plan.kind == kind && can_show(one.plan, device) && std::ranges::none_of(ready, same)) {
            ready.push_back(one);
        }
    }
    return ready;
}

ExperimentPlan plan_suited_to(const ExperimentPlan& wanted, const Device& device) {
    if (can_show(wanted, device)) {
        return wanted;
    }
    const std::vector<ExperimentPreset> ready = ready_plans(wanted.kind, device);
    return ready.empty() ? default_experiment(wanted.kind, device.info().cc) : ready.front().plan;
}

std::vector<PickerEntry> probe_entries(const ExperimentPlan& plan, std::string ExperimentPlan::*member,
                                       const Device& device) {
    std::vector<PickerEntry> entries;
    std::set<QString> listed;
    const auto add = [&](const Probe& probe, const QString& group) {
        // Without its ratios, which would hide the partners that they do not suit.
        ExperimentPlan with{plan.kind, plan.probe, plan.partner};
        with.*member = probe.id;
        const QString text = entry_text(plan.kind, probe);
        if (!listed.contains(plan.kind == ExperimentKind::shapes ? text : qt(probe.id)) &&
            (probe.id == plan.*member || can_show(with, device))) {
            listed.insert({text, qt(probe.id)});
            const bool emulated =
                plan.kind != ExperimentKind::shapes && probe.emulated_on.contains(device.info().cc);
            entries.push_back({qt(same_plan_subject(with, plan) ? plan.*member : probe.id), text,
                               emulated ? Text::tr("emulated") : QString(), true, group});
        }
    };
    if (plan.kind != ExperimentKind::co_issue) {
        for (const ExperimentPreset& ready : ready_plans(plan.kind, device)) {
            add(probe_by_id(ready.plan.probe), Text::tr("Ready-made"));
        }
    }
    for (const bool matrix : {false, true}) {
        for (const Probe& probe : catalog()) {
            if (probe.is_matrix() == matrix && (probe.in_suite || probe.id == plan.*member)) {
                add(probe, matrix ? Text::tr("Tensor cores") : Text::tr("Scalar"));
            }
        }
    }
    return entries;
}

}  // namespace warpscope::gui
