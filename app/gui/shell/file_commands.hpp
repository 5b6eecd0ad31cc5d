// Opens and saves result files and reproducers, and says how it went.
#pragma once

#include <QObject>

#include "app/gui/model/reading.hpp"
#include "app/gui/model/services.hpp"

namespace warpscope::gui {

class Workspace;

class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, KernelTexts kernels, QWidget* window);

    /// The last that can be read becomes the current device. False if none can.
    bool open(const QStringList& paths);
    void ask_and_open();
    void ask_and_save_results();
    void ask_and_save_reproducer(const Reading& reading);
    void copy_reproducer(const Reading& reading);

signals:
    void done(const QString& what);
    void failed(const QString& why);

private:
    /// Empty if the user cancels.
    QString ask_where(const QString& title, const QString& name, const QString& filter);
    /// Runs `action`, which returns what it did, or nothing if the user cancelled.
    void attempt(const std::function<QString()>& action);
    [[nodiscard]] std::string reproducer(const Reading& reading) const;

    Workspace* workspace_;
    KernelTexts kernels_;
    QWidget* window_;
};

}  // namespace warpscope::gui
