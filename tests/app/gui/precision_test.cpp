#include <QTextBrowser>

#include "app/gui/export/axis_lock.hpp"
#include "core/machine/products.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {

namespace {

/// Each row's result, by its name and origin.
std::map<std::string, std::string> answers_in(const Window& test) {
    std::map<std::string, std::string> answers;
    for (const std::vector<TableCell>& row : test.find<TableView>("dot_answers").contents().table().rows) {
        answers[row[0].text.english() + (row[3].text.english() == "Measured live" ? " live" : "")] =
            row[1].text.english();
    }
    return answers;
}

void type_into(const Window& test, const char* name, const QString& text) {
    auto& field = test.find<QLineEdit>(name);
    field.selectAll();
    QTest::keyClicks(&field, text);
}

TEST_F(Window, TheCalculatorAnswersAsTheUserTypesAndAsksTheLiveGpu) {
    start({.page = "precision"});
    pick("dot_example", "FP8 loses");
    finish();
    EXPECT_EQ(answers_in(*this)["Exact sum"], "319.984375");
    EXPECT_EQ(answers_in(*this)["H100 80GB HBM3 wgmma live"], "256");
    type_into(*this, "dot_a", "1, 0.3");
    EXPECT_THAT(text("dot_error"), HasSubstr("lengths are 2 and 4,096"));
    EXPECT_FALSE(window->page().card());
    type_into(*this, "dot_b", "2, 2");
    finish();
    EXPECT_EQ(answers_in(*this)["H100 80GB HBM3 wgmma live"], "2.625");
    EXPECT_THAT(text("dot_rounding"), HasSubstr("a2 = 0.3 → 0.3125"));
    EXPECT_TRUE(window->workspace().current().results.experiments.empty());
}

TEST_F(Window, TheCalculatorReadsDecimalCommasInGerman) {
    have_no_gpu();
    start({.page = "precision", .gpus = {&product_named("4090")}});
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    type_into(*this, "dot_a", "1,5;2,5");
    type_into(*this, "dot_b", "0,5;0,25");
    type_into(*this, "dot_c", "0");
    EXPECT_EQ(answers_in(*this)["Exact sum"], "1.375");
    type_into(*this, "dot_a", "1,5");
    EXPECT_THAT(text("dot_error"), HasSubstr("The comma in"));
    QLocale::setDefault(usual);
}

TEST_F(Window, TheCalculatorDrawsTf32InputsRoundedOrAsRawBits) {
    have_no_gpu();
    start({.page = "precision", .gpus = {&product_named("4090")}});
    pick("dot_type", "TF32");
    type_into(*this, "dot_a", "4099");
    type_into(*this, "dot_b", "1");
    type_into(*this, "dot_c", "0");
    const auto product = [&] {
        return spot_in(find<PictureView>("dot_bits").cursor(), "a1 × b1").description.english();
    };
    EXPECT_THAT(product(), HasSubstr("4100"));
    find<TableView>("dot_answers").selectRow(3);
    EXPECT_THAT(window->page().card().value().subtitle.english(), HasSubstr("raw FP32 bits"));
    EXPECT_THAT(product(), HasSubstr("4096"));
}

TEST(AxisLock, NeverTakesDecimalsForThousands) {
    EXPECT_EQ(parse_axis_range("0:0.125", QLocale(QLocale::German)).value().high, 0.125);
    EXPECT_EQ(parse_axis_range("0:1,125", QLocale(QLocale::German)).value().high, 1.125);
    EXPECT_EQ(parse_axis_range("0:0,125", QLocale(QLocale::English)).value().high, 0.125);
    EXPECT_EQ(parse_axis_range("0,5:1,5").value().high, 1.5);
    EXPECT_THAT([] { parse_axis_range("0:1,500"); }, testing::ThrowsMessage<Error>(HasSubstr("comma")));
}

TEST_F(Window, TheCalculatorStepsThroughTheBlocksOfAGeForce) {
    have_no_gpu();
    start({.page = "precision", .gpus = {&product_named("4060")}});
    EXPECT_THAT(window->page().card().value().subtitle.english(), HasSubstr("block 1 of 2"));
    pick("dot_block", "Block 2 of 2");
    EXPECT_THAT(window->page().card().value().subtitle.english(), HasSubstr("block 2 of 2"));
}

TEST_F(Window, TheCalculatorShowsOtherGenerationsWhereTheGpuLacksTheType) {
    have_no_gpu();
    start({.page = "precision", .gpus = {&product_named("3060")}});
    pick("dot_example", "FP8 loses");
    EXPECT_THAT(banner("dot_explanation"), HasSubstr("Needs compute capability 8.9"));
    EXPECT_EQ(answers_in(*this)["Ada mma.sync"], "256");
    find<TableView>("dot_answers").selectRow(2);
    EXPECT_THAT(spot_in(find<PictureView>("dot_bits").cursor(), "15 products").description.english(),
                HasSubstr("lost to alignment"));
}

TEST_F(Window, TheCalculatorTellsAGpuWithoutTensorCoresWhichWasTheFirstToHaveThem) {
    have_no_gpu();
    bundle(write_recording("bundled.json"));
    start({.page = "precision", .gpus = {&product_named("1080")}});
    EXPECT_THAT(banner("dot_explanation"), HasSubstr("Needs compute capability 7.0"));
}

TEST_F(Window, DiscoveryIsReachedFromTheRulesAndJoinsThem) {
    start({.page = "precision"});
    finish();
    find<QTabBar>("precision_views").setCurrentIndex(1);
    const std::size_t before = window->page().card().value().table.rows.size();
    click("discover_rule");
    finish();
    EXPECT_THAT(banner("conclusion"), HasSubstr("adds 16 products at a time, keeps 25"));
    press(Qt::Key_4, Qt::ControlModifier);
    EXPECT_EQ(window->page().card().value().table.rows.size(), before + 1);
}

TEST_F(Window, ANumberFormatIsReachedFromThePickerAndTheGlossaryAndItsBitsToggle) {
    start();
    finish();
    click("show_format");
    type_into(*this, "format_value", "1.5");
    EXPECT_THAT(text("format_facts"), HasSubstr("0x3E00"));
    click_spot(find<PictureView>("format_bits").cursor(), "Bit 15");
    EXPECT_EQ(find<QLineEdit>("format_value").text(), "-1.5");
    press(Qt::Key_1, Qt::ControlModifier);
    press(Qt::Key_F1);
    find<QLineEdit>("glossary_search").setText("FP8");
    EXPECT_THAT(find<QTextBrowser>("glossary_definitions").toHtml().toStdString(),
                HasSubstr("href=\"e5m2\""));
    emit find<QTextBrowser>("glossary_definitions").anchorClicked(QUrl("e5m2"));
    EXPECT_TRUE(find<Picker>("format_type").isVisible());
    EXPECT_THAT(text("format_facts"), HasSubstr("0xBE"));
}

}  // namespace

}  // namespace warpscope::gui
