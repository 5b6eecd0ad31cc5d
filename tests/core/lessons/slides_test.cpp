// Ideas, code, animations and exercises: what they quote, what they take and what is wrong with them.
#include <gmock/gmock.h>

#include "core/lessons/course.hpp"
#include "core/lessons/digits.hpp"
#include "core/lessons/figure.hpp"
#include "core/lessons/lesson_checks.hpp"
#include "core/lessons/minutes.hpp"
#include "core/machine/products.hpp"

namespace warpscope {
namespace {

Lesson lesson_of_slides(const std::string& slides, Mistakes& mistakes) {
    Lesson lesson = parse_lesson(read_keyed_lines("title: A\n" + slides, mistakes), mistakes);
    std::ranges::copy(undrawable_visuals(lesson), std::back_inserter(mistakes));
    std::ranges::copy(mistakes_in_class(lesson), std::back_inserter(mistakes));
    return lesson;
}

TEST(Slides, QuoteTheirCodeAndTheirAnimation) {
    Mistakes mistakes;
    const Lesson lesson = lesson_of_slides(
        "exercise: B\nshow: code Padding transpose<32>\nset lines: 9, 17 - 18\nset sass: LDS\nresult: "
        "wavefronts(1) - wavefronts(2)\nsolution: C\n"
        "exercise: D\nshow: animation sm\nset warps: 1\nresult: simulated(per_clock, warps, 4) / "
        "simulated(per_clock)\nsolution: E\n",
        mistakes);
    ASSERT_TRUE(mistakes.empty()) << mistakes.front().cause.english();
    const Source gpu{Origin::theory, {.device = product_named("RTX 3090")}};
    const PosedQuestion code(lesson, lesson.questions[0], gpu);
    EXPECT_EQ(code.result(), 31);
    const auto excerpt = std::get<CodeExcerpt>(whole_figure(code, 0).body);
    EXPECT_EQ(excerpt.source.at(0).text, "__shared__ float tile[32][Pitch];");
    ASSERT_EQ(excerpt.sass.size(), 4U);
    EXPECT_THAT(excerpt.sass[3].text, testing::StartsWith("LDS"));
    EXPECT_NEAR(PosedQuestion(lesson, lesson.questions[1], gpu).result().value(), 4, 0.05);
}

TEST(Slides, AMistakeIsReportedWithItsLineAndCause) {
    for (const auto& [slides, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {"idea: B\ntext: C\nanswer: D", 4, "only under question"},
             {"recap: B", 2, "no \"text:\""},
             {"exercise: B\nsolution: C", 2, "needs a \"result:\""},
             {"exercise: B\nresult: 1\nsolution: C\ntolerance: -1%", 5, "from 0 to 100"},
             {"exercise: B\nresult: throughput(fma.f32)\nsolution: C", 3, "needs a \"show:\""},
             {"idea: B\nshow: animation sm\nset wraps: 2", 4, "warps"},
             {"idea: B\nshow: animation sm\nvalue v: simulated(x)", 4, "percent_of_peak"},
             {"idea: B\nshow: code padding sgemm", 3, "sgemm"},
             {"idea: B\nshow: code padding 1\nset lines: 99", 3, "no line 99"},
             {"idea: B\nshow: code padding 1\nset lines: 1-17", 4, "room for 16"}}) {
        Mistakes mistakes;
        lesson_of_slides(slides, mistakes);
        ASSERT_EQ(mistakes.size(), 1U) << slides;
        EXPECT_EQ(mistakes[0].line, line) << slides;
        EXPECT_THAT(mistakes[0].cause.english(), testing::HasSubstr(cause));
    }
}

TEST(Slides, ACoursePicksThemAndTheirMinutesAreCounted) {
    Mistakes mistakes;
    const Lesson lesson = lesson_of_slides(
        "gpu: RTX 3090\nidea: One two\ntext if 1: a b c d\ntry: e\nshow: animation sm\nrecap: B\ntext: "
        "C\nminutes: 4\nquestion: D\nchoice: E\nanswer: F\nshow: generations",
        mistakes);
    EXPECT_NEAR(minutes_of(lesson.questions[0]), 0.05 + 1.5 + 0.5, 1e-9);
    EXPECT_EQ(minutes_of(lesson), 8);
    const CourseOutline course = parse_course(
        read_keyed_lines("title: G\ngpu: RTX 4090\nlesson: a\nquestions: 1\nlesson: a\nslides: 1-2",
                         mistakes),
        mistakes);
    EXPECT_EQ(part_of(lesson, course.entries[0], mistakes).questions.at(0).text, "D");
    EXPECT_EQ(part_of(lesson, course.entries[1], mistakes).questions.back().text, "B");
    EXPECT_EQ(part_of(lesson, course.entries[1], mistakes).gpu->name, "GeForce RTX 4090");
    EXPECT_TRUE(mistakes.empty());
}

TEST(Slides, ANumberWithAnExponentHasTheReadersDecimalSign) {
    const auto marked = [](Number number) { return Message('[' + Message(number).english() + ']'); };
    EXPECT_EQ(localised_digits("≈ 3.403e+38", marked).english(), "≈ [3.403]e+38");
    EXPECT_EQ(localised_digits("-0.125", marked).english(), "[-0.125]");
    EXPECT_EQ(localised_digits("0x1.8p-3", marked).english(), "0x1.8p-3");
}

}  // namespace
}  // namespace warpscope
