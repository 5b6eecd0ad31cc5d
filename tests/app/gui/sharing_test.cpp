#include <cmath>

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QRegion>
#include <QStringView>
#include <QUrl>
#include <QXmlStreamReader>

#include "app/gui/export/axis_lock.hpp"
#include "tests/app/gui/sharing_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

/// Fails the test unless `svg` is well formed.
std::string words_of_svg(const std::string& svg) {
    QXmlStreamReader reader(QByteArray::fromStdString(svg));
    QString words;
    while (!reader.atEnd()) {
        words += reader.readNext() == QXmlStreamReader::Characters ? reader.text() : QStringView();
    }
    EXPECT_EQ(reader.errorString(), QString());
    return words.simplified().toStdString();
}

/// An image shows none, so it carries none.
ResultSet without_sass(ResultSet set) {
    for (ProbeResult& result : set.results) {
        result.code.value().sass.clear();
    }
    return set;
}

TEST_F(Sharing, OneCommandFinishesTheRunAndWritesEveryFormat) {
    QStringList arguments{"--scale", "2"};
    for (const char* name : {"a.PNG", "a.svg", "a.Pdf", "a.csv", "a.md"}) {
        arguments << "--export" << folder.filePath(name);
    }
    ASSERT_THAT(run_command(arguments), IsEmpty());
    EXPECT_EQ(QImage(folder.filePath("a.PNG"), "PNG").width(), 2400);
    EXPECT_TRUE(result_sets_in(contents("a.PNG"), "a") ==
                std::vector{without_sass(window->workspace().current().results)});
    EXPECT_THAT(contents("a.Pdf"), testing::StartsWith("%PDF"));
    EXPECT_EQ(std::ranges::count(contents("a.csv"), '\n'), default_points() + 1);
    for (const std::string& words : {words_of_svg(contents("a.svg")), contents("a.md")}) {
        for (const char* fact :
             {"H100 80GB HBM3", "compute capability 9.0", "132 SMs", "mma.m16n8k16.f16.f32", "FMA/clk/SM",
              "FMA = 1 op", "1,024", "2,048", "1,000", "random operands", "driver fake", WARPSCOPE_VERSION,
              "UTC", "Live"}) {
            EXPECT_THAT(words, HasSubstr(fact));
        }
    }
}

TEST_F(Sharing, TheReportCardRunsTheQuickSuite) {
    ASSERT_THAT(run_command({"--report-card", "--export", folder.filePath("card.png")}), IsEmpty());
    EXPECT_THAT(result_sets_in(contents("card.png"), "card").at(0).results,
                SizeIs(suite_plans(Suite::quick, {.cc = {9, 0}}).size()));
}

TEST_F(Sharing, AFailedExportSaysWhyAndLeavesTheOldFile) {
    have_no_gpu();
    const QString old = put("old.svg", "precious");
    EXPECT_THAT(run_command({"--report-card", "--export", old}).join(' ').toStdString(),
                HasSubstr("nothing to export"));
    EXPECT_THAT(run_command({folder.filePath("absent.json"), "--export", old}).join(' ').toStdString(),
                HasSubstr("absent.json"));
    EXPECT_EQ(contents("old.svg"), "precious");
}

TEST_F(Sharing, ANameFromAFileStaysTextInEveryFormat) {
    const Card card = report_card(measured_device({.name = "=1+1 <b>&[x](y)\x01", .cc = {9, 0}, .sms = 2}))
                          .value_or(Card{});
    EXPECT_THAT(words_of_svg(exported(card, ExportFormat::svg)), HasSubstr("=1+1 <b>&[x](y)"));
    EXPECT_THAT(exported(card, ExportFormat::csv), HasSubstr(",'=1+1 <b>"));
    EXPECT_THAT(exported(card, ExportFormat::markdown),
                testing::AllOf(HasSubstr(R"(\<b\>\&\[x\])"), Not(HasSubstr("<b>"))));
}

TEST_F(Sharing, LockedAxesPutTheSameValueAtTheSamePixel) {
    const auto curve = [](double top, const QString& label, const AxisLock& axes) {
        const Panel panel{.x = {.high = top, .lockable = true},
                          .y = {.label = Message::tr(label.toStdString()), .high = top, .lockable = true},
                          .series = {{.marks = {{8, 8}}}}};
        const QImage image = card_image({.body = chart_picture({{panel}}, 400)}, axes, 1);
        QRegion marker;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (image.pixel(x, y) == current_theme().series[0].rgb()) {
                    marker += QRect(x, y, 1, 1);
                }
            }
        }
        return marker;
    };
    const AxisLock lock{AxisRange{0, 32}, AxisRange{0, 16}};
    EXPECT_FALSE(curve(10, "one line", lock).isEmpty());
    EXPECT_TRUE(curve(10, "one line", lock) == curve(900, "two\nlines", lock));
    EXPECT_FALSE(curve(10, "one line", {}) == curve(900, "one line", {}));
}

