#include "app/gui/shell/file_commands.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>

#include "app/gui/explore/code_pane.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/files.hpp"
#include "core/results/result_file.hpp"

namespace warpscope::gui {

FileCommands::FileCommands(Workspace& workspace, KernelTexts kernels, QWidget* window)
    : QObject(window), workspace_(&workspace), kernels_(std::move(kernels)), window_(window) {}

bool FileCommands::open(const QStringList& paths) {
    QStringList problems;
    for (const QString& path : paths) {
        try {
            workspace_->set_current(workspace_->open_file(path));
            emit done(tr("Opened %1").arg(path));
        } catch (const Error& error) {
            problems << translated(error.message());
        }
    }
    if (!problems.isEmpty()) {
        emit failed(problems.join('\n'));
    }
    return problems.size() < paths.size();
}

void FileCommands::ask_and_open() {
    open(QFileDialog::getOpenFileNames(window_, tr("Open results"), {},
                                       tr("Result files (*.json);;All files (*)")));
}

void FileCommands::ask_and_save_results() {
    attempt([this] {
        const DeviceId id = workspace_->current().id;
        static const QRegularExpression unsafe("[^a-z0-9]+");
        const QString name =
            device_name(workspace_->current().info()).toLower().replace(unsafe, "-").left(60);
        const QString path = ask_where(tr("Save results"), name + ".json", tr("Result files (*.json)"));
        if (path.isEmpty()) {
            return QString();
        }
        write_result_file(path.toStdString(), workspace_->device(id).results);
        return tr("Saved %1").arg(path);
    });
}

void FileCommands::ask_and_save_reproducer(const Reading& reading) {
    attempt([&] {
        const std::string source = reproducer(reading);
        const QString name = qt(reading.probe->id).replace('.', '_') + ".cu";
        const QString path = ask_where(tr("Save reproducer"), name, tr("CUDA source (*.cu)"));
        if (path.isEmpty()) {
            return QString();
        }
        replace_file(path.toStdString(), source);
        return tr("Saved %1").arg(path);
    });
}

void FileCommands::copy_reproducer(const Reading& reading) {
    attempt([&] {
        QGuiApplication::clipboard()->setText(qt(reproducer(reading)));
        return tr("Copied the reproducer of %1").arg(qt(reading.probe->id));
    });
}

QString FileCommands::ask_where(const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(window_, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void FileCommands::attempt(const std::function<QString()>& action) {
    try {
        if (const QString what = action(); !what.isEmpty()) {
            emit done(what);
        }
    } catch (const Error& error) {
        emit failed(translated(error.message()));
    }
}

std::string FileCommands::reproducer(const Reading& reading) const {
    return kernels_.reproducer(*reading.probe, reading.device.cc, shown_chains(reading),
                               reading.result ? reading.result->operands : OperandData::random);
}

}  // namespace warpscope::gui
