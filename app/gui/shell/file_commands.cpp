#include "app/gui/shell/file_commands.hpp"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QStringLiteral>
#include <QUrl>

#include "app/gui/export/poster_dialog.hpp"
#include "app/gui/shell/file_reading.hpp"
#include "app/gui/shell/history_dialog.hpp"
#include "app/gui/text/text.hpp"
#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/probes/snippets/snippet.hpp"
#include "core/results/records/result_file.hpp"
#include "core/results/records/result_image.hpp"
#include "core/studies/report/saving.hpp"

namespace warpscope::gui {

namespace {

/// A program is known by its first bytes. A pipe can be read only once, so it is not looked at.
bool holds_code(const QString& path) {
    QFile file(path);
    return is_code_path(path.toStdString()) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "\177ELF");
}

}  // namespace

Card require_card(std::optional<Card> card) {
    if (!card) {
        throw Error(Message::tr("There is nothing to export here yet: run something, or open a result file"));
    }
    return std::move(*card);
}

bool is_lesson_path(const QString& path) {
    return QStringList{"lesson", "course"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString page_for(const Source& opened) {
    if (!opened.results.results.empty() && opened.results.results.front().probe->snippet() != nullptr) {
        return "code";
    }
    if (opened.results.results.empty() && !opened.results.experiments.empty()) {
        return "experiments";
    }
    return format_of(qt(opened.file.string())) == ExportFormat::png ? "compare" : "";
}

FileCommands::FileCommands(Workspace& workspace, RunController& controller, const Services& services,
                           QWidget* window)
    : QObject(window),
      workspace_(&workspace),
      kernels_(services.kernels),
      window_(window),
      history_(new History(services.history_folder, this)) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    connect(history_, &History::failed, this, &FileCommands::failed);
    connect(&controller, &RunController::measured, this,
            [this, &controller](const Source* source, const ProbeResult& result) {
                const std::optional<Run>& run = controller.run();
                const bool of_suite = run && run->probes > 1 && run->source == source;
                history_->keep(*source, result, of_suite ? std::optional(run->number) : std::nullopt);
            });
    connect(
        &controller, &RunController::experiment_measured, this,
        [this](const Source* source, const ExperimentResult& result) { history_->keep(*source, result); });
}

std::optional<QString> FileCommands::open_one(const QString& path, bool is_alone) {
    if (holds_code(path)) {
        const UserCode code = read_code(path.toStdString());
        recent_.add(path);
        emit code_opened(code);
        return std::nullopt;
    }
    const ImageTexts texts = read_image_texts(path.toStdString());
    const std::optional<ReopenedView> view = reopened_view(texts.view);
    // Released versions called the page "ptx".
    const QString page = !view ? QString() : view->shown.page == "ptx" ? "code" : qt(view->shown.page);
    QString code = qt(texts.snippet);
    if (!view && !code.isEmpty()) {
        recent_.add(path);
        emit snippet_opened(code);
        return std::nullopt;
    }
    const Source* opened = !view || view->shown.carries_results() ? workspace_->open_file(path) : nullptr;
    if (opened == nullptr || !opened->file.empty()) {
        recent_.add(path);
    }
    if (opened != nullptr) {
        workspace_->set_current(opened);
        code = code.isEmpty() && page_for(*opened) == "code"
                   ? qt(opened->results.results.front().probe->snippet()->text)
                   : code;
    }
    if (view) {
        const std::vector<const Source*> gpus =
            view->find_gpus(*workspace_, opened != nullptr ? opened->file : std::filesystem::path());
        if (!gpus.empty() && gpus.front() != nullptr && gpus.front()->origin != Origin::published) {
            workspace_->set_current(gpus.front());
        }
        // Among other files, an image is there to be compared.
        is_alone ? emit view_opened(page, view->state, gpus) : emit gpus_opened(gpus);
    }
    if (!code.isEmpty()) {
        emit snippet_opened(code);
    }
    return view && is_alone ? page : opened != nullptr ? page_for(*opened) : "compare";
}

std::optional<QString> FileCommands::open(const QStringList& paths) {
    QStringList problems;
    std::optional<QString> page;
    QStringList wanted = paths;
    const Workspace::Batch batch(*workspace_, read_in_parallel(wanted, window_));
    for (const QString& path : wanted) {
        try {
            if (const std::optional<QString> its_page = open_one(path, paths.size() == 1)) {
                page = its_page;
            }
            emit done(tr("Opened %1").arg(path));
        } catch (const Error& error) {
            problems << translated(error.message());
        }
    }
    if (!problems.isEmpty()) {
        emit failed(problems.join('\n'));
    }
    return page;
}

void FileCommands::ask_and_open() {
    open_and_show(QFileDialog::getOpenFileNames(
        window_, tr("Open results or code"), {},
        tr("Result files, exported images and code (*.json *.png *.ptx *.cu *.cuh *.cubin);;All files (*)")));
}

void FileCommands::ask_and_open_history() {
    HistoryDialog dialog(*history_, window_);
    if (dialog.exec() != QDialog::Accepted || !open(dialog.selected_paths())) {
        return;
    }
    const QString fitting = page_for(workspace_->current());
    const QString for_results = workspace_->current().results.results.size() == 1 ? "explore" : "suite";
    emit page_wanted(dialog.selected_paths().size() > 1 ? "compare"
                     : fitting.isEmpty()                ? for_results
                                                        : fitting);
}

void FileCommands::list_recent_in(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        const QStringList paths = recent_.entries();
        for (const QString& path : paths) {
            const QString label =
                menu.fontMetrics().elidedText(path.simplified(), Qt::ElideMiddle, current_theme().px(520));
            menu.addAction(plain_label(label), this, [this, path] { open_and_show({path}); });
        }
        menu.addSeparator();
        menu.addAction(tr("&Clear the list"), this, [this] { recent_.clear(); })
            ->setEnabled(!paths.isEmpty());
    });
}

