#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

#include "app/gui/experiments/experiment_view.hpp"
#include "app/gui/experiments/experiments_page.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/experiments/experiment_choice.hpp"
#include "tests/app/gui/window_fixture.hpp"
#include "tests/support/recorded_h100.hpp"

namespace warpscope::gui {
namespace {

class Experiments : public Window {
public:
    void open(const QStringList& options) {
        start(parse_command_line(QStringList{"warpscope", "--experiment"} + options));
    }
    void open_recorded(const QString& name) {
        ResultSet set = recorded_h100();
        set.results.clear();
        write_result_file(folder.filePath("h100.json").toStdString(), set);
        open({name, folder.filePath("h100.json")});
    }
    void choose(ExperimentKind kind) const {
        auto& list = find<QListWidget>("experiment_list");
        list.setCurrentRow(static_cast<int>(kind));
    }
    ExperimentsPage& page() const { return find<ExperimentsPage>("experiments"); }
    const ExperimentResult& shown() const { return page().view().figure().experiment; }
    const std::vector<ExperimentResult>& stored() const {
        return window->workspace().current().results.experiments;
    }
    std::string button() const { return find<QPushButton>("run_experiment").text().toStdString(); }
};

TEST_F(Experiments, PlotsAsItGoesThenConcludesAndKeepsOneResult) {
    gpu->allow_points(5);
    open({"sub-partitions"});
    wait_until([this] { return shown().mixes.size() == 5; });
    EXPECT_EQ(button(), "Stop");
    EXPECT_EQ(banner("conclusion"), "");
    gpu->allow_points();
    finish();
    EXPECT_THAT(banner("conclusion"), HasSubstr("4 groups"));
    EXPECT_EQ(text("experiment_audit"), "Count audit: passed");
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_TRUE(page().session().running());
    finish();
    EXPECT_THAT(stored(), testing::ElementsAre(shown()));
    EXPECT_TRUE(find<QAction>("save").isEnabled());
}

TEST_F(Experiments, StopKeepsThePartButDoesNotReplaceAWholeResult) {
    open({"occupancy"});
    finish();
    gpu->allow_points(3);
    click("run_experiment");
    wait_until([this] { return holds_data(shown()) && shown().results[0].points.size() == 3; });
    click("run_experiment");
    finish();
    EXPECT_THAT(banner("conclusion"), HasSubstr("Stopped early"));
    EXPECT_EQ(shown().results.at(0).points.size(), 3U);
    EXPECT_EQ(stored().at(0).status, Status::measured);
}

TEST_F(Experiments, AChangeInMidRunShowsNothingOfTheOldRun) {
    gpu->allow_points(3);
    open({"co-issue"});
    wait_until([this] { return shown().mixes.size() == 3; });
    pick("experiment_preset", "IMAD + FFMA");
    wait_until([this] { return gpu->runs_begun == 2; });
    QCoreApplication::processEvents();
    EXPECT_EQ(shown().probe, "mad.u32");
    EXPECT_FALSE(holds_data(shown()));
    gpu->allow_points();
    finish();
    EXPECT_THAT(banner("conclusion"), HasSubstr("hardly overlap"));
}

TEST_F(Experiments, AnyPairRunsAtATypedRatioAndABadRatioIsNamed) {
    open({"co-issue", "--probe", "fma.f64", "--with", "popc.b32"});
    finish();
    auto& ratios = find<QLineEdit>("experiment_ratios");
    QTest::keyClicks(&ratios, "999");
    click("run_experiment");
    EXPECT_THAT(text("ratios_error"), HasSubstr("A ratio of 999 is out of range"));
    EXPECT_FALSE(page().session().running());
    QTest::keyClick(&ratios, Qt::Key_Backspace);
    QTest::keyClick(&ratios, Qt::Key_Return);
    finish();
    EXPECT_EQ(shown().partner, "popc.b32");
    EXPECT_THAT(banner("conclusion"), HasSubstr("At 1 to 99"));
}

TEST_F(Experiments, AnEndlessRunScrollsInBoundedMemoryAndEndsWithStop) {
    open({"sustained"});
    EXPECT_FALSE(page().session().running());
    gpu->allow_points(default_points(page().session().plan().probe) + 1000);
    click("experiment_endless");
    click("run_experiment");
    wait_until([this] { return !shown().samples.empty() && shown().samples.back().seconds == 100; });
    EXPECT_EQ(shown().samples.size(), max_sustained_samples);
    press(Qt::Key_Escape);
    finish();
    EXPECT_THAT(banner("conclusion"), HasSubstr("the clock fell"));
}

TEST_F(Experiments, AFailureIsShownWithItsCause) {
    gpu->tamper = [](ProbeResult&) { throw std::runtime_error("The GPU is gone"); };
    open({"waterfall"});
    finish();
    EXPECT_EQ(banner("conclusion"), "The run failed: The GPU is gone");
    EXPECT_EQ(page().problem().toStdString(), banner("conclusion"));
    EXPECT_EQ(button(), "Run");
}

TEST_F(Experiments, ARecordingShowsEachAtOnceAndReplays) {
    open_recorded("co-issue");
    const ExperimentResult whole = shown();
    click("run_experiment");
    EXPECT_FALSE(holds_data(shown()));
    wait_until([this] { return holds_data(shown()); });
    finish();
    EXPECT_EQ(shown(), whole);
    EXPECT_THAT(page().card().value().sources.at(0).results.experiments, testing::ElementsAre(whole));
    for (const ExperimentInfo& info : experiment_infos()) {
        choose(info.kind);
        EXPECT_EQ(shown().kind, info.kind);
        EXPECT_EQ(experiment_remark(page().view().figure()).tone, Tone::accent) << info.name;
        EXPECT_NE(banner("conclusion"), "") << info.name;
    }
    const std::string to_the_best = banner("conclusion");
    pick("experiment_end", "1 warp × 1 chain");
    EXPECT_THAT(page().card().value().table.rows.at(4).back(),
                testing::VariantWith<std::string>(HasSubstr("1 × 1")));
    EXPECT_NE(banner("conclusion"), to_the_best);
}

TEST_F(Experiments, TheKeyboardWalksTheHeatMap) {
    open_recorded("occupancy");
    auto& figure = find<QWidget>("figure");
    figure.repaint();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up}) {
        QTest::keyClick(&figure, key);
    }
    EXPECT_THAT(text("figure_hover"), testing::StartsWith("2 warps × 2 chains\n"));
}