TEST_F(Sharing, OnlyALockThatTookEffectIsStated) {
    const AxisLock lock{.y = AxisRange{0, 16}};
    const Card chart{.body = chart_picture({{{.y = {.lockable = true}}}}, 400)};
    const Card table = report_card(measured_device()).value_or(Card{});
    EXPECT_THAT(words_of_svg(exported(chart, ExportFormat::svg, lock)), HasSubstr("y 0:16"));
    EXPECT_THAT(words_of_svg(exported(table, ExportFormat::svg, lock)), Not(HasSubstr("y 0:16")));
}

TEST_F(Sharing, TheDialogCopiesAnImageThatCarriesItsResults) {
    start();
    finish();
    QTimer::singleShot(0, [this] {
        find<QLineEdit>("export_y_axis").setText("9:1");
        EXPECT_FALSE(find<QPushButton>("export_copy").isEnabled());
        find<QLineEdit>("export_y_axis").setText(" 0 : 4096");
        click("export_copy");
    });
    find<QAction>("export").trigger();
    const std::string png = QGuiApplication::clipboard()->mimeData()->data("image/png").toStdString();
    EXPECT_TRUE(result_sets_in(png, "copy") ==
                std::vector{without_sass(window->workspace().current().results)});
}

TEST_F(Sharing, APinnedCurveIsExportedWithItsGpuAndItsResult) {
    start({.files = {write_recording("a.json", {.name = "Pinned GPU", .cc = {8, 0}, .sms = 1})}});
    press(Qt::Key_K, Qt::ControlModifier);
    window->workspace().set_current(window->workspace().open_file(write_recording("b.json")));
    const Card card = window->page().card().value_or(Card{});
    EXPECT_THAT(words_of_svg(exported(card, ExportFormat::svg)),
                HasSubstr("Pinned GPU · mma.m16n8k16.f16.f32"));
    const std::vector<ResultSet> carried = result_sets_in(exported(card, ExportFormat::png), "a.png");
    ASSERT_THAT(carried, SizeIs(2));
    EXPECT_EQ(carried[1].device.name, "Pinned GPU");
    EXPECT_EQ(carried[1].created, "2026-03-04T10:00:00Z");
}

TEST_F(Sharing, ADroppedImageOpensEveryGpuInIt) {
    start();
    const std::vector sets{measured_device({.name = "First", .cc = {8, 0}, .sms = 1}).results,
                           measured_device().results};
    const Card card{.sources = {{Origin::live, sets[0]}, {Origin::live, sets[1]}}};
    const std::size_t before = window->workspace().sources().size();
    for (int time = 0; time < 2; ++time) {
        drop(QUrl::fromLocalFile(put("two gpus.png", exported(card, ExportFormat::png))));
        ASSERT_THAT(window->workspace().sources(), SizeIs(before + 2));
    }
    EXPECT_TRUE(window->workspace().current().results == without_sass(sets[0]));
    EXPECT_TRUE(window->workspace().sources().back().results == without_sass(sets[1]));

    card_image(card, {}, 1).save(folder.filePath("stripped.png"));
    drop(QUrl::fromLocalFile(folder.filePath("stripped.png")));
    EXPECT_THAT(banner("error"), HasSubstr("stripped.png is an image with no results"));
    EXPECT_EQ(window->workspace().current().device().name, "First");
}

TEST_F(Sharing, RunsReachTheHistoryWhileTheWindowIsOpenAndCanBeReopenedOrDeleted) {
    services.history_folder = folder.filePath("history");
    start();
    finish();
    find<QAction>("run_quick").trigger();
    finish();
    History other_instance(services.history_folder, nullptr);
    const auto whole_suite = suite_plans(Suite::quick, {.cc = {9, 0}}).size();
    wait_until([&] {
        const auto entries = other_instance.entries();
        return entries.size() == 2 &&
               read_one_set(entries[0].path.toStdString()).results.size() == whole_suite;
    });
    EXPECT_EQ(other_instance.entries()[1].what, "mma.m16n8k16.f16.f32");
    EXPECT_LT(std::abs(other_instance.entries()[1].time.secsTo(QDateTime::currentDateTime())), 600);

    QTimer::singleShot(0, [this] {
        QTimer::singleShot(0,
                           [this] { window->findChild<QMessageBox*>()->button(QMessageBox::Yes)->click(); });
        click("history_delete");
        click("history_open");
    });
    find<QAction>("history").trigger();
    EXPECT_THAT(other_instance.entries(), SizeIs(1));
    EXPECT_EQ(window->workspace().current().origin, Origin::recorded);
    EXPECT_THAT(window->workspace().current().results.results, SizeIs(1));
}

