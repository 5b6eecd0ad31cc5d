#include "core/studies/experiments/analysis.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

class Experiments : public Window {
public:
    void open(const QStringList& options) {
        start(parse_command_line(QStringList{"warpscope", "--experiment"} + options));
    }

    void open_recorded(const QString& name) {
        ResultSet set = recorded_h100().results;
        set.results.clear();
        write_result_file(folder.filePath("h100.json").toStdString(), set);
        open({name, folder.filePath("h100.json")});
    }

    void choose(const std::string& kind) const {
        find<QListWidget>("experiment_list")
            .setCurrentRow(static_cast<int>(find_experiment(kind) - all_experiments().data()));
        EstimateJob::wait_for_all();
    }

    std::string concluded() const {
        const Conclusion conclusion = page().session().analysis().conclusion;
        EXPECT_EQ(banner("conclusion"), conclusion.sentence.english());
        return conclusion.kind;
    }
    ExperimentsPage& page() const { return find<ExperimentsPage>("experiments"); }
    ExperimentResult shown() const { return page().session().result(); }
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
    EXPECT_EQ(concluded(), "tensor_core_per_group");
    EXPECT_EQ(text("experiment_audit"), "Instruction count: passed");
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_TRUE(page().session().job().running());
    finish();
    EXPECT_THAT(stored(), testing::ElementsAre(shown()));
    EXPECT_TRUE(find<QAction>("save").isEnabled());
}

TEST_F(Experiments, StopKeepsThePartButDoesNotReplaceAWholeResult) {
    open({"latency_hiding"});
    finish();
    gpu->allow_points(3);
    click("run_experiment");
    wait_until([this] { return holds_data(shown()) && shown().results[0].points.size() == 3; });
    click("run_experiment");
    finish();
    EXPECT_EQ(concluded(), "partial");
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
    EXPECT_EQ(shown().probe.id(), "mad.u32");
    EXPECT_FALSE(holds_data(shown()));
    gpu->allow_points();
    finish();
    EXPECT_EQ(concluded(), "no_overlap");
}

TEST_F(Experiments, AnyPairRunsAtATypedRatioAndABadRatioIsNamed) {
    open({"co-issue", "--probe", "fma.f64", "--with", "popc.b32"});
    finish();
    auto& ratios = find<QLineEdit>("experiment_ratios");
    QTest::keyClicks(&ratios, "999");
    click("run_experiment");
    EXPECT_THAT(text("ratios_error"), HasSubstr("A ratio of 999 is out of range"));
    EXPECT_FALSE(page().session().job().running());
    QTest::keyClick(&ratios, Qt::Key_Backspace);
    QTest::keyClick(&ratios, Qt::Key_Return);
    finish();
    EXPECT_EQ(shown().partner.id(), "popc.b32");
    EXPECT_THAT(banner("conclusion"), HasSubstr("With 99 "));
}

TEST_F(Experiments, AnEndlessRunScrollsInBoundedMemoryAndEndsWithStop) {
    open({"sustained"});
    EXPECT_FALSE(page().session().job().running());
    gpu->allow_points(default_points(page().session().plan().probe->id) + 1000);
    click("experiment_endless");
    click("run_experiment");
    wait_until([this] { return !shown().samples.empty() && shown().samples.back().seconds == 100; });
    EXPECT_EQ(shown().samples.size(), max_sustained_samples);
    press(Qt::Key_Escape);
    finish();
    EXPECT_EQ(concluded(), "throttled");
}

TEST_F(Experiments, AFailureIsShownWithItsCause) {
    gpu->tamper = [](ProbeResult&) { throw std::runtime_error("The GPU is gone"); };
    open({"waterfall"});
    finish();
    EXPECT_EQ(concluded(), "failed");
    EXPECT_EQ(banner("error"), "The GPU is gone");
    EXPECT_EQ(page().problem().english(), banner("conclusion"));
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
    for (const Experiment& experiment : all_experiments()) {
        // The roofline's row in the list belongs to the matrix product.
        page().show_view({{"experiment", qt(experiment.key)}}, {});
        EstimateJob::wait_for_all();
        EXPECT_EQ(shown().kind, experiment.key);
        EXPECT_NE(concluded(), "") << experiment.key;
        EXPECT_GE(spots_of(find<ChartView>("experiment_chart").cursor()).size(), 4U) << experiment.key;
    }
    choose("waterfall");
    const std::string to_the_best = banner("conclusion");
    pick("experiment_point", "1 warp × 1 chain");
    EXPECT_THAT(page().card().value().table.rows.at(4).back().text.english(), HasSubstr("1 warp × 1 chain"));
    EXPECT_NE(banner("conclusion"), to_the_best);
}