TEST_F(Experiments, TheoryShowsPeaksAndSaysWhyItCannotRun) {
    have_no_gpu();
    open({"data-types"});
    EXPECT_THAT(banner("conclusion"), HasSubstr("Theory only"));
    EXPECT_FALSE(find<QPushButton>("run_experiment").isEnabled());
    EXPECT_EQ(page().problem(), "");
    choose(ExperimentKind::sustained);
    EXPECT_THAT(page().problem().toStdString(), HasSubstr("needs a live GPU"));
    EXPECT_FALSE(page().card());
}

TEST(ExperimentFigures, StayInsideTheirBoxAtAnySizeAndScale) {
    Theme large = theme();
    large.scale = 1.6;
    for (const ExperimentResult& experiment : recorded_h100().experiments) {
        for (const QRect box : {QRect(20, 20, 600, 240), QRect(20, 20, 1100, 520)}) {
            QImage image(box.size() + QSize(40, 40), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            const QImage blank = image.copy();
            QPainter painter(&image);
            EXPECT_GE(paint_experiment(painter, box, {experiment, recorded_h100().device}, large).size(), 4U);
            EXPECT_TRUE(image != blank);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(box.adjusted(-2, -2, 2, 2), Qt::black);
            EXPECT_TRUE(image == blank) << experiment.probe << ", kind " << static_cast<int>(experiment.kind);
        }
    }
}

TEST_F(Window, TheFindingsNextStepMeasuresBesideThePresentCurve) {
    start();
    finish();
    EXPECT_THAT(banner("finding"), HasSubstr("stops at 50% of the peak"));
    EXPECT_THAT(chart().chart().series.at(0).points.at(0).description.toStdString(),
                HasSubstr("Sub-partitions are idle"));
    click("next_step");
    finish();
    EXPECT_EQ(window->explore().reading().probe->family, Family::wgmma);
    EXPECT_TRUE(window->explore().reading().measured());
    EXPECT_EQ(std::ranges::count(chart().chart().series, true, &ChartSeries::pinned), 1);
}

TEST_F(Window, TheModelCurveIsOptionalAndLabelled) {
    start();
    finish();
    const std::size_t measured = chart().chart().series.size();
    click("model");
    const std::vector<ChartSeries>& series = chart().chart().series;
    ASSERT_EQ(series.size(), 2 * measured);
    EXPECT_EQ(series[measured].name, "Model, not measured");
    // One warp with one chain does an instruction's 2,048 FMAs in the fake's latency of 24 cycles.
    EXPECT_DOUBLE_EQ(series[measured].points.at(0).y, 2048.0 / 24);
}

TEST_F(Experiments, ADisturbedRunWarnsInPlaceOfItsConclusion) {
    gpu->tamper = [](ProbeResult& result) { result.points.front().disturbed = true; };
    open({"occupancy"});
    finish();
    EXPECT_THAT(banner("conclusion"), testing::StartsWith("Disturbed"));
    EXPECT_EQ(page().card().value().table.columns.back(), "Warning");
}

TEST_F(Experiments, ACardNamesEveryKindOfOperandThatItsFiguresRestOn) {
    gpu->tamper = [](ProbeResult& result) {
        result.operands = result.probe == "fma.f64" ? OperandData::zeros : OperandData::random;
    };
    open({"data-types"});
    finish();
    EXPECT_THAT(page().card().value().facts,
                testing::Contains(testing::Field(&CardFact::value, testing::Truly([](const QString& text) {
                    return text.contains("random") && text.contains("zero");
                }))));
}

TEST_F(Experiments, ARestartFromThisPageDoesNotChooseAnotherExperiment) {
    services.history_folder = folder.path();
    open({"co-issue"});
    finish();
    find<QPushButton>("restart").click();
    EXPECT_TRUE(window->restart_arguments().contains("experiments"));
    EXPECT_FALSE(window->restart_arguments().contains("--probe"));
}

}  // namespace
}  // namespace warpscope::gui
