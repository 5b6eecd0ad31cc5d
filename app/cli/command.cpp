#include "app/cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"
#include "core/probes/snippets/snippet.hpp"

namespace warpscope::cli {
namespace {

int whole_number(const std::string& option, const std::string& text, int lowest, int highest) {
    const std::optional<int> value = whole_number_in(text, lowest, highest);
    if (!value) {
        throw Failure(ExitStatus::bad_usage,
                      fmt::format("--{} takes a whole number from {} to {}, not \"{}\"", option, lowest,
                                  highest, text));
    }
    return *value;
}

}  // namespace

std::string Arguments::word(const std::string& option) const {
    return has(option) ? normalised(options.at(option)) : "";
}

std::string Arguments::choice(const std::string& option, const std::vector<std::string>& choices) const {
    std::string chosen = has(option) ? word(option) : choices.front();
    if (std::ranges::find(choices, chosen) == choices.end()) {
        throw Failure(ExitStatus::bad_usage, fmt::format("--{} takes one of {}, not \"{}\"", option,
                                                         fmt::join(choices, ", "), options.at(option)));
    }
    return chosen;
}

std::optional<int> Arguments::number(const std::string& option, int lowest, int highest) const {
    return has(option) ? std::optional(whole_number(option, word(option), lowest, highest)) : std::nullopt;
}

std::optional<std::vector<int>> Arguments::numbers(const std::string& option, int lowest, int highest) const {
    if (!has(option)) {
        return std::nullopt;
    }
    std::vector<std::string> parts = checked_usage(option, [&] { return whole_number_words(word(option)); });
    // A list must hold something.
    parts.resize(std::max<std::size_t>(parts.size(), 1));
    std::set<int> values;
    for (const std::string& part : parts) {
        values.insert(whole_number(option, part, lowest, highest));
    }
    return std::vector(values.begin(), values.end());
}

std::optional<ComputeCapability> Arguments::compute_capability(const std::string& option) const {
    if (!has(option)) {
        return std::nullopt;
    }
    constexpr std::size_t longest = 32;
    return checked_usage(option, [&] { return parse_compute_capability(word(option).substr(0, longest)); });
}

TableFormat Arguments::table_format() const {
    const std::string format = choice("format", {"table", "csv", "markdown", "json"});
    return format == "csv"        ? TableFormat::csv
           : format == "markdown" ? TableFormat::markdown
                                  : TableFormat::table;
}

ProbeRef Arguments::probe(std::size_t operand) const {
    return named_probe(operands.at(operand));
}

void Arguments::check_outputs(std::vector<Path> files) const {
    std::ranges::for_each(files, check_replaceable);
    // Even over SSH it may be this very file, since clusters share their home folders.
    for (const Path& file : files) {
        if (has("remote-program") && is_same_file(file, options.at("remote-program"))) {
            throw Failure(
                ExitStatus::bad_usage,
                "The output " + file.string() + " would replace the program that --remote-program names");
        }
    }
    // The shell may have sent the report to a file. Its real name is that of a file, and not of a stream.
    std::error_code is_no_file;
    if (const Path report = std::filesystem::canonical("/dev/stdout", is_no_file);
        !files.empty() && !is_no_file) {
        files.push_back(report);
    }
    checked_usage("", [&] { inputs.check_outputs(files); });
}

ProbeRef named_probe(const std::string& text, const std::string& option) {
    return is_snippet_path(text) ? probe_or_snippet(text)
                                 : checked_usage(option, [&] { return probe_or_snippet(text); });
}

}  // namespace warpscope::cli
