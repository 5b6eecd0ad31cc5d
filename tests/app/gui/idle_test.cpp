// A window that nobody works paints nothing, wherever the pointer rests.
#include <QApplication>
#include <QTabBar>

#include "tests/app/gui/classroom_fixture.hpp"

namespace warpscope::gui {
namespace {

class PaintCount : public QObject {
public:
    PaintCount() { QCoreApplication::instance()->installEventFilter(this); }

    /// Whether the event loop soon makes several passes in a row without painting.
    bool comes_to_rest() {
        int quiet_passes = 0;
        for (int pass = 0; pass < 20 && quiet_passes < 3; ++pass) {
            const int before = paints;
            QCoreApplication::processEvents();
            quiet_passes = paints == before ? quiet_passes + 1 : 0;
        }
        return quiet_passes == 3;
    }

    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

class Idle : public Classroom, public testing::WithParamInterface<const char*> {
public:
    /// The middle of each table and editor, and the first, middle and last spot of each chart and picture.
    [[nodiscard]] std::vector<QPoint> places_to_rest() const {
        std::vector<QPoint> places;
        for (const QAbstractScrollArea* view : window->page().findChildren<QAbstractScrollArea*>()) {
            if (view->isVisible()) {
                places.push_back(view->mapTo(window.get(), view->rect().center()));
            }
        }
        for (const SpotCursor* cursor : window->page().findChildren<SpotCursor*>()) {
            const QWidget& surface = *cursor->parentWidget();
            std::vector<Spot> spots = surface.isVisible() ? cursor->spots() : std::vector<Spot>();
            std::erase_if(
                spots, [&](const Spot& spot) { return !QRectF(surface.rect()).contains(spot.box.center()); });
            for (std::size_t half = 0; half <= 2 && !spots.empty(); ++half) {
                places.push_back(
                    surface.mapTo(window.get(), spots[(spots.size() - 1) * half / 2].box.center().toPoint()));
            }
        }
        return places;
    }
};

TEST_P(Idle, PaintingEndsWithThePointerOnEachView) {
    start_on_recording({.page = GetParam()});
    PaintCount count;
    auto* tabs_of_page = window->page().findChild<QTabBar*>();
    QTabBar none;
    none.addTab({});
    QTabBar& tabs = tabs_of_page != nullptr && tabs_of_page->isVisible() ? *tabs_of_page : none;
    int places = 0;
    for (int tab = 0; tab < tabs.count(); ++tab) {
        tabs.setCurrentIndex(tab);
        EXPECT_TRUE(count.comes_to_rest()) << tabs.tabText(tab).toStdString();
        for (const QPoint& place : places_to_rest()) {
            QTest::mouseMove(window->windowHandle(), place);
            EXPECT_TRUE(count.comes_to_rest())
                << tabs.tabText(tab).toStdString() << " at " << place.x() << ", " << place.y();
            ++places;
        }
    }
    EXPECT_GT(places, 0);
    EXPECT_GT(count.paints, 0);
    EXPECT_EQ(QApplication::cursorFlashTime(), 0) << "a blinking text cursor paints twice a second";
}

INSTANTIATE_TEST_SUITE_P(Pages, Idle,
                         testing::Values("explore", "experiments", "suite", "compare", "generations", "learn",
                                         "precision", "code"),
                         [](const auto& page) { return page.param; });

}  // namespace
}  // namespace warpscope::gui
