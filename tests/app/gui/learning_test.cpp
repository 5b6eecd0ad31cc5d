// The Learn page, the glossary and presentation mode, worked as a teacher works them.
#include <QHelpEvent>
#include <QIODevice>
#include <QProcess>
#include <QScrollBar>
#include <QStringConverter>
#include <QStringEncoder>
#include <QTextBrowser>
#include <QTextDocument>
#include <QToolTip>
#include <QTranslator>

#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "tests/app/gui/classroom_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::Not;

/// Notes what the lessons and the glossary ask to have translated, and marks it.
class MarkingTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        if (!contexts.contains(context)) {
            return {};
        }
        asked << QString(R"(QT_TRANSLATE_NOOP("%1", "%2");)").arg(context, source);
        return QString("¡") + source;
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
    mutable QSet<QString> asked;
    QStringList contexts{"Lesson", "Glossary"};
};

QSet<QString> listed_for_lupdate(const QStringList& contexts) {
    QProcess script;
    script.start(WARPSCOPE_SOURCE_DIR "/scripts/list-resource-strings", QStringList());
    EXPECT_TRUE(script.waitForFinished());
    QSet<QString> listed;
    for (const QString& line : QString(script.readAllStandardOutput()).split('\n')) {
        if (contexts.contains(line.section('"', 1, 1))) {
            listed << line;
        }
    }
    return listed;
}

TEST_F(Classroom, ALiveGpuIsMeasuredOnlyWhenTheAnswerIsAskedFor) {
    start(
        {.lesson = write_lesson(
             "title: Mine\nquestion: How fast?\nchoice: Slow\nanswer: Fast\nshow: throughputs mad.u32\nvalue "
             "imad: throughput(mad.u32)\nexplain: IMAD reaches {imad}.\nrecap: So\ntext: Fast\n")});
    finish();
    EXPECT_FALSE(window->controller().run());
    type(Qt::Key_Right);
    type(Qt::Key_Right);
    EXPECT_EQ(text("lesson_answer"), "Measuring…");
    finish();
    EXPECT_EQ(text("lesson_origin"), "Live");
    const double throughput =
        window->workspace().current().result(probe_named("mad.u32"))->per_clk_per_sm.value().value;
    EXPECT_THAT(said("lesson_explanation"),
                HasSubstr("IMAD reaches " + std::to_string(static_cast<int>(throughput))));
    const std::string explained = said("lesson_explanation");
    type(Qt::Key_Right);
    type(Qt::Key_Left);
    EXPECT_FALSE(window->controller().run());
    EXPECT_EQ(said("lesson_explanation"), explained);
}

TEST_F(Classroom, OffersAGpuThatCanShowTheEffect) {
    start_on_recording({.lesson = write_lesson("title: Mine\nquestion: On the {gpu}?\nchoice: No\nanswer: "
                                               "Yes\nshow: sweep mma.m16n8k16.f16.f32\n")});
    pick("device", "Tesla P100 SXM");
    EXPECT_THAT(banner("lesson_obstacle"), HasSubstr("P100 SXM cannot show this"));
    EXPECT_THAT(find<QPushButton>("lesson_next").text().toStdString(), HasSubstr("H100"));
    click("lesson_next");
    EXPECT_EQ(banner("lesson_obstacle"), "");
    EXPECT_THAT(said("lesson_question"), HasSubstr("H100"));
}

TEST_F(Classroom, ATeachersLessonOpensAndItsTextStaysText) {
    start_on_recording(
        {.page = "explore",
         .lesson = write_lesson("title: <i>Mine</i>\nquestion: <b>A warp</b> & %1?\nchoice: <u>no\n"
                                "answer: yes\nshow: fragments mma.m16n8k8.f16.f32\n")});
    EXPECT_TRUE(lessons().isVisible());
    QTextDocument shown;
    shown.setHtml(find<QLabel>("lesson_question").text());
    EXPECT_EQ(shown.toPlainText(), "<b>A warp</b> & %1?");
    EXPECT_TRUE(find<Picker>("lesson").currentText().endsWith(". <i>Mine</i>"));
}

