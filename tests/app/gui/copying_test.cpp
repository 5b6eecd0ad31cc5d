// Ctrl+C and the right click on tables, charts and pictures.
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

#include "app/gui/views/picture_view.hpp"
#include "app/gui/views/table_view.hpp"
#include "tests/app/gui/window_fixture.hpp"

namespace warpscope::gui {
namespace {

void show_with_focus(QWidget& view) {
    view.resize(400, 300);
    view.show();
    view.activateWindow();
    view.setFocus();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&view));
    QGuiApplication::clipboard()->clear();
}

TEST(Copying, ATableGoesWholeAndSortedAndItsTextStaysText) {
    TableView view("table", "Table");
    view.show_table(
        {{{"GPU"}, {"Change"}},
         {{{"=1+1\t<b>"}, {.text = "5", .number = 5, .caption = "estimated"}}, {{"\"a\""}, {"-3", -3}}}});
    view.setSelectionBehavior(QAbstractItemView::SelectItems);
    view.sortByColumn(1, Qt::AscendingOrder);
    show_with_focus(view);
    QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
    EXPECT_EQ(copied.text().toStdString(), "GPU\tChange\tNote\n\"\"\"a\"\"\"\t-3\t\n'=1+1 <b>\t5\testimated");
    EXPECT_EQ(copied.html().count("<tr>"), 3);
    EXPECT_THAT(copied.html().toStdString(), HasSubstr(">'=1+1 &lt;b&gt;</td>"));
    view.setCurrentIndex(view.model()->index(0, 1));
    view.selectionModel()->select(view.currentIndex(), QItemSelectionModel::ClearAndSelect);
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "-3");
}

TEST(Copying, AChartGoesAsAnImage) {
    ChartView view;
    view.show_chart(
        {{{.x = {.high = 4}, .y = {.high = 5}, .series = {{{}, SeriesStyle::bars, {}, {{2, 5, "a"}}}}}}});
    show_with_focus(view);
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    const QImage image = QGuiApplication::clipboard()->image();
    ASSERT_EQ(image.size(), 2 * view.size());
    EXPECT_NE(image.pixel((2 * Window::spots_of(view.cursor()).at(0).box.center()).toPoint()),
              image.pixel(0, 0));
    QContextMenuEvent click(QContextMenuEvent::Mouse, {9, 9}, {9, 9});
    QCoreApplication::sendEvent(view.cursor().parentWidget(), &click);
    EXPECT_NE(view.findChild<QMenu*>(), nullptr);
}

TEST(Copying, ARightClickCopiesAPictureWithWhatIsScrolledAway) {
    PictureView view("picture", "Picture");
    view.show_picture({[](int width, const Theme&) { return QSize(width, 1000); },
                       [](const Canvas& canvas) {
                           canvas.painter->fillRect(canvas.box.adjusted(0, 990, 0, 0), Qt::red);
                           return std::vector<Spot>();
                       }});
    show_with_focus(view);
    QContextMenuEvent click(QContextMenuEvent::Mouse, {9, 9}, {9, 9});
    QCoreApplication::sendEvent(view.viewport(), &click);
    auto* menu = view.findChild<QMenu*>();
    ASSERT_NE(menu, nullptr);
    menu->actions().front()->trigger();
    EXPECT_EQ(QGuiApplication::clipboard()->image().pixelColor(0, 1999), Qt::red);
}

}  // namespace
}  // namespace warpscope::gui
