// The images, lessons, courses, settings, history and drafts that users stored with 0.2.0.
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/gui/pages/learn/worked_course.hpp"
#include "core/base/platform/files.hpp"
#include "tests/app/gui/stored_files_fixture.hpp"

namespace warpscope::gui {
namespace {

using test::has_row;
using testing::ElementsAre;

class StoredBySecondRelease : public StoredFiles {
public:
    void SetUp() override {
        copy_fixtures("0.2.0");
        have_no_gpu();
        services.recordings = bundled_recordings;
    }

    void open(const QString& name) {
        window.reset();
        start({.files = {folder.filePath(name)}});
        finish();
        EXPECT_EQ(window->error(), "");
    }

    [[nodiscard]] std::string contents(const QString& name) const {
        return read_file(folder.filePath(name).toStdString(), result_file_limit_bytes);
    }

    [[nodiscard]] std::string code() const {
        return find<CodeEditor>("code_editor").toPlainText().toStdString();
    }

    void expect_view(const char* page, const QVariantMap& stored) const {
        const QVariantMap shown = find<Page>(page).view();
        const auto text_of = [](const QVariant& value) {
            return value.canConvert<QString>() ? value.toString() : value.toStringList().join(',');
        };
        for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
            EXPECT_EQ(text_of(shown.value(entry.key())), text_of(entry.value()))
                << page << '/' << entry.key().toStdString();
        }
    }

