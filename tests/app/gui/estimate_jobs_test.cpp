// The window never simulates on its own thread, and shows nothing wrong while it waits.
#include <latch>

#include <QAction>

#include "app/gui/export/result_cards.hpp"
#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/model/sm/simulator.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

/// Estimates are kept by a GPU's sizes, so one with a new size of L2 has none yet.
const Source* add_unseen_gpu(MainWindow& window, const char* like) {
    static int count = 0;
    DeviceInfo device = product_named(like);
    device.l2_kib = device.l2_kib.value() + ++count;
    return window.workspace().add({Origin::theory, {.device = device}});
}

TEST_F(Window, NoPageSimulatesOnTheGuiThread) {
    const auto before = Simulator::runs_on_this_thread();
    start({.probe = probe_named("fma.f32")});
    finish();
    window->workspace().set_current(add_unseen_gpu(*window, "GTX 1080"));
    window->experiments().show_experiment(experiment_named("co-issue"));
    for (QAction* page : window->findChildren<QAction*>("page")) {
        page->trigger();
        // Before the estimates have come, and then on each of the page's views.
        std::ignore = window->card();
        for (QTabBar* views : window->page().findChildren<QTabBar*>()) {
            for (int view = 0; views->isVisible() && view < views->count(); ++view) {
                views->setCurrentIndex(view);
                finish();
                std::ignore = window->card();
            }
        }
        EXPECT_EQ(Simulator::runs_on_this_thread(), before) << page->text().toStdString();
    }
    window->learn().open_lesson("15-generations");
    for (int step = 0; step < 4; ++step) {
        click("lesson_next");
    }
    EXPECT_EQ(Simulator::runs_on_this_thread(), before);
    // Which shows that the count would have told.
    std::ignore = add_unseen_gpu(*window, "GTX 1080")->result(probe_named("fma.f32"));
    EXPECT_GT(Simulator::runs_on_this_thread(), before);
}

TEST_F(Window, APickShowsTheLastGpuWholeUntilItsOwnEstimateHasCome) {
    have_no_gpu();
    start({.probe = probe_named("fma.f32"), .gpus = {&product_named("A100")}});
    const QString of_a100 = tile("measured").value;
    window->workspace().set_current(add_unseen_gpu(*window, "GTX 1080"));
    EXPECT_EQ(tile("measured").value, of_a100);
    EXPECT_EQ(tile("theoretical").value, "64");
    // The answer for the GTX 1080 is dropped.
    window->workspace().set_current(add_unseen_gpu(*window, "V100"));
    finish();
    EXPECT_EQ(tile("theoretical").value, "64");
    EXPECT_NEAR(tile("measured").value.toDouble(), 64, 1);
    EXPECT_EQ(window->page().findChild<QLabel*>("estimating"), nullptr);
}

TEST_F(Window, AnEstimateLeavesARunningSweepAlone) {
    gpu->allow_points(0);
    start({.page = "code"});
    pick("snippet", "Exact division");
    const Source& live = window->workspace().current();
    window->workspace().set_current(add_unseen_gpu(*window, "GTX 1080"));
    const int number =
        window->controller().start(RunKind::sweep, live, std::vector{default_sweep(probe_named("fma.f32"))});
    click("run_snippet");
    EXPECT_EQ(tile("snippet_throughput").title, "Estimated");
    ASSERT_TRUE(window->controller().run());
    EXPECT_EQ(std::pair(window->controller().run()->number, window->controller().run()->stopped),
              std::pair(number, false));
    gpu->allow_points();
}

TEST(EstimateJob, CoversItsViewDuringALongWaitAndDropsAnAnswerThatWasReplaced) {
    QWidget view;
    view.show();
    QCoreApplication::processEvents();
    EstimateJob job(&view);
    std::latch may_end(1);
    std::vector<int> answers;
    const auto take = [&](int answer) { answers.push_back(answer); };
    job.start([&](const std::stop_token&) { return may_end.wait(), 1; }, take);
    EXPECT_TRUE(QTest::qWaitFor([&] {
        const auto* cover = view.findChild<QLabel*>("estimating");
        return cover != nullptr && cover->text() == "Estimating…";
    }));
    may_end.count_down();
    job.start([](const std::stop_token&) { return 2; }, take);
    EstimateJob::wait_for_all();
    QTest::qWait(20);
    EXPECT_THAT(answers, testing::ElementsAre(2));
    EXPECT_EQ(view.findChild<QLabel*>("estimating"), nullptr);
}

TEST_F(Window, AnExperimentOnAListedGpuIsLabelledAndItsImageHoldsNoResults) {
    have_no_gpu();
    start({.page = "experiments",
           .experiment = &experiment_named("sub-partitions"),
           .gpus = {&product_named("4090")}});
    EXPECT_THAT(banner("conclusion"), testing::StartsWith("Estimate: The warps fall into 4 groups"));
    const Card card = window->card().value();
    EXPECT_THAT(exported(card, ExportFormat::csv, {}), HasSubstr(",estimate"));
    EXPECT_THAT(exported(card, ExportFormat::svg, {}), testing::Not(HasSubstr("Measured")));
    replace_file(folder.filePath("a.png").toStdString(), exported(card, ExportFormat::png, {}));
    EXPECT_THROW(open_sources(folder.filePath("a.png").toStdString()), Error);
}

}  // namespace
}  // namespace warpscope::gui
