// What a command declares about itself, and the checked arguments that it is given.
#pragma once

#include <limits>

#include "app/cli/cli.hpp"
#include "core/base/display/table_text.hpp"
#include "core/base/platform/files.hpp"
#include "core/studies/assessment/checks.hpp"

namespace warpscope::cli {

/// Ends the program with a status of its own. Any other exception means ExitStatus::failed.
class Failure : public std::runtime_error {
public:
    Failure(ExitStatus status, const std::string& cause) : std::runtime_error(cause), status_(status) {}
    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

/// Calls `check`; an Error from it is the user's mistake, in the option named, if any.
template <typename Check>
decltype(auto) checked_usage(const std::string& option, Check&& check) {
    try {
        return check();
    } catch (const Error& error) {
        throw Failure(ExitStatus::bad_usage, (option.empty() ? "" : "--" + option + ": ") + error.what());
    }
}

/// Options are named without their dashes. A bad value throws Failure, naming the option and what it takes.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string> options;
    /// The values of the options that may be given several times.
    std::map<std::string, std::vector<std::string>> repeated;
    /// What follows "--", for a command that passes it on.
    std::vector<std::string> passed_on;
    /// The files that the command has read so far.
    InputFiles inputs;

    [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }
    [[nodiscard]] std::vector<std::string> all(const std::string& option) const {
        return repeated.contains(option) ? repeated.at(option) : std::vector<std::string>();
    }
    /// Trimmed and in lower case; empty where the option is not given.
    [[nodiscard]] std::string word(const std::string& option) const;
    /// The first choice is the default.
    [[nodiscard]] std::string choice(const std::string& option,
                                     const std::vector<std::string>& choices) const;
    [[nodiscard]] std::optional<int> number(const std::string& option, int lowest, int highest) const;
    /// Separated by commas; sorted, each once.
    [[nodiscard]] std::optional<std::vector<int>> numbers(const std::string& option, int lowest,
                                                          int highest) const;
    [[nodiscard]] std::optional<ComputeCapability> compute_capability(const std::string& option) const;
    /// Checks --format. JSON is for the caller to look for.
    [[nodiscard]] TableFormat table_format() const;
    [[nodiscard]] ProbeRef probe(std::size_t operand) const;
    /// Throws unless each file can be written, without replacing an input or another output.
    void check_outputs(std::vector<Path> files) const;
};

/// A probe's id or name, or a .ptx file. A wrong name is bad usage, and a file that is refused is a failure.
ProbeRef named_probe(const std::string& text, const std::string& option = {});

struct Option {
    /// "json", or "output,o" with a short form.
    std::string name;
    /// What the help calls its value; empty for a switch.
    std::string value_name;
    std::string help;
    bool required = false;
    bool repeats = false;
};

struct Command {
    static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

    std::string name;
    /// As the usage line shows them: "ID...".
    std::string operands;
    std::size_t fewest_operands = 0;
    std::size_t most_operands = 0;
    std::string summary;
    std::vector<Option> options;
    /// Arguments that show its typical use.
    std::string example;
    ExitStatus (*perform)(const Arguments&, const Environment&) = nullptr;
    /// What the help calls the words after "--". Without it, they are operands.
    std::string passed_on;
};

Command devices_command();
Command list_command();
Command peak_command();
Command estimate_command();
Command analyze_command();
Command gemm_command();
Command dot_command();
Command kernel_command();
Command schedules_command();
Command contribute_command();
Command run_command();
Command suite_command();
Command experiment_command();
Command check_command();
Command show_command();
Command compare_command();

}  // namespace warpscope::cli
