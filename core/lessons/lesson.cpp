#include "core/lessons/lesson.hpp"

#include <charconv>
#include <iterator>
#include <sstream>

#include <boost/algorithm/string.hpp>

#include "core/catalog/catalog.hpp"
#include "core/experiments/registry.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/lessons/quantities.hpp"
#include "core/peaks/products.hpp"
#include "core/text/user_text.hpp"

namespace warpscope {
namespace {

struct VisualSyntax {
    std::string name;
    VisualKind kind;
    std::size_t least_probes = 0;
    std::size_t most_probes = 0;
    std::string experiment;
};

std::vector<VisualSyntax> visual_syntaxes() {
    using enum VisualKind;
    std::vector<VisualSyntax> syntaxes{{"sweep", sweep, 1, 1},
                                       {"throughputs", throughputs, 1, 8},
                                       {"rates", throughputs, 1, 8},
                                       {"generations", generations},
                                       {"shape-grid", shape_grid},
                                       {"fragments", fragments, 1, 1},
                                       {"sm", sm, 1, 1}};
    for (const Experiment& one : all_experiments()) {
        for (const std::string& name : one.names) {
            const auto probes = static_cast<std::size_t>(one.instructions);
            syntaxes.push_back({name, experiment, probes, probes, one.key});
        }
    }
    return syntaxes;
}

std::vector<std::string> lower_case_words(const std::string& text) {
    std::istringstream stream(normalised(text));
    return {std::istream_iterator<std::string>(stream), {}};
}

int whole_number(const std::string& text, int most) {
    int number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number < 1 || number > most) {
        throw Error(Message::tr("\"%1\" is not a whole number from 1 to %2").with(text, most));
    }
    return number;
}

class LessonReader {
public:
    Lesson read(std::string_view text) {
        for (const KeyedLine& line : read_keyed_lines(text)) {
            try {
                take(line);
            } catch (const Error& error) {
                throw LineError(line.number, error.message());
            }
        }
        if (lesson_.title.empty() || lesson_.questions.empty()) {
            throw LineError(1, Message::tr("a lesson needs a \"title:\" and at least one \"question:\""));
        }
        std::ranges::for_each(lesson_.questions, check_complete);
        return std::move(lesson_);
    }

private:
    void take(const KeyedLine& line) {
        const std::string& key = line.key;
        if (key == "probe") {
            std::vector<ProbeRef>& probes = lesson_.probes[new_name(line)];
            for (const std::string& id : lower_case_words(line.value)) {
                probes.emplace_back(probe_named(id));
            }
        } else if (key == "gpu") {
            const std::string name = new_name(line);
            lesson_.gpus[name] = &product_named(line.value);
        } else if (key == "value" || key == "figure") {
            LessonValue named{new_name(line), formula(line.value)};
            question().values.push_back(std::move(named));
        } else if (key == "answer") {
            question().choices.push_back({sentence(line), true, condition(line)});
        } else if (key == "background") {
            question().background.push_back({sentence(line), condition(line)});
        } else if (key == "explain") {
            question().explanation.push_back({sentence(line), condition(line)});
        } else {
            take_unqualified(line);
        }
    }

    void take_unqualified(const KeyedLine& line) {
        const std::string key = line.qualifier.empty() ? line.key : line.key + ' ' + line.qualifier;
        if (key == "title" && lesson_.title.empty()) {
            lesson_.title = line.value;
        } else if (key == "question") {
            lesson_.questions.push_back({.line = line.number});
            question().text = sentence(line);
        } else if (key == "choice") {
            question().choices.push_back({sentence(line)});
        } else if (key == "show" && !question().visual) {
            question().visual = visual(lower_case_words(line.value));
        } else if (key == "needs") {
            question().needs.push_back(formula(line.value));
        } else if (key == "explore") {
            question().explore = probe_name(normalised(line.value));
        } else if (key == "title" || key == "show") {
            throw Error(Message::tr("\"%1:\" is given twice").with(key));
        } else {
            throw Error(Message::tr("\"%1\" is not a keyword: choose from %2")
                            .with(key,
                                  "title, probe, gpu, question, background, choice, answer, show, needs, "
                                  "value, explain, explore"));
        }
    }

    Question& question() {
        if (lesson_.questions.empty()) {
            throw Error(Message::tr("this line must come after a \"question:\""));
        }
        return lesson_.questions.back();
    }

    [[nodiscard]] bool is_value(const std::string& name) const {
        return !lesson_.questions.empty() &&
               std::ranges::count(lesson_.questions.back().values, name, &LessonValue::name) > 0;
    }

    [[nodiscard]] bool is_gpu(const std::string& name) const {
        return name == "gpu" || name == "previous" || lesson_.gpus.contains(name);
    }

    [[nodiscard]] bool is_named(const std::string& name) const {
        return is_value(name) || is_gpu(name) || lesson_.probes.contains(name);
    }

    [[nodiscard]] std::string new_name(const KeyedLine& line) const {
        const std::string& name = line.qualifier;
        if (name.find_first_of("abcdefghijklmnopqrstuvwxyz") != 0 ||
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
            throw Error(
                Message::tr("\"%1\" needs a name of letters and digits before the colon").with(line.key));
        }
        if (is_named(name)) {
            throw Error(Message::tr("the name \"%1\" is taken").with(name));
        }
        return name;
    }

