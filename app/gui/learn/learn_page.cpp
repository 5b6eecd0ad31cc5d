#include "app/gui/learn/learn_page.hpp"

#include <QAction>
#include <QFileDialog>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/learn/fragment_view.hpp"
#include "app/gui/learn/lesson_view.hpp"
#include "app/gui/learn/sm_view.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"

namespace warpscope::gui {

LearnPage::LearnPage(Workspace& workspace, RunController& controller)
    : tabs_(new QTabBar),
      views_(new QStackedWidget),
      lessons_(new LessonView(workspace, controller)),
      fragments_(new FragmentView(workspace)),
      open_(new QAction(tr("Open a &lesson…"), this)) {
    setObjectName("learn");
    setWindowTitle(tr("Learn"));
    tabs_->setObjectName("learn_views");
    tabs_->setAccessibleName(tr("View"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (Page* view : std::initializer_list<Page*>{lessons_, fragments_, new SmView(workspace, controller)}) {
        tabs_->addTab(view->windowTitle());
        views_->addWidget(view);
    }
    Picker* device = make_device_picker("learn_device", workspace);
    device->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    device->setMinimumContentsLength(26);
    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs_);
    heading->addStretch();
    heading->addWidget(lessons_->picker());
    heading->addWidget(device);
    QFrame* card = make_card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 8, 16, 10);
    column->addLayout(heading);
    column->addWidget(views_, 1);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(card);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        views_->setCurrentIndex(index);
        lessons_->picker()->setVisible(views_->currentWidget() == lessons_);
        focus_view();
    });
    connect(lessons_, &LessonView::probe_opened, this, &LearnPage::probe_opened);
    open_->setObjectName("open_lesson");
    open_->setShortcut(tr("Ctrl+L"));
    connect(open_, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(window(), tr("Open a lesson"), {},
                                                          tr("Lessons (*.lesson *.txt);;All files (*)"));
        if (!path.isEmpty()) {
            open_lesson(path);
        }
    });
}

std::optional<Card> LearnPage::card() const {
    return dynamic_cast<const Page&>(*views_->currentWidget()).card();
}

void LearnPage::show_fragments(const Probe& probe) {
    fragments_->show_probe(probe);
    tabs_->setCurrentIndex(views_->indexOf(fragments_));
}

void LearnPage::open_lesson(const QString& path) {
    try {
        lessons_->add_lesson(read_lesson_file(path));
        tabs_->setCurrentIndex(views_->indexOf(lessons_));
        emit opened();
    } catch (const Error& error) {
        emit failed(translated(error.message()));
    }
}

void LearnPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        focus_view();
    }
}

void LearnPage::focus_view() {
    // Someone who is arrowing along a row of tabs wants to stay there.
    if (qobject_cast<QTabBar*>(window()->focusWidget()) == nullptr) {
        views_->currentWidget()->setFocus();
    }
}

}  // namespace warpscope::gui