TEST_F(Classroom, AMistakeInALessonIsReportedWithItsPlace) {
    start({.lesson = write_lesson("title: Mine\n\nquestion: Why?\nshow: pictures\n")});
    EXPECT_THAT(banner("error"), HasSubstr("mine.lesson, line 4: \"pictures\" cannot be shown"));
    EXPECT_EQ(find<Picker>("lesson").findText("Mine", Qt::MatchContains), -1);
}

TEST_F(Classroom, ALessonReadsTheSameInAnyUnicodeEncodingAndAnotherIsNamed) {
    const QString clean = "title: Größe\nquestion: Why?\nchoice: No\nanswer: Yes\nshow: generations\n";
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            const LoadedLesson loaded =
                open_course(write_lesson(encode(QString(clean).replace('\n', line_end))))
                    .course.lessons.at(0);
            EXPECT_EQ(loaded.title(), "Größe");
            EXPECT_EQ(loaded.lesson->questions.at(0).choices.size(), 2U);
        }
    }
    EXPECT_THAT([&] { open_course(write_lesson(clean.toLatin1())); },
                testing::ThrowsMessage<Error>(HasSubstr("mine.lesson is not UTF-8")));
}

TEST_F(Classroom, TheFragmentMapOpensFromExploreAndAnswersTheKeysAndTheMouse) {
    start_on_recording({.page = "explore"});
    QTest::mouseClick(&find<QWidget>("shape_picture"), Qt::LeftButton);
    auto& map = find<FragmentCanvas>("map");
    ASSERT_TRUE(map.isVisible());
    EXPECT_THAT(banner("map_verification"), HasSubstr("matched the CPU's"));
    const auto click_cell = [&](int panel, int row, int column) {
        for (const Spot& spot : spots_of(map.view().cursor())) {
            if (spot.group == panel && spot.row == row && spot.column == column) {
                QTest::mouseClick(map.view().viewport(), Qt::LeftButton, {}, spot.box.center().toPoint());
            }
        }
    };
    click_cell(2, 9, 2);
    EXPECT_EQ(map.focus().chosen, (Cell{9, 2}));
    EXPECT_EQ(map.readout(),
              "D[9][2] (lane 5) adds up the products of row 9 of A (lanes 4, 5, 6, 7) and column 2 of B "
              "(lanes 8, 9, 10, 11).");
    type(Qt::Key_Right);
    EXPECT_EQ(map.readout(), "D[9][3]: lane 5, register 3, element 3, bits 0 to 31.");
    click_cell(3, 0, 7);
    EXPECT_EQ(map.readout(), "Warp 0, lane 7. Elements held: 8 of A, 4 of B, 4 of D.");
    EXPECT_EQ(window->page().card().value().table.rows.size(), 256U + 128 + 128);
    pick("map_instruction", "tcgen05");
    EXPECT_THAT(banner("map_verification"), HasSubstr("No result here has checked"));
    pick("map_instruction", "wmma");
    EXPECT_THAT(map.view().accessibleDescription().toStdString(), HasSubstr("does not specify"));
}

TEST_F(Classroom, LargeCellsStartAtTheResultAndNotAtAnEmptyCorner) {
    start_on_recording();
    window->learn().show_fragments(probe_named("wgmma.m64n256k16.f16.f32.ss"));
    click("map_large");
    auto& map = find<FragmentCanvas>("map");
    const QRectF seen = map.view().viewport()->rect();
    EXPECT_GT(
        std::ranges::count_if(spots_of(map.view().cursor()),
                              [&](const Spot& spot) { return spot.group == 2 && seen.contains(spot.box); }),
        50);
}

TEST_F(Classroom, TermsExplainThemselvesOnAnyPage) {
    start();
    QHelpEvent hover(QEvent::ToolTip, {5, 5}, {5, 5});
    QCoreApplication::sendEvent(&find<Tile>("latency"), &hover);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("<b>Latency</b>"));
    QToolTip::hideText();
    press(Qt::Key_F1);
    QTest::keyClicks(&find<QWidget>("glossary_search"), "sub-partitions");
    EXPECT_TRUE(find<QTextBrowser>("glossary_definitions").toPlainText().startsWith("Sub-partition"));
    EXPECT_EQ(mentions_in("SM, sub-partition, warp, chain, FMA, SASS, TF32").size(), 7U);
    EXPECT_EQ(mentions_in("A small WarpScope").size(), 0U);
    EXPECT_EQ(mentions_in("每个SM有").size(), 1U);
}

