#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include "app/gui/text/text.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

TEST_F(Window, UnitsChangeTheTilesTheLineAndTheAxis) {
    start();
    finish();
    pick("basis", "Per clock, per tensor core");
    EXPECT_EQ(tile("theoretical").value, "512");
    pick("basis", "Per second");
    pick("counting", "An FMA counts as 2");
    EXPECT_EQ(tile("measured").value, "270.3");
    EXPECT_EQ(chart().chart().rules.at(0).label, "Theoretical 540.7 at 1,000 MHz");
    EXPECT_EQ(chart().chart().y.label, "TFLOPS\nFMA = 2 ops");
    EXPECT_EQ(tile("of_peak").value, "50.0 %");
}

TEST_F(Window, AnEmulatedFormHasNoPercentage) {
    gpu->tamper = [](ProbeResult& result) { result.emulated = true; };
    start();
    finish();
    EXPECT_EQ(tile("of_peak").value, "—");
    EXPECT_TRUE(chart().chart().rules.empty());
    EXPECT_EQ(badge("native").verdict, "emulated");
    EXPECT_EQ(badge("native").evidence, "Became FAKE.OP");
}

TEST_F(Window, AboveThePeakIsFlaggedAndNotClamped) {
    gpu->tamper = [](ProbeResult& result) {
        result.per_clk_per_sm = result.points.back().per_clk_per_sm = {4096};
    };
    start();
    finish();
    EXPECT_EQ(tile("of_peak").value, "200.0 %");
    EXPECT_EQ(tile("of_peak").flag, "above peak");
    EXPECT_GT(chart().chart().y.high, 4096);
}

TEST_F(Window, AFailedScalingCheckMarksTheResultInvalid) {
    gpu->tamper = [](ProbeResult& result) {
        result.valid = false;
        result.scaling_check = {.verdict = Verdict::failed, .ratio = 1.02};
    };
    start();
    finish();
    EXPECT_EQ(badge("count").verdict, "failed");
    EXPECT_THAT(badge("count").evidence.toStdString(), HasSubstr("1.02×"));
    EXPECT_EQ(tile("measured").flag, "invalid");
    EXPECT_EQ(chart().chart().notice, "INVALID");
}

TEST_F(Window, ACheckThatDidNotRunSaysWhy) {
    gpu->tamper = [](ProbeResult& result) {
        result.count_check = {.detail = "nvdisasm was not found"};
        result.emulated.reset();
    };
    start();
    finish();
    for (const char* name : {"count", "native"}) {
        EXPECT_EQ(badge(name).verdict, "not checked");
        EXPECT_THAT(badge(name).evidence.toStdString(), HasSubstr("nvdisasm was not found"));
    }
}

TEST_F(Window, WhatTheGpuLacksIsGreyedOutWithTheReason) {
    start();
    const auto& picker = find<Picker>("instruction");
    const QModelIndex entry = picker.model()->index(picker.findData("tcgen05"), 0);
    EXPECT_FALSE(entry.flags().testFlag(Qt::ItemIsEnabled));
    EXPECT_THAT(entry.data(Picker::hint_role).toString().toStdString(), HasSubstr("this GPU is sm_90"));
}

TEST_F(Window, TheChartDescribesAPointAndZooms) {
    start();
    finish();
    const ChartPoint point = chart().chart().series.at(0).points.at(5);
    const QPoint at = chart().position_of(point);
    QTest::mouseMove(window->windowHandle(), chart().mapTo(window.get(), at));
    EXPECT_THAT(text("hover"), HasSubstr("8 warps × 1 chain\n512 FMA / clock / SM"));
    EXPECT_THAT(text("hover"), HasSubstr("Spread 0.10 %"));
    QTest::keyClick(&chart(), Qt::Key_Right);
    EXPECT_THAT(text("hover"), HasSubstr("16 warps × 1 chain"));
    press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_NE(chart().position_of(point), at);
    click("reset_zoom");
    QCoreApplication::processEvents();
    EXPECT_EQ(chart().position_of(point), at);
}

TEST_F(Window, ABadgeLeadsToTheCodeThatRan) {
    start();
    finish();
    const int last_chains = window->explore().reading().points().back().chains;
    click("count");
    EXPECT_EQ(find<QPlainTextEdit>("ptx").toPlainText(), "ptx of mma.m16n8k16.f16.f32");
    EXPECT_TRUE(find<QPlainTextEdit>("sass").toPlainText().contains("| FAKE.OP"));
    EXPECT_THAT(text("evidence"), HasSubstr("Became FAKE.OP"));
    EXPECT_THAT(text("sass_note"), HasSubstr("40 registers · no spills"));
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(),
              "mma.m16n8k16.f16.f32 with " + QString::number(last_chains));
}

TEST_F(Window, AListedProductShowsTheoryAlone) {
    start();
    pick("device", "GeForce RTX 4090");
    EXPECT_EQ(text("origin"), "Theory only");
    EXPECT_EQ(tile("theoretical").value, "256");
    EXPECT_EQ(tile("measured").value, "—");
    EXPECT_FALSE(find<QPushButton>("run").isEnabled());
    EXPECT_THAT(text("proven"), HasSubstr("not tested on hardware"));
    press(Qt::Key_2, Qt::AltModifier);
    wait_until(
        [this] { return find<QPlainTextEdit>("sass").toPlainText() == "sass of mma.m16n8k16.f16.f32"; });
    EXPECT_THAT(text("sass_note"), HasSubstr("not run"));
}

TEST(Text, NumbersFollowTheLocale) {
    const QLocale before;
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(translated(Message::tr("%1 of %2").arg(1361.24, 1).arg("1.5")), "1.361,2 of 1.5");
    QLocale::setDefault(before);
}

}  // namespace
}  // namespace warpscope::gui
