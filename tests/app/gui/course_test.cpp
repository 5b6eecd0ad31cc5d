// Courses: playing them with a clicker, writing one, and their slides and worksheets.
#include <random>

#include <QRegularExpression>

#include "app/gui/pages/learn/worked_course.hpp"
#include "core/base/platform/files.hpp"
#include "tests/app/gui/classroom_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::Not;

namespace {

constexpr const char* every_kind_of_slide = R"(title: Mine
goal: Why?
idea: Steps
text: Watch.
show: product mma.m16n8k16.f16.f32 mma 0 1
note: Speak up.
question: Hopper?
needs: has(wgmma.ss.m64n8k16.f16.f32)
choice: No
answer: Yes
show: generations
question: Never?
needs: sms() > 9999
choice: No
answer: Yes
show: generations
exercise: How many SMs has the {gpu}?
result: sms()
unit: SMs
tolerance: 1
solution: It has {result}.
recap: In short
text: That was all.
)";

}  // namespace

TEST_F(Classroom, AClickerPlaysTheShortCourseToTheEndAndNothingGivesAnAnswerAway) {
    start_on_recording({.lesson = "45-minutes", .present = true});
    const Course course = lessons().taught();
    for (const LessonPlace& place : places_of(course)) {
        ASSERT_EQ(lessons().place(), place);
        const Question& slide = course.lessons[place.lesson].lesson->questions[place.question];
        SCOPED_TRACE(slide.text);
        EXPECT_EQ(banner("lesson_notes") + banner("lesson_obstacle") + banner("lesson_warning"), "");
        for (const QLabel* label : lessons().findChildren<QLabel*>("lesson_text")) {
            EXPECT_FALSE(label->accessibleName().contains(QRegularExpression("[{}—]")));
            EXPECT_TRUE(!label->isVisible() || (label->parentWidget()->rect().contains(label->geometry()) &&
                                                label->heightForWidth(label->width()) <= label->height()));
        }
        if (place.is_on_slide() && slide.kind == SlideKind::question) {
            EXPECT_THAT(said("lesson_question") + said("lesson_background"),
                        Not(testing::ContainsRegex("[{}]|—")));
            EXPECT_EQ(find<QWidget>("visual").isVisible(), place.stage > LessonStage::asked);
            EXPECT_EQ(find<QWidget>("lesson_answer").isVisible(), place.stage == LessonStage::explained);
            if (place.stage == LessonStage::asked) {
                type(Qt::Key_2);
            } else if (place.stage == LessonStage::explained) {
                EXPECT_EQ(text("lesson_verdict") == "As predicted.",
                          text("lesson_answer").starts_with(said("choice_2")));
                EXPECT_EQ(text("lesson_origin") == "Estimated" || text("lesson_origin") == "Simulated",
                          text("lesson_answer").ends_with("(estimated)"));
                EXPECT_NE(said("lesson_explanation"), "");
            }
        }
        type(Qt::Key_PageDown);
    }
}

TEST_F(Classroom, BackUndoesNextExactly) {
    write_lesson(every_kind_of_slide);
    start_on_recording({.lesson = write_lesson(
                            "title: Week\nlesson: mine\nbreak: 5\nlesson: mine\nslides: 2-4\n", "a.course")});
    pick("device", "Tesla P100 SXM");
    const auto on_show = [&] {
        // A layout shows its new labels with the next event.
        QCoreApplication::processEvents();
        std::string shown = window->workspace().current().device().name;
        for (const QWidget* part : lessons().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(part);
            const auto* button = qobject_cast<const QAbstractButton*>(part);
            shown += !part->isVisible()                         ? ""
                     : label != nullptr                         ? label->text().toStdString()
                     : button != nullptr && button->isChecked() ? part->objectName().toStdString()
                                                                : "";
        }
        return std::pair(lessons().place(), shown);
    };
    std::mt19937 random(28);
    std::vector<decltype(on_show())> earlier;
    std::size_t furthest = 0;
    for (int press = 0; press < 90; ++press) {
        if (find<QPushButton>("lesson_next").isEnabled() && (earlier.empty() || random() % 5 < 3)) {
            if (find<QWidget>("choice_1").isVisible()) {
                type(random() % 2 == 0 ? Qt::Key_1 : Qt::Key_2);
            }
            earlier.push_back(on_show());
            type(Qt::Key_PageDown);
            ASSERT_NE(on_show(), earlier.back());
            furthest = std::max(furthest, earlier.size());
        } else {
            type(Qt::Key_PageUp);
            ASSERT_EQ(on_show(), earlier.back()) << "after " << press << " presses";
            earlier.pop_back();
        }
    }
    // Past the change of GPU, the question that none can show and the break.
    EXPECT_GT(furthest, 14U);
}

