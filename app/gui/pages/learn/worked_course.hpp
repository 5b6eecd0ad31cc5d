// A course with every question answered from what is already known, for slides and for paper.
#pragma once

#include "app/gui/model/workspace.hpp"
#include "app/gui/pages/learn/course_files.hpp"
#include "core/lessons/figure.hpp"

namespace warpscope::gui {

enum class Measuring { allowed, not_allowed };

/// Which of the workspace's GPUs a lesson is taught for.
struct LessonGpus {
    const Workspace* workspace = nullptr;
    /// Whether a lesson that names its GPU takes the window's all the same.
    bool follows_window = false;

    [[nodiscard]] const Source& of(const Lesson& lesson) const;
    /// That one if it can, and then a live one, a recording or a listed GPU. Null if there is none.
    [[nodiscard]] const Source* that_can_answer(const Lesson& lesson, const Question& question,
                                                Measuring measuring) const;
};

/// Says that one GPU stands in for another. Empty if they are the same.
QString stand_in_sentence(const Source& shown, const Source& wanted);

struct WorkedQuestion {
    SlideKind kind = SlideKind::question;
    /// "Question 1 of 3"
    QString place;
    QString text;
    QStringList background;
    QStringList tries;
    QStringList choices;
    std::size_t right = 0;
    QString answer;
    QString unit;
    /// In that unit.
    QString tolerance;
    QStringList explanation;
    QStringList notes;
    bool has_figure = true;
    LessonFigure plain;
    LessonFigure highlighted;
};

struct WorkedLesson {
    QString title;
    QStringList notes;
    std::vector<WorkedQuestion> questions;
};

/// Empty where no results at hand answer it.
std::optional<WorkedQuestion> work_out(const LoadedLesson& loaded, int slide, const LessonGpus& gpus);
/// Throws Error, naming each question that no results at hand answer.
std::vector<WorkedLesson> work_through(const Course& course, const LessonGpus& gpus);

}  // namespace warpscope::gui
