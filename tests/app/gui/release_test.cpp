// The settings, the history and the lessons that users stored with 0.1.0.
#include "tests/app/gui/stored_files_fixture.hpp"

namespace warpscope::gui {
namespace {

using test::has_row;

class StoredByFirstRelease : public StoredFiles {
public:
    void SetUp() override { copy_fixtures(""); }

    void start_on_the_h100() {
        have_no_gpu();
        bundle(WARPSCOPE_SOURCE_DIR "/resources/recordings/h100.json");
        start({.lesson = folder.filePath("every-keyword.lesson")});
    }

    [[nodiscard]] std::string said(const char* name) const {
        return find<QWidget>(name).accessibleName().toStdString();
    }

    [[nodiscard]] QAction* checked(const char* name) const {
        const QList<QAction*> actions = window->findChildren<QAction*>(name);
        const auto found = std::ranges::find_if(actions, &QAction::isChecked);
        return found == actions.end() ? throw std::runtime_error("none is checked") : *found;
    }
};

TEST_F(StoredByFirstRelease, EveryKeyOfTheSettingsIsStillRead) {
    have_no_gpu();
    restore_stored_settings();
    // The width is cut to fit the screen, and start() sets a size of its own.
    EXPECT_EQ(window->height(), 700);
    // Once started, the window would fall back on this probe anyway, since the remembered GPU has no other.
    EXPECT_THAT(find<QComboBox>("instruction").currentText().toStdString(), testing::StartsWith("fma"));
    start();
    EXPECT_LT(window->palette().window().color().lightness(), 64);
    EXPECT_EQ(checked("language")->data().toString(), "de");

    // The image holds two GPUs of one name, and only the second has this point: 64 on 2 SMs, counted twice.
    EXPECT_THAT(
        exported_rows(),
        has_row(
            {{"probe", "fma.f32"}, {"warps", "16"}, {"chains", "1"}, {"per_clk_per_gpu_fma_as_2", "256"}}));
    for (const char* name : {"run_on_change", "run_experiment_on_change"}) {
        EXPECT_FALSE(find<QAbstractButton>(name).isChecked()) << name;
    }
    for (const auto& [name, word] :
         {std::pair("product_line", "GeForce"), std::pair("generation_basis", "SM"),
          std::pair("shape_family", "wgmma")}) {
        EXPECT_THAT(find<QComboBox>(name).currentText().toStdString(), HasSubstr(word)) << name;
    }
    for (const auto& [name, word] :
         {std::pair("compare_unit", "second"), std::pair("compare_views", "Devices"),
          std::pair("generation_views", "Shapes")}) {
        EXPECT_THAT(find<QTabBar>(name).tabText(find<QTabBar>(name).currentIndex()).toStdString(),
                    HasSubstr(word));
    }
    EXPECT_THAT(find<QAbstractItemView>("experiment_list").currentIndex().data().toString().toStdString(),
                HasSubstr("run at the same time"));

    EXPECT_THAT(recent_files(), testing::ContainsRegex("twins.png.*reasons.json"));

    find<QAction>("add_remote").trigger();
    EXPECT_EQ(find<QComboBox>("remote_kind").currentData().toString(), "prefix");
    EXPECT_EQ(find<QLineEdit>("remote_target").text(), "env FAKE_NAME=Remote");
    EXPECT_EQ(find<QLineEdit>("remote_program").text(), folder.filePath("warpscope-cli"));
}

TEST_F(StoredByFirstRelease, TheHistoryIsListedNewestFirstAndEachEntryOpens) {
    have_no_gpu();
    services.history_folder = folder.filePath("history");
    start();
    int row = 0;
    for (const auto& [what, cells] : std::vector<std::pair<std::string, test::CsvRecord>>{
             {"mma.m16n8k16.f16.f32 fma.f32", {{"ratio", "1"}}},
             {"Suite", {{"probe", "ex2.f32"}, {"per_clk_per_sm", "128"}}},
             {"fma.f32", {{"probe", "fma.f32"}, {"warps", "16"}, {"chains", "8"}}}}) {
        EXPECT_THAT(open_history_entry(row++, 3),
                    testing::AllOf(HasSubstr("2026"), HasSubstr(what), HasSubstr("Fake GPU")));
        EXPECT_THAT(exported_rows(), has_row(cells)) << what;
    }
}

TEST_F(StoredByFirstRelease, AnEntryThatIsNamedOccupancyIsListedAsLatencyHiding) {
    have_no_gpu();
    services.history_folder = folder.filePath("history");
    ASSERT_TRUE(
        QFile::copy(folder.filePath("occupancy.json"),
                    folder.filePath("history/2026-12-26T080000.000UTC_occupancy fma.f32_H100_1.json")));
    start();
    EXPECT_THAT(open_history_entry(0, 4), HasSubstr("Latency hiding"));
    EXPECT_EQ(window->page().view().value("experiment"), "latency_hiding");
}

TEST_F(StoredByFirstRelease, ALessonKeepsEveryKeywordViewAndFunction) {
    start_on_the_h100();
    EXPECT_THAT(said("lesson_question"), testing::ContainsRegex("mma.m16n8k16.f16.f32 on the .*H100"));
    EXPECT_EQ(said("lesson_background"),
              "A brace is {, and the sum is 10. The Tesla V100 SXM2 has fewer lanes.");
    constexpr int questions = 14;
    for (int question = 1; question <= questions; ++question) {
        SCOPED_TRACE(said("lesson_question"));
        click("lesson_next");
        click("lesson_next");
        EXPECT_EQ(text("lesson_answer"), "Holds");
        if (question == 1) {
            EXPECT_EQ(said("lesson_explanation"), "There are 128 lanes. This is said.");
            click("lesson_explore");
            EXPECT_THAT(exported_rows(), has_row({{"probe", "fma.f64"}}));
            show_page("learn");
        } else if (question == 5) {
            EXPECT_THAT(exported_rows(), has_row({{"probe", "fma.f64"}, {"peak_throughput", "64"}}));
        }
        click("lesson_next");
    }
    EXPECT_EQ(said("lesson_question"), "Where does the headline go?");
}

}  // namespace
}  // namespace warpscope::gui
