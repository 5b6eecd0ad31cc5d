#include "app/gui/shell/unattended.hpp"

#include <QBuffer>
#include <QEventLoop>

#include "app/gui/experiments/experiments_page.hpp"
#include "app/gui/explore/explore_page.hpp"
#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/proof.hpp"
#include "app/gui/shell/file_commands.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/files.hpp"

namespace warpscope::gui {

QStringList run_unattended(MainWindow& window, const CommandLine& line) {
    QEventLoop loop;
    QObject::connect(&window, &MainWindow::started, &loop, &QEventLoop::quit);
    window.start(line);
    const bool files_opened = window.error().isEmpty();
    loop.exec();
    QObject::connect(&window.controller(), &RunController::finished, &loop, &QEventLoop::quit);
    if (window.controller().run()) {
        loop.exec();
    }
    // Layouts settle on the first pass, and the chart redraws to fit on the second.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();

    QStringList problems{window.error()};
    const Reading reading = window.explore().reading();
    if (window.experiments().isVisible()) {
        problems << window.experiments().problem();
    } else if (const Remark remark = caveat(reading); remark.tone == Tone::bad) {
        problems << remark.text;
    } else if (line.probe != nullptr && !reading.offered.available) {
        problems << Text::tr("%1: %2").arg(qt(line.probe->id), translated(reading.offered.reason));
    }
    const auto write = [&problems](const QString& path, const std::function<std::string()>& contents) {
        try {
            replace_file(path.toStdString(), contents());
        } catch (const Error& error) {
            problems << translated(error.message());
        }
    };
    if (!line.screenshot.isEmpty()) {
        write(line.screenshot, [&window] {
            QBuffer png;
            window.grab().save(&png, "PNG");
            return png.data().toStdString();
        });
    }
    // With a file unread, the export would show some other GPU under the name that was meant for it.
    for (const QString& path : files_opened ? line.exports : QStringList()) {
        write(path, [&] {
            const ExportFormat format = format_of(path).value_or(ExportFormat::png);
            return exported(
                require_card(line.report_card ? report_card(window.workspace().current()) : window.card()),
                format == ExportFormat::png && line.png_at_2x ? ExportFormat::png_2x : format, line.axes);
        });
    }
    problems.removeDuplicates();
    problems.removeAll(QString());
    return problems;
}

}  // namespace warpscope::gui
