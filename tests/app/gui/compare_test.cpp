#include <QAbstractItemModel>
#include <QAbstractItemModelTester>

#include "app/gui/pages/compare/compare_page.hpp"
#include "app/gui/pages/compare/comparison_bars.hpp"
#include "app/gui/text/text.hpp"
#include "tests/app/gui/painted_texts.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

using testing::ElementsAre;

class SideBySide : public Window {
public:
    void open_compare() {
        have_no_gpu();
        bundle(write_recording("bundled.json"));
        start({.page = "compare"});
    }

    [[nodiscard]] ComparePage& page() const { return find<ComparePage>("compare"); }
    [[nodiscard]] std::vector<std::string> labels() const {
        QTest::qWait(5);
        EstimateJob::wait_for_all();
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
};

TEST_F(SideBySide, GpusJoinAndLeave) {
    open_compare();
    EXPECT_THAT(labels(), ElementsAre("H100 80GB HBM3", "A100-PCIE-40GB", "B200 (HGX)", "RTX 5090"));
    const QString mine = write_recording("mine.json");
    window->workspace().open_file(mine);
    pick("add_gpu", "Tesla T4 (estimated)");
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
    EXPECT_FALSE(page().shown().rows.at(0).cells.at(0).value);
    click("measure_live");
    finish();
    wait_until([this] { return page().shown().rows.at(0).cells.at(0).value.has_value(); });
    EXPECT_EQ(page().shown().gpus.at(0).source.origin, Origin::live);
}

TEST_F(SideBySide, TheTableSortsFiltersAndOpensEvidence) {
    open_compare();
    auto& table = find<TableView>("compare_table");
    const QAbstractItemModel& model = *table.model();
    const auto cell = [&](int row) {
        return table.contents().cell(table.filter().mapToSource(model.index(row, 2)));
    };
    const QAbstractItemModelTester tester(table.model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    find<QTabBar>("compare_views").setCurrentIndex(1);
    find<QTabBar>("compare_unit").setCurrentIndex(1);
    finish();
    for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
        table.sortByColumn(2, order);
        EXPECT_EQ(cell(0).number, order == Qt::AscendingOrder ? 63 : 16256.6);
        EXPECT_FALSE(cell(model.rowCount() - 1).number);
    }
    find<QLineEdit>("compare_filter").setText(" BEST  tf32");
    ASSERT_EQ(model.rowCount(), 1);
    EXPECT_THAT(cell(0).caption.english(), HasSubstr("wmma"));

    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(model.index(0, 2)).center());
    EXPECT_THAT(evidence(), HasSubstr("astron-rd/cudapeak-results"));
    EXPECT_FALSE(find<QWidget>("open_in_explore").isVisible());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(model.index(0, 1)).center());
    click("open_in_explore");
    EXPECT_TRUE(window->explore().isVisible());
    EXPECT_EQ(explored().probe->id, "wgmma.m64n128k8.tf32.f32.ss");
}

TEST_F(SideBySide, ACaptionThatIsTooLongWrapsAndItsRowGrows) {
    start(parse_command_line({"warpscope", "--gpu", "4090", "--gpu", "5090", "--gpu", "B200", "--gpu", "A100",
                              "--gpu", "3090", "--per", "second", "--size", "1280x720"}));
    find<QTabBar>("compare_views").setCurrentIndex(1);
    finish();
    auto& table = find<TableView>("compare_table");
    const QFontMetricsF letters(current_theme().font(10));
    int wrapped = 0;
    for (const int row : {0, 5, 20, table.model()->rowCount() - 1}) {
        table.scrollTo(table.model()->index(row, 0));
        EXPECT_LE(table.rowViewportPosition(row) + table.rowHeight(row), table.viewport()->height()) << row;
        for (int column = 1; column < table.model()->columnCount(); ++column) {
            const TableCell& cell = table.contents().cell(table.contents().index(row, column));
            const double lines =
                std::ceil(letters.horizontalAdvance(translated(cell.caption)) / table.columnWidth(column));
            wrapped += lines > 1 ? 1 : 0;
            EXPECT_GE(table.rowHeight(row), 24 + lines * letters.height()) << row << ", " << column;
        }
    }
    EXPECT_GT(wrapped, 0);
}

TEST_F(SideBySide, ALongOpcodeDoesNotPushTheEvidenceOutOfTheSidebar) {
    have_no_gpu();
    services.recordings = bundled_recordings;
    start({.page = "compare"});
    find<QTabBar>("compare_views").setCurrentIndex(1);
    finish();
    find<QLineEdit>("compare_filter").setText("wgmma.m64n128k32.e4m3.f32.ss");
    finish();
    auto& table = find<TableView>("compare_table");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(0, 1)).center());
    QCoreApplication::processEvents();
    ASSERT_THAT(evidence(), HasSubstr("Compiled to: QGMMA"));
    const auto& sheet = find<QScrollArea>("compare_evidence");
    EXPECT_LE(sheet.widget()->width(), sheet.viewport()->width());
}