void FileCommands::ask_and_save_results() {
    attempt([this] {
        const Source& source = workspace_->current();
        const QString name = file_stem_for(qt(device_name(source.device())));
        const QString path = ask_where(tr("Save results"), name + ".json", tr("Result files (*.json)"));
        if (path.isEmpty()) {
            return QString();
        }
        const Message kept = keep_copy_unless_sound(path.toStdString(), source.results);
        write_result_file(path.toStdString(), source.results);
        history_->forget_unwritten(&source.results);
        recent_.add(path);
        return translated(dotted({tr("Saved %1").arg(path).toStdString(), kept}));
    });
}

QString FileCommands::ask_and_save_code(const QString& name, const QString& text) {
    QString saved;
    attempt([&] {
        const QString path =
            ask_where(tr("Save code"), name, tr("Code (*.%1)").arg(QFileInfo(name).suffix()));
        if (path.isEmpty()) {
            return QString();
        }
        replace_file(path.toStdString(), text.toStdString());
        saved = path;
        recent_.add(path);
        return tr("Saved %1").arg(path);
    });
    return saved;
}

void FileCommands::ask_and_save_reproducer(const Assessment& assessment) {
    attempt([&] {
        const std::string source = reproducer(assessment);
        const QString name = qt(assessment.probe->id).replace('.', '_') + ".cu";
        const QString path = ask_where(tr("Save reproducer"), name, tr("CUDA source (*.cu)"));
        if (path.isEmpty()) {
            return QString();
        }
        replace_file(path.toStdString(), source);
        return tr("Saved %1").arg(path);
    });
}

void FileCommands::copy_reproducer(const Assessment& assessment) {
    attempt([&] {
        QGuiApplication::clipboard()->setText(qt(reproducer(assessment)));
        return tr("Copied the reproducer of %1").arg(qt(assessment.probe->id));
    });
}