TEST_F(Classroom, AClickerLeadsBackFromExploreAndWorksInThePresenterView) {
    start_on_recording({.lesson = write_lesson(every_kind_of_slide)});
    type(Qt::Key_PageDown);
    const LessonPlace left = lessons().place();
    click("lesson_explore");
    EXPECT_FALSE(lessons().isVisible());
    type(Qt::Key_PageDown);
    EXPECT_TRUE(lessons().isVisible());
    EXPECT_FALSE(find<QWidget>("back_to_lesson").isVisible());
    EXPECT_EQ(lessons().place(), left);

    press(Qt::Key_F11, Qt::ShiftModifier);
    EXPECT_EQ(find<QWidget>("presenter_notes").findChild<QLabel*>()->accessibleName(), "Speak up.");
    EXPECT_EQ(banner("lesson_notes"), "");
    QTest::keyClick(&find<QWidget>("presenter"), Qt::Key_PageDown);
    EXPECT_EQ(lessons().place().step, 1);
}

TEST_F(Classroom, ALessonKeepsItsGpuAndAnExerciseChecksItsAnswer) {
    start_on_recording({.lesson = write_lesson(QByteArray("gpu: RTX 3090\n") + every_kind_of_slide)});
    pick("device", "Tesla P100 SXM");
    lessons().go_to({lessons().place().lesson, 3});
    EXPECT_THAT(said("lesson_text"), HasSubstr("RTX 3090"));
    for (const auto& [typed, verdict] :
         {std::pair("84", "Too high"), {"81 SMs", "Right"}, {"80", "Too low"}}) {
        for (const char* letter = typed; *letter != 0; ++letter) {
            QTest::keyClick(window->focusWidget(), *letter);
        }
        type(Qt::Key_Return);
        EXPECT_EQ(text("exercise_verdict"), verdict);
    }
    EXPECT_EQ(work_out(lessons().taught().lessons.at(0), 3, lessons().gpus()).value().answer, "82 SMs");
    find<QAction>("lesson_follows_gpu").trigger();
    EXPECT_THAT(said("lesson_text"), HasSubstr("P100"));
}

TEST_F(Classroom, ACopyIsReloadedOnEachSaveAndOutlivesAMistake) {
    start_on_recording();
    EXPECT_TRUE(find<QWidget>("lesson_overview").isVisible());
    click("overview_shapes");
    const QString path = folder.filePath("mine.lesson");
    window->learn().edit_copy(path);
    EXPECT_EQ(lessons().key_on_show(), path);
    EXPECT_EQ(window->findChild<FileCommands*>()->recent().entries().value(0), path);

    const auto save = [&](const std::string& first) {
        replace_file(path.toStdString(),
                     "title: Mine\n" + first + "idea: One\ntext: A\nidea: Two\ntext: B\n");
    };
    save("");
    wait_until([&] { return lessons().taught().title == "Mine"; });
    type(Qt::Key_PageDown);
    ASSERT_EQ(said("lesson_heading"), "Two");
    save("idea: Zero\nshow: pictures\n");
    wait_until([&] { return !banner("error").empty(); });
    EXPECT_THAT(banner("error"), HasSubstr("mine.lesson, line 3"));
    EXPECT_EQ(said("lesson_heading"), "Two");
    save("idea: Zero\ntext: C\n");
    wait_until([&] { return banner("error").empty(); });
    EXPECT_EQ(lessons().place().question, 2);
    EXPECT_EQ(said("lesson_heading"), "Two");
}

