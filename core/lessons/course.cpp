#include "core/lessons/course.hpp"

#include <algorithm>
#include <utility>

#include "core/machine/products.hpp"

namespace warpscope {
namespace {

void take_course_line(CourseOutline& course, const KeyedLine& line) {
    constexpr std::size_t most_lessons = 40;
    constexpr int highest_number = 999;
    const std::string key = line.qualifier.empty() ? line.key : line.key + ' ' + line.qualifier;
    if (key == "title" && course.title.empty()) {
        course.title = line.value;
    } else if (key == "title") {
        throw Error(Message::tr("\"%1:\" is given twice").with(key));
    } else if (key == "lesson" && course.entries.size() < most_lessons) {
        course.entries.push_back({.line = line.number, .lesson = line.value, .gpu = course.gpu});
    } else if (key == "lesson") {
        throw Error(Message::tr("a course can have at most %1 lessons").with(most_lessons));
    } else if (key == "note") {
        (course.entries.empty() ? course.notes : course.entries.back().notes).push_back(line.value);
    } else if (key == "gpu") {
        (course.entries.empty() ? course.gpu : course.entries.back().gpu) = &product_named(line.value);
    } else if (!is_one_of(key, "slides questions minutes break")) {
        throw Error(Message::tr("\"%1\" is not a keyword: choose from %2")
                        .with(key, "title, lesson, slides, questions, minutes, break, gpu, note"));
    } else if (course.entries.empty()) {
        throw Error(Message::tr("this line must come after a \"lesson:\""));
    } else if (key == "minutes") {
        course.entries.back().minutes = whole_number(line.value, highest_number);
    } else if (key == "break") {
        course.entries.back().break_minutes = whole_number(line.value, highest_number);
    } else {
        CourseEntry& entry = course.entries.back();
        if (std::exchange(entry.counts_slides, key == "slides") != (key == "slides") &&
            !entry.questions.empty()) {
            throw Error(Message::tr("give either \"slides:\" or \"questions:\""));
        }
        entry.questions_line = line.number;
        std::ranges::copy(whole_numbers(line.value, highest_number), std::back_inserter(entry.questions));
    }
}

}  // namespace

bool is_course(std::span<const KeyedLine> lines) {
    return std::ranges::count(lines, "lesson", &KeyedLine::key) > 0 &&
           std::ranges::count(lines, "show", &KeyedLine::key) == 0;
}

CourseOutline parse_course(std::span<const KeyedLine> lines, Mistakes& mistakes) {
    CourseOutline course;
    for (const KeyedLine& line : lines) {
        try {
            take_course_line(course, line);
        } catch (const Error& error) {
            mistakes.push_back({line.number, error.message()});
        }
    }
    if (course.title.empty()) {
        mistakes.push_back({1, Message::tr("a course needs a \"title:\"")});
    }
    return course;
}

Lesson part_of(const Lesson& whole, const CourseEntry& entry, Mistakes& mistakes) {
    Lesson part = whole;
    part.gpu = entry.gpu != nullptr ? entry.gpu : whole.gpu;
    if (entry.questions.empty()) {
        return part;
    }
    std::vector<Question> counted = std::exchange(part.questions, {});
    std::erase_if(counted, [&](const Question& slide) {
        return !entry.counts_slides && slide.kind != SlideKind::question;
    });
    for (const int chosen : entry.questions) {
        if (chosen <= std::ssize(counted)) {
            part.questions.push_back(counted[chosen - 1]);
        } else {
            mistakes.push_back(
                {entry.questions_line,
                 (entry.counts_slides ? Message::tr("there is no slide %1: the lesson has %2")
                                      : Message::tr("there is no question %1: the lesson has %2"))
                     .with(chosen, counted.size())});
        }
    }
    return part;
}

}  // namespace warpscope
