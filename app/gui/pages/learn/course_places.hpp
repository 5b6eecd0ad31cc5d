// The steps of a course, in the order in which a clicker goes through them.
#pragma once

#include "app/gui/pages/learn/course_files.hpp"

namespace warpscope::gui {

/// Images store these by number. An idea and a recap are only shown, and an exercise is asked and explained.
enum class LessonStage { contents, goals, asked, shown, explained, pause };

struct LessonPlace {
    int lesson = 0;
    /// Counts the slides of every kind.
    int question = 0;
    LessonStage stage = LessonStage::asked;
    /// Of a visual that is drawn step by step.
    int step = 0;

    [[nodiscard]] bool is_on_slide() const {
        return stage >= LessonStage::asked && stage <= LessonStage::explained;
    }
    [[nodiscard]] bool has_question_of(const LessonPlace& other) const {
        return lesson == other.lesson && question == other.question && is_on_slide() && other.is_on_slide();
    }
    friend auto operator<=>(const LessonPlace&, const LessonPlace&) = default;
};

inline constexpr LessonPlace start_of_course{.stage = LessonStage::contents};

std::vector<LessonPlace> places_of(const Course& course);
/// That place, or else the first after it, or else the last.
LessonPlace place_in(const Course& course, LessonPlace wanted);
/// The same slide after its file has changed: by its text, or else by its number.
LessonPlace place_after_edit(const Course& before, LessonPlace place, const Course& after);

/// What a place that is on no slide shows.
struct Opening {
    QString footer;
    QString title;
    QString lead;
    QStringList items;
};

Opening opening_at(const Course& course, LessonPlace place);
/// "5 min"
Message minutes_text(int minutes);
/// With its breaks.
int minutes_of(const Course& course);
/// When the class should reach that place.
double minutes_before(const Course& course, LessonPlace place);
/// "Lesson 2 of 7 · 5 min", or nothing for a lesson that is in no course.
QString place_in_course(const Course& course, int lesson);
/// "Question 1 of 3" or "Exercise 2 of 2", and nothing for other slides.
QString place_in_lesson(const Lesson& lesson, int slide);
/// The right choice or the result, called an estimate if it is one. Empty where the evidence does not settle
/// it.
QString answer_text(const LoadedLesson& loaded, const PosedQuestion& revealed);

}  // namespace warpscope::gui