TEST_F(SideBySide, TheClockBesideABarKeepsItsSpread) {
    have_no_gpu();
    services.recordings = bundled_recordings;
    start(parse_command_line({"warpscope", "h100", "h200", "--page", "compare", "--per", "second"}));
    for (const QSize size : {QSize(930, 400), QSize(1100, 700)}) {
        const std::string texts = painted_texts(comparison_bars(page().shown()), size);
        for (const ComparedRow& row : page().shown().rows) {
            for (const ComparedCell& cell : row.cells) {
                EXPECT_THAT(texts, HasSubstr("% · " + cell.assessment.value().clock_note().english()));
            }
        }
        EXPECT_THAT(texts, HasSubstr("MHz ±"));
    }
}

TEST_F(SideBySide, AProbesEvidenceOutlastsItsRow) {
    open_compare();
    const std::size_t types = page().shown().rows.size();
    find<QLineEdit>("compare_filter").setText("FFMA");
    finish();
    ASSERT_EQ(page().shown().rows.size(), 1);
    EXPECT_EQ(page().shown().rows.front().id, "fma.f32");
    click_spot(find<PictureView>("compare_bars").cursor(), "B200");
    find<QLineEdit>("compare_filter").clear();
    pick("baseline", "B200");
    ASSERT_EQ(labels().size(), 4);
    EXPECT_EQ(page().shown().rows.size(), types);
    EXPECT_TRUE(find<QWidget>("compare_evidence").isVisible());
    EXPECT_THAT(evidence(), HasSubstr("fma.f32"));
}

TEST_F(SideBySide, ABarOpensItsEvidenceAndTheCardCarriesOnlyOurOwnResults) {
    open_compare();
    click_spot(find<PictureView>("compare_bars").cursor(), "B200");
    EXPECT_THAT(evidence(), HasSubstr("Basis of the estimate"));
    const Card card = page().card().value_or(Card{});
    ASSERT_EQ(card.sources.size(), 3);
    EXPECT_EQ(card.sources[0].results.results.size(), page().shown().rows.size());
    EXPECT_THAT(card.notes.at(0).text.english(), HasSubstr("Credit: ASTRON"));
}

TEST_F(SideBySide, AGenerationsCellOpensInExplore) {
    have_no_gpu();
    start({.page = "generations"});
    click_spot(find<ChartView>("generation_chart").cursor(), "A100 SXM4 · TF32");
    EXPECT_TRUE(window->explore().isVisible());
    EXPECT_EQ(window->workspace().current().device().name, "A100 SXM4");
    EXPECT_EQ(explored().theoretical(), 512);

    find<QTabBar>("explore_views").setCurrentIndex(2);
    find<QTabBar>("generation_views").setCurrentIndex(2);
    pick("shape_family", "wmma");
    auto& view = find<PictureView>("generation_table");
    ASSERT_FALSE(spots_of(view.cursor()).empty());
    for (const Qt::Key key :
         {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        QTest::keyClick(&view, key);
    }
    EXPECT_EQ(explored().probe->family, Family::wmma);
}

TEST_F(SideBySide, APinStaysAcrossProbesAndDevices) {
    open_compare();
    find<QTabBar>("pages").setCurrentIndex(0);
    const double best = explored().measured().value_or(0);
    const auto pinned = [this] {
        return std::ranges::count(plot().series, SeriesStyle::pinned_curve, &Series::style);
    };
    press(Qt::Key_K, Qt::ControlModifier);
    pick("device", "Tesla P100");
    window->explore().show_probe(probe_named("fma.f32"));
    ASSERT_EQ(pinned(), 1);
    const Series curve = plot().series.back();
    // The fake runs at 1,000 MHz, which is low for an H100.
    EXPECT_EQ(curve.name.english(), "H100 80GB HBM3 · mma.m16n8k16.f16.f32 · recorded · low clock");
    EXPECT_EQ(curve.marks.back().y, best);
    EXPECT_GT(plot().y.high, best);
    click("clear_pins");
    EXPECT_EQ(pinned(), 0);
}

TEST_F(Window, CompareDoesNotOpenWithTheFocusOnRemoveAll) {
    start();
    finish();
    find<Picker>("instruction").setFocus();
    press(Qt::Key_5, Qt::ControlModifier);
    ASSERT_TRUE(find<QPushButton>("clear_gpus").isVisible());
    EXPECT_NE(window->focusWidget(), &find<QPushButton>("clear_gpus"));
}

}  // namespace
}  // namespace warpscope::gui
