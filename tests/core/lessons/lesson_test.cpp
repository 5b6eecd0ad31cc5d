// Reading lessons, and posing their questions to real and constructed GPUs.
#include <boost/algorithm/string.hpp>
#include <gmock/gmock.h>

#include "core/lessons/course.hpp"
#include "core/lessons/figure.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/lessons/lesson_checks.hpp"
#include "core/lessons/posed_question.hpp"
#include "core/machine/products.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/records.hpp"

namespace warpscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view small_lesson =
    "title: Lanes\n"
    "question: How many lanes has the {gpu}?\n"
    "value lanes: peak(fma.f32)\n"
    "answer if lanes > 100: Many\n"
    "answer: Few\n"
    "show: generations\n"
    "explain: {lanes}: 100% {{sure}, %1 <b>\n";

Chart chart_of(const PosedQuestion& posed, Highlights highlights) {
    return std::get<Chart>(lesson_figure(posed, 0, highlights).body);
}

std::vector<Mark> highlighted_marks(const Chart& chart) {
    std::vector<Mark> marks;
    for (const Panel& panel : chart.panels) {
        for (const Series& series : panel.series) {
            marks.insert(marks.end(), series.marks.begin(),
                         series.shade.hue == Hue::highlight ? series.marks.end() : series.marks.begin());
        }
    }
    return marks;
}

Source theory_of(std::string_view name) {
    return {Origin::theory, {.device = product_named(name)}};
}

std::string answer_of(const PosedQuestion& posed) {
    const auto right = posed.right_choice();
    return right ? posed.question().choices.at(*right).text : "undecided";
}

