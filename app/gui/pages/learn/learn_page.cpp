#include "app/gui/pages/learn/learn_page.hpp"

#include <QFileDialog>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/pages/learn/handouts.hpp"
#include "app/gui/pages/learn/sm_view.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {

LearnPage::LearnPage(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      tabs_(make_tabs("learn_views", {})),
      views_(new QStackedWidget),
      lessons_(new LessonView(workspace, controller)),
      fragments_(new FragmentView(workspace)),
      open_(new QAction(tr("Open a &lesson or course…"), this)) {
    setObjectName("learn");
    setWindowTitle(tr("Learn"));

    for (Page* view : std::initializer_list<Page*>{lessons_, fragments_, new SmView(workspace, controller)}) {
        tabs_->addTab(view->windowTitle());
        views_->addWidget(view);
    }
    setLayout(make_column({make_card(make_column(
        {make_row({tabs_, free_space(), lessons_->picker()}), {views_, 1}}, 6, {16, 8, 16, 10}))}));

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        views_->setCurrentIndex(index);
        lessons_->picker()->setVisible(views_->currentWidget() == lessons_);
        focus_view();
    });
    connect(lessons_, &LessonView::probe_opened, this, &LearnPage::probe_opened);
    open_->setObjectName("open_lesson");
    open_->setShortcut(tr("Ctrl+L"));
    connect(open_, &QAction::triggered, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(window(), tr("Open a lesson or course"), {},
                                         tr("Lessons and courses (*.lesson *.course *.txt);;All files (*)"));
        if (!path.isEmpty()) {
            open_lesson(path);
        }
    });
}

std::optional<Card> LearnPage::card() const {
    return current_view().card();
}

QVariantMap LearnPage::view() const {
    QVariantMap state = current_view().view();
    state["view"] = tabs_->currentIndex();
    return state;
}

void LearnPage::show_view(const QVariantMap& state, const Gpus& gpus) {
    tabs_->setCurrentIndex(state["view"].toInt());
    current_view().show_view(state, gpus);
}

std::string LearnPage::handout(Handout kind) const {
    const Course course = lessons_->taught();
    return std::array{slide_deck, worksheet, answer_key}.at(static_cast<int>(kind))(
        course, EstimateJob::result_of([&] { return work_through(course, *workspace_); }));
}

void LearnPage::show_fragments(const Probe& probe) {
    fragments_->show_probe(probe);
    tabs_->setCurrentIndex(views_->indexOf(fragments_));
}

bool LearnPage::open_lesson(const QString& name) {
    try {
        const auto [course, mistakes] = EstimateJob::result_of([&] { return open_course(name); });
        lessons_->add(course);
        tabs_->setCurrentIndex(views_->indexOf(lessons_));
        emit opened();
        if (!mistakes.empty()) {
            emit failed(translated(mistakes));
        }
        return mistakes.empty();
    } catch (const Error& error) {
        emit failed(translated(error.message()));
        return false;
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
