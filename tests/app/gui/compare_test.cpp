#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>

#include "app/gui/compare/compare_page.hpp"
#include "app/gui/compare/comparison_model.hpp"
#include "app/gui/generations/generation_views.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::ElementsAre;

class SideBySide : public Window {
public:
    void open_compare() {
        have_no_gpu();
        services.bundled_recordings = QStringList{write_recording("bundled.json")};
        start({.page = "compare"});
    }
    [[nodiscard]] ComparePage& page() const { return find<ComparePage>("compare"); }
    [[nodiscard]] std::vector<std::string> labels() const {
        QTest::qWait(5);
        std::vector<std::string> all;
        std::ranges::transform(page().shown().gpus, std::back_inserter(all), &ComparedGpu::label);
        return all;
    }
    [[nodiscard]] std::string evidence() const {
        QStringList texts;
        for (const QLabel* label : find<QWidget>("compare_evidence").findChildren<QLabel*>()) {
            texts << label->text();
        }
        return texts.join('\n').toStdString();
    }
    void click_spot(const char* name, const QString& first_words) const {
        auto& view = find<PictureView>(name);
        view.viewport()->repaint();
        const auto spot = std::ranges::find_if(view.spots(), [&](const Spot& one) {
            return view.picture().describe(one).startsWith(first_words);
        });
        ASSERT_NE(spot, view.spots().end()) << first_words.toStdString();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, spot->box.center().toPoint());
    }
};

TEST_F(SideBySide, GpusJoinAndLeave) {
    open_compare();
    EXPECT_THAT(labels(), ElementsAre("H100 80GB HBM3", "A100-PCIE-40GB", "B200 (HGX)", "RTX 5090"));
    const QString mine = write_recording("mine.json");
    window->workspace().open_file(mine);
    pick("add_gpu", "Tesla T4");
    EXPECT_EQ(labels().at(1), "H100 80GB HBM3 (2)");
    EXPECT_EQ(labels().back(), "Tesla T4");
    pick("baseline", "B200");
    click("remove_gpu");
    EXPECT_EQ(labels().size(), 5);
    EXPECT_EQ(page().shown().gpus.at(page().shown().baseline.value_or(0)).label, "B200 (HGX)");

    click("clear_gpus");
    EXPECT_TRUE(labels().empty());
    EXPECT_FALSE(page().card());
    window->workspace().open_file(mine);
    EXPECT_THAT(labels(), ElementsAre("H100 80GB HBM3"));
}

TEST_F(SideBySide, ALiveGpuFillsInAsItIsMeasured) {
    start({.page = "compare"});
    window->explore().run();
    finish();
    ASSERT_EQ(labels().at(0), "H100 80GB HBM3");
    EXPECT_EQ(page().shown().rows.at(0).cells.at(0).why_blank.english(), "Not measured yet");
    click("measure_live");
    finish();
    wait_until([this] { return page().shown().rows.at(0).cells.at(0).value.has_value(); });
    EXPECT_EQ(page().shown().gpus.at(0).provenance, Provenance::live);
}

TEST_F(SideBySide, TheTableSortsFiltersAndOpensEvidence) {
    open_compare();
    auto& table = find<QTableView>("compare_table");
    const auto& model = dynamic_cast<const ComparisonModel&>(*table.model());
    const QAbstractItemModelTester tester(table.model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    find<QTabBar>("compare_views").setCurrentIndex(1);
    for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
        table.sortByColumn(2, order);
        EXPECT_EQ(model.cell(model.index(0, 2))->value, order == Qt::AscendingOrder ? 63 : 2032);
        EXPECT_FALSE(model.cell(model.index(model.rowCount() - 1, 2))->value);
    }
    find<QLineEdit>("compare_filter").setText(" BEST  tf32");
    ASSERT_EQ(model.rowCount(), 1);
    EXPECT_EQ(model.index(0, 2).data(ComparisonModel::caption_role), "ASTRON · wmma");

    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(model.index(0, 2)).center());
    EXPECT_THAT(evidence(), HasSubstr("ASTRON cudapeak-results"));
    EXPECT_FALSE(find<QWidget>("open_in_explore").isVisible());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(model.index(0, 1)).center());
    click("open_in_explore");
    EXPECT_TRUE(window->explore().isVisible());
    EXPECT_EQ(window->explore().reading().probe->id, "wgmma.m64n128k8.tf32.f32.ss");
}

TEST_F(SideBySide, ABarOpensItsEvidenceAndTheCardCarriesOnlyOurOwnResults) {
    open_compare();
    click_spot("compare_bars", "B200");
    EXPECT_THAT(evidence(), HasSubstr("Theory only"));
    const Card card = page().card().value_or(Card{});
    ASSERT_EQ(card.sources.size(), 3);
    EXPECT_EQ(card.sources[0].results.results.size(), page().shown().rows.size());
    EXPECT_THAT(card.notes.at(0).text.toStdString(), HasSubstr("Credit: ASTRON"));
}

TEST_F(SideBySide, AGenerationsCellOpensInExplore) {
    have_no_gpu();
    start({.page = "generations"});
    click_spot("generation_view", "A100 SXM4 · TF32");
    EXPECT_TRUE(window->explore().isVisible());
    EXPECT_EQ(window->workspace().current().info().name, "A100 SXM4");
    EXPECT_EQ(window->explore().reading().theoretical(), 512);

    auto& view = find<GenerationView>("generation_view");
    view.show_shapes(Family::wmma);
    view.grab();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}) {
        QTest::keyClick(&view, key);
    }
    EXPECT_EQ(window->explore().reading().probe->family, Family::wmma);
}

TEST_F(SideBySide, APinStaysAcrossProbesAndDevices) {
    open_compare();
    find<QTabBar>("pages").setCurrentIndex(0);
    const double best = window->explore().reading().measured().value_or(0);
    const auto pinned = [this] {
        return std::ranges::count_if(chart().chart().series, &ChartSeries::pinned);
    };
    click("pin");
    pick("device", "Tesla P100");
    window->explore().show_probe(probe_by_id("fma.f32"));
    ASSERT_EQ(pinned(), 1);
    const ChartSeries curve = chart().chart().series.back();
    EXPECT_EQ(curve.name, "H100 80GB HBM3 · mma.m16n8k16.f16.f32 · recorded");
    EXPECT_EQ(curve.points.back().y, best);
    EXPECT_GT(chart().chart().y.high, best);
    EXPECT_FALSE(find<QWidget>("pin").isEnabled());
    click("clear_pins");
    EXPECT_EQ(pinned(), 0);
}

TEST_F(Window, CompareDoesNotOpenWithTheFocusOnRemoveAll) {
    start();
    finish();
    find<Picker>("instruction").setFocus();
    press(Qt::Key_4, Qt::ControlModifier);
    ASSERT_TRUE(find<QPushButton>("clear_gpus").isVisible());
    EXPECT_NE(window->focusWidget(), &find<QPushButton>("clear_gpus"));
}

}  // namespace
}  // namespace warpscope::gui