TEST_F(Experiments, TheKeyboardWalksTheHeatMap) {
    open_recorded("latency_hiding");
    auto& map = find<ChartView>("experiment_chart");
    ASSERT_FALSE(spots_of(map.cursor()).empty());
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up}) {
        QTest::keyClick(&map, key);
    }
    EXPECT_THAT(map.accessibleDescription().toStdString(), testing::StartsWith("2 warps × 2 chains\n"));
}

TEST_F(Experiments, AListedGpuShowsEstimatesAndSaysWhatItCannotRun) {
    have_no_gpu();
    open({"data-types"});
    EXPECT_THAT(page().card().value().notes.at(0).text.english(), testing::StartsWith("Estimate: "));
    EXPECT_FALSE(find<QPushButton>("run_experiment").isEnabled());
    EXPECT_TRUE(page().problem().empty());
    choose("sustained");
    EXPECT_THAT(page().problem().english(), HasSubstr("needs a live GPU"));
    EXPECT_FALSE(page().card());
}

TEST_F(Experiments, WhatAListedGpuCannotShowIsOneClickAwayOnARecording) {
    have_no_gpu();
    services.recordings = bundled_recordings;
    open({"data-types", "--gpu", "4060"});
    EXPECT_FALSE(find<QPushButton>("see_recording").isVisible());
    choose("sustained");
    ASSERT_TRUE(find<QPushButton>("see_recording").isVisible());
    click("see_recording");
    EXPECT_EQ(window->workspace().current().origin, Origin::recorded);
    EXPECT_EQ(page().session().plan().kind, "sustained");
    EXPECT_TRUE(page().card());
    EXPECT_FALSE(find<QPushButton>("see_recording").isVisible());
    // A replay starts with an empty chart.
    click("run_experiment");
    EXPECT_FALSE(find<QPushButton>("see_recording").isVisible());
}

TEST(ExperimentCharts, StayInsideTheirBoxAtAnySizeAndScale) {
    Theme large = current_theme();
    large.scale = 1.6;
    for (const ExperimentResult& experiment : recorded_h100().results.experiments) {
        for (const QRect box : {QRect(20, 20, 600, 240), QRect(20, 20, 1100, 520)}) {
            QImage image(box.size() + QSize(40, 40), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            const QImage blank = image.copy();
            QPainter painter(&image);
            chart_picture(analyse({experiment, recorded_h100().device()}).chart, box.height())
                .paint({&painter, box, large});
            EXPECT_TRUE(image != blank);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(box.adjusted(-2, -2, 2, 2), Qt::black);
            EXPECT_TRUE(image == blank) << experiment.kind << ' ' << experiment.probe.id();
        }
    }
}

TEST_F(Window, TheFindingsNextStepMeasuresBesideThePresentCurve) {
    start();
    finish();
    EXPECT_THAT(banner("finding"), HasSubstr("tops out at 50%"));
    EXPECT_THAT(plot().series.at(0).marks.at(0).description.english(),
                HasSubstr("1 of the SM's 4 sub-partitions"));
    click("next_step");
    finish();
    EXPECT_EQ(explored().probe->family, Family::wgmma);
    EXPECT_TRUE(explored().measured());
    EXPECT_EQ(std::ranges::count(plot().series, SeriesStyle::pinned_curve, &Series::style), 1);
}

TEST_F(Window, TheModelCurveIsOptionalAndLabelled) {
    start();
    finish();
    // The estimate's curve comes last.
    const std::size_t measured = plot().series.size() - 1;
    click("model");
    const std::vector<Series>& series = plot().series;
    ASSERT_EQ(series.size(), 2 * measured + 1);
    EXPECT_EQ(series[measured].name.english(), "Fit, not measured");
    // One warp with one chain does an instruction's 2,048 FMAs in the fake's latency of 24 cycles.
    EXPECT_DOUBLE_EQ(series[measured].marks.at(0).y, 2048.0 / 24);
}

TEST_F(Experiments, ARunWithInterferenceWarnsInPlaceOfItsConclusion) {
    gpu->tamper = [](ProbeResult& result) { best_of(result).disturbed = true; };
    open({"latency_hiding"});
    finish();
    EXPECT_EQ(concluded(), "disturbed");
    EXPECT_EQ(page().card().value().table.columns.back().header, "warning");
}

TEST_F(Experiments, ACardNamesEveryKindOfOperandThatItsValuesRestOn) {
    gpu->tamper = [](ProbeResult& result) {
        result.operands = result.probe->id == "fma.f64" ? OperandData::zeros : OperandData::random;
    };
    open({"data-types"});
    finish();
    EXPECT_THAT(
        page().card().value().facts,
        testing::Contains(testing::Pair(
            testing::_, testing::Property(&Message::english, testing::ContainsRegex("random.*zero")))));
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
