#include "app/gui/shell/main_window.hpp"

#include <QApplication>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/pages/generations/generations_page.hpp"
#include "app/gui/shell/find_box.hpp"
#include "app/gui/shell/menu_keys.hpp"
#include "app/gui/shell/remote_dialog.hpp"
#include "app/gui/shell/unsaved_work.hpp"
#include "app/gui/style/artwork.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

MainWindow::MainWindow(Services services)
    : services_(std::move(services)),
      unrecovered_(recover_rescued_work(services_.history_folder)),
      files_(new FileCommands(workspace_, controller_, services_, this)),
      explore_(new ExplorePage(workspace_, controller_, services_.kernels)),
      experiments_(new ExperimentsPage(workspace_, controller_, services_.kernels.compile_snippet)),
      suite_(new SuitePage(workspace_, controller_)),
      compare_(new ComparePage(workspace_, controller_)),
      precision_(new PrecisionPage(workspace_, controller_)),
      code_(new CodePage(workspace_, controller_, services_)),
      learn_(new LearnPage(workspace_, controller_)),
      presentation_(new Presentation(this)),
      welcome_(new ElidedLabel("note")),
      navigation_(new Navigation({explore_, experiments_, code_, precision_, compare_, learn_},
                                 {suite_, new GenerationsPage(workspace_)}, welcome_)),
      notice_(new Banner("notice", Banner::Closable::yes)),
      error_(new Banner("error", Banner::Closable::yes)),
      restart_(new RestartOffer(workspace_, controller_, services_.history_folder + "/restarts")),
      status_(new StatusLine(workspace_, controller_)),
      themes_(new QActionGroup(this)),
      languages_(new QActionGroup(this)),
      remembered_comparison_(workspace_, compare_->gpus()),
      settings_(new SettingsKeeper(this, [this] { return settings(); }, {&files_->recent(), &remotes_})) {
    // A blinking text cursor would keep an idle window painting.
    QApplication::setCursorFlashTime(0);
    setWindowTitle("WarpScope");
    setWindowIcon(logo(256));
    welcome_->setObjectName("welcome");
    welcome_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect_pages();
    auto* menus = new QMenuBar;
    add_file_menu(*menus);
    add_export_menu(*menus);
    add_run_menu(*menus);
    add_view_menu(*menus);
    add_help_menu(*menus);

    setCentralWidget(new QWidget);
    centralWidget()->setLayout(
        make_column({make_header(menus),
                     {make_column({notice_, error_, restart_, learn_->way_back(), {navigation_, 1}}, gutter,
                                  {gutter, 8, gutter, 0}),
                      1},
                     status_},
                    0));
    connect(restart_, &RestartOffer::restart_wanted, this, &MainWindow::close_for_restart);

    connect(&workspace_, &Workspace::current_changed, this, [this] { welcome_->show_text({}); });
    connect(&controller_, &RunController::measured, &workspace_, &Workspace::store);
    connect(&controller_, &RunController::experiment_measured, &workspace_, &Workspace::store_experiment);
    connect(&controller_, &RunController::failed, this,
            [this](const Message& why) { show_error(translated(why)); });
    connect_files();
    connect(learn_, &LearnPage::failed, this, &MainWindow::show_error);
    connect(learn_, &LearnPage::opened, this, [this] {
        // At the start, an error on show is about another file.
        if (isVisible()) {
            show_error({});
        }
        show_page(learn_);
    });
    connect(explore_, &ExplorePage::fragment_map_wanted, this, [this](const ProbeRef& probe) {
        learn_->show_fragments(*probe);
        show_page(learn_);
    });
    connect(precision_, &PrecisionPage::discovery_wanted, this, [this](const ProbeRef& probe) {
        experiments_->show_experiment(experiment_named("precision"), probe, {});
        show_page(experiments_);
    });
    connect(presentation_, &Presentation::changed, this, &MainWindow::follow_presentation);
    connect_snippets();
    connect_saving();
    QCoreApplication::instance()->installEventFilter(new MenuKeys(this));
}

