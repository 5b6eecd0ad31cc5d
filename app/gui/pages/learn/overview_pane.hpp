// What Learn opens on: the courses, the things to play with and the lessons, each with its time.
#pragma once

#include "app/gui/pages/learn/course_files.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

class OverviewPane : public QWidget {
    Q_OBJECT

public:
    OverviewPane();
    /// The first course holds every lesson.
    void show_courses(const std::vector<Course>& courses);

signals:
    void course_chosen(std::size_t course);
    void lesson_chosen(int lesson);
    /// Counts the views of Learn, of which the lessons are the first.
    void view_chosen(int view);

private:
    QGridLayout* courses_;
    QGridLayout* lessons_;
    std::vector<QWidget*> entries_;
};

}  // namespace warpscope::gui