TEST_F(Sharing, AHistoryThatCannotBeWrittenSaysSoOnceAndCatchesUpLater) {
    const Source device = measured_device();
    History history(put("blocked", "") + "/history", nullptr);
    QStringList complaints;
    QObject::connect(&history, &History::failed, &history, [&](const QString& why) { complaints << why; });
    history.keep(device, device.results.results[0], std::nullopt);
    history.keep(device, ExperimentResult{.kind = "sustained"});
    EXPECT_THAT(history.entries(), IsEmpty());
    QCoreApplication::processEvents();
    ASSERT_THAT(complaints, SizeIs(1));
    EXPECT_THAT(complaints[0].toStdString(), HasSubstr("blocked/history"));
    QFile::remove(folder.filePath("blocked"));
    EXPECT_THAT(history.entries(), SizeIs(2));
}

TEST_F(Sharing, ACorruptEntryAndCorruptSettingsCostNothingElse) {
    services.history_folder = folder.path();
    put("zzz.json", R"({"format": "warpsc)");
    QSettings settings(
        put("settings.ini",
            "\xff[[\n=\n[General]\ngeometry=@ByteArray(x\ntheme=9e9\n[device]\norigin=77\ntwin=-4\npath=/\n"),
        QSettings::IniFormat);
    window = std::make_unique<MainWindow>(services);
    window->restore(settings);
    start();
    finish();
    QTimer::singleShot(0, [this] {
        EXPECT_EQ(find<QTableView>("history_entries").model()->rowCount(), 2);
        click("history_open");
    });
    find<QAction>("history").trigger();
    EXPECT_THAT(banner("error"), HasSubstr("zzz.json is cut short"));
    EXPECT_EQ(text("origin"), "Live");
}

TEST_F(Sharing, TheChosenDeviceIsRememberedUnlessItIsGone) {
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    const auto twin = std::make_shared<test::FakeBackend>();
    services.find_devices = [&] { return LiveDevices{.backends = {gpu, twin}}; };
    const QString file = write_recording("theirs.json");
    start({.files = {file}});
    restart(settings);
    EXPECT_EQ(window->workspace().current().file, file.toStdString());
    QFile::remove(file);
    restart(settings);
    EXPECT_EQ(window->workspace().current().backend, gpu);
    window->workspace().set_current(&window->workspace().sources().back());
    restart(settings);
    EXPECT_EQ(window->workspace().current().backend, twin);
}

TEST_F(Sharing, UnknownFieldsAndProbesAreShown) {
    ResultSet set = measured_device().results;
    set.device.unknown = {{"cooling", R"("water")"}};
    set.results[0].probe = probe_of("future.f2");
    start({.files = {put("later.json", to_json(set))}});
    press(Qt::Key_5, Qt::AltModifier);
    EXPECT_THAT(window->findChildren<QLabel*>(),
                testing::Contains(testing::Property(&QLabel::text, R"(device.cooling = "water")")));
    find<QTabBar>("explore_views").setCurrentIndex(1);
    const Card card = window->page().card().value();
    EXPECT_THAT(words_of_svg(exported(card, ExportFormat::svg)), HasSubstr("future.f2"));
}

TEST(GuiCommandLine, NamesWhatIsWrongWithAnExport) {
    for (const auto& [argument, cause] :
         {std::pair("--export=a.jpg", ".svg"), std::pair("--report-card", "--export"),
          std::pair("--y-axis=4096", "LOW:HIGH"), std::pair("--x-axis=0:nan", "LOW:HIGH")}) {
        const QStringList arguments{"warpscope", argument};
        EXPECT_THAT([&] { parse_command_line(arguments); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
    }
}

TEST_F(Sharing, ACsvNamesItsGpuAlsoWithAnotherGpusCurvePinned) {
    start();
    finish();
    window->explore().result_view().pins().pin();
    window->workspace().set_current(window->workspace().open_file(
        write_recording("other.json", {.name = "Other GPU", .cc = {9, 0}, .sms = 1})));
    const Card card = window->page().card().value();
    ASSERT_EQ(card.sources.size(), 2U);
    EXPECT_THAT(exported(card, ExportFormat::csv), HasSubstr(",Other GPU,"));
}

TEST_F(Sharing, AnExperimentsImageOpensOnThatExperiment) {
    ASSERT_THAT(run_command({"--experiment", "co-issue", "--export", folder.filePath("a.png")}), IsEmpty());
    ASSERT_THAT(run_command({folder.filePath("a.png"), "--export", folder.filePath("a.csv")}), IsEmpty());
    EXPECT_THAT(contents("a.csv"), HasSubstr("perfect_overlap_cycles"));
}

TEST(AxisLock, TakesNumbersAsTheChartPrintsThem) {
    EXPECT_EQ(parse_axis_range("0:2.048", QLocale(QLocale::German)).value().high, 2048);
    EXPECT_EQ(parse_axis_range(" 0 : 2,048", QLocale(QLocale::English)).value().high, 2048);
    EXPECT_EQ(parse_axis_range("0:2.048").value().high, 2.048);
    EXPECT_EQ(axis_range_text(AxisRange{0.5, 2048}, QLocale(QLocale::German)), "0,5:2048");
}

}  // namespace
}  // namespace warpscope::gui
