// The player of animations, on the Learn page and in the timeline's pane.
#include <QSlider>

#include "app/gui/views/animation/animation_player.hpp"
#include "core/machine/products.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/studies/animation/sm_animation.hpp"
#include "tests/app/gui/classroom_fixture.hpp"

namespace warpscope::gui {
namespace {

bool has_running_clock(const AnimationPlayer& player) {
    return player.findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly)->isActive();
}

TEST_F(Classroom, ThePlayerStepsBothWaysAndRestsWhenPausedOrHidden) {
    AnimationPlayer player("player");
    player.resize(640, 360);
    player.show();
    const std::int64_t simulations = Simulator::runs_on_this_thread();
    player.show_plan({"sm", {{"view", "one"}}}, product_named("H100 SXM5"), 2);
    EstimateJob::wait_for_all();
    EXPECT_EQ(Simulator::runs_on_this_thread(), simulations);
    auto& stage = *player.findChild<QWidget*>("animation_stage");
    const auto settled = [&] {
        wait_until([&] { return !has_running_clock(player); });
        return stage.grab().toImage();
    };
    const QImage before = settled();
    EXPECT_THAT(stage.accessibleDescription().toStdString(), HasSubstr("needs the result"));
    QTest::keyClick(&stage, Qt::Key_L);
    QTest::keyClick(player.findChild<QSlider*>("animation_scrubber"), Qt::Key_Right);
    EXPECT_EQ(player.moment(), 4);
    EXPECT_NE(settled(), before);
    EXPECT_THAT(stage.accessibleDescription().toStdString(), HasSubstr("issues FFMA"));
    // A clicker's keys are not the player's.
    QTest::keyClick(player.findChild<QSlider*>("animation_warps"), Qt::Key_PageUp);
    EXPECT_EQ(player.plan().number("warps"), 1);
    player.step(-2);
    EXPECT_EQ(settled(), before);

    QTest::keyClick(&stage, Qt::Key_K);
    wait_until([&] { return player.moment() > 2; });
    player.hide();
    EXPECT_FALSE(has_running_clock(player));
    player.show();
    EXPECT_TRUE(has_running_clock(player));
    player.findChild<QSlider*>("animation_scrubber")->triggerAction(QSlider::SliderToMaximum);
    EXPECT_EQ(player.moment(), player.animation()->length());
    EXPECT_FALSE(has_running_clock(player));

    player.show_plan({"sm", {{"instruction", "wgmma"}}}, product_named("A100 SXM4"));
    EstimateJob::wait_for_all();
    EXPECT_THAT(stage.accessibleDescription().toStdString(), HasSubstr("sm_90"));
}

TEST_F(Classroom, InsideAnSmFollowsItsControlsAndTheGpu) {
    start_on_recording();
    find<QTabBar>("learn_views").setCurrentIndex(2);
    const auto& player = find<AnimationPlayer>("sm_player");
    const auto throughput = [&] {
        EstimateJob::wait_for_all();
        return player.animation()->values().at("per_clock");
    };
    const double one_chain = throughput();
    EXPECT_THAT(text("sm_remark"), testing::ContainsRegex("is simulated.*the measured"));
    QTest::keyClick(player.findChild<QSlider*>("animation_chains"), Qt::Key_Up);
    EXPECT_NEAR(throughput() / one_chain, 2, 0.05);
    QTest::keyClick(player.findChild<QSlider*>("animation_chains"), Qt::Key_PageDown);
    EXPECT_EQ(player.moment(), 1);
    pick("device", "A100 SXM4 (");
    EXPECT_GT(throughput(), 0);
    EXPECT_EQ(player.plan().number("chains"), 2);
    EXPECT_THAT(text("sm_remark"), HasSubstr("was not measured"));
    EXPECT_FALSE(window->card().value().table.rows.empty());
}

TEST_F(Classroom, TheTimelinesPaneAnimatesTheSameRun) {
    TimelinePane pane({});
    pane.show();
    const DeviceInfo& h100 = product_named("H100 SXM5");
    pane.show_workload(ProbeSimulator(h100).workload(probe_named("mma.m16n8k16.f16.f32"), 2, 1), h100);
    EstimateJob::wait_for_all();
    pane.findChild<QTabBar*>("timeline_pictures")->setCurrentIndex(2);
    EstimateJob::wait_for_all();
    const auto& player = *pane.findChild<AnimationPlayer*>();
    const auto& run = dynamic_cast<const SmAnimation&>(*player.animation());
    EXPECT_EQ(run.clip().profile, pane.simulated().profile);
    EXPECT_EQ(run.partitions().size(), 1U);
    EXPECT_TRUE(has_running_clock(player));
    pane.findChild<QTabBar*>("timeline_pictures")->setCurrentIndex(0);
    EXPECT_FALSE(has_running_clock(player));
    EXPECT_TRUE(pane.canvas().isVisible());
}

}  // namespace
}  // namespace warpscope::gui
