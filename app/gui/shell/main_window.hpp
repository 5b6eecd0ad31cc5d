// Wires the pages, the menus and the shared model together.
#pragma once

#include <QActionGroup>
#include <QCloseEvent>
#include <QMainWindow>
#include <QMenuBar>

#include "app/gui/pages/code/code_page.hpp"
#include "app/gui/pages/compare/compare_page.hpp"
#include "app/gui/pages/experiments/experiments_page.hpp"
#include "app/gui/pages/explore/explore_page.hpp"
#include "app/gui/pages/learn/learn_page.hpp"
#include "app/gui/pages/precision/precision_page.hpp"
#include "app/gui/pages/suite/suite_page.hpp"
#include "app/gui/shell/command_line.hpp"
#include "app/gui/shell/file_commands.hpp"
#include "app/gui/shell/header.hpp"
#include "app/gui/shell/navigation.hpp"
#include "app/gui/shell/presentation.hpp"
#include "app/gui/shell/restart_offer.hpp"
#include "app/gui/shell/status_line.hpp"

namespace warpscope::gui {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Services services);
    ~MainWindow() override;

    /// From then on, each change is written to that file.
    void restore(const QSettings& file);
    void save(const QSettings& file);
    /// For an end that allows no question. Returns what to say on standard error.
    QString save_without_asking();
    /// Shows the window as the command line asks, and starts to look for GPUs.
    void start(const CommandLine& line);

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] RunController& controller() { return controller_; }
    [[nodiscard]] ExplorePage& explore() const { return *explore_; }
    /// The one in view.
    [[nodiscard]] Page& page() const { return navigation_->current(); }
    [[nodiscard]] ExperimentsPage& experiments() const { return *experiments_; }
    [[nodiscard]] LearnPage& learn() const { return *learn_; }
    /// The page's, with the view that an image of it opens as.
    [[nodiscard]] std::optional<Card> card() const;
    /// What a poster of the page starts from.
    [[nodiscard]] PosterChoices poster_choices() const;
    /// The latest error that is on show; empty if none.
    [[nodiscard]] QString error() const;
    /// Once the window has closed: what to start the program again with, or empty to just end.
    [[nodiscard]] const QStringList& restart_arguments() const { return restart_arguments_; }

signals:
    /// The search for GPUs is over, and the first run, if there is to be one, has begun.
    void started();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* make_header(QMenuBar* menus);
    void connect_pages();
    void show_page(Page* page) { navigation_->show_page(page); }
    void show_page_named(const QString& name) { show_page(navigation_->named(name)); }
    void set_theme(ThemeChoice choice);
    void show_error(const QString& text);
    void pick_listed_gpus(const CommandLine& line);
    void take_live_devices(const LiveDevices& found, const CommandLine& line);
    void ask_for_remote_gpu();
    void close_for_restart(const QStringList& files);

    void open_in_explore(const ProbeRef& probe, const Source* source);
    void open_format(const ElementType* type);
    void open_snippet(const QString& text);
    void connect_snippets();
    /// The snippet on the Your code page, and elsewhere Explore's probe.
    [[nodiscard]] Assessment kernel_in_view() const;
    void follow_presentation();
    void connect_files();
    void make_poster();

    // In closing.cpp.
    void connect_saving();
    [[nodiscard]] QVariantMap settings() const;
    /// False if the user wants to go on working.
    bool save_or_ask();

    // In menus.cpp.
    void add_file_menu(QMenuBar& bar);
    void add_export_menu(QMenuBar& bar);
    void add_handout_commands(QMenu& menu);
    void add_run_menu(QMenuBar& bar);
    void add_view_menu(QMenuBar& bar);
    void add_language_menu(QMenu& view);
    void show_language(const QString& code);
    void add_help_menu(QMenuBar& bar);

    Services services_;
    /// Folders of work from an earlier start that could not be moved into the history. It comes before the
    /// pages, which read the drafts.
    QStringList unrecovered_;
    Workspace workspace_;
    RunController controller_;
    FileCommands* files_;
    Header* header_ = nullptr;
    ExplorePage* explore_;
    ExperimentsPage* experiments_;
    SuitePage* suite_;
    ComparePage* compare_;
    PrecisionPage* precision_;
    CodePage* code_;
    LearnPage* learn_;
    Presentation* presentation_;
    /// Says why the first screen shows no live GPU, until the user picks one.
    ElidedLabel* welcome_;
    Navigation* navigation_;
    Banner* notice_;
    Banner* error_;
    RestartOffer* restart_;
    StatusLine* status_;
    QActionGroup* themes_;
    QActionGroup* languages_;
    ThemeChoice theme_ = ThemeChoice::system;
    /// What the settings keep: --theme is for one start only.
    ThemeChoice preferred_theme_ = ThemeChoice::system;
    /// Likewise for --lang. Empty follows the system.
    QString preferred_language_;
    /// Once the user has picked a device or opened a file, finding a GPU does not change the view.
    bool device_chosen_ = false;
    RememberedDevice remembered_device_;
    RememberedComparison remembered_comparison_;
    RecentList remotes_{"remotes"};
    SettingsKeeper* settings_;
    QStringList restart_arguments_;
};

}  // namespace warpscope::gui
