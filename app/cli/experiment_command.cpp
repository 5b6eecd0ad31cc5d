// The command that runs one experiment.

#include "app/cli/measurement.hpp"

namespace warpscope::cli {
namespace {

void refuse_unless(bool fits, const std::string& cause) {
    if (!fits) {
        throw Failure(ExitStatus::bad_usage, cause);
    }
}

/// The ids that were not given stay empty.
ExperimentPlan asked_plan(const Arguments& arguments) {
    ExperimentPlan plan{.kind = checked_usage("", [&] { return experiment_named(arguments.operands[0]); })};
    if (arguments.operands.size() > 1) {
        refuse_unless(plan.kind != ExperimentKind::data_types, "data-types takes no ID: it runs every type");
        plan.probe = arguments.probe(1).id;
    }
    for (const std::string option : {"with", "ratios"}) {
        refuse_unless(!arguments.has(option) || plan.kind == ExperimentKind::co_issue,
                      "--" + option + " goes only with co-issue");
    }
    refuse_unless(!arguments.has("seconds") || plan.kind == ExperimentKind::sustained,
                  "--seconds goes only with sustained");
    if (arguments.has("with")) {
        plan.partner = checked_usage("with", [&] { return probe_by_id(arguments.word("with")).id; });
    }
    plan.ratios = arguments.numbers("ratios", 1, max_ratio).value_or(plan.ratios);
    if (const auto seconds = arguments.number("seconds", 1, static_cast<int>(max_phase_seconds))) {
        plan.phase_seconds = *seconds;
    }
    return plan;
}

ExperimentPlan completed_for(ExperimentPlan plan, const Backend& backend) {
    const ExperimentPlan usual = default_experiment(plan.kind, backend.device().cc);
    plan.probe = plan.probe.empty() ? usual.probe : plan.probe;
    plan.partner = plan.partner.empty() ? usual.partner : plan.partner;
    // A GPU that lacks an instruction is reported with the results; any other obstacle is the user's mistake.
    const auto offered = [&](const std::string& id) {
        return id.empty() || backend.offers(probe_by_id(id)).available;
    };
    const Availability possible = experiment_availability(plan, backend);
    refuse_unless(possible.available || !offered(plan.probe) || !offered(plan.partner),
                  possible.reason.english());
    return plan;
}

ExitStatus measure_experiment(const Arguments& arguments, const Environment& environment) {
    const ExperimentPlan asked = asked_plan(arguments);
    return perform_work(arguments, environment, [&](const Backend& backend) {
        return Work{.experiments = {completed_for(asked, backend)}};
    });
}

}  // namespace

Command experiment_command() {
    return {
        .name = "experiment",
        .operands = "NAME [ID]",
        .fewest_operands = 1,
        .most_operands = 2,
        .summary = "Run one experiment, on the probe ID or on its usual one.",
        .options = with_measuring_options(
            {{"with", "ID", "For co-issue: the second instruction."},
             {"ratios", "LIST", "For co-issue: second instructions for each first one, such as 1,2,4."},
             {"seconds", "S", "For sustained: the time on random operands, and then on zeros. Default: 4."}}),
        .example = "co-issue mad.u32 --with fma.f32 --ratios 1,2\nNames: " + experiment_names(),
        .perform = measure_experiment};
}

}  // namespace warpscope::cli
