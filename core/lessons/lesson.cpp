#include "core/lessons/lesson.hpp"

#include <utility>

#include <boost/algorithm/string.hpp>

#include "core/base/text/number_list.hpp"
#include "core/base/text/user_text.hpp"
#include "core/lessons/old_spellings.hpp"
#include "core/lessons/quantities.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope {
namespace {

/// In the order of SlideKind.
constexpr std::array<std::string_view, 4> slide_keywords{"question", "idea", "exercise", "recap"};

/// Throws Error for a line that only other kinds of slide have.
void check_belongs(const std::string& key, SlideKind kind) {
    static const std::map<std::string, std::string> homes{{"text", "idea recap"},
                                                          {"try", "idea"},
                                                          {"background", "question exercise"},
                                                          {"choice", "question"},
                                                          {"answer", "question"},
                                                          {"explain", "question"},
                                                          {"result", "exercise"},
                                                          {"unit", "exercise"},
                                                          {"tolerance", "exercise"},
                                                          {"solution", "exercise"},
                                                          {"show", "idea question exercise"}};
    const std::string own(slide_keywords.at(static_cast<std::size_t>(kind)));
    if (const auto home = homes.find(key); home != homes.end() && !is_one_of(own, home->second)) {
        throw Error(Message::tr("\"%1:\" cannot stand under \"%2:\", only under %3")
                        .with(key, own, boost::replace_all_copy(home->second, " ", ", ")));
    }
}

double amount_in(const std::string& text, int most) {
    const double amount = parse_number(boost::trim_copy(text));
    if (std::isnan(amount) || amount < 0 || amount > most) {
        throw Error(Message::tr("\"%1\" is not a number from 0 to %2").with(text, most));
    }
    return amount;
}

class LessonReader {
public:
    explicit LessonReader(Mistakes& mistakes) : mistakes_(&mistakes) {}

    Lesson read(std::span<const KeyedLine> lines) {
        for (const KeyedLine& line : lines) {
            attempt(line.number, [&] { take(respelled(line)); });
        }
        finish_question();
        if (lesson_.title.empty() || lesson_.questions.empty()) {
            mistakes_->push_back({1, Message::tr("a lesson needs a \"title:\" and at least one "
                                                 "\"question:\", \"idea:\" or \"exercise:\"")});
        }
        return std::move(lesson_);
    }

private:
    void attempt(int line, const std::function<void()>& action) {
        try {
            action();
        } catch (const Error& error) {
            mistakes_->push_back({line, error.message()});
        }
    }

    /// A line with a mistake still gives its name, or counts as a choice, so that it is reported only once.
    void take(const KeyedLine& line) {
        const std::string& key = line.key;
        if (!lesson_.questions.empty()) {
            check_belongs(key, question().kind);
        }
        if (key == "probe") {
            std::vector<ProbeRef>& probes = lesson_.probes[new_name(line)];
            for (const std::string& id : lower_case_words(line.value)) {
                attempt(line.number, [&] { probes.emplace_back(probe_named(id)); });
            }
        } else if (key == "gpu" && !line.qualifier.empty()) {
            const DeviceInfo*& gpu = lesson_.gpus[new_name(line)] = &listed_products().back();
            gpu = &product_named(line.value);
        } else if (key == "value") {
            LessonValue named{new_name(line), Formula("0", line.number)};
            attempt(line.number, [&] { named.formula = formula(line.value, line.number); });
            question().values.push_back(std::move(named));
        } else if (key == "answer") {
            question().choices.push_back({sentence(line), true});
        } else if (key == "background" || key == "text") {
            question().background.push_back(sentence(line));
        } else if (key == "explain" || key == "solution") {
            question().explanation.push_back(sentence(line));
        } else if (key == "try") {
            question().tries.push_back(sentence(line));
        } else if (key == "highlight" || key == "hide") {
            if (lower_case_words(line.value).empty()) {
                throw Error(Message::tr("nothing follows the colon"));
            }
            (key == "hide" ? question().hidden : question().highlights)
                .push_back({line.number, normalised(line.value), condition(line)});
        } else if (key == "note") {
            (lesson_.questions.empty() ? lesson_.notes : question().notes).push_back(sentence(line));
        } else if (key == "set") {
            question();
            settings_.push_back(line);
        } else {
            take_unqualified(line);
        }
    }

