#include "app/gui/shell/screenshot.hpp"

#include <QBuffer>
#include <QEventLoop>

#include "app/gui/explore/explore_page.hpp"
#include "app/gui/model/proof.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/text/text.hpp"
#include "core/results/files.hpp"

namespace warpscope::gui {

QStringList take_screenshot(MainWindow& window, const CommandLine& line) {
    QEventLoop loop;
    QObject::connect(&window, &MainWindow::started, &loop, &QEventLoop::quit);
    window.start(line);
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
    if (const Remark remark = caveat(reading); remark.tone == Tone::bad) {
        problems << remark.text;
    } else if (line.probe != nullptr && !reading.offered.available) {
        problems << Text::tr("%1: %2").arg(qt(line.probe->id), translated(reading.offered.reason));
    }
    QBuffer png;
    window.grab().save(&png, "PNG");
    try {
        replace_file(line.screenshot.toStdString(), png.data().toStdString());
    } catch (const Error& error) {
        problems << translated(error.message());
    }
    problems.removeAll(QString());
    return problems;
}

}  // namespace warpscope::gui
