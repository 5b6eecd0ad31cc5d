#include "core/lessons/minutes.hpp"

#include <cmath>

namespace warpscope {
namespace {

double minutes_to_say(const LessonSentence& sentence) {
    constexpr double words_per_minute = 100;
    return static_cast<double>(lower_case_words(sentence.text).size()) * (sentence.condition ? 0.5 : 1) /
           words_per_minute;
}

double minutes_to_read(const Visual& visual) {
    if (visual.kind == VisualKind::none) {
        return 0;
    }
    return visual.kind == VisualKind::code || visual.kind == VisualKind::animation ? 1.5 : 0.5;
}

}  // namespace

double minutes_of(const Question& slide) {
    double minutes = minutes_to_say({slide.line, slide.text}) + minutes_to_read(slide.visual.value()) +
                     0.5 * static_cast<double>(slide.tries.size());
    minutes += slide.kind == SlideKind::question ? 1 : slide.kind == SlideKind::exercise ? 3 : 0;
    for (const auto* sentences : {&slide.background, &slide.tries, &slide.explanation}) {
        for (const LessonSentence& sentence : *sentences) {
            minutes += minutes_to_say(sentence);
        }
    }
    // A choice is read out whether or not its condition holds.
    for (const LessonChoice& choice : slide.choices) {
        minutes += minutes_to_say({choice.line, choice.text});
    }
    return slide.minutes.value_or(minutes);
}

int minutes_of(const Lesson& lesson) {
    double minutes = 0;
    for (const LessonSentence& goal : lesson.all_goals()) {
        minutes += minutes_to_say(goal);
    }
    for (const Question& slide : lesson.questions) {
        minutes += minutes_of(slide);
    }
    return std::max(1, static_cast<int>(std::lround(minutes)));
}

}  // namespace warpscope