    /// Each is its name and whether it is estimated.
    [[nodiscard]] std::vector<std::pair<QString, bool>> shown_gpus() const {
        std::vector<std::pair<QString, bool>> gpus;
        const Card card = window->card().value();
        for (const Source& shown : card.view.gpus) {
            gpus.emplace_back(QString::fromStdString(shown.device().name), shown.origin == Origin::theory);
        }
        return gpus;
    }
};

TEST_F(StoredBySecondRelease, EveryImageOpensWithItsPageItsChoicesAndItsGpus) {
    const QStringList images = QDir(folder.path()).entryList({"*.png"});
    EXPECT_EQ(images.size(), 7);
    for (const QString& name : images) {
        SCOPED_TRACE(name.toStdString());
        open(name);
        const QJsonObject stored = QJsonDocument::fromJson(QImageReader(folder.filePath(name))
                                                               .text("WarpScopeView")
                                                               .replace("occupancy", "latency_hiding")
                                                               .replace(R"("basis":1)", R"("basis":"per_sm")")
                                                               .toUtf8())
                                       .object();
        const QString page = stored["page"] == "ptx" ? "code" : stored["page"].toString();
        EXPECT_EQ(window->page().objectName(), page);
        QVariantMap state = stored["state"].toObject().toVariantMap();
        // A view holds no question that has not been asked yet.
        if (state.value("stage").toInt() < static_cast<int>(LessonStage::asked)) {
            state.remove("question");
        }
        expect_view(qPrintable(page), state);
        std::vector<std::pair<QString, bool>> gpus;
        for (const auto& entry : stored["gpus"].toArray().toVariantList()) {
            gpus.emplace_back(entry.toMap()["name"].toString(), entry.toMap()["origin"] == "estimated");
        }
        EXPECT_EQ(shown_gpus(), gpus);
    }
}

TEST_F(StoredBySecondRelease, APosterOpensWithItsMeasurementsAndTodaysEstimates) {
    open("poster.png");

    EXPECT_THAT(PosterImage(window->poster_choices()).poster().alt_text().english(),
                testing::ContainsRegex(
                    R"(RTX 5090: 10[45] .*RTX 4090: 8[12]\.. .*H200: 66\.5 .*node 7; ü: Fake GPU: 4\.53 )"));
}

TEST_F(StoredBySecondRelease, ASnippetOpensWholeFromItsFileAndFromAnImage) {
    for (const char* name : {"every-comment.ptx", "estimated-snippet.png"}) {
        open(name);
        EXPECT_EQ(code(), contents("every-comment.ptx")) << name;
    }
    open("notepad.ptx");
    EXPECT_EQ(code(), "// my sequence\n.reg .b32 x, a, b;\nprmt.b32 x, x, a, b;\nfma.rn.f16x2 x, x, a, b;\n");
    open("snippet.png");
    const ProbeResult& measured = window->workspace().current().results.results.at(0);
    ASSERT_NE(measured.probe->snippet(), nullptr);
    EXPECT_EQ(code(), measured.probe->snippet()->text);
    EXPECT_THAT(exported_rows(), has_row({{"probe", "ptx.a_softmax_step.b5106fa36694"}, {"origin", "file"}}));
}

TEST_F(StoredBySecondRelease, ADraftIsResumedAndTheHistoryOpens) {
    services.history_folder = folder.filePath("history");
    start({.page = "code"});
    EXPECT_EQ(code(), "// name: übung\n.reg .f32 x, a;\nadd.f32 x, x, a;\nmul.f32 x, x,");
    EXPECT_THAT(open_history_entry(0, 1),
                testing::AllOf(HasSubstr("2027"), HasSubstr("ptx.bung"), HasSubstr("Fake GPU")));
    EXPECT_THAT(exported_rows(),
                has_row({{"probe", "ptx.bung.3e8c5e73119d"}, {"warps", "16"}, {"gpu", "Fake GPU"}}));
}

TEST_F(StoredBySecondRelease, EveryKeyOfTheSettingsIsRead) {
    restore_stored_settings();
    start();
    EXPECT_LT(window->palette().window().color().lightness(), 64);
    EXPECT_EQ(window->workspace().current().device().name, "GeForce RTX 4090");
    expect_view(
        "explore",
        {{"probe", "ld.shared.b128"}, {"basis", "per_second"}, {"fma_counts_two", true}, {"model", true}});
    expect_view("experiments", {{"experiment", "latency_hiding"}});
    expect_view("generations", {{"view", 1},
                                {"generation_basis", "per_sm"},
                                {"product_line", "geforce"},
                                {"shape_family", "wgmma"}});
    expect_view("precision", {{"view", 1}});
    expect_view("compare", {{"view", 1}, {"per_second", true}, {"rows", "all"}, {"baseline", 0}});
    for (const char* name : {"run_on_change", "run_experiment_on_change"}) {
        EXPECT_FALSE(find<QAbstractButton>(name).isChecked()) << name;
    }
    EXPECT_THAT(recent_files(), testing::ContainsRegex("poster.png.*mixed.json"));

    show_page("precision");
    find<QWidget>("precision").findChild<QTabBar*>()->setCurrentIndex(0);
    expect_view("precision",
                {{"probe", "mma.m16n8k16.bf16.f32"}, {"a", "1, 0x1p-12"}, {"b", "3, 0.5"}, {"c", "2"}});
    show_page("compare");
    using Gpu = std::pair<QString, bool>;
    EXPECT_THAT(shown_gpus(),
                ElementsAre(Gpu("Fake GPU", false), Gpu("NVIDIA H200", false), Gpu("Fake GPU", false),
                            Gpu("GeForce RTX 4090", true), Gpu("GeForce RTX 5090", true)));

    find<QAction>("add_remote").trigger();
    EXPECT_EQ(find<QComboBox>("remote_kind").currentData().toString(), "ssh");
    EXPECT_EQ(find<QLineEdit>("remote_target").text(), "me@gpu-box");
    EXPECT_EQ(find<QLineEdit>("remote_program").text(), "~/bin/warpscope-cli");
}

TEST_F(StoredBySecondRelease, ALessonInUtf16KeepsEveryKeywordViewAndFunction) {
    start();
    const OpenedCourse opened = open_course(folder.filePath("utf-16.lesson"));
    EXPECT_EQ(opened.mistakes.english(), "");
    const WorkedLesson lesson = work_through(opened.course, {&window->workspace()}).at(0);
    EXPECT_EQ(lesson.title, "Größen · 尺寸");
    EXPECT_THAT(opened.course.lessons.at(0).goals(),
                ElementsAre("A goal of the lesson.", "A goal of the question."));
    EXPECT_THAT(lesson.notes, ElementsAre("A note on the lesson."));
    ASSERT_EQ(lesson.questions.size(), 17U);
    EXPECT_THAT(lesson.questions.front().notes, ElementsAre("A note on the question."));
    for (const WorkedQuestion& question : lesson.questions) {
        EXPECT_EQ(question.answer.left(5), "Holds") << question.text.toStdString();
    }
    const Question& first = opened.course.lessons.at(0).lesson->questions.at(0);
    EXPECT_EQ(first.highlights.at(0).text, "fma.f64");
    EXPECT_EQ(first.hidden.at(0).text, "mad.u32");
}

TEST_F(StoredBySecondRelease, ACourseKeepsItsLessonsQuestionsMinutesAndNotes) {
    const auto [course, mistakes] = open_course(folder.filePath("week.course"));
    EXPECT_EQ(mistakes.english(), "");
    EXPECT_EQ(course.title, "Woche 7 · Übung");
    EXPECT_THAT(course.notes, ElementsAre("Bring the worksheet."));
    ASSERT_EQ(course.lessons.size(), 3U);
    const auto questions_of = [](const LoadedLesson& loaded) {
        std::vector<std::string> texts;
        std::ranges::transform(loaded.lesson->questions, std::back_inserter(texts), &Question::text);
        return texts;
    };
    EXPECT_EQ(course.lessons[0].key, "tiles");
    EXPECT_EQ(course.lessons[0].minutes, 8);
    EXPECT_EQ(questions_of(course.lessons[0]).size(), 2U);
    EXPECT_THAT(questions_of(course.lessons[1]), ElementsAre("How many tiles are there?", "Is FP64 slower?"));
    EXPECT_THAT(course.lessons[1].course_notes, ElementsAre("The last topic before the break."));
    EXPECT_EQ(course.lessons[2].title(), "Café");
    EXPECT_THAT(questions_of(course.lessons[2]), ElementsAre("Wie groß?"));
    EXPECT_EQ(course.lessons[2].minutes, 3);
}

}  // namespace
}  // namespace warpscope::gui
