// Sees to the drafts and the measured results that are not on disk when the window ends.
#pragma once

#include <map>
#include <string>

#include <QWidget>

#include "app/gui/pages/code/drafts.hpp"
#include "app/gui/shell/history.hpp"

namespace warpscope::gui {

class UnsavedWork {
    Q_DECLARE_TR_FUNCTIONS(UnsavedWork)

public:
    UnsavedWork(History& history, Drafts& drafts) : history_(&history), drafts_(&drafts) {}

    /// Writes it, or else asks what to do with it. False if the user wants to go on working.
    bool write_or_ask(QWidget* window);
    /// For when nobody can be asked: what cannot be written goes to a temporary folder. Returns the text for
    /// standard error, which holds the work itself if that fails too.
    QString write_or_rescue();

private:
    /// Why something could not be written, or nothing.
    Message flush();
    /// The contents, by file name.
    [[nodiscard]] std::map<QString, std::string> unwritten() const;
    [[nodiscard]] QString description() const;
    /// Throws Error.
    void move_to(const QString& folder);
    void forget();

    History* history_;
    Drafts* drafts_;
};

/// Moves what write_or_rescue() left in temporary folders into the history and the drafts. Returns the
/// folders that could not be emptied.
QStringList recover_rescued_work(const QString& history_folder);

}  // namespace warpscope::gui