TEST(Formula, FollowsTheUsualPrecedenceAndKeepsUnknownsUnknown) {
    const auto value = [](const char* text) {
        return Formula(text).value([](const Reference&) { return std::nullopt; });
    };
    EXPECT_EQ(value("10 - 2 - 3 * (1 + 1) / 4"), 6.5);
    EXPECT_EQ(value("1 > 2 and 1 = 2 or 1 < 2"), 1);
    EXPECT_EQ(value("1 / 0"), std::nullopt);
    EXPECT_EQ(value("unknown * 0"), std::nullopt);
    EXPECT_EQ(value("unknown > 1 and 1 > 2"), 0);
    EXPECT_EQ(value("unknown > 1 or 1 > 2"), std::nullopt);
    for (const std::string& bad : {std::string("1 +"), std::string("(1"), std::string("1 2"),
                                   std::string("f(a b)"), std::string(100'000, '(')}) {
        EXPECT_THROW(Formula{bad}, Error);
    }
}

TEST(Lesson, ReadsTheSameHoweverItWasSaved) {
    std::string saved;
    for (const char letter : small_lesson) {
        saved += letter == '\n' ? " \r\n\r\n\t" : std::string(1, letter);
    }
    saved.replace(saved.find("value lanes: peak(fma.f32)"), 26, "Figure  LANES : Peak( FMA.F32 )");
    const Source gpu = theory_of("A100 SXM4");
    for (const Lesson& lesson :
         {lesson_from(small_lesson), lesson_from(saved),
          lesson_from(boost::replace_all_copy(std::string(small_lesson), "\n", "\r"))}) {
        const PosedQuestion posed(lesson, lesson.questions.at(0), gpu);
        EXPECT_EQ(lesson.title, "Lanes");
        EXPECT_EQ(posed.words(posed.question().text, plain_wording), "How many lanes has the A100 SXM4?");
        EXPECT_EQ(answer_of(posed), "Few");
        EXPECT_THAT(posed.words(posed.question().explanation, plain_wording),
                    ElementsAre("64: 100% {sure}, %1 <b>"));
    }
}

TEST(Lesson, ReportsEachMistakeWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"no colon", "needs a keyword"},
        {"explain:", "nothing follows"},
        {"explian: text", "\"explian\" is not a keyword"},
        {"explain: {lnes}", "{lnes} is not a value"},
        {"explain when 1: text", "only \"if\""},
        {"explain if lanes >: text", "ends too soon"},
        {"explain if lnes: text", "\"lnes\" is not a value"},
        {"value lanes: 1", "is taken"},
        {"value: 1", "needs a name"},
        {"value x: speed(fma.f32)", "speed() is not known"},
        {"value x: throughput()", "throughput(PROBE)"},
        {"value x: throughput(fma.f33)", "fma.f33"},
        {"value x: throughput_at(fma.f32, 4, 99)", "not a whole number from 1 to 8"},
        {"value x: sms(mine)", "\"mine\" is not a GPU"},
        {"gpu x: Voodoo", "\"Voodoo\" is not among"},
        {"show: generations", "given twice"},
        {"question: Again?", "no \"show:\""}};
    for (const auto& [line, cause] : mistakes) {
        EXPECT_THAT(mistakes_in(std::string(small_lesson) + line),
                    testing::Contains(testing::AllOf(testing::StartsWith("8: "), HasSubstr(cause))));
    }
    EXPECT_THAT(mistakes_in(""), ElementsAre(HasSubstr("needs a \"title:\"")));
}

TEST(Lesson, ReportsAllThatWouldFailInClassAtOnce) {
    EXPECT_THAT(
        mistakes_in(R"(title: Mine
question: How fast?
value factor: throughput(add.f32)
answer if factor < 3: Fast
answer: Slow
show: rates fma.f64 fma.f32
highlight: warps=4
question: Where?
choice: Here
answer: There
show: fragments fma.f32
explian: So.
)"),
        testing::UnorderedElementsAre(HasSubstr("3: throughput(add.f32) has no value"),
                                      HasSubstr("7: \"warps=4\" names nothing"),
                                      testing::StartsWith("11: fma.f32"), HasSubstr("12: \"explian\"")));
    EXPECT_THAT(mistakes_in("minutes: 5\nlesson: tiles\nquestions: 1, two\n"),
                testing::UnorderedElementsAre(HasSubstr("1: this line must come after"),
                                              HasSubstr("needs a \"title:\""), testing::StartsWith("3: ")));
}

TEST(Lesson, TheRightChoiceAndTheWordsFollowTheGpu) {
    const Lesson types = bundled_questions("data-types");
    const Source geforce = theory_of("GeForce RTX 4090");
    PosedQuestion posed(types, types.questions.at(1), geforce);
    EXPECT_EQ(answer_of(posed), "undecided");
    EXPECT_THAT(posed.words(posed.question().explanation, plain_wording), ElementsAre());

    ExperimentResult shown{
        .results = {result_of("mma.m16n8k16.f16.f32", 256), result_of("mma.m16n8k16.f16.f16", 512)}};
    posed.set_evidence(shown);
    EXPECT_THAT(answer_of(posed), HasSubstr("half"));
    EXPECT_THAT(posed.words(posed.question().explanation, plain_wording),
                ElementsAre(HasSubstr("50% of the 512"), HasSubstr("typical of GeForce")));
    shown.results[0].per_clk_per_sm = PerClkPerSm{511};
    posed.set_evidence(shown);
    EXPECT_EQ(answer_of(posed), "Nothing");
    shown.results[0].valid = false;
    posed.set_evidence(shown);
    EXPECT_EQ(answer_of(posed), "undecided");
}

TEST(Lesson, AGpuWithNoTensorCoresCannotShowOne) {
    const Lesson lesson = bundled_questions("tensor-core");
    const Source pascal = theory_of("GeForce GTX 1080");
    const Source volta = theory_of("Tesla V100 SXM2");
    EXPECT_FALSE(PosedQuestion(lesson, lesson.questions.at(0), pascal).why_unavailable().empty());
    EXPECT_TRUE(PosedQuestion(lesson, lesson.questions.at(0), volta).why_unavailable().empty());
    EXPECT_EQ(answer_of(PosedQuestion(lesson, lesson.questions.at(0), volta)), "Fewer than 100");
}

TEST(Lesson, AHighlightMarksWhatItNamesAndOnlyWithTheExplanation) {
    const Lesson lesson = bundled_questions("feeding");
    const PosedQuestion padded = answered_by(bundled_recordings().front(), lesson, 1);
    EXPECT_THAT(highlighted_marks(chart_of(padded, Highlights::off)), testing::IsEmpty());
    const Chart chart = chart_of(padded, Highlights::on);
    const std::vector<Mark> marks = highlighted_marks(chart);
    ASSERT_EQ(marks.size(), 1U);
    EXPECT_EQ(chart.panels.front().x.ticks.at(marks[0].x).english(), "33");
    EXPECT_NEAR(marks[0].y, 128, 1);
    // The question before it keeps that bar back.
    EXPECT_FALSE(lesson_figure(answered_by(bundled_recordings().front(), lesson, 0), 0, Highlights::on)
                     .tags()
                     .contains("ld.shared.b32.stride33"));
}

TEST(Lesson, WhatIsHiddenLeavesNoLabelOrLegendEntryBehind) {
    const auto shown = [](const std::string& lines) {
        const Lesson lesson = lesson_from("title: T\nquestion: Q\nchoice: A\nanswer: B\n" + lines);
        std::string words;
        for (const Panel& panel :
             chart_of(answered_by(bundled_recordings().front(), lesson, 0), Highlights::off).panels) {
            std::ranges::for_each(panel.series, [&](const Series& one) { words += one.name.english(); });
            std::ranges::for_each(panel.callouts, [&](const Callout& one) { words += one.text.english(); });
        }
        return words;
    };
    using testing::HasSubstr;
    EXPECT_THAT(shown("show: memory-hierarchy\nhide: dram"),
                testing::AllOf(HasSubstr("L2"), testing::Not(HasSubstr("DRAM"))));
    EXPECT_THAT(shown("show: roofline mma.m16n8k16.f16.f32\nhide: l2"),
                testing::AllOf(HasSubstr("DRAM"), testing::Not(HasSubstr("L2"))));
}

TEST(Lesson, TakesWhatPeopleTypeAndOffersOnlyWordsThatWork) {
    const std::string start =
        "title: T\ngpu new: 4090\nquestion: Q\nchoice: A\nanswer if 2 >= 2 and 1 <= 2 and 3 == 3: B\n";
    EXPECT_THAT(mistakes_in(start + "show: per-clock f16, new\nhighlight: 4090"),
                testing::ElementsAre(testing::EndsWith("choose from new")));
    EXPECT_THAT(mistakes_in(start + "show: sweep fma.f32\nhighlight: warps=99"),
                testing::ElementsAre(testing::HasSubstr("warps=1 … warps=32")));
    EXPECT_THAT(mistakes_in(start + "show: overlap-budget mma.m16n8k16.f16.f32 fma.f32\nhighlight: one_warp"),
                testing::IsEmpty());
    EXPECT_THAT(mistakes_in(start + "show: ,\nhide: ,"), testing::SizeIs(2));

    const Lesson lesson = lesson_from(start +
                                      "show: formats bf16\nset number: 3.14159\nvalue kept: stored(bf16)\n"
                                      "value third: 100 / 3\nexplain: {kept} {third}");
    const PosedQuestion posed = answered_by(bundled_recordings().front(), lesson, 0);
    EXPECT_EQ(posed.right_choice(), 1U);
    EXPECT_THAT(posed.words(posed.question().explanation, {plain_wording.translate, english_number}),
                testing::ElementsAre("3.140625 33.3"));
}

TEST(Lesson, ImadIsHeldUpByTheFmaPipelineAndAShiftByTheScheduler) {
    const Lesson lesson = bundled_questions("sub-partitions");
    const auto explanation = [&](std::size_t question) {
        const PosedQuestion posed = answered_by(bundled_recordings().front(), lesson, question);
        return boost::join(posed.words(posed.question().explanation, plain_wording), " ");
    };
    EXPECT_THAT(explanation(2),
                testing::ContainsRegex("take 4 cycles together.*not the limit.*in 3 cycles.*FMA pipeline"));
    EXPECT_THAT(explanation(3), testing::ContainsRegex("take 3 cycles together.*needs 3 cycles"));
}

TEST(Lesson, TheThreeWaysGiveTheSameProduct) {
    const auto result_after = [](ProductMethod method, int instructions) {
        const Chart chart = ProductStep{{16, 8, 16}, method, instructions}.chart();
        std::vector<std::string> cells;
        std::ranges::transform(chart.panels.at(2).series.at(0).marks, std::back_inserter(cells),
                               [](const Mark& cell) { return cell.label.english(); });
        return cells;
    };
    const Chart whole = ProductStep{{16, 8, 16}, ProductMethod::mma, 1}.chart();
    const auto element = [&](int matrix, int index) {
        return std::stoi(whole.panels.at(matrix).series.at(0).marks.at(index).label.english());
    };
    std::vector<std::string> expected;
    for (int index = 0; index < 16 * 8; ++index) {
        int sum = 0;
        for (int k = 0; k < 16; ++k) {
            sum += element(0, index / 8 * 16 + k) * element(1, k * 8 + index % 8);
        }
        expected.push_back(std::to_string(sum));
    }
    EXPECT_EQ(result_after(ProductMethod::mma, 1), expected);
    EXPECT_EQ(result_after(ProductMethod::warp, 64), expected);
    EXPECT_EQ(result_after(ProductMethod::thread, 2048), expected);
    EXPECT_NE(result_after(ProductMethod::warp, 48), expected);
}

}  // namespace
}  // namespace warpscope
