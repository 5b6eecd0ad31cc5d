// Lessons for tests, from a text or from the bundled files.
#pragma once

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "core/base/platform/files.hpp"
#include "core/lessons/course.hpp"
#include "core/lessons/lesson_checks.hpp"
#include "core/lessons/posed_question.hpp"

namespace warpscope {

inline const Wording plain_wording{[](const std::string& text) { return text; },
                                   [](const Number& number) {
                                       return english_number({number.value, 0});
                                   }};

/// "8: the cause", for each mistake that loading the text finds.
inline std::vector<std::string> mistakes_in(std::string_view text) {
    Mistakes mistakes;
    const std::vector<KeyedLine> keyed = read_keyed_lines(text, mistakes);
    if (is_course(keyed)) {
        parse_course(keyed, mistakes);
    } else {
        const Lesson lesson = parse_lesson(keyed, mistakes);
        std::ranges::copy(undrawable_visuals(lesson), std::back_inserter(mistakes));
        std::ranges::copy(mistakes_in_class(lesson), std::back_inserter(mistakes));
    }
    std::vector<std::string> said;
    std::ranges::transform(mistakes, std::back_inserter(said), [](const Mistake& one) {
        return std::to_string(one.line) + ": " + one.cause.english();
    });
    return said;
}

inline Lesson lesson_from(std::string_view text) {
    Mistakes mistakes;
    Lesson lesson = parse_lesson(read_keyed_lines(text, mistakes), mistakes);
    EXPECT_EQ(mistakes.size(), 0U);
    return lesson;
}

/// The texts of the files with this extension, by the names that "--lesson" takes.
inline std::map<std::string, std::string> bundled_texts(const std::string& extension) {
    std::map<std::string, std::string> texts;
    for (const auto& file : std::filesystem::directory_iterator(WARPSCOPE_SOURCE_DIR "/resources/lessons")) {
        if (file.path().extension() == extension) {
            const std::string stem = file.path().stem().string();
            texts[extension == ".lesson" ? stem.substr(stem.find('-') + 1) : stem] =
                read_file(file.path(), max_lesson_bytes);
        }
    }
    return texts;
}

/// A bundled lesson with no slides but its questions.
inline Lesson bundled_questions(const std::string& name) {
    Lesson lesson = lesson_from(bundled_texts(".lesson").at(name));
    std::erase_if(lesson.questions, [](const Question& slide) { return slide.kind != SlideKind::question; });
    return lesson;
}

inline PosedQuestion answered_by(const Source& gpu, const Lesson& lesson, std::size_t question) {
    PosedQuestion posed(lesson, lesson.questions.at(question), gpu);
    posed.set_evidence(posed.stored_evidence());
    return posed;
}

}  // namespace warpscope