TEST_F(Classroom, AfterPickingALessonTheKeysStayWithTheLesson) {
    start_on_recording({.present = true});
    find<Picker>("lesson").setFocus();
    pick("lesson", "4. ");
    for (int press = 0; press < 9 && !find<QWidget>("choice_3").isVisible(); ++press) {
        type(Qt::Key_Right);
    }
    type(Qt::Key_3);
    EXPECT_EQ(lessons().place().lesson, 3);
    EXPECT_TRUE(find<QAbstractButton>("choice_3").isChecked());
    type(Qt::Key_N);
    EXPECT_TRUE(find<QAbstractButton>("lesson_notes_switch").isChecked());
}

TEST_F(Classroom, ATeachersCourseMixesOwnAndBundledLessons) {
    write_lesson("title: Mine\nquestion: Why?\nchoice: No\nanswer: Yes\nshow: generations\n",
                 "my own.lesson");
    start_on_recording(
        {.lesson = write_lesson(
             "Title: Week 3\r\nlesson: my own.lesson\r\nlesson: Tiles\r\nquestions: 4, 1\r\n", "a.course")});
    const std::vector<WorkedLesson> worked = work_through(lessons().taught(), lessons().gpus());
    ASSERT_EQ(worked.size(), 2U);
    EXPECT_EQ(worked[0].questions.at(0).answer, "Yes");
    EXPECT_EQ(lessons().taught().lessons[1].goals().size(), 2);
    EXPECT_EQ(worked[1].questions.at(0).answer, "32");
    EXPECT_EQ(worked[1].questions.at(1).answer, "64");
}

TEST_F(Classroom, TheMistakesOfACourseAndOfItsLessonsComeTogether) {
    write_lesson("title: Mine\nquestion: Why?\nchoice: No\nanswer: Yes\nshow: pictures\n");
    start({.lesson = write_lesson(
               "title: Week\nlesson: mine.lesson\nlesson: tile\nlesson: tiles\nquestions: 9\n", "a.course")});
    for (const char* place : {"mine.lesson, line 5", "a.course, line 3", "a.course, line 5"}) {
        EXPECT_THAT(banner("error"), HasSubstr(place));
    }
}

TEST_F(Classroom, ADeckHasEveryKindOfSlideInTextAndVectors) {
    start_on_recording(
        {.lesson = write_lesson("title: Mine\nidea: A\nshow: animation sm\nidea: B\nshow: code padding "
                                "1\nquestion: C\nchoice: No\nanswer: Yes\nshow: sweep fma.f32\nexercise: "
                                "D\nresult: 1\nsolution: One\nrecap: E\ntext: F\n")});
    const std::size_t frames =
        kept_animation({"sm"}, window->workspace().current().device()).animation->key_frames().size();
    const QString deck =
        QString::fromLatin1(QByteArray::fromStdString(window->learn().handout(Handout::deck)));
    EXPECT_EQ(deck.count(QRegularExpression(R"(/MediaBox \[0 0 960(\.0*)? 540(\.0*)?\])")),
              1 + frames + 1 + 2 + 2 + 1);
    EXPECT_TRUE(deck.contains("/ToUnicode"));
    EXPECT_FALSE(deck.contains("/Subtype /Image"));
    for (const Handout kind : {Handout::worksheet, Handout::key}) {
        EXPECT_THAT(window->learn().handout(kind), HasSubstr("/MediaBox [0 0 59"));
    }
}

TEST_F(Classroom, AHandoutNamesTheQuestionThatNothingAnswers) {
    start_on_recording({.lesson = write_lesson("title: Mine\nquestion: Why not?\nneeds: sms() > "
                                               "9999\nchoice: No\nanswer: Yes\nshow: generations\n")});
    EXPECT_THAT([&] { std::ignore = window->learn().handout(Handout::deck); },
                testing::ThrowsMessage<Error>(HasSubstr("mine.lesson, line 2")));
}

}  // namespace
}  // namespace warpscope::gui
