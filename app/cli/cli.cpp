#include "app/cli/cli.hpp"

#include <boost/algorithm/string.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "app/cli/remote_commands.hpp"
#include "core/base/text/user_text.hpp"
#include "core/results/records/unknown_fields.hpp"

namespace warpscope::cli {
namespace {

namespace po = boost::program_options;

std::vector<Command> all_commands() {
    std::vector<Command> commands{
        devices_command(), list_command(),       peak_command(),   estimate_command(),   analyze_command(),
        gemm_command(),    dot_command(),        kernel_command(), schedules_command(),  run_command(),
        suite_command(),   experiment_command(), check_command(),  contribute_command(), show_command(),
        compare_command(), serve_command()};
    std::ranges::transform(commands, commands.begin(), with_remote_options);
    return commands;
}

std::string overview() {
    std::string text =
        "Measures GPU instructions against their theoretical peak.\n\n"
        "Usage: warpscope-cli COMMAND [options]\n\nCommands:\n";
    for (const Command& command : all_commands()) {
        text += fmt::format("  {:<12}{}\n", command.name, command.summary);
    }
    return text +
           "\n\"warpscope-cli COMMAND --help\" describes a command; --version prints the version.\n"
           "Exit status: 0 done, 1 a run or file failed, 2 bad usage, 3 no usable GPU,\n4 the GPU failed the "
           "health check.\n";
}

std::string usage_of(const Command& command) {
    std::string usage =
        "warpscope-cli " + command.name + (command.operands.empty() ? "" : " ") + command.operands;
    for (const Option& option : command.options) {
        usage += option.required ? fmt::format(" --{} {}", option.name, option.value_name) : "";
    }
    return usage + " [options]" + (command.passed_on.empty() ? "" : " [-- " + command.passed_on + ']');
}

po::options_description described_options(const Command& command) {
    constexpr unsigned line_length = 100;
    po::options_description described("Options", line_length);
    for (const Option& option : command.options) {
        if (option.value_name.empty()) {
            described.add_options()(option.name.c_str(), option.help.c_str());
        } else {
            described.add_options()(option.name.c_str(),
                                    po::value<std::string>()->value_name(option.value_name),
                                    option.help.c_str());
        }
    }
    described.add_options()("help,h", "Show this help.");
    return described;
}

Arguments parse_arguments(const Command& command, std::span<const std::string> words,
                          const po::options_description& described) try {
    // Abbreviations would stop working as options are added.
    const int style = (po::command_line_style::default_style ^ po::command_line_style::allow_guessing) |
                      po::command_line_style::long_case_insensitive;
    const auto end = command.passed_on.empty() ? words.end() : std::ranges::find(words, "--");
    const po::parsed_options parsed =
        po::command_line_parser({words.begin(), end}).options(described).style(style).run();
    Arguments arguments;
    arguments.passed_on.assign(end == words.end() ? end : end + 1, words.end());
    for (const po::option& given : parsed.options) {
        const std::string value = given.value.empty() ? "" : given.value.front();
        if (given.position_key >= 0) {
            arguments.operands.push_back(value);
        } else if (std::ranges::any_of(command.options, [&](const Option& one) {
                       return one.repeats && one.name == given.string_key;
                   })) {
            arguments.repeated[given.string_key].push_back(value);
        } else if (!arguments.options.emplace(given.string_key, value).second) {
            throw po::error("--" + given.string_key + " is given twice");
        }
    }
    return arguments;
} catch (const po::error& error) {
    throw Failure(ExitStatus::bad_usage, error.what());
}

void check_complete(const Command& command, const Arguments& arguments) {
    const auto refuse = [&](const std::string& cause) {
        throw Failure(ExitStatus::bad_usage, cause + ". Usage: " + usage_of(command));
    };
    if (arguments.operands.size() < command.fewest_operands) {
        refuse(command.name + " needs " + command.operands.substr(0, command.operands.find_first_of(". ")));
    }
    if (arguments.operands.size() > command.most_operands) {
        refuse(fmt::format("Unexpected argument \"{}\"", arguments.operands[command.most_operands]));
    }
    for (const Option& option : command.options) {
        if (option.required && !arguments.has(option.name)) {
            refuse(command.name + " needs --" + option.name);
        }
    }
}

ExitStatus dispatch(std::span<const std::string> words, const Environment& environment) {
    if (words.empty()) {
        environment.err << overview();
        return ExitStatus::bad_usage;
    }
    const auto is = [&](const std::string& name) { return boost::iequals(words.front(), name); };
    if (is("help") && words.size() > 1) {
        return dispatch(std::vector<std::string>{words[1], "--help"}, environment);
    }
    if (is("help") || is("--help") || is("-h") || is("--version")) {
        environment.out << (is("--version") ? "warpscope-cli " WARPSCOPE_VERSION "\n" : overview());
        return ExitStatus::done;
    }
    const std::vector<Command> commands = all_commands();
    const auto command = std::ranges::find_if(commands, is, &Command::name);
    if (command == commands.end()) {
        throw Failure(
            ExitStatus::bad_usage,
            fmt::format("There is no command \"{}\"; warpscope-cli --help lists them", words.front()));
    }
    const po::options_description described = described_options(*command);
    const Arguments arguments = parse_arguments(*command, words.subspan(1), described);
    if (arguments.has("help")) {
        environment.out << command->summary << "\n\nUsage: " << usage_of(*command) << "\n\n"
                        << described << "\nExample: warpscope-cli " << command->name << ' '
                        << command->example << '\n';
        return ExitStatus::done;
    }
    check_complete(*command, arguments);
    return command->perform(arguments, routed(arguments, environment));
}

}  // namespace

ExitStatus run(std::span<const std::string> words, const Environment& environment) {
    try {
        const ExitStatus status = dispatch(words, environment);
        if (!environment.out.flush()) {
            throw Failure(ExitStatus::failed, "Cannot write to the standard output");
        }
        return status;
    } catch (const std::exception& error) {
        environment.err << "warpscope-cli: " << isolated(error.what()) << '\n';
        const auto* failure = dynamic_cast<const Failure*>(&error);
        return failure != nullptr ? failure->status() : ExitStatus::failed;
    }
}

}  // namespace warpscope::cli