void MainWindow::connect_files() {
    connect(files_, &FileCommands::failed, this, &MainWindow::show_error);
    connect(files_, &FileCommands::page_wanted, this, &MainWindow::show_page_named);
    connect(files_, &FileCommands::lesson_wanted, learn_, &LearnPage::open_lesson);
    connect(learn_, &LearnPage::copied, this,
            [this](const QString& what) { notice_->show_text(what, Tone::accent); });
    connect(learn_, &LearnPage::file_read, this, [this](const QString& path) {
        if (is_lesson_path(path)) {
            files_->recent().add(path);
        }
        if (isVisible()) {
            show_error({});
        }
    });
    connect(files_, &FileCommands::done, this, [this](const QString& what) {
        show_error({});
        status_->show_text(what);
    });
    connect(files_, &FileCommands::view_opened, this,
            [this](const QString& name, const QVariantMap& state, const Page::Gpus& gpus) {
                if (Page* named = navigation_->named(name)) {
                    named->show_view(state, gpus);
                }
            });
    connect(files_, &FileCommands::gpus_opened, this, [this](const Page::Gpus& gpus) {
        for (const Source* gpu : gpus) {
            if (gpu != nullptr) {
                compare_->gpus().join_opened(gpu);
            }
        }
    });
}

void MainWindow::connect_snippets() {
    connect(files_, &FileCommands::snippet_opened, this, &MainWindow::open_snippet);
    connect(files_, &FileCommands::code_opened, this, [this](const UserCode& code) {
        code_->show_file(code);
        show_page(code_);
    });
    connect(code_, &CodePage::failed, this, &MainWindow::show_error);
    connect(code_, &CodePage::open_wanted, files_, &FileCommands::ask_and_open);
    connect(code_, &CodePage::save_wanted, this, [this](const QString& name, const QString& text) {
        if (const QString path = files_->ask_and_save_code(name, text); !path.isEmpty()) {
            code_->note_saved(path);
        }
    });
    connect(&explore_->result_view(), &ResultView::edit_wanted, this, [this] {
        open_snippet(qt(services_.kernels.snippet(explore_->probe(), workspace_.current().device().cc)));
    });
}

MainWindow::~MainWindow() {
    // The pages point at members, which would otherwise go first.
    disconnect(code_, nullptr, this, nullptr);
    delete takeCentralWidget();
}

std::optional<Card> MainWindow::card() const {
    EstimateJob::wait_for_all();
    std::optional<Card> made = EstimateJob::result_of([this] { return page().card(); });
    if (made) {
        made->view = {page().objectName(), page().view(),
                      made->view.gpus.empty() ? page().shown_gpus() : made->view.gpus};
        // The image carries what was typed, so it must show it.
        made->facts.emplace_back(Message::tr("Filter"),
                                 made->view.state.value("filter").toString().toStdString());
        if (made->view.gpus.empty()) {
            made->view.gpus = {made->sources.empty() ? workspace_.current().without_results()
                                                     : made->sources.front().without_results()};
        }
    }
    return made;
}

PosterChoices MainWindow::poster_choices() const {
    const Page& from = &page() == compare_ || !page().poster_subject() ? *compare_ : page();
    const PosterSubject subject = EstimateJob::result_of([&] { return from.poster_subject().value(); });
    PosterChoices choices{
        .row = subject.row, .per_second = subject.per_second, .clocks = compare_->gpus().clocks()};
    const auto add = [&](const Source* gpu) {
        choices.gpus.insert(choices.gpus.end(), std::ranges::count(choices.gpus, gpu) == 0 ? 1 : 0, gpu);
    };
    if (&from != compare_) {
        add(&workspace_.current());
        for (const Source& pinned : from.shown_gpus()) {
            add(workspace_.whole_of(pinned));
        }
    }
    // With no pins, the page's GPU is set beside those on Compare.
    if (choices.gpus.size() < 2) {
        std::ranges::for_each(compare_->gpus().members(), add);
    }
    return choices;
}

QString MainWindow::error() const {
    return error_->text();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && theme_ == ThemeChoice::system) {
        QMetaObject::invokeMethod(
            this, [this] { set_theme(theme_); }, Qt::QueuedConnection);
    }
    return QMainWindow::event(event);
}

