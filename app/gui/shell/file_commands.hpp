// Opens, saves and exports, keeps the history and the recent files, and says how it went.
#pragma once

#include <QMenu>

#include "app/gui/export/export_dialog.hpp"
#include "app/gui/export/poster_image.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/services.hpp"
#include "app/gui/shell/history.hpp"
#include "app/gui/shell/remembered.hpp"
#include "core/base/platform/files.hpp"

namespace warpscope::gui {

/// The card, or else throws the Error that there is nothing to export.
Card require_card(std::optional<Card> card);
bool is_lesson_path(const QString& path);
/// The page on which a file is best seen; empty if any will do.
QString page_for(const Source& opened);

class FileCommands : public QObject {
    Q_OBJECT
public:
    /// Takes the files that are dropped on `window`.
    FileCommands(Workspace& workspace, RunController& controller, const Services& services, QWidget* window);

    /// The last that can be read gives the current device. Returns the page on which it is best seen: an
    /// empty name if any will do, and nothing if no file gave a device.
    std::optional<QString> open(const QStringList& paths);
    void ask_and_open();
    void ask_and_open_history();
    /// Keeps `menu` filled with the recent files.
    void list_recent_in(QMenu& menu);
    void ask_and_save_results();
    /// Returns the path, which is empty if it was not saved.
    QString ask_and_save_code(const QString& name, const QString& text);
    void ask_and_save_reproducer(const Assessment& assessment);
    void copy_reproducer(const Assessment& assessment);
    void ask_and_export(const std::optional<Card>& card);
    void copy_card(const std::optional<Card>& card, ExportFormat format);
    void ask_and_make_poster(const PosterChoices& choices);
    /// `contents` may throw Error.
    /// Returns false if the user cancels.
    bool ask_and_save(const QString& title, const QString& name, const QString& suffix,
                      const std::function<std::string()>& contents);
    /// Throws Error if writing `path` would replace a file of another kind that has been opened.
    void check_output(const QString& path) const;

    [[nodiscard]] History& history() const { return *history_; }
    [[nodiscard]] RecentFiles& recent() { return recent_; }
    [[nodiscard]] ExportChoices& export_choices() { return export_choices_; }

signals:
    void done(const QString& what);
    void failed(const QString& why);
    /// What has just been opened is best seen on the page of this name.
    void page_wanted(const QString& name);
    /// Code that came in an image or a result file.
    void snippet_opened(const QString& text);
    void code_opened(const warpscope::UserCode& code);
    void lesson_wanted(const QString& path);
    /// An image has been opened, on its own or among other files. A GPU that is not known is null.
    void view_opened(const QString& page, const QVariantMap& state,
                     const std::vector<const warpscope::Source*>& gpus);
    void gpus_opened(const std::vector<const warpscope::Source*>& gpus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// As open(). Throws Error.
    std::optional<QString> open_one(const QString& path, bool is_alone);
    /// As open(), and goes to the page for it.
    void open_and_show(const QStringList& paths);
    /// Empty if the user cancels.
    QString ask_where(const QString& title, const QString& name, const QString& filter,
                      bool takes_any_format = false);
    /// Runs `action`, which returns what it did, or nothing if the user cancelled.
    void attempt(const std::function<QString()>& action);
    [[nodiscard]] std::string reproducer(const Assessment& assessment) const;

    Workspace* workspace_;
    KernelTexts kernels_;
    QWidget* window_;
    History* history_;
    InputFiles inputs_;
    RecentFiles recent_;
    ExportChoices export_choices_;
};

}  // namespace warpscope::gui
