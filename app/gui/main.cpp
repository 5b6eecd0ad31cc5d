// The program `warpscope`.
#include <cstdlib>
#include <iostream>
#include <utility>

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>
#include <QStandardPaths>

#include "app/gui/shell/unattended.hpp"
#include "app/gui/style/artwork.hpp"
#include "app/gui/text/language.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/platform/conventions.hpp"
#include "core/base/platform/interrupts.hpp"
#include "core/base/platform/terminal.hpp"
#include "kernels/compile/code_compiler.hpp"
#include "kernels/kernel_source.hpp"
#include "kernels/live_devices.hpp"
#include "kernels/snippet_compiler.hpp"

namespace {

using namespace warpscope;
using namespace warpscope::gui;

enum ExitStatus { done = 0, failed = 1, bad_usage = 2 };

void complain(const QString& text) {
    prepare_standard_streams();
    std::cerr << "warpscope: " << text.toStdString() << '\n';
}

/// Qt aborts when it cannot open a display.
void exit_without_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
    if (type == QtFatalMsg) {
        complain(
            Text::tr("No display could be opened. In a terminal, use warpscope-cli, or warpscope with "
                     "--screenshot or --export."));
        std::_Exit(failed);
    }
}

void draw_without_a_screen() {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", conventions::unattended_qt_platform);
    }
    // One command gives one picture, whatever the monitor's scale.
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    // The offscreen platform warns of each thing that only a real window can do.
    QLoggingCategory::setFilterRules("default.warning=false");
}

/// Saves the window's work when the event loop has ended, and when Qt calls exit() because the display is
/// gone.
struct LastSave {
    MainWindow* window = nullptr;

    ~LastSave() { run(); }
    void run() {
        if (const QString text =
                window != nullptr ? std::exchange(window, nullptr)->save_without_asking() : "";
            !text.isEmpty()) {
            complain(text);
        }
    }
};

Services real_services(const CommandLine& line) {
    Services services{find_live_devices,
                      {kernel_ptx, kernel_sass, kernel_reproducer, kernel_snippet, compile_snippet,
                       [](const auto&... arguments) { return compile_code(arguments...); }, own_target}};
    if (!line.unattended()) {
        services.history_folder =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpscope/history";
    }
    return services;
}

ExitStatus write_outputs(MainWindow& window, const CommandLine& line) try {
    const QStringList problems = run_unattended(window, line, complain);
    std::ranges::for_each(problems, complain);
    return problems.isEmpty() ? done : failed;
} catch (const Error& error) {
    complain(translated(error.message()));
    return bad_usage;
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
        prepare_standard_streams();
        std::cout << line.reply.toStdString();
        return done;
    }
    if (line.unattended()) {
        draw_without_a_screen();
    }

    qInstallMessageHandler(exit_without_display);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setOrganizationName("warpscope");
    QApplication::setApplicationName("warpscope");
    if (conventions::settings_are_an_ini_file) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
    }
    load_packaged_fonts();
    const QSettings settings;
    const bool as_saved = line.language.isEmpty() && !line.unattended();
    use_language(as_saved ? language_code_of(settings.value("language").toString()) : line.language);
    MainWindow window(real_services(line));
    if (line.unattended()) {
        if (!line.editions_taken.empty()) {
            complain(translated(line.editions_taken));
        }
        window.setAttribute(Qt::WA_DontShowOnScreen);
        // Saved settings are left out, so that one command gives one picture.
        return write_outputs(window, line);
    }
    window.restore(settings);
    // exit() destroys it before any static object.
    thread_local LastSave last_save;
    last_save.window = &window;
    window.start(line);
    // Closing in good order ends a remote command, and saves the history and the settings.
    const std::stop_callback on_interrupt(
        stop_on_signals(), [] { QMetaObject::invokeMethod(qApp, [] { QApplication::exit(failed); }); });
    const int status = QApplication::exec();
    last_save.run();
    if (!window.restart_arguments().isEmpty()) {
        QProcess::startDetached(QApplication::applicationFilePath(), window.restart_arguments());
    }
    return status;
}
