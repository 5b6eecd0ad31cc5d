// What the bundled lessons and courses must hold.
#include <array>

#include <gmock/gmock.h>

#include "core/lessons/figure.hpp"
#include "core/lessons/minutes.hpp"
#include "core/results/measure/source.hpp"
#include "tests/support/lessons.hpp"

namespace warpscope {
namespace {

struct TaughtCourse {
    std::vector<Lesson> parts;
    int minutes = 0;
};

/// Its minutes are counted, whatever the course says of them.
TaughtCourse taught_course(const std::string& name) {
    const auto lessons = bundled_texts(".lesson");
    Mistakes mistakes;
    const CourseOutline outline =
        parse_course(read_keyed_lines(bundled_texts(".course").at(name), mistakes), mistakes);
    TaughtCourse course;
    for (const CourseEntry& entry : outline.entries) {
        course.parts.push_back(part_of(lesson_from(lessons.at(entry.lesson)), entry, mistakes));
        course.minutes += minutes_of(course.parts.back()) + entry.break_minutes;
    }
    EXPECT_EQ(mistakes.size(), 0U);
    return course;
}

/// How often a student who guesses by a rule is right, less how often chance would make that rule right.
struct GuessingGains {
    std::array<double, max_choices> by_position{};
    double by_length = 0;
    int questions = 0;

    void add(const PosedQuestion& posed) {
        std::vector<std::size_t> lengths;
        std::ranges::transform(
            posed.question().choices, std::back_inserter(lengths),
            [&](const LessonChoice& choice) { return posed.words(choice.text, plain_wording).size(); });
        const std::size_t right = posed.right_choice().value();
        const double chance = 1.0 / static_cast<double>(lengths.size());
        for (std::size_t position = 0; position < lengths.size(); ++position) {
            by_position.at(position) += (position == right ? 1 : 0) - chance;
        }
        const std::size_t longest = std::ranges::max(lengths);
        by_length +=
            (lengths[right] == longest ? 1.0 / static_cast<double>(std::ranges::count(lengths, longest))
                                       : 0) -
            chance;
        ++questions;
    }
};

GuessingGains guessing_gains(const std::vector<Lesson>& lessons) {
    GuessingGains gains;
    for (const Lesson& lesson : lessons) {
        for (std::size_t index = 0; index < lesson.questions.size(); ++index) {
            if (lesson.questions[index].kind == SlideKind::question) {
                gains.add(answered_by(bundled_recordings().front(), lesson, index));
            }
        }
    }
    return gains;
}

TEST(BundledLessons, TheH100RecordingSettlesEverySlideAndEachQuestionPointsAtItsEvidence) {
    int settled = 0;
    for (const auto& [name, text] : bundled_texts(".lesson")) {
        EXPECT_THAT(mistakes_in(text), testing::IsEmpty()) << name;
        const Lesson lesson = lesson_from(text);
        for (std::size_t index = 0; const Question& slide : lesson.questions) {
            SCOPED_TRACE(slide.text);
            const PosedQuestion posed = answered_by(bundled_recordings().front(), lesson, index++);
            ASSERT_TRUE(posed.is_settled_by_stored_evidence());
            for (const auto* sentences : {&slide.background, &slide.explanation}) {
                // A sentence with an unknown value would be left out.
                EXPECT_EQ(std::ssize(posed.words(*sentences, plain_wording)),
                          std::ranges::count_if(
                              *sentences, [&](const LessonSentence& one) { return posed.applies(one); }));
            }
            int pointed = 0;
            for (const LessonSentence& line : slide.highlights) {
                LessonFigure figure = lesson_figure(posed, posed.visual().step_count() - 1, Highlights::off);
                pointed += posed.applies(line) ? 1 : 0;
                EXPECT_TRUE(!posed.applies(line) || figure.highlight(posed.tags(line))) << line.text;
            }
            if (slide.kind == SlideKind::question) {
                EXPECT_FALSE(slide.goals.empty() || slide.notes.empty() ||
                             posed.words(slide.explanation, plain_wording).empty());
                EXPECT_TRUE(pointed > 0 || posed.visual().kind == VisualKind::animation);
            }
            ++settled;
        }
    }
    EXPECT_GE(settled, 80);
}

TEST(BundledLessons, TheLecturesFillTheirTime) {
    EXPECT_NEAR(taught_course("45-minutes").minutes, 45, 4.5);
    EXPECT_NEAR(taught_course("90-minutes").minutes, 90, 9);
}

TEST(BundledLessons, NeitherThePositionNorTheLengthGivesAnAnswerAway) {
    std::map<std::string, std::vector<Lesson>> sets;
    for (const auto& [name, text] : bundled_texts(".lesson")) {
        sets["all"].push_back(lesson_from(text));
    }
    for (const char* name : {"45-minutes", "90-minutes", "homework"}) {
        sets[name] = taught_course(name).parts;
    }
    for (const auto& [name, lessons] : sets) {
        const GuessingGains gains = guessing_gains(lessons);
        EXPECT_GE(gains.questions, 7) << name;
        EXPECT_THAT(gains.by_position, testing::Each(testing::DoubleNear(0, 1.5))) << name;
        EXPECT_LE(gains.by_length, 0) << name;
    }
}

TEST(BundledLessons, TheLabHasTheAnswersWorkedOutByHand) {
    const Lesson lab = taught_course("lab").parts.at(0);
    const Source gpu{Origin::theory, {.device = *lab.gpu}};
    const std::array by_hand{15.1, 4.55, 16.0, 62.5, 80.0, 4.0, 1024.0, 21.3, 64.0, 16.0, 45.3};
    for (std::size_t index = 0; index < by_hand.size(); ++index) {
        EXPECT_TRUE(lab.questions.at(index).tolerance.accepts(by_hand[index],
                                                              answered_by(gpu, lab, index).result().value()))
            << lab.questions[index].text;
    }
}

}  // namespace
}  // namespace warpscope