QWidget* MainWindow::make_header(QMenuBar* menus) {
    auto* find = new FindBox(workspace_);
    connect(find, &FindBox::gpus_found, this, [this](const std::vector<const Source*>& gpus) {
        show_page(compare_);
        compare_->gpus().choose(gpus);
    });
    connect(find, &FindBox::probe_found, this, [this](const ProbeRef& probe) {
        open_in_explore(probe, nullptr);
        explore_->run_if_automatic();
    });
    Picker* device = make_device_picker("device", workspace_);
    // A lesson goes on with the next key.
    connect(device, &Picker::picked, this, [this] {
        if (&page() == learn_) {
            learn_->focus_view();
        }
    });
    return header_ = new Header(device, navigation_->page_tabs(), find, menus);
}

void MainWindow::connect_pages() {
    for (const Page* one : navigation_->all()) {
        connect(one, &Page::probe_opened, this, &MainWindow::open_in_explore);
        connect(one, &Page::format_opened, this, &MainWindow::open_format);
        connect(one, &Page::poster_wanted, this, &MainWindow::make_poster);
    }
    connect(navigation_, &Navigation::page_changed, this, [this] {
        if (&page() == compare_) {
            remembered_comparison_.restore(this);
        }
    });
}

void MainWindow::make_poster() {
    // A page that sets no GPUs side by side has its own picture to post.
    if (!page().poster_subject()) {
        return files_->ask_and_export(card());
    }
    remembered_comparison_.restore(this);
    files_->ask_and_make_poster(poster_choices());
}

void MainWindow::open_format(const ElementType* type) {
    precision_->show_format(*type);
    show_page(precision_);
}

void MainWindow::open_snippet(const QString& text) {
    code_->show_text(text);
    show_page(code_);
}

Assessment MainWindow::kernel_in_view() const {
    return EstimateJob::result_of([this] {
        return &page() == code_ && !code_->shows_kernels() ? code_->assessment() : explore_->assessment();
    });
}

void MainWindow::open_in_explore(const ProbeRef& probe, const Source* source) {
    // Explore's pickers hold only what this version knows.
    if (probe->family != Family::unknown) {
        workspace_.set_current(source != nullptr ? source : &workspace_.current());
        if (probe->snippet() != nullptr) {
            return open_snippet(qt(probe->snippet()->text));
        }
        explore_->show_probe(*probe);
        show_page(explore_);
    }
}

void MainWindow::follow_presentation() {
    const bool on = presentation_->is_on();
    // Every page says where its results come from, and a projector has no room to say it twice.
    notice_->show_text({}, Tone::accent);
    navigation_->set_presenting(on);
    header_->set_presenting(on);
    status_->setVisible(!on);
    centralWidget()->setContentsMargins(0, 0, 0, on ? gutter : 0);
    for (Page* one : navigation_->all()) {
        one->set_presenting(on);
    }
    set_theme(theme_);
    learn_->use_teacher_screen(presentation_->teacher_screen());
}

void MainWindow::set_theme(ThemeChoice choice) {
    theme_ = choice;
    themes_->actions().at(static_cast<int>(choice))->setChecked(true);
    apply_theme(choice, presentation_->scale());
}

void MainWindow::show_error(const QString& text) {
    error_->show_text(text, Tone::bad);
}

void MainWindow::ask_for_remote_gpu() {
    // This also reads those that other windows have added.
    settings_->save();
    auto* dialog = new RemoteDialog(services_.connect_remote, remotes_.entries(), notice_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RemoteDialog::connected, this, [this](const Route& route, const LiveDevices& found) {
        remotes_.add(stored_route(route));
        notice_->show_text(translated(spaced(found.left_out)), Tone::warning);
        status_->show_text(tr("Connected to %1").arg(qt(route.target).trimmed()));
        const std::size_t first = workspace_.sources().size();
        for (const std::shared_ptr<Backend>& backend : found.backends) {
            workspace_.add_live(backend, qt(route.target).trimmed().toStdString());
        }
        workspace_.set_current(&workspace_.sources().at(first));
        settings_->save();
    });
    dialog->open();
}

}  // namespace warpscope::gui