    void take_unqualified(const KeyedLine& line) {
        const std::string key = line.qualifier.empty() ? line.key : line.key + ' ' + line.qualifier;
        if (key == "title" && lesson_.title.empty()) {
            lesson_.title = line.value;
        } else if (key == "goal") {
            // The opening comes before any GPU is asked, so a goal has no blanks.
            (lesson_.questions.empty() ? lesson_.goals : question().goals)
                .push_back({line.number, line.value});
        } else if (key == "gpu" && lesson_.gpu == nullptr) {
            lesson_.gpu = &product_named(line.value);
        } else if (const auto* start = std::ranges::find(slide_keywords, key);
                   start != slide_keywords.end()) {
            finish_question();
            lesson_.questions.push_back(
                {line.number, static_cast<SlideKind>(start - slide_keywords.begin())});
            // It may quote the values below it, so it is checked last.
            question().text = line.value;
        } else if (key == "choice") {
            question().choices.push_back({sentence(line)});
        } else if (key == "show" && !has_show_line_) {
            Question& asked = question();
            has_show_line_ = true;
            asked.visual =
                parse_visual(line.value, {[this](const std::string& name) { return probe_name(name); },
                                          [this](const std::string& name) { return listed_gpu(name); }});
            asked.visual->line = line.number;
        } else if (key == "needs") {
            question().needs.push_back(formula(line.value, line.number));
        } else if (key == "explore") {
            question().explore = probe_name(normalised(line.value));
        } else if (key == "result") {
            take({line.number, "value", exercise_result, line.value});
        } else if (key == "unit") {
            question().unit = line.value;
        } else if (key == "tolerance") {
            const bool is_percent = line.value.ends_with('%');
            question().tolerance = {amount_in(line.value.substr(0, line.value.size() - (is_percent ? 1 : 0)),
                                              is_percent ? 100 : 1'000'000'000),
                                    is_percent};
        } else if (key == "minutes") {
            question().minutes = amount_in(line.value, 999);
        } else if (key == "title" || key == "show" || key == "gpu") {
            throw Error(Message::tr("\"%1:\" is given twice").with(key));
        } else {
            throw Error(
                Message::tr("\"%1\" is not a keyword: choose from %2")
                    .with(key,
                          "title, goal, probe, gpu, idea, text, try, question, background, choice, answer, "
                          "exercise, result, unit, tolerance, solution, recap, minutes, show, set, "
                          "highlight, hide, needs, value, explain, note, explore"));
        }
    }

    Question& question() {
        if (lesson_.questions.empty()) {
            throw Error(Message::tr(
                "this line must come after a \"question:\", an \"idea:\", an \"exercise:\" or a \"recap:\""));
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

    [[nodiscard]] const DeviceInfo* listed_gpu(const std::string& name) const {
        if (!lesson_.gpus.contains(name)) {
            throw Error(Message::tr("\"%1\" is not a GPU that is named above").with(name));
        }
        return lesson_.gpus.at(name);
    }

    LessonSentence sentence(const KeyedLine& line) {
        fill_blanks(line.value, [&](const std::string& name) {
            if (!is_named(name)) {
                mistakes_->push_back(
                    {line.number,
                     Message::tr("{%1} is not a value, a probe or a GPU that is named above").with(name)});
            }
            return name;
        });
        return {line.number, line.value, condition(line)};
    }

    std::optional<Formula> condition(const KeyedLine& line) {
        if (line.qualifier.empty()) {
            return std::nullopt;
        }
        Formula read("0", line.number);
        attempt(line.number, [&] {
            if (!line.qualifier.starts_with("if ") && !line.qualifier.starts_with("if\t") &&
                line.qualifier != "if") {
                throw Error(Message::tr("only \"if\" and a condition can stand between \"%1\" and the colon")
                                .with(line.key));
            }
            read = formula(line.qualifier.substr(2), line.number);
        });
        return read;
    }

    [[nodiscard]] Formula formula(const std::string& text, int line) const {
        Formula parsed = respelled(Formula(normalised(text), line));
        for (const Reference& reference : parsed.references()) {
            if (reference.arguments) {
                check_call(quantity_named(reference.name), *reference.arguments);
            } else if (!is_value(reference.name)) {
                throw Error(Message::tr("\"%1\" is not a value that is named above").with(reference.name));
            }
        }
        return parsed;
    }

    void check_call(const LessonQuantity& quantity, const std::vector<std::string>& words) const {
        const std::size_t required = quantity.arguments.size();
        if (quantity.takes_settings() && words.size() % 2 == 1) {
            return;
        }
        if (words.size() < required || words.size() > required + (quantity.takes_gpu() ? 1 : 0)) {
            throw Error(Message::tr("write it as %1").with(quantity.usage()));
        }
        read_arguments(quantity, words, [this](const std::string& name) {
            static_cast<void>(probe_name(name));
            return ProbeRef();
        });
        if (words.size() > required && !is_gpu(words.back())) {
            throw Error(Message::tr("\"%1\" is not a GPU that is named above").with(words.back()));
        }
    }

    void finish_question() {
        if (lesson_.questions.empty()) {
            return;
        }
        Question& asked = question();
        const bool has_settings = !settings_.empty();
        for (const KeyedLine& line : std::exchange(settings_, {})) {
            if (asked.visual) {
                attempt(line.number,
                        [&] { apply_setting(asked.visual.value(), line.qualifier, line.value); });
            }
        }
        const auto require = [&](bool holds, const Message& complaint) {
            if (!holds) {
                mistakes_->push_back({asked.line, complaint});
            }
        };
        sentence({.number = asked.line, .value = asked.text});
        const bool has_view = std::exchange(has_show_line_, false);
        if (asked.kind != SlideKind::question) {
            asked.visual = has_view ? asked.visual : Visual{.kind = VisualKind::none};
            require(has_view || (!has_settings && asked.highlights.empty() && asked.hidden.empty()),
                    Message::tr("\"set\", \"highlight\" and \"hide\" need a \"show:\""));
            require(asked.kind == SlideKind::exercise || has_view || !asked.background.empty(),
                    Message::tr("this slide has no \"text:\""));
            require(asked.kind != SlideKind::exercise ||
                        (is_value(exercise_result) && !asked.explanation.empty()),
                    Message::tr("an exercise needs a \"result:\" and a \"solution:\""));
            return;
        }
        require(has_view, Message::tr("this question has no \"show:\""));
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

    Mistakes* mistakes_;
    Lesson lesson_;
    // Of the question that is being read. Its "set" lines may stand before its "show:".
    bool has_show_line_ = false;
    std::vector<KeyedLine> settings_;
};

}  // namespace

std::vector<LessonSentence> Lesson::all_goals() const {
    std::vector<LessonSentence> all = goals;
    for (const Question& question : questions) {
        std::ranges::copy(question.goals, std::back_inserter(all));
    }
    return all;
}

std::vector<ProbeRef> Lesson::candidates(const std::string& name) const {
    return probes.contains(name) ? probes.at(name) : std::vector<ProbeRef>{probe_named(name)};
}

Lesson parse_lesson(std::span<const KeyedLine> lines, Mistakes& mistakes) {
    return LessonReader(mistakes).read(lines);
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
