// The program `warpscope`.
#include <iostream>

#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#include "app/gui/language/language.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/shell/unattended.hpp"
#include "app/gui/text/text.hpp"
#include "kernels/kernel_source.hpp"

namespace {

using namespace warpscope;
using namespace warpscope::gui;

enum ExitStatus { done = 0, failed = 1, bad_usage = 2 };

void complain(const QString& text) {
    std::cerr << "warpscope: " << text.toStdString() << '\n';
}

Services real_services(const CommandLine& line) {
    Services services{find_live_devices, {kernel_ptx, kernel_sass, kernel_reproducer}, {}};
    for (const QFileInfo& file : QDir(":/recordings").entryInfoList(QDir::Files, QDir::Name)) {
        services.bundled_recordings << file.filePath();
    }
    if (!line.unattended()) {
        services.history_folder =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpscope/history";
    }
    return services;
}

}  // namespace

int main(int argc, char** argv) {
    CommandLine line;
    try {
        // QApplication aborts without a display, which help and a usage error do not need.
        const QCoreApplication console(argc, argv);
        // Twice, since the first reading tells which language the help is to be in.
        use_language(parse_command_line(QCoreApplication::arguments()).language);
        line = parse_command_line(QCoreApplication::arguments());
    } catch (const Error& error) {
        complain(qt(error.what()) + "\nTry warpscope --help.");
        return bad_usage;
    }
    if (!line.reply.isEmpty()) {
        std::cout << line.reply.toStdString();
        return done;
    }
    if (line.unattended() && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("warpscope");
    QApplication::setApplicationName("warpscope");
    QSettings settings;
    const bool as_saved = line.language.isEmpty() && !line.unattended();
    use_language(as_saved ? language_code_of(settings.value("language").toString()) : line.language);
    MainWindow window(real_services(line));
    if (line.unattended()) {
        // Saved settings are left out, so that one command gives one picture.
        const QStringList problems = run_unattended(window, line);
        std::ranges::for_each(problems, complain);
        return problems.isEmpty() ? done : failed;
    }
    window.restore(settings);
    window.start(line);
    const int status = QApplication::exec();
    window.save(settings);
    if (!window.restart_arguments().isEmpty()) {
        settings.sync();
        QProcess::startDetached(QApplication::applicationFilePath(), window.restart_arguments());
    }
    return status;
}