TEST_F(Classroom, PresentationModeFillsTheScreenAndCanBeBlanked) {
    start({.page = "learn"});
    press(Qt::Key_F11);
    EXPECT_TRUE(window->isFullScreen());
    press(Qt::Key_B);
    EXPECT_TRUE(find<QWidget>("curtain").isVisible());
    type(Qt::Key_PageDown);
    EXPECT_FALSE(find<QWidget>("curtain").isVisible());
    EXPECT_EQ(lessons().place(), start_of_course);
    type(Qt::Key_Escape);
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_EQ(presentation_scale({1280, 720}), 1.25);
    EXPECT_EQ(presentation_scale({1920, 1200}), 1.875);
}

TEST(Translating, LupdateIsGivenEveryTextOfTheLessonsAndTheGlossary) {
    MarkingTranslator translator;
    QCoreApplication::installTranslator(&translator);
    EXPECT_TRUE(glossary().front().meaning.startsWith(u'¡'));
    EXPECT_TRUE(bundled_courses().front().title.startsWith(u'¡'));
    for (const LoadedLesson& loaded : bundled_lessons()) {
        EXPECT_TRUE(loaded.title().startsWith(u'¡'));
        const auto translate = loaded.wording().translate;
        std::ignore = loaded.goals();
        std::ranges::for_each(loaded.lesson->notes, translate, &LessonSentence::text);
        for (const Question& question : loaded.lesson->questions) {
            translate(question.text);
            if (!question.unit.empty()) {
                translate(question.unit);
            }
            std::ranges::for_each(question.tries, translate, &LessonSentence::text);
            std::ranges::for_each(question.notes, translate, &LessonSentence::text);
            std::ranges::for_each(question.choices, translate, &LessonChoice::text);
            std::ranges::for_each(question.background, translate, &LessonSentence::text);
            std::ranges::for_each(question.explanation, translate, &LessonSentence::text);
        }
    }
    EXPECT_TRUE(listed_for_lupdate(translator.contexts) == translator.asked);
}

TEST(Translating, LupdateIsGivenEveryNoteAndSourceOfAPeak) {
    MarkingTranslator translator;
    translator.contexts = {"Message"};
    QCoreApplication::installTranslator(&translator);
    for (const DeviceInfo& product : listed_products()) {
        for (const Probe& probe : every_probe()) {
            // The notes on moving data are in the code, where lupdate finds them by itself.
            const Peak peak =
                theoretical_peak(probe.memory() != nullptr ? probe_named("fma.f32") : probe, product);
            for (const Message& text : {peak.source, peak.brief_source, peak.note, probe.summary}) {
                ASSERT_TRUE(text.empty() || translated(text).startsWith(u'¡'));
            }
        }
    }
    EXPECT_THAT((translator.asked - listed_for_lupdate(translator.contexts)).values(), testing::IsEmpty());
}

TEST_F(Classroom, ALessonWithInterferenceWarnsAndCanBeTriedAgain) {
    gpu->tamper = [](ProbeResult& result) { best_of(result).disturbed = true; };
    start({.page = "learn", .lesson = write_lesson(R"(title: Mine
question: How fast?
show: sweep fma.f32
choice: Slow
answer: Fast
)")});
    finish();
    type(Qt::Key_PageDown);
    finish();
    EXPECT_THAT(banner("lesson_warning"), testing::StartsWith("Interference"));
    gpu->tamper = nullptr;
    type(Qt::Key_PageUp);
    type(Qt::Key_PageDown);
    finish();
    EXPECT_EQ(banner("lesson_warning"), "");
}

TEST_F(Window, WhilePresentingALowerThroughputLooksLowerUntilItWouldBeUnreadable) {
    start({.present = true});
    finish();
    const double for_fp16 = plot().y.high;
    pick("type", "TF32");
    finish();
    EXPECT_EQ(plot().rules.at(0).y, 1024);
    EXPECT_EQ(plot().y.high, for_fp16);
    pick("instruction", "popc");
    finish();
    EXPECT_LT(plot().y.high, 20);
}

}  // namespace
}  // namespace warpscope::gui
