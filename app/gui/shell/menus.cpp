#include <QMessageBox>
#include <QStringLiteral>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/shell/contribute_dialog.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/style/artwork.hpp"
#include "app/gui/text/language.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

QAction* add_command(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& command) {
    QAction* action = menu.addAction(text, keys, &menu, command);
    action->setObjectName(name);
    return action;
}

QString targets_that_are(Verification verified) {
    QStringList names;
    for (const Architecture& architecture : architectures()) {
        if (verification_of(architecture) == verified) {
            names << qt(sm_name(architecture.cc));
        }
    }
    return names.join(", ");
}

void show_about(QWidget* window) {
    auto* box = new QMessageBox(window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Text::tr("About WarpScope"));
    box->setIconPixmap(logo(64));
    box->setTextFormat(Qt::PlainText);
    box->setText(
        QStringList{QStringLiteral("WarpScope " WARPSCOPE_VERSION),
                    Text::tr("Measures the throughput and latency of GPU instructions, and compares them "
                             "with the theoretical peak."),
                    Text::tr("Tested on hardware: %1\nChecked against the SASS: %2\nAssembled only: %3")
                        .arg(targets_that_are(Verification::run), targets_that_are(Verification::audited),
                             targets_that_are(Verification::assembled)),
                    Text::tr("Free software under the GNU GPL, version 3 or later, with no warranty. "
                             "Built with Qt, QCustomPlot, Boost and {fmt}.")}
            .join("\n\n"));
    box->open();
}

}  // namespace

void MainWindow::add_file_menu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&File"));
    add_command(menu, "open", tr("&Open results or code…"), QKeySequence::Open,
                [this] { files_->ask_and_open(); });
    files_->list_recent_in(*menu.addMenu(tr("Open rece&nt")));
    add_command(menu, "history", tr("&History…"), tr("Ctrl+H"), [this] { files_->ask_and_open_history(); });
    menu.addAction(learn_->open_action());
    QAction* save_results = add_command(menu, "save", tr("&Save results…"), QKeySequence::Save,
                                        [this] { files_->ask_and_save_results(); });
    menu.addSeparator();
    add_command(menu, "add_remote", tr("&Add remote GPU…"), tr("Ctrl+Shift+A"),
                [this] { ask_for_remote_gpu(); });
    menu.addSeparator();
    add_command(menu, "save_reproducer", tr("Save CUDA &reproducer…"), tr("Ctrl+Shift+S"),
                [this] { files_->ask_and_save_reproducer(kernel_in_view()); });
    add_command(menu, "copy_reproducer", tr("&Copy CUDA reproducer"), tr("Ctrl+Shift+C"),
                [this] { files_->copy_reproducer(kernel_in_view()); });
    menu.addSeparator();
    add_command(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });

    const auto enable = [this, save_results] {
        const ResultSet& held = workspace_.current().results;
        save_results->setEnabled(!held.results.empty() || !held.experiments.empty());
    };
    enable();
    connect(&workspace_, &Workspace::current_changed, &menu, enable);
    connect(&workspace_, &Workspace::result_stored, &menu, enable);
    connect(&workspace_, &Workspace::experiment_stored, &menu, enable);
}

void MainWindow::add_export_menu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Export"));
    add_command(menu, "export", tr("&Export this page…"), tr("Ctrl+E"),
                [this] { files_->ask_and_export(card()); });
    add_command(menu, "copy_image", tr("Copy as &image"), tr("Ctrl+Shift+E"),
                [this] { files_->copy_card(card(), ExportFormat::png_2x); });
    add_command(menu, "copy_markdown", tr("Copy as &Markdown"), tr("Ctrl+Shift+M"),
                [this] { files_->copy_card(card(), ExportFormat::markdown); });
    menu.addSeparator();
    add_command(menu, "make_poster", tr("Make a &poster…"), tr("Ctrl+P"), [this] { make_poster(); });
    add_command(menu, "report_card", tr("GPU &report card…"), tr("Ctrl+Shift+R"), [this] {
        if (const std::optional<Card> report =
                EstimateJob::result_of([this] { return report_card(workspace_.current()); })) {
            files_->ask_and_export(report);
        } else if (workspace_.current().origin != Origin::live) {
            // With no suite to report on, a GPU has its card as a poster.
            files_->ask_and_make_poster(
                {.gpus = {&workspace_.current()}, .clocks = compare_->gpus().clocks()});
        } else {
            show_error(
                tr("The report card needs results of the quick suite. Run it on a live GPU, or pick a "
                   "recording."));
        }
    });
    menu.addSeparator();
    add_handout_commands(menu);
}

void MainWindow::add_handout_commands(QMenu& menu) {
    for (const auto& [kind, name, text, word] :
         {std::tuple(Handout::deck, "deck", tr("&Slides of the lesson or course…"), tr("slides")),
          {Handout::worksheet, "worksheet", tr("&Worksheet…"), tr("worksheet")},
          {Handout::key, "key", tr("Answer &key and teacher's notes…"), tr("key")}}) {
        add_command(menu, name, text, {}, [this, wanted = kind, suffix = word] {
            // So that the user sees which lesson it is.
            show_page(learn_);
            files_->ask_and_save(learn_->taught_title(), learn_->taught_title() + ' ' + suffix, "pdf",
                                 [&] { return learn_->handout(wanted); });
        });
    }
}

