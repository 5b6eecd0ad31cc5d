// Reading lessons, and posing their questions to real and constructed GPUs.
#include <boost/algorithm/string.hpp>
#include <gmock/gmock.h>

#include "core/experiments/running.hpp"
#include "core/lessons/keyed_lines.hpp"
#include "core/lessons/posed_question.hpp"
#include "core/peaks/products.hpp"
#include "core/platform/files.hpp"
#include "tests/support/records.hpp"

namespace warpscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Wording plain_wording{[](const std::string& text) { return text; },
                            [](double value) {
                                return english_number({value, 0});
                            }};

constexpr std::string_view small_lesson =
    "title: Lanes\n"
    "question: How many lanes has the {gpu}?\n"
    "value lanes: peak(fma.f32)\n"
    "answer if lanes > 100: Many\n"
    "answer: Few\n"
    "show: generations\n"
    "explain: {lanes}: 100% {{sure}, %1 <b>\n";

Lesson bundled_lesson(const std::string& name) {
    return parse_lesson(read_file(WARPSCOPE_SOURCE_DIR "/resources/lessons/" + name, max_lesson_bytes));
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
         {parse_lesson(small_lesson), parse_lesson(saved),
          parse_lesson(boost::replace_all_copy(std::string(small_lesson), "\n", "\r"))}) {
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
        try {
            parse_lesson(std::string(small_lesson) + line);
            ADD_FAILURE() << line;
        } catch (const LineError& error) {
            EXPECT_EQ(error.line(), 8) << line;
            EXPECT_THAT(error.what(), HasSubstr(cause));
        }
    }
    EXPECT_THROW(parse_lesson(""), LineError);
}

TEST(Lesson, TheRightChoiceAndTheWordsFollowTheGpu) {
    const Lesson types = bundled_lesson("6-data-types.lesson");
    const Source geforce = theory_of("GeForce RTX 4090");
    PosedQuestion posed(types, types.questions.at(1), geforce);
    EXPECT_FALSE(posed.why_unavailable().empty());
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
    const Lesson lesson = bundled_lesson("1-tensor-core.lesson");
    const Source pascal = theory_of("GeForce GTX 1080");
    const Source volta = theory_of("Tesla V100 SXM2");
    EXPECT_FALSE(PosedQuestion(lesson, lesson.questions.at(0), pascal).why_unavailable().empty());
    EXPECT_TRUE(PosedQuestion(lesson, lesson.questions.at(0), volta).why_unavailable().empty());
    EXPECT_EQ(answer_of(PosedQuestion(lesson, lesson.questions.at(0), volta)), "Fewer than 100");
}

TEST(Lesson, EveryBundledRecordingSettlesEveryBundledQuestion) {
    int settled = 0;
    for (const Source& gpu : bundled_recordings()) {
        for (const auto& file :
             std::filesystem::directory_iterator(WARPSCOPE_SOURCE_DIR "/resources/lessons")) {
            const Lesson lesson = bundled_lesson(file.path().filename());
            for (const Question& question : lesson.questions) {
                SCOPED_TRACE(question.text);
                PosedQuestion posed(lesson, question, gpu);
                ASSERT_TRUE(posed.why_unavailable().empty());
                EXPECT_THAT(posed.words(question.background, plain_wording), testing::SizeIs(1));
                posed.set_evidence(posed.visual().kind == VisualKind::experiment
                                       ? stored_experiment(posed.plan(), gpu)
                                       : ExperimentResult{.results = gpu.results.results});
                EXPECT_FALSE(posed.words(question.explanation, plain_wording).empty());
                EXPECT_NE(answer_of(posed), "undecided");
                ++settled;
            }
        }
    }
    EXPECT_GE(settled, 20);
}

}  // namespace
}  // namespace warpscope
