// The command that runs one experiment.
#include "app/cli/measurement.hpp"
#include "core/catalog/catalog.hpp"
#include "core/experiments/registry.hpp"

namespace warpscope::cli {
namespace {

void refuse_unless(bool fits, const std::string& cause) {
    if (!fits) {
        throw Failure(ExitStatus::bad_usage, cause);
    }
}

bool is_option(const Parameter& parameter) {
    return parameter.type == ParameterType::list || parameter.type == ParameterType::number;
}

/// The probes that were not given stay null.
ExperimentPlan asked_plan(const Arguments& arguments) {
    const Experiment& experiment =
        *checked_usage("", [&] { return &experiment_named(arguments.operands[0]); });
    const std::string& name = experiment.names.front();
    ExperimentPlan plan{experiment.key};
    if (arguments.operands.size() > 1) {
        refuse_unless(experiment.instructions > 0, name + " takes no ID");
        plan.probe = arguments.probe(1);
    }
    if (arguments.has("with")) {
        refuse_unless(experiment.instructions > 1, name + " takes no --with");
        plan.partner = *checked_usage("with", [&] { return &probe_named(arguments.word("with")); });
    }
    for (const Experiment& other : all_experiments()) {
        for (const Parameter& one : other.parameters) {
            if (arguments.has(one.key)) {
                refuse_unless(&other == &experiment,
                              "--" + one.key + " goes only with " + other.names.front());
                plan.settings[one.key] = one.type == ParameterType::list
                                             ? arguments.numbers(one.key, 1, one.highest).value()
                                             : std::vector{arguments.number(one.key, 1, one.highest).value()};
            }
        }
    }
    return plan;
}

ExperimentPlan completed_for(ExperimentPlan plan, const Backend& backend) {
    const Experiment& experiment = *find_experiment(plan.kind);
    const ComputeCapability cc = backend.device().cc;
    const ExperimentPlan usual = default_plan(experiment, cc);
    plan.probe = plan.probe ? plan.probe : usual.probe;
    plan.partner = plan.partner ? plan.partner : usual.partner;
    // A GPU that lacks an instruction is reported with the results; any other obstacle is the user's mistake.
    const auto is_there = [&](const ProbeRef& probe) { return !probe || probe->targets.contains(cc); };
    if (experiment.check != nullptr && is_there(plan.probe) && is_there(plan.partner)) {
        checked_usage("", [&] { experiment.check(plan); });
    }
    return plan;
}

std::vector<Option> experiment_options() {
    std::vector<Option> options{{"with", "ID", "The second instruction, for an experiment that takes two."}};
    for (const Experiment& experiment : all_experiments()) {
        for (const Parameter& one : experiment.parameters) {
            if (is_option(one)) {
                options.push_back(
                    {one.key, one.type == ParameterType::list ? "LIST" : "N",
                     spaced({'(' + experiment.names.front() + ')', one.help,
                             one.usual > 0 ? Message::tr("Default: %1.").with(one.usual) : Message()})
                         .english()});
            }
        }
    }
    return with_measuring_options(options);
}

ExitStatus measure_experiment(const Arguments& arguments, const Environment& environment) {
    const ExperimentPlan asked = asked_plan(arguments);
    return perform_work(arguments, environment, [&](const Backend& backend) {
        return Work{.experiments = {completed_for(asked, backend)}};
    });
}

}  // namespace

Command experiment_command() {
    return {.name = "experiment",
            .operands = "NAME [ID]",
            .fewest_operands = 1,
            .most_operands = 2,
            .summary = "Run one experiment, on the probe ID or on its default probe.",
            .options = experiment_options(),
            .example = "co-issue IMAD --with FFMA --ratios 1,2\nNames: " + experiment_names().english(),
            .perform = measure_experiment};
}

}  // namespace warpscope::cli
