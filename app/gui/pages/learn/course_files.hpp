// The bundled lessons and courses, and those that a teacher opens.
#pragma once

#include <QStringList>

#include "core/lessons/posed_question.hpp"

namespace warpscope::gui {

struct LoadedLesson {
    /// Shared, so that a question on show outlives the reloading of its file.
    std::shared_ptr<const Lesson> lesson;
    /// A bundled lesson's name, or else its file.
    QString key;
    bool is_bundled = false;
    /// Counted, unless its course gives them.
    int minutes = 0;
    /// Of the break after it.
    int break_minutes = 0;
    QStringList course_notes;

    /// Only bundled lessons are translated.
    [[nodiscard]] Wording wording() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList goals() const;
    /// Its texts as they read for the GPU of `posed`.
    [[nodiscard]] QString words(const PosedQuestion& posed, const std::string& text) const;
    [[nodiscard]] QStringList words(const PosedQuestion& posed,
                                    const std::vector<LessonSentence>& sentences) const;
};

struct Course {
    /// A bundled course's name, or else its file. Empty for lessons that make no course.
    QString key;
    QString title;
    QStringList notes;
    std::vector<LoadedLesson> lessons;
};

/// In teaching order.
std::vector<LoadedLesson> bundled_lessons();
std::vector<Course> bundled_courses();

struct OpenedCourse {
    /// A lesson gives a course without a key.
    Course course;
    /// Those that leave the rest fit to teach, a line for each.
    Message mistakes;
};

/// The text of a bundled lesson or course. Throws Error.
std::string bundled_text(const QString& key);

/// Opens a lesson or a course, by its path or its bundled name. Throws Error, with the file and line of every
/// mistake.
/// `files` gets those of the teacher's that were read, also where it throws.
OpenedCourse open_course(const QString& name, QStringList* files = nullptr);

}  // namespace warpscope::gui
