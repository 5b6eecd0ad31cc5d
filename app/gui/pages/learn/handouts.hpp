// A lesson or a course as a PDF, with real text and vector charts.
#pragma once

#include "app/gui/pages/learn/course_places.hpp"
#include "app/gui/pages/learn/worked_course.hpp"
#include "app/gui/views/picture.hpp"

namespace warpscope::gui {

/// At 16:9: the openings, a page for each idea, two for each question and exercise, and an animation's key
/// frames.
std::string slide_deck(const Course& course, const std::vector<WorkedLesson>& lessons);
/// On A4: the ideas, exercises and questions, and after them the questions' evidence with nothing
/// highlighted.
std::string worksheet(const Course& course, const std::vector<WorkedLesson>& lessons);
/// On A4: the answers with their evidence, the worked solutions and the teacher's notes.
std::string answer_key(const Course& course, const std::vector<WorkedLesson>& lessons);
/// The deck's page for one place. `worked` is its slide, if it is on one.
Picture slide_picture(const Course& course, LessonPlace place, const std::optional<WorkedQuestion>& worked);

}  // namespace warpscope::gui
