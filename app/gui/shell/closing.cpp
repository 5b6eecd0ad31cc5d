// What the window keeps while it runs, and what it does before it ends.
#include <QGuiApplication>
#include <QSessionManager>

#include "app/gui/model/stored_state.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/shell/unsaved_work.hpp"

namespace warpscope::gui {

void MainWindow::connect_saving() {
    connect(files_, &FileCommands::done, settings_, &SettingsKeeper::save_soon);
    // What follows from the start is written at once, or it could later undo another window's choice.
    connect(this, &MainWindow::started, settings_, &SettingsKeeper::save);
    connect(settings_, &SettingsKeeper::failed, this,
            [this](const QString& why) { notice_->show_text(why, Tone::warning); });
    connect(
        qGuiApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& session) {
            if (!session.allowsInteraction()) {
                save_without_asking();
            } else if (!save_or_ask()) {
                session.cancel();
            }
        },
        Qt::DirectConnection);
}

QVariantMap MainWindow::settings() const {
    const RememberedDevice device =
        device_chosen_ ? RememberedDevice::of(workspace_.current(), workspace_) : remembered_device_;
    QVariantMap all{{"theme", stored_name(preferred_theme_)},
                    {"language", preferred_language_},
                    {"device", device.settings()},
                    {"compared", remembered_comparison_.settings()}};
    if (!presentation_->is_on()) {
        all["geometry"] = saveGeometry();
    }
    for (const Page* page : navigation_->all()) {
        all.insert(under_group(page->settings(), page->objectName()));
    }
    return all;
}

void MainWindow::save(const QSettings& file) {
    settings_->use_file_of(file);
    settings_->save();
}

bool MainWindow::save_or_ask() {
    controller_.stop_and_collect();
    settings_->save();
    return UnsavedWork(files_->history(), code_->drafts()).write_or_ask(this);
}

QString MainWindow::save_without_asking() {
    UnsavedWork work(files_->history(), code_->drafts());
    const QString before = work.write_or_rescue();
    settings_->save();
    // Only now, since a GPU or a link that hangs can hold this up until the process is killed.
    controller_.stop_and_collect();
    const QString after = work.write_or_rescue();
    // The window of a restart resumes the draft.
    code_->drafts().leave();
    return (before + '\n' + after).trimmed();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(save_or_ask());
    if (!event->isAccepted()) {
        restart_arguments_.clear();
    }
}

}  // namespace warpscope::gui
