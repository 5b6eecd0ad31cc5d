// A lesson as its file gives it (docs/lesson-format.md), before it meets any GPU.
#pragma once

#include "core/lessons/formula.hpp"
#include "core/results/records.hpp"

namespace warpscope {

inline constexpr std::size_t max_lesson_bytes = 256 * std::size_t{1024};
inline constexpr std::size_t max_choices = 6;

enum class VisualKind { experiment, sweep, throughputs, generations, shape_grid, fragments, sm };

/// What reveals the answer.
struct Visual {
    VisualKind kind = VisualKind::sweep;
    /// An Experiment's key.
    std::string experiment;
    /// Names that the lesson has given, or probe ids.
    std::vector<std::string> probes;
    /// For sm.
    int warps = 4;
    int chains = 1;
};

struct LessonChoice {
    std::string text;
    bool can_be_right = false;
    /// One that can be right and has no condition is right when no other is.
    std::optional<Formula> condition;
};

struct LessonSentence {
    std::string text;
    std::optional<Formula> condition;
};

struct LessonValue {
    std::string name;
    Formula formula;
};

struct Question {
    int line = 0;
    std::string text;
    std::vector<LessonSentence> background;
    std::vector<LessonChoice> choices;
    std::optional<Visual> visual;
    /// What a GPU must have, beyond the visual's instructions, for the question to make sense.
    std::vector<Formula> needs;
    /// Each may use those before it.
    std::vector<LessonValue> values;
    std::vector<LessonSentence> explanation;
    /// The probe that the link to Explore opens; without one, the visual's first.
    std::string explore;
};

struct Lesson {
    std::string title;
    /// A name stands for the first of its probes that the GPU has.
    std::map<std::string, std::vector<ProbeRef>> probes;
    std::map<std::string, const DeviceInfo*> gpus;
    std::vector<Question> questions;
};

/// Throws LineError.
Lesson parse_lesson(std::string_view text);

/// Puts `fill(name)` for each "{name}", in one pass; "{{" is a brace. Empty if any name has no value.
std::optional<std::string> fill_blanks(
    std::string_view text, const std::function<std::optional<std::string>(const std::string&)>& fill);

}  // namespace warpscope