void FileCommands::ask_and_export(const std::optional<Card>& card) {
    attempt([&] {
        ExportDialog dialog(require_card(card), export_choices_, window_);
        const int outcome = dialog.exec();
        export_choices_ = dialog.choices();
        if (outcome == ExportDialog::copy) {
            copy_card(card, export_choices_.format);
        }
        if (outcome != ExportDialog::save) {
            return QString();
        }
        const QString suffix = suffix_of(export_choices_.format);
        const QString path =
            ask_where(tr("Export"), file_stem_for(translated(dialog.card().title)) + '.' + suffix,
                      QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix), true);
        if (path.isEmpty()) {
            return QString();
        }
        // An extension that the user has typed is the later word on the format.
        const ExportFormat typed = format_of(path).value_or(export_choices_.format);
        const ExportFormat format = suffix_of(typed) == suffix ? export_choices_.format : typed;
        const std::string bytes = exported(dialog.card(), format, export_choices_.axes);
        Message kept;
        for (const Source& source : dialog.card().sources) {
            if (kept.empty() && source.origin == Origin::live) {
                kept = keep_copy_unless_sound(path.toStdString(), source.results);
            }
        }
        replace_file(path.toStdString(), bytes);
        return translated(dotted({tr("Saved %1").arg(path).toStdString(), kept}));
    });
}

void FileCommands::copy_card(const std::optional<Card>& card, ExportFormat format) {
    attempt([&] {
        copy_to_clipboard(exported(require_card(card), format, export_choices_.axes), format);
        return suffix_of(format) == "png" ? tr("Copied the image") : tr("Copied the text");
    });
}

void FileCommands::ask_and_make_poster(const PosterChoices& choices) {
    PosterDialog dialog(*workspace_, choices, window_);
    connect(&dialog, &PosterDialog::save_wanted, this, [&] {
        const PosterImage& poster = dialog.poster().value();
        if (ask_and_save(tr("Save the poster"), translated(poster.poster().headline), "png",
                         [&] { return poster.png(); })) {
            dialog.accept();
        }
    });
    dialog.exec();
}

bool FileCommands::ask_and_save(const QString& title, const QString& name, const QString& suffix,
                                const std::function<std::string()>& contents) {
    bool has_path = false;
    attempt([&] {
        const std::string bytes = contents();
        const QString path = ask_where(title, file_stem_for(name) + '.' + suffix,
                                       QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix));
        has_path = !path.isEmpty();
        if (!has_path) {
            return QString();
        }
        replace_file(path.toStdString(), bytes);
        return tr("Saved %1").arg(path);
    });
    return has_path;
}

bool FileCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool over_window = event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove ||
                             event->type() == QEvent::Drop;
    auto* drop = over_window ? dynamic_cast<QDropEvent*>(event) : nullptr;
    if (drop == nullptr || !(drop->mimeData()->hasUrls() || drop->mimeData()->hasImage())) {
        return false;
    }
    // To accept a move would have the file manager delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        QStringList paths;
        std::ranges::transform(drop->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
        paths.removeAll(QString());
        if (paths.isEmpty()) {
            emit failed(tr("Only a file on this computer can be opened: save it first, then drop it here."));
        }
        open_and_show(paths);
    }
    return true;
}

void FileCommands::open_and_show(const QStringList& paths) {
    QStringList results;
    for (const QString& path : paths) {
        is_lesson_path(path) ? emit lesson_wanted(path) : results.append(path);
    }
    if (const std::optional<QString> page = open(results)) {
        emit page_wanted(*page);
    }
}

QString FileCommands::ask_where(const QString& title, const QString& name, const QString& filter,
                                bool takes_any_format) {
    QFileDialog dialog(window_, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QString suffix = QFileInfo(name).suffix();
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        const bool has_suffix =
            path.endsWith('.' + suffix, Qt::CaseInsensitive) || (takes_any_format && format_of(path));
        // The dialog takes the end of "fma.f32" for an extension, and so has not asked about this file.
        path += has_suffix ? QString() : '.' + suffix;
        if (has_suffix || !QFileInfo::exists(path)) {
            check_output(path);
            return path;
        }
        dialog.selectFile(path);
    }
    return {};
}

void FileCommands::check_output(const QString& path) const {
    // These are the kinds of file that the window both opens and writes.
    const QString extension = '.' + QFileInfo(path).suffix().toLower();
    inputs_.check_outputs({path.toStdString()},
                          extension == ".json" || extension == ".png" || is_code_path(path.toStdString())
                              ? extension.toStdString()
                              : "");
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

std::string FileCommands::reproducer(const Assessment& assessment) const {
    return kernels_.reproducer(*assessment.probe, assessment.device.cc, assessment.shown_chains(),
                               assessment.result ? assessment.result->operands : OperandData::random);
}

}  // namespace warpscope::gui
