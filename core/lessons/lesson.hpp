// A lesson as its file gives it (docs/lesson-format.md), before it meets any GPU.
#pragma once

#include <cmath>

#include "core/lessons/formula.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/lessons/visual.hpp"

namespace warpscope {

inline constexpr std::size_t max_lesson_bytes = 256 * std::size_t{1024};
inline constexpr std::size_t max_choices = 6;

struct LessonSentence {
    int line = 0;
    std::string text;
    std::optional<Formula> condition;
};

struct LessonChoice : LessonSentence {
    /// One that can be right and has no condition is right when no other is.
    bool can_be_right = false;
};

struct LessonValue {
    std::string name;
    Formula formula;
};

enum class SlideKind { question, idea, exercise, recap };

/// How far off the answer to an exercise may be.
struct Tolerance {
    double amount = 2;
    bool is_percent = true;

    [[nodiscard]] double around(double result) const {
        return is_percent ? std::abs(result) * amount / 100 : amount;
    }
    /// With some slack, since 0.1 + 0.2 is more than 0.3 in binary.
    [[nodiscard]] bool accepts(double answer, double result) const {
        return std::abs(answer - result) <= around(result) + 1e-12 * std::abs(result);
    }
};

/// The name of the value that answers an exercise.
inline constexpr const char* exercise_result = "result";

/// A slide of any kind.
struct Question {
    int line = 0;
    SlideKind kind = SlideKind::question;
    /// The question, the exercise or the heading.
    std::string text;
    /// For the lesson's opening. A course that leaves the question out leaves these out too.
    std::vector<LessonSentence> goals;
    /// Also the paragraphs of an idea, and the points of a recap.
    std::vector<LessonSentence> background;
    std::vector<LessonSentence> tries;
    std::vector<LessonChoice> choices;
    /// Empty only after a mistake.
    std::optional<Visual> visual;
    /// Each names parts of the visual: those that the explanation is about, and those that would give away a
    /// later answer.
    std::vector<LessonSentence> highlights;
    std::vector<LessonSentence> hidden;
    /// What a GPU must have, beyond the visual's instructions, for the question to make sense.
    std::vector<Formula> needs;
    /// Each may use those before it.
    std::vector<LessonValue> values;
    /// Also the steps of a solution.
    std::vector<LessonSentence> explanation;
    std::string unit;
    Tolerance tolerance;
    /// In place of the count.
    std::optional<double> minutes;
    /// For the teacher.
    std::vector<LessonSentence> notes;
    /// The probe that the link to Explore opens; without one, the visual's first.
    std::string explore;
};

struct Lesson {
    std::string title;
    /// What a student will be able to answer, besides the goals of its questions.
    std::vector<LessonSentence> goals;
    std::vector<LessonSentence> notes;
    /// A name stands for the first of its probes that the GPU has.
    std::map<std::string, std::vector<ProbeRef>> probes;
    std::map<std::string, const DeviceInfo*> gpus;
    std::vector<Question> questions;
    /// The listed GPU that it is taught for. Without one, it follows the window.
    const DeviceInfo* gpu = nullptr;

    [[nodiscard]] std::vector<LessonSentence> all_goals() const;
    /// What a name or an id may stand for. Empty for a name whose line has a mistake.
    [[nodiscard]] std::vector<ProbeRef> candidates(const std::string& name) const;
};

/// Reads on past a mistake, so that all are found. The lesson can be taught only if none was added.
Lesson parse_lesson(std::span<const KeyedLine> lines, Mistakes& mistakes);

/// Puts `fill(name)` for each "{name}", in one pass; "{{" is a brace. Empty if any name has no value.
std::optional<std::string> fill_blanks(
    std::string_view text, const std::function<std::optional<std::string>(const std::string&)>& fill);

}  // namespace warpscope
