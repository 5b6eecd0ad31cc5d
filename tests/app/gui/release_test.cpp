// What the release promised and only the window reaches. See tests/release/README.md.
#include <tuple>

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QIODevice>

#include "tests/app/gui/window_fixture.hpp"
#include "tests/release/released_csv.hpp"

namespace warpscope::gui {
namespace {

class Released : public Window {
public:
    /// The tests work on a copy, since the window may write to what it is given.
    void SetUp() override {
        std::filesystem::copy(WARPSCOPE_SOURCE_DIR "/tests/release/fixtures", folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    void start_on_the_h100() {
        have_no_gpu();
        bundle(WARPSCOPE_SOURCE_DIR "/resources/recordings/h100.json");
        start({.lesson = folder.filePath("every-keyword.lesson")});
    }

    /// The released settings name files in /tmp/results, for which the test's folder stands in.
    void restore_released_settings() {
        QFile released(folder.filePath("warpscope.conf"));
        QFile moved(folder.filePath("moved.conf"));
        ASSERT_TRUE(released.open(QIODevice::ReadOnly) && moved.open(QIODevice::WriteOnly));
        moved.write(released.readAll().replace("/tmp/results", folder.path().toUtf8()));
        moved.close();
        QSettings settings(moved.fileName(), QSettings::IniFormat);
        window = std::make_unique<MainWindow>(services);
        window->restore(settings);
    }

    void show_page(const char* name) const {
        QTabBar& pages = find<QTabBar>("pages");
        for (int tab = 0; tab < pages.count() && !find<QWidget>(name).isVisible(); ++tab) {
            pages.setCurrentIndex(tab);
        }
        ASSERT_TRUE(find<QWidget>(name).isVisible()) << name;
    }

    [[nodiscard]] std::string exported_csv() const {
        QGuiApplication::clipboard()->clear();
        QTimer::singleShot(0, [this] {
            auto& format = find<QComboBox>("export_format");
            format.setCurrentIndex(format.findData("csv"));
            click("export_copy");
            // The dialog stays open where there is no table to copy.
            format.window()->close();
        });
        find<QAction>("export").trigger();
        // With nothing to export there is no dialog, and the call above must not outlive the test.
        QCoreApplication::processEvents();
        return QGuiApplication::clipboard()->text().toStdString();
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

TEST_F(Released, EveryKeyOfTheSettingsIsStillRead) {
    have_no_gpu();
    restore_released_settings();
    // The width is cut to fit the screen, and start() sets a size of its own.
    EXPECT_EQ(window->height(), 700);
    // Once started, the window would fall back on this probe anyway, since the remembered GPU has no other.
    EXPECT_THAT(find<QComboBox>("instruction").currentText().toStdString(), testing::StartsWith("fma"));
    start();
    EXPECT_LT(window->palette().window().color().lightness(), 64);
    EXPECT_EQ(checked("language")->data().toString(), "de");

    // The image holds two GPUs of one name, and only the second has this point: 64 on 2 SMs, counted twice.
    release::expect_released_csv(exported_csv(),
                                 "Probe,Warps,Chains,ops / clock / GPU (FMA = 2 ops)\nfma.f32,16,1,256\n");
    for (const char* name : {"run_on_change", "run_experiment_on_change"}) {
        EXPECT_FALSE(find<QAbstractButton>(name).isChecked()) << name;
    }
    for (const auto& [name, word] :
         {std::pair("compare_unit", "second"), std::pair("product_line", "GeForce"),
          std::pair("generation_basis", "SM"), std::pair("shape_family", "wgmma")}) {
        EXPECT_THAT(find<QComboBox>(name).currentText().toStdString(), HasSubstr(word)) << name;
    }
    for (const auto& [name, word] :
         {std::pair("compare_views", "Devices"), std::pair("generation_views", "Shapes")}) {
        EXPECT_THAT(find<QTabBar>(name).tabText(find<QTabBar>(name).currentIndex()).toStdString(),
                    HasSubstr(word));
    }
    EXPECT_THAT(find<QAbstractItemView>("experiment_list").currentIndex().data().toString().toStdString(),
                HasSubstr("Co-issue"));

    QStringList recent;
    for (QMenu* menu : window->findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (const QAction* action : menu->actions()) {
            recent << action->text().section('/', -1);
        }
    }
    EXPECT_THAT(recent.join(' ').toStdString(), testing::ContainsRegex("twins.png.*reasons.json"));

    find<QAction>("add_remote").trigger();
    EXPECT_EQ(find<QComboBox>("remote_kind").currentData().toString(), "prefix");
    EXPECT_EQ(find<QLineEdit>("remote_target").text(), "env FAKE_NAME=Remote");
    EXPECT_EQ(find<QLineEdit>("remote_program").text(), folder.filePath("warpscope-cli"));
}

TEST_F(Released, TheHistoryIsListedNewestFirstAndEachEntryOpens) {
    have_no_gpu();
    services.history_folder = folder.filePath("history");
    start();
    int row = 0;
    for (const auto& [what, csv] : {std::pair("mma.m16n8k16.f16.f32 fma.f32", "Ratio,One warp\n"),
                                    std::pair("Suite", "Probe,Measured / clock / SM\nex2.f32,128.0\n"),
                                    std::pair("fma.f32", "Probe,Warps,Chains\nfma.f32,16,8\n")}) {
        SCOPED_TRACE(what);
        std::string listed;
        QTimer::singleShot(0, [&] {
            auto& table = find<QTableView>("history_entries");
            EXPECT_EQ(table.model()->rowCount(), 3);
            for (int column = 0; column < table.model()->columnCount(); ++column) {
                listed += table.model()->index(row, column).data().toString().toStdString() + '\n';
            }
            table.selectRow(row++);
            click("history_open");
        });
        find<QAction>("history").trigger();
        EXPECT_THAT(listed, testing::AllOf(HasSubstr("2026"), HasSubstr(what), HasSubstr("Fake GPU")));
        release::expect_released_csv(exported_csv(), csv);
    }
}

TEST_F(Released, ALessonKeepsEveryKeywordViewAndFunction) {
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
            release::expect_released_csv(exported_csv(), "Probe\nfma.f64\n");
            show_page("learn");
        } else if (question == 5) {
            release::expect_released_csv(
                exported_csv(),
                "probe,per_clk_per_sm,peak_per_clk_per_sm,GPU,Compute capability,SMs,Driver,Origin,Date\n");
        }
        click("lesson_next");
    }
    EXPECT_EQ(said("lesson_question"), "Where does the headline go?");
}

TEST_F(Released, TheViewsThatOnlyTheWindowReachesKeepTheirColumns) {
    start_on_the_h100();
    for (const auto& [page, tabs, view, csv] :
         std::vector<std::tuple<const char*, const char*, QString, std::string>>{
             {"generations", "generation_views", "Shapes",
              "Instruction,Shape,Inputs,sm_60,sm_61,sm_70,sm_75,sm_80,sm_86,sm_87,sm_89,sm_90,sm_100,sm_103,"
              "sm_120,sm_121\n"
              "mma,m8n8k4,FP16,absent,absent,native,native,emulated,emulated,emulated,emulated,emulated,"
              "emulated,emulated,emulated,emulated\n"},
             {"compare", "compare_views", "Devices",
              "Fact,H100 80GB HBM3 (recorded),A100-PCIE-40GB (ASTRON),B200 (HGX) (theory),RTX 5090 (theory)\n"
              "SMs,132,108,148,170\n"},
             {"learn", "learn_views", "Fragment",
              "operand,row,column,thread,register,element,low_bit\nA,1,9,4,2,5,16\n"},
             {"learn", "learn_views", "SM",
              "sub_partition,warp,chain,modelled_issue_cycle,GPU,Compute "
              "capability,SMs,Driver,Origin,Date\n"}}) {
        SCOPED_TRACE(view.toStdString());
        show_page(page);
        auto& views = find<QTabBar>(tabs);
        for (int tab = 0; tab < views.count(); ++tab) {
            if (views.tabText(tab).contains(view)) {
                views.setCurrentIndex(tab);
            }
        }
        release::expect_released_csv(exported_csv(), csv, {"Fact"});
    }
}

TEST_F(Released, ALiveGpuKeepsItsOrigin) {
    start();
    finish();
    EXPECT_THAT(exported_csv(), HasSubstr(",Live,"));
    show_page("compare");
    EXPECT_THAT(exported_csv(), HasSubstr(",H100 80GB HBM3 (live),"));
}

}  // namespace
}  // namespace warpscope::gui