    [[nodiscard]] std::string probe_name(const std::string& name) const {
        return lesson_.probes.contains(name) ? name : probe_named(name).id;
    }

    [[nodiscard]] std::string sentence(const KeyedLine& line) const {
        fill_blanks(line.value, [this](const std::string& name) {
            if (!is_named(name)) {
                throw Error(
                    Message::tr("{%1} is not a value, a probe or a GPU that is named above").with(name));
            }
            return name;
        });
        return line.value;
    }

    [[nodiscard]] std::optional<Formula> condition(const KeyedLine& line) const {
        if (line.qualifier.empty()) {
            return std::nullopt;
        }
        if (lower_case_words(line.qualifier).front() != "if") {
            throw Error(Message::tr("only \"if\" and a condition can stand between \"%1\" and the colon")
                            .with(line.key));
        }
        return formula(line.qualifier.substr(2));
    }

    [[nodiscard]] Formula formula(const std::string& text) const {
        Formula parsed(normalised(text));
        for (const Reference& reference : parsed.references()) {
            if (reference.arguments) {
                check_call(quantity_named(reference.name), *reference.arguments);
            } else if (!is_value(reference.name)) {
                throw Error(Message::tr("\"%1\" is not a value that is named above").with(reference.name));
            }
        }
        return parsed;
    }

    void check_call(const LessonQuantity& quantity, const std::vector<std::string>& arguments) const {
        if (quantity.of_point) {
            if (arguments.size() != 3) {
                throw Error(Message::tr("write it as %1").with(quantity.name + "(PROBE, WARPS, CHAINS)"));
            }
            static_cast<void>(probe_name(arguments.front()));
            whole_number(arguments[1], 32);
            whole_number(arguments[2], 8);
            return;
        }
        const std::size_t probes = quantity.of_probe ? 1 : 0;
        const std::size_t most = probes + (quantity.from_tables ? 1 : 0);
        if (arguments.size() < probes || arguments.size() > most) {
            const std::array syntaxes{"()", "([GPU])", "(PROBE)", "(PROBE[, GPU])"};
            throw Error(Message::tr("write it as %1").with(quantity.name + syntaxes.at(probes + most)));
        }
        if (quantity.of_probe) {
            static_cast<void>(probe_name(arguments.front()));
        }
        if (arguments.size() > probes && !is_gpu(arguments.back())) {
            throw Error(Message::tr("\"%1\" is not a GPU that is named above").with(arguments.back()));
        }
    }

    [[nodiscard]] Visual visual(std::vector<std::string> words) const {
        const std::vector<VisualSyntax> syntaxes = visual_syntaxes();
        const auto syntax = std::ranges::find(syntaxes, words.front(), &VisualSyntax::name);
        if (syntax == syntaxes.end()) {
            std::string names;
            for (const VisualSyntax& known : syntaxes) {
                names += (names.empty() ? "" : ", ") + known.name;
            }
            throw Error(Message::tr("\"%1\" cannot be shown: choose from %2").with(words.front(), names));
        }
        Visual shown{syntax->kind, syntax->experiment};
        if (shown.kind == VisualKind::sm && words.size() == 4) {
            shown.warps = whole_number(words[2], 32);
            shown.chains = whole_number(words[3], 8);
            words.resize(2);
        }
        if (words.size() - 1 < syntax->least_probes || words.size() - 1 > syntax->most_probes) {
            throw Error(Message::tr("\"%1\" takes at least %2 and at most %3 probes")
                            .with(syntax->name, static_cast<double>(syntax->least_probes),
                                  static_cast<double>(syntax->most_probes)));
        }
        for (std::size_t index = 1; index < words.size(); ++index) {
            shown.probes.push_back(probe_name(words[index]));
        }
        return shown;
    }

    static void check_complete(const Question& asked) {
        const auto require = [&](bool holds, const Message& complaint) {
            if (!holds) {
                throw LineError(asked.line, complaint);
            }
        };
        require(asked.visual.has_value(), Message::tr("this question has no \"show:\""));
        require(
            asked.choices.size() >= 2 && asked.choices.size() <= max_choices,
            Message::tr("a question needs 2 to %1 lines of \"choice:\" or \"answer:\"").with(max_choices));
        require(std::ranges::any_of(asked.choices, &LessonChoice::can_be_right),
                Message::tr("this question has no \"answer:\""));
        require(std::ranges::count_if(
                    asked.choices,
                    [](const LessonChoice& choice) { return choice.can_be_right && !choice.condition; }) < 2,
                Message::tr("only one \"answer:\" of a question can be without a condition"));
    }

    Lesson lesson_;
};

}  // namespace

Lesson parse_lesson(std::string_view text) {
    return LessonReader().read(text);
}

std::optional<std::string> fill_blanks(
    std::string_view text, const std::function<std::optional<std::string>(const std::string&)>& fill) {
    std::string filled;
    while (!text.empty()) {
        const std::size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        if (text.starts_with("{{") || end == std::string_view::npos) {
            filled += text.front();
            text.remove_prefix(text.starts_with("{{") ? 2 : 1);
            continue;
        }
        const std::optional<std::string> value =
            fill(normalised(boost::trim_copy(std::string(text.substr(1, end - 1)))));
        if (!value) {
            return std::nullopt;
        }
        filled += *value;
        text.remove_prefix(end + 1);
    }
    return filled;
}

}  // namespace warpscope
