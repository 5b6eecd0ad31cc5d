// The command that runs one experiment.
#include "app/cli/device_choice.hpp"
#include "app/cli/measurement.hpp"
#include "core/machine/products.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/experiments/registry.hpp"
#include "core/studies/experiments/running.hpp"
#include "core/studies/report/report.hpp"
#include "kernels/snippet_compiler.hpp"

namespace warpscope::cli {
namespace {

void refuse_unless(bool fits, const std::string& cause) {
    if (!fits) {
        throw Failure(ExitStatus::bad_usage, cause);
    }
}

bool is_option(const Parameter& parameter) {
    return parameter.type == ParameterType::list || parameter.type == ParameterType::number ||
           parameter.type == ParameterType::dimensions;
}

/// The probes that were not given stay null.
ExperimentPlan asked_plan(const Arguments& arguments) {
    const Experiment& experiment =
        *checked_usage("", [&] { return &experiment_named(arguments.operands[0]); });
    const std::string& name = experiment.name;
    ExperimentPlan plan{experiment.key};
    if (arguments.operands.size() > 1) {
        refuse_unless(experiment.instructions > 0, name + " takes no ID");
        plan.probe = arguments.probe(1);
    }
    if (arguments.has("with")) {
        refuse_unless(experiment.instructions > 1, name + " takes no --with");
        plan.partner = named_probe(arguments.options.at("with"), "with");
    }
    for (const Experiment& other : all_experiments()) {
        for (const Parameter& one : other.parameters) {
            if (arguments.has(one.key)) {
                refuse_unless(&other == &experiment, "--" + one.key + " goes only with " + other.name);
                plan.settings[one.key] =
                    one.type == ParameterType::dimensions
                        ? checked_usage(one.key,
                                        [&] { return parse_dimensions(one, arguments.word(one.key)); })
                    : one.type == ParameterType::list
                        ? arguments.numbers(one.key, 1, one.highest).value()
                        : std::vector{arguments.number(one.key, 1, one.highest).value()};
            }
        }
    }
    return plan;
}

ExperimentPlan completed_for(ExperimentPlan plan, const DeviceInfo& device) {
    const Experiment& experiment = *find_experiment(plan.kind);
    const ExperimentPlan usual = default_plan_on(device, experiment);
    plan.probe = plan.probe ? plan.probe : usual.probe;
    plan.partner = plan.partner ? plan.partner : usual.partner;
    // A GPU that lacks an instruction is reported with the results; any other obstacle is the user's mistake.
    const auto is_there = [&](const ProbeRef& probe) { return !probe || probe->targets.contains(device.cc); };
    if (experiment.check != nullptr && is_there(plan.probe) && is_there(plan.partner)) {
        checked_usage("", [&] { experiment.check(plan); });
    }
    return plan;
}

std::vector<Option> experiment_options() {
    std::vector<Option> options{
        {"with", "ID", "The second instruction, for an experiment that takes two."},
        {"from", "FILE", "Answer from a result file or a recording, without measuring."},
        {"gpu", "NAME", "Answer with a listed GPU's estimates, without measuring."}};
    for (const Experiment& experiment : all_experiments()) {
        for (const Parameter& one : experiment.parameters) {
            if (is_option(one)) {
                options.push_back(
                    {one.key,
                     one.type == ParameterType::list         ? "LIST"
                     : one.type == ParameterType::dimensions ? "SIZE"
                                                             : "N",
                     spaced({'(' + experiment.name + ')', one.help,
                             one.usual > 0 ? Message::tr("Default: %1.").with(one.usual) : Message()})
                         .english()});
            }
        }
    }
    return with_measuring_options(options);
}

/// Unlike a report of the whole file, it uses the plan's settings. `set` holds one experiment.
ExitStatus print_analysis(const ResultSet& set, const Settings& settings, TableFormat format,
                          std::ostream& out) {
    const ExperimentResult& result = set.experiments.front();
    if (format == TableFormat::csv) {
        out << render(spreadsheet_table(set, RowPer::result, settings), format);
    } else {
        const Analysis analysis = analyse({result, set.device, settings});
        out << render(dotted({experiment_heading(result), device_name(set.device)}), format)
            << render(Message(" "), format) << render(analysis.table, format)
            << render(analysis.conclusion.sentence, format);
    }
    return result.status == Status::estimated || is_sound(result) ? ExitStatus::done : ExitStatus::failed;
}

ExitStatus answer_without_measuring(const ExperimentPlan& asked, const Arguments& arguments,
                                    const Environment& environment) {
    refuse_unless(!arguments.has("from") || !arguments.has("gpu"), "--from and --gpu exclude each other");
    for (const char* option : {"device", "output", "label", "ssh", "via"}) {
        refuse_unless(!arguments.has(option),
                      std::string("--") + option + " is for measuring, so it cannot go with --from or --gpu");
    }
    refuse_unless(arguments.word("format") != "json",
                  "--format json prints a result file, which needs a measurement");
    const Source source =
        arguments.has("from")
            ? Source{Origin::recorded, only_gpu_in(arguments.options.at("from"))}
            : Source{Origin::theory,
                     {.device = chosen_product(choose_product(arguments.word("gpu")), environment)}};
    const ExperimentPlan plan = completed_for(asked, source.device());
    if (const Reason why = why_unavailable(plan, source); !why.empty()) {
        throw Error(why);
    }
    ResultSet answer = source.without_results().results;
    answer.experiments = {stored_experiment(plan, source, compile_snippet)};
    return print_analysis(answer, plan.settings, arguments.table_format(), environment.out);
}

ExitStatus measure_experiment(const Arguments& arguments, const Environment& environment) {
    const ExperimentPlan asked = asked_plan(arguments);
    if (arguments.has("from") || arguments.has("gpu")) {
        return answer_without_measuring(asked, arguments, environment);
    }
    const Reporter with_settings = [&](const ResultSet& set, std::ostream& out) {
        return set.experiments.empty() ? ExitStatus::failed
                                       : print_analysis(set, asked.settings, arguments.table_format(), out);
    };
    const bool has_sizes =
        arguments.word("format") != "json" && arguments.table_format() != TableFormat::csv &&
        std::ranges::any_of(find_experiment(asked.kind)->parameters, [&](const Parameter& one) {
            return one.type == ParameterType::dimensions && arguments.has(one.key);
        });
    return perform_work(
        arguments, environment,
        [&](const Backend& backend) { return Work{.experiments = {completed_for(asked, backend.device())}}; },
        has_sizes ? with_settings : Reporter());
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
