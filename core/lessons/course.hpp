// A course as its file gives it (docs/lesson-format.md): lessons in order, with times and notes.
#pragma once

#include <span>

#include "core/lessons/lesson.hpp"

namespace warpscope {

struct CourseEntry {
    int line = 0;
    /// The name of a bundled lesson, or a path from the course's folder.
    std::string lesson;
    /// Counted from 1. Empty for all of them.
    std::vector<int> questions;
    int questions_line = 0;
    /// Whether those numbers count every slide, and not only the questions.
    bool counts_slides = false;
    /// 0 where it is not given.
    int minutes = 0;
    int break_minutes = 0;
    /// Its own, or else the course's. Null for neither.
    const DeviceInfo* gpu = nullptr;
    std::vector<std::string> notes;
};

struct CourseOutline {
    std::string title;
    std::vector<std::string> notes;
    std::vector<CourseEntry> entries;
    const DeviceInfo* gpu = nullptr;
};

/// Whether it lists lessons, and is not itself one.
bool is_course(std::span<const KeyedLine> lines);
/// Reads on past a mistake, so that all are found.
CourseOutline parse_course(std::span<const KeyedLine> lines, Mistakes& mistakes);
/// With the slides and the GPU that the entry picks.
Lesson part_of(const Lesson& whole, const CourseEntry& entry, Mistakes& mistakes);

}  // namespace warpscope
