#include "app/gui/shell/unattended.hpp"

#include <QBuffer>
#include <QEventLoop>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/platform/files.hpp"
#include "core/studies/report/saving.hpp"

namespace warpscope::gui {

namespace {

PosterChoices poster_choices(MainWindow& window, const CommandLine& line) {
    PosterChoices choices = window.poster_choices();
    choices.row = !line.poster_type.empty() ? type_row_id(line.poster_type)
                  : line.probe              ? line.probe->id
                                            : choices.row;
    choices.per_second = line.per_second.value_or(choices.per_second);
    // An image may show several GPUs.
    const bool names_one = std::ssize(line.gpus) + line.files.size() == 1 &&
                           (line.files.isEmpty() || format_of(line.files.front()) != ExportFormat::png);
    if (choices.is_of_cards() && names_one) {
        choices.gpus = {&window.workspace().current()};
    }
    choices.shape = line.poster.value();
    choices.headline = line.headline;
    return choices;
}

/// Returns a sentence that names the copy, if one was made.
Message keep_earlier_file(const Path& path, const Source& shown, bool went_wrong) {
    if (went_wrong && would_replace(path)) {
        return Message::tr("The earlier file is kept as %1").with(keep_a_copy(path).string());
    }
    return shown.origin == Origin::live ? keep_copy_unless_sound(path, shown.results) : Message();
}

}  // namespace

QStringList run_unattended(MainWindow& window, const CommandLine& line,
                           const std::function<void(const QString&)>& tell) {
    QEventLoop loop;
    QObject::connect(&window, &MainWindow::started, &loop, &QEventLoop::quit);
    window.start(line);
    line.check_outputs();
    const bool files_opened = window.error().isEmpty();
    loop.exec();
    QObject::connect(&window.controller(), &RunController::finished, &loop, &QEventLoop::quit);
    if (window.controller().run()) {
        loop.exec();
    }
    // Compare begins its refresh on a pass of the event loop.
    QCoreApplication::processEvents();
    EstimateJob::wait_for_all();
    // Layouts settle on the first pass, and the chart redraws to fit on the second.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();

    QStringList problems{window.error(),
                         translated(EstimateJob::result_of([&] { return window.page().problem(); }))};
    if (line.probe && line.probe->snippet() == nullptr && line.experiment == nullptr && !line.poster) {
        problems << translated(
            labelled(line.probe->id, window.workspace().current().why_unavailable(*line.probe).message()));
    }
    const bool went_wrong = !problems.join(QString()).isEmpty();
    const auto write = [&](const QString& path, const std::function<std::string()>& contents) {
        try {
            const std::string bytes = contents();
            const Message kept =
                keep_earlier_file(path.toStdString(), window.workspace().current(), went_wrong);
            if (!kept.empty()) {
                tell(translated(kept));
            }
            replace_file(path.toStdString(), bytes);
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
    const auto report = [&window] { return report_card(window.workspace().current()); };
    // With a file unread, the export would show some other GPU under the name that was meant for it.
    for (const QString& path : files_opened ? line.exports : QStringList()) {
        write(path, [&] {
            const ExportFormat format = format_of(path).value_or(ExportFormat::png);
            if (line.poster) {
                const PosterImage poster = EstimateJob::result_of(
                    [choices = poster_choices(window, line)] { return PosterImage(choices); });
                return format == ExportFormat::png ? poster.png(line.png_at_2x ? 2 : 1) : poster.markdown();
            }
            return exported(require_card(line.report_card ? EstimateJob::result_of(report) : window.card()),
                            format == ExportFormat::png && line.png_at_2x ? ExportFormat::png_2x : format,
                            line.axes);
        });
    }
    for (const auto& [kind, path] : files_opened ? line.handouts : decltype(line.handouts)()) {
        write(path, [&window, wanted = kind] { return window.learn().handout(wanted); });
    }
    problems.removeDuplicates();
    problems.removeAll(QString());
    return problems;
}

}  // namespace warpscope::gui