void MainWindow::add_run_menu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Run"));
    QAction* run =
        add_command(menu, "run_probe", tr("&Run the selection"), tr("Ctrl+R"), [this] { page().run(); });
    const auto run_suite = [this](Suite suite) {
        show_page(suite_);
        suite_->run_suite(suite);
    };
    QAction* quick = add_command(menu, "run_quick", tr("Run &quick suite"), tr("Ctrl+U"),
                                 [=] { run_suite(Suite::quick); });
    QAction* full = add_command(menu, "run_full", tr("Run &full suite"), tr("Ctrl+Shift+U"),
                                [=] { run_suite(Suite::full); });
    QAction* contribute = add_command(menu, "contribute", tr("&Contribute this GPU…"), {}, [this] {
        auto* dialog = new ContributeDialog(workspace_.current(), controller_, *files_, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    menu.addSeparator();
    QAction* stop = add_command(menu, "stop", tr("&Stop"), Qt::Key_Escape, [this] { controller_.stop(); });

    const auto enable = [this, run, contribute, quick, full, stop] {
        run->setEnabled(page().can_run());
        contribute->setEnabled(suite_->can_run());
        quick->setEnabled(suite_->can_run());
        full->setEnabled(suite_->can_run());
        stop->setEnabled(controller_.run().has_value());
    };
    enable();
    connect(&controller_, &RunController::state_changed, &menu, enable);
    for (const Page* one : navigation_->all()) {
        connect(one, &Page::run_state_changed, &menu, enable);
    }
    connect(navigation_, &Navigation::page_changed, &menu, enable, Qt::QueuedConnection);
}

void MainWindow::add_view_menu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&View"));
    int position = 0;
    for (Page* page : navigation_->all()) {
        const bool has_tab = ++position <= navigation_->page_tabs()->count();
        add_command(menu, "page", page->windowTitle(), has_tab ? tr("Ctrl+%1").arg(position) : QString(),
                    [this, page] { show_page(page); });
    }
    menu.addSeparator();
    using Pane = ResultView::Pane;
    position = 0;
    for (const auto& [shown, name] : {std::pair(Pane::chart, tr("&Chart")),
                                      {Pane::timeline, tr("Timeli&ne")},
                                      {Pane::code, tr("C&ode")},
                                      {Pane::points, tr("&Points")},
                                      {Pane::peak, tr("Where the pea&k comes from")},
                                      {Pane::device, tr("&Device")}}) {
        const QString keys = shown == Pane::timeline ? tr("Ctrl+T") : tr("Alt+%1").arg(++position);
        add_command(menu, "pane", name, keys, [this, pane = shown] {
            show_page(explore_);
            explore_->result_view().show_pane(pane);
        });
    }
    menu.addSeparator();

    constexpr double zoom_step = 1.4;
    add_command(menu, "zoom_in", tr("Zoom &in"), {}, [this] {
        page().zoom(1 / zoom_step);
    })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    add_command(menu, "zoom_out", tr("Zoom o&ut"), QKeySequence::ZoomOut,
                [this] { page().zoom(double{zoom_step}); });
    add_command(menu, "zoom_reset", tr("&Reset zoom"), tr("Ctrl+0"), [this] { page().zoom({}); });
    menu.addSeparator();
    menu.addAction(presentation_->action());
    QMenu& colours = *menu.addMenu(tr("&Theme"));
    position = 0;
    for (const QString& name : {tr("Follow the &system"), tr("&Light"), tr("&Dark")}) {
        const auto choice = static_cast<ThemeChoice>(position++);
        themes_
            ->addAction(add_command(colours, "theme", name, {},
                                    [this, choice] {
                                        preferred_theme_ = choice;
                                        set_theme(choice);
                                    }))
            ->setCheckable(true);
    }
    add_language_menu(menu);
}

void MainWindow::add_language_menu(QMenu& view) {
    QMenu& menu = *view.addMenu(tr("&Language"));
    for (const QString& code : QStringList{QString()} + language_codes()) {
        const QString name = code.isEmpty() ? tr("Follow the &system") : language_name(code);
        QAction* action = add_command(menu, "language", name, {}, [this, code] {
            preferred_language_ = code;
            restart_->offer_for_language();
        });
        action->setData(code);
        languages_->addAction(action)->setCheckable(true);
    }
}

void MainWindow::show_language(const QString& code) {
    for (QAction* action : languages_->actions()) {
        action->setChecked(action->data().toString() == code);
    }
}

void MainWindow::add_help_menu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Help"));
    auto* glossary = new GlossaryHelp(this);
    connect(glossary, &GlossaryHelp::format_opened, this, &MainWindow::open_format);
    menu.addAction(glossary->action());
    add_command(menu, "about", tr("&About WarpScope"), {}, [this] { show_about(this); });
}

}  // namespace warpscope::gui
