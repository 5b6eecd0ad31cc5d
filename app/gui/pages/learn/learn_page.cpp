#include "app/gui/pages/learn/learn_page.hpp"

#include <QFileDialog>
#include <QMenu>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/pages/learn/animation_view.hpp"
#include "app/gui/pages/learn/handouts.hpp"
#include "app/gui/pages/learn/sm_view.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/platform/files.hpp"

namespace warpscope::gui {

LearnPage::LearnPage(Workspace& workspace, RunController& controller)
    : tabs_(make_tabs("learn_views", {})),
      views_(new QStackedWidget),
      lessons_(new LessonView(workspace, controller)),
      fragments_(new FragmentView(workspace)),
      open_(new QAction(tr("Open a &lesson or course…"), this)),
      follow_(new QAction(tr("Always use the window's &GPU"), this)),
      way_back_(new WayBack) {
    setObjectName("learn");
    setWindowTitle(tr("Learn"));

    for (Page* view : std::initializer_list<Page*>{lessons_, fragments_, new SmView(workspace, controller),
                                                   new AnimationView(workspace, "tile")}) {
        tabs_->addTab(view->windowTitle());
        views_->addWidget(view);
    }
    QWidget* tools = make_tools();
    setLayout(make_column(
        {make_card(make_column({make_row({tabs_, free_space(), tools}), {views_, 1}}, 6, {16, 8, 16, 10}))}));

    connect(tabs_, &QTabBar::currentChanged, this, [this, tools](int index) {
        views_->setCurrentIndex(index);
        tools->setVisible(views_->currentWidget() == lessons_);
        focus_view();
    });
    connect(lessons_, &LessonView::view_wanted, tabs_, &QTabBar::setCurrentIndex);
    connect(&watch_, &LessonWatch::saved, this, [this] { read_lesson(watched_, true); });
    connect_way_back();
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

QWidget* LearnPage::make_tools() {
    QPushButton* overview = make_button("lesson_overview_button", tr("Overview"), "link");
    QPushButton* options = make_button("lesson_options", tr("Options"));
    auto* menu = new QMenu(options);
    options->setMenu(menu);
    QAction* presenter =
        menu->addAction(tr("&Presenter view"), this, [this] { lessons_->show_presenter_view(nullptr); });
    presenter->setObjectName("presenter_view");
    presenter->setShortcut(tr("Shift+F11"));
    addAction(presenter);
    follow_->setObjectName("lesson_follows_gpu");
    follow_->setCheckable(true);
    menu->addActions({follow_, open_});
    QAction* copy = menu->addAction(tr("&Edit a copy…"), this, [this] {
        const QString suffix = lessons_->place() == start_of_course ? "course" : "lesson";
        QFileDialog dialog(window(), tr("Save the copy"), "my-" + lessons_->key_on_show() + '.' + suffix,
                           "*." + suffix);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        if (dialog.exec() == QDialog::Accepted) {
            edit_copy(dialog.selectedFiles().front());
        }
    });
    copy->setObjectName("edit_lesson_copy");
    const auto follow_place = [this, overview, copy] {
        overview->setVisible(!lessons_->shows_overview() && !is_presenting_);
        copy->setEnabled(!lessons_->shows_overview() && !lessons_->key_on_show().contains('/'));
    };
    connect(lessons_, &LessonView::place_changed, this, follow_place);
    connect(overview, &QPushButton::clicked, lessons_, &LessonView::show_overview);
    connect(follow_, &QAction::toggled, lessons_, &LessonView::follow_window_gpu);
    connect(menu, &QMenu::aboutToHide, this, &LearnPage::focus_view, Qt::QueuedConnection);
    auto* tools = new QWidget;
    tools->setLayout(make_row({overview, lessons_->picker(), options}));
    follow_place();
    return tools;
}

void LearnPage::connect_way_back() {
    connect(lessons_, &LessonView::probe_opened, this, [this](const ProbeRef& probe, const Source* source) {
        left_for_explore_ = true;
        emit probe_opened(probe, source);
        // Explore may have taken the focus.
        way_back_->setFocus();
    });
    connect(lessons_, &LessonView::visibility_changed, way_back_, [this](bool is_visible) {
        way_back_->setVisible(!is_visible && !lessons_->shows_overview() &&
                              (is_presenting_ || left_for_explore_));
        left_for_explore_ = false;
    });
    connect(way_back_, &WayBack::taken, this, [this] {
        tabs_->setCurrentIndex(views_->indexOf(lessons_));
        emit opened();
        lessons_->setFocus();
    });
}

void LearnPage::set_presenting(bool presenting) {
    is_presenting_ = presenting;
    emit lessons_->place_changed();
}

void LearnPage::use_teacher_screen(QScreen* screen) {
    screen != nullptr ? lessons_->show_presenter_view(screen) : lessons_->hide_presenter_view();
}

void LearnPage::edit_copy(const QString& path) try {
    replace_file(path.toStdString(), bundled_text(lessons_->key_on_show()));
    if (open_lesson(path)) {
        emit copied(
            tr("Edit %1 in any text editor. Each time you save it, it is shown here anew.").arg(path));
    }
} catch (const Error& error) {
    emit failed(translated(error.message()));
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
        course, EstimateJob::result_of([&] { return work_through(course, lessons_->gpus()); }));
}

void LearnPage::show_fragments(const Probe& probe) {
    fragments_->show_probe(probe);
    tabs_->setCurrentIndex(views_->indexOf(fragments_));
}

bool LearnPage::open_lesson(const QString& name) {
    return read_lesson(name, false);
}

bool LearnPage::read_lesson(const QString& name, bool is_reload) {
    QStringList files;
    Message mistakes;
    try {
        const OpenedCourse read = EstimateJob::result_of([&] { return open_course(name, &files); });
        mistakes = read.mistakes;
        is_reload ? lessons_->reload(read.course) : lessons_->add(read.course);
        if (!is_reload) {
            tabs_->setCurrentIndex(views_->indexOf(lessons_));
            emit opened();
        }
        if (!files.isEmpty()) {
            emit file_read(files.front());
        }
    } catch (const Error& error) {
        mistakes = error.message();
    }
    // Also one with a mistake, which opens once that is put right.
    if (!files.isEmpty()) {
        watched_ = files.front();
        watch_.watch(files);
    }
    if (!mistakes.empty()) {
        emit failed(translated(mistakes));
    }
    return mistakes.empty();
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
