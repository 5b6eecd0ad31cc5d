#include <QFile>
#include <QFileDialog>
#include <QIODevice>
#include <QTextLayout>

#include "app/gui/shell/unattended.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

TEST_F(Window, WithNoGpuOpensOnTheRecordingAndSaysWhy) {
    have_no_gpu();
    bundle(write_recording("bundled.json"));
    start();
    EXPECT_EQ(text("origin"), "Recorded 2026-03-04");
    EXPECT_THAT(text("status"), HasSubstr("No driver."));
    EXPECT_EQ(tile("measured").value, "1,024");
    const int recorded = points();
    click("run");
    EXPECT_EQ(points(), 0);
    finish();
    EXPECT_EQ(points(), recorded);
}

TEST_F(Window, SaysThatItShowsARecordingOnlyUntilAnotherGpuIsPicked) {
    have_no_gpu();
    bundle(write_recording("h100.json"));
    start();
    EXPECT_THAT(text("welcome"), HasSubstr("this is a recording"));
    pick("device", "Tesla P100");
    EXPECT_EQ(text("welcome"), "");
}

TEST_F(Window, FitsASmallScreenAndLeavesTheChartRoom) {
    have_no_gpu();
    services.recordings = bundled_recordings;
    // The second is what a scale factor of 2 leaves of 1920 x 1080, inside the window's frame.
    for (const auto& [size, least_height] : {std::pair(QSize(1024, 640), 260), {QSize(950, 500), 170}}) {
        window.reset();
        start({.size = size});
        QTest::qWait(60);
        EXPECT_EQ(window->size(), size);
        EXPECT_GE(chart().height(), least_height);
    }
}

TEST_F(Window, AnIdKeepsItsLetters) {
    const auto glyphs = [](const QString& text, const QFont& font) {
        QTextLayout layout(text, font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        return layout.glyphRuns().at(0).glyphIndexes();
    };
    start();
    window->findChildren<QAction*>("theme").back()->trigger();
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        EXPECT_EQ(glyphs("f16x2", widget->font()).at(3), glyphs("x", widget->font()).at(0))
            << widget->metaObject()->className();
    }
}

TEST_F(Window, AFileOnTheCommandLineGoesBeforeTheGpu) {
    start({.files = {write_recording("theirs.json")}, .probe = probe_named("fma.f32")});
    EXPECT_THAT(text("origin"), HasSubstr("Recorded"));
    EXPECT_EQ(tile("measured").value, "64");
}

TEST_F(Window, ABadFileIsNamedAndTheOthersOpen) {
    QFile bad(folder.filePath("cut.json"));
    ASSERT_TRUE(bad.open(QIODevice::WriteOnly));
    bad.write("{\"format\": ");
    bad.close();
    start({.files = {bad.fileName(), write_recording("good.json")}});
    EXPECT_THAT(banner("error"), HasSubstr("cut.json"));
    EXPECT_THAT(text("origin"), HasSubstr("Recorded"));
}

TEST_F(Window, ANameFromAFileStaysText) {
    start({.files = {write_recording("marked.json", {.name = "<b>GPU</b> %2", .cc = {9, 0}, .sms = 2})}});
    EXPECT_THAT(text("context"), HasSubstr("<b>GPU</b> %2"));
    press(Qt::Key_5, Qt::AltModifier);
    for (const QLabel* label : window->findChildren<QLabel*>()) {
        // Labels with glossary links are rich text, in which the name must be escaped.
        const bool is_escaped = label->textFormat() == Qt::RichText && !label->text().contains("<b>GPU");
        EXPECT_TRUE(label->text().isEmpty() || label->textFormat() == Qt::PlainText || is_escaped)
            << label->text().toStdString();
        EXPECT_FALSE(label->toolTip().contains("<b>"));
    }
}

TEST_F(Window, ARightToLeftNameDoesNotReorderOurOwnWords) {
    const QString name = QString("GPU ") + QChar(0x202E) + QChar(0x5E9);
    start({.files = {write_recording("a.json", {.name = name.toStdString(), .cc = {9, 0}, .sms = 2})}});
    const QString isolated_name = QChar(0x2068) + QString("GPU ") + QChar(0x5E9) + QChar(0x2069);
    EXPECT_TRUE(find<QLabel>("context").text().startsWith(isolated_name));
    EXPECT_TRUE(find<Picker>("device").currentText().contains(isolated_name));
}

TEST_F(Window, SavesWhatItMeasured) {
    start();
    finish();
    QTimer::singleShot(0, [this] {
        auto* dialog = window->findChild<QFileDialog*>();
        dialog->findChild<QWidget*>("fileNameEdit")->setProperty("text", folder.filePath("mine"));
        static_cast<QDialog*>(dialog)->accept();
    });
    find<QAction>("save").trigger();
    EXPECT_EQ(read_one_set(folder.filePath("mine.json").toStdString()),
              window->workspace().current().results);
}

TEST_F(Window, RemembersItsSettings) {
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    start();
    pick("type", "BF16");
    pick("basis", "Per clock, whole GPU");
    window->findChildren<QAction*>("theme").back()->trigger();
    window->save(settings);
    window = std::make_unique<MainWindow>(services);
    window->restore(settings);
    start();
    EXPECT_EQ(explored().probe->id, "mma.m16n8k16.bf16.f32");
    EXPECT_EQ(tile("theoretical").value, "270,336");
    EXPECT_LT(current_theme().card.lightness(), 64);
}

TEST_F(Window, AScreenshotWaitsForTheChecks) {
    window = std::make_unique<MainWindow>(services);
    const QString path = folder.filePath("out.png");
    EXPECT_THAT(run_unattended(*window, {.screenshot = path, .size = QSize(1280, 720)}), testing::IsEmpty());
    EXPECT_EQ(badge("output").tone, Tone::good);
    EXPECT_EQ(QImage(path).size(), QSize(1280, 720));
}

TEST_F(Window, AScreenshotReportsAProbeThatTheGpuLacks) {
    window = std::make_unique<MainWindow>(services);
    const QStringList problems =
        run_unattended(*window, {.probe = probe_named("tcgen05.m128n256k16.f16.f32.ss"),
                                 .screenshot = folder.filePath("no/out.png")});
    ASSERT_EQ(problems.size(), 2);
    EXPECT_THAT(problems[0].toStdString(), HasSubstr("this GPU is sm_90"));
    EXPECT_THAT(problems[1].toStdString(), HasSubstr("no/out.png"));
}

TEST(GuiCommandLine, TakesValuesAsPeopleTypeThem) {
    const CommandLine line = parse_command_line({"warpscope", "a.json", "--probe", " FMA.F32", "--page=Suite",
                                                 "--theme", "DARK", "--size", "1280X720"});
    EXPECT_EQ(line.files, QStringList{"a.json"});
    EXPECT_EQ(line.probe, probe_named("fma.f32"));
    EXPECT_EQ(line.page, "suite");
    EXPECT_EQ(line.theme, ThemeChoice::dark);
    EXPECT_EQ(line.size, QSize(1280, 720));
}

TEST(GuiCommandLine, NamesWhatIsWrong) {
    for (const auto& [argument, cause] :
         {std::pair("--probe=fma.f33", "fma.f32"), std::pair("--page=x", "explore"),
          std::pair("--size=10x10", "960x600"), std::pair("--screenshot=a.jpg", ".png"),
          std::pair("--colour", "colour")}) {
        const QStringList arguments{"warpscope", argument};
        EXPECT_THAT([&] { parse_command_line(arguments); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace warpscope::gui
