#include "app/gui/pages/experiments/plan_choices.hpp"

#include "app/gui/text/text.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "core/studies/experiments/running.hpp"

namespace warpscope::gui {
namespace {

bool can_show(const ExperimentPlan& plan, const Source& source) {
    return why_unavailable(plan, source).empty();
}

}  // namespace

std::vector<ExperimentPreset> ready_plans(const std::string& kind, const Source& source) {
    std::vector<ExperimentPreset> candidates = experiment_presets(source.device().cc);
    const int instructions = find_experiment(kind)->instructions;
    for (const ExperimentResult& held : source.results.experiments) {
        if ((instructions < 1 || held.probe) && (instructions < 2 || held.partner)) {
            candidates.push_back(
                {held.probe.id() + " + " + held.partner.id(), {held.kind, held.probe, held.partner}});
        }
    }
    std::vector<ExperimentPreset> ready;
    for (const ExperimentPreset& one : candidates) {
        const auto same = [&](const ExperimentPreset& other) { return same_subject(one.plan, other.plan); };
        if (one.plan.kind == kind && can_show(one.plan, source) && std::ranges::none_of(ready, same)) {
            ready.push_back(one);
        }
    }
    return ready;
}

ExperimentPlan plan_suited_to(const ExperimentPlan& wanted, const Source& source) {
    if (can_show(wanted, source)) {
        return wanted;
    }
    const std::vector<ExperimentPreset> ready = ready_plans(wanted.kind, source);
    return ready.empty() ? default_plan_on(source.device(), *find_experiment(wanted.kind))
                         : ready.front().plan;
}

std::vector<PickerEntry> probe_entries(const ExperimentPlan& plan, ProbeRef ExperimentPlan::*member,
                                       const Source& source) {
    const Experiment& experiment = *find_experiment(plan.kind);
    std::vector<PickerEntry> entries;
    std::vector<ExperimentPlan> offered;
    const auto add = [&](const ProbeRef& probe, const QString& group) {
        // Without its settings, which would hide the probes that they do not suit.
        ExperimentPlan with{plan.kind, plan.probe, plan.partner};
        with.*member = probe;
        const bool is_current = same_subject(with, plan);
        if (std::ranges::none_of(offered,
                                 [&](const ExperimentPlan& other) { return same_subject(with, other); }) &&
            (is_current || can_show(with, source))) {
            offered.push_back(with);
            const bool emulated =
                experiment.group_name == nullptr && probe->emulated_on.contains(source.device().cc);
            entries.push_back({qt((is_current ? plan.*member : probe).id()),
                               translated(experiment.group_name != nullptr ? experiment.group_name(*probe)
                                                                           : title_text(*probe)),
                               emulated ? Text::tr("emulated")
                                        : translated(probe->on_tensor_cores() || probe->snippet() != nullptr
                                                         ? ""
                                                         : probe->common_name()),
                               true, group});
        }
    };
    for (const ExperimentPreset& ready :
         experiment.instructions == 1 ? ready_plans(plan.kind, source) : std::vector<ExperimentPreset>()) {
        add(ready.plan.probe, Text::tr("Ready-made"));
    }
    for (const ProbeRef& probe : Catalog::built_in().probes()) {
        if (probe->in_suite || probe == plan.*member) {
            add(probe, probe->on_tensor_cores() ? Text::tr("Tensor cores") : Text::tr("Scalar"));
        }
    }
    for (const ProbeRef& snippet : offered_snippets(source)) {
        add(snippet, Text::tr("Your code"));
    }
    if (plan.*member && (plan.*member)->snippet() != nullptr) {
        add(plan.*member, Text::tr("Your code"));
    }
    return entries;
}

std::vector<ProbeRef> offered_snippets(const Source& source) {
    std::vector<ProbeRef> snippets;
    for (const ProbeResult& result : source.results.results) {
        snippets.insert(snippets.end(), result.probe->snippet() != nullptr ? 1 : 0, result.probe);
    }
    std::ranges::copy(example_snippets(), std::back_inserter(snippets));
    return snippets;
}

}  // namespace warpscope::gui
