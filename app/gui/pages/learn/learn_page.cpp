#include "app/gui/pages/learn/learn_page.hpp"

#include <QFileDialog>

#include "app/gui/pages/learn/sm_view.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {

LearnPage::LearnPage(Workspace& workspace, RunController& controller)
    : tabs_(make_tabs("learn_views", {})),
      views_(new QStackedWidget),
      lessons_(new LessonView(workspace, controller)),
      fragments_(new FragmentView(workspace)),
      open_(new QAction(tr("Open a &lesson…"), this)) {
    setObjectName("learn");
    setWindowTitle(tr("Learn"));

    for (Page* view : std::initializer_list<Page*>{lessons_, fragments_, new SmView(workspace, controller)}) {
        tabs_->addTab(view->windowTitle());
        views_->addWidget(view);
    }
    Picker* device = make_device_picker("learn_device", workspace);

    device->setMinimumContentsLength(26);
    setLayout(make_column({make_card(make_column(
        {make_row({tabs_, free_space(), lessons_->picker(), device}), {views_, 1}}, 6, {16, 8, 16, 10}))}));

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
