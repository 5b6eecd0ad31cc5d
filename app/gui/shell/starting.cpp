// The state that the window starts in: from its settings, its command line and the GPUs that are found.
#include <QScreen>

#include "app/gui/model/stored_state.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/text/language.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

constexpr QSize first_size(1440, 900);
constexpr QMargins room_for_a_frame(4, 36, 4, 4);

}  // namespace

void MainWindow::restore(const QSettings& file) {
    settings_->use_file_of(file);
    settings_->restore([this](const QVariantMap& stored) {
        restoreGeometry(stored["geometry"].toByteArray());
        preferred_theme_ = stored_value(stored["theme"], ThemeChoice::system);
        preferred_language_ = language_code_of(stored["language"].toString());
        remembered_device_ = RememberedDevice::from_settings(in_group(stored, "device"));
        remembered_comparison_.read_settings(in_group(stored, "compared"));
        for (Page* page : navigation_->all()) {
            page->restore(in_group(stored, page->objectName()));
        }
    });
}

void MainWindow::start(const CommandLine& line) {
    const QSize room = screen()->availableSize().shrunkBy(room_for_a_frame);
    presentation_->fit_to(line.size.value_or(line.unattended() ? first_size : room));
    set_theme(line.theme.value_or(preferred_theme_));
    show_language(line.language.isEmpty() ? preferred_language_ : line.language);
    if (line.size || line.unattended()) {
        resize(line.size.value_or(first_size));
    } else if (!testAttribute(Qt::WA_Resized)) {
        resize(first_size.boundedTo(room));
    }
    // Even a page that needs more may not push the window off a small screen.
    if (!line.size && !line.unattended() && presentation_->scale() < 1) {
        setMinimumSize(room.boundedTo(minimumSizeHint()));
    }
    for (Source& recording : services_.recordings()) {
        const Source* added = workspace_.add(std::move(recording));
        workspace_.set_current(workspace_.current().origin == Origin::theory ? added : &workspace_.current());
    }
    connect(&workspace_, &Workspace::current_changed, this, [this] { device_chosen_ = true; });
    files_->export_choices().axes = line.axes;
    remembered_comparison_.start(this);
    if (const std::optional<QString> its_page = files_->open(line.files)) {
        show_page_named(*its_page);
        device_chosen_ = true;
    } else if (const Source* remembered = remembered_device_.find_in(workspace_)) {
        workspace_.set_current(remembered);
        device_chosen_ = true;
    }
    compare_->gpus().forget_chosen();
    pick_listed_gpus(line);
    if (line.per_second) {
        QVariantMap state = compare_->view();
        state["per_second"] = *line.per_second;
        compare_->show_view(state, {});
    }
    if (line.probe && line.probe->snippet() != nullptr) {
        open_snippet(qt(line.probe->snippet()->text));
    } else if (line.probe) {
        explore_->show_probe(*line.probe);
        precision_->show_probe(*line.probe);
    }
    if (!line.timeline.isEmpty()) {
        const Point point = point_named(line.timeline).value_or(Point());
        explore_->result_view().show_timeline(point.warps > 0 ? ProbeRef(explore_->probe()) : ProbeRef(),
                                              point.warps, point.chains);
    }
    if (line.experiment != nullptr) {
        experiments_->show_experiment(*line.experiment, line.probe, line.partner);
    }
    if (line.shows_product) {
        experiments_->show_product();
    }
    show_page_named(line.page);
    if (!line.lesson.isEmpty()) {
        learn_->open_lesson(line.lesson);
    }
    if (line.present) {
        presentation_->start(line.size || line.unattended() ? std::optional(size()) : std::nullopt);
    }
    if (!unrecovered_.isEmpty()) {
        notice_->show_text(
            tr("Work that could not be saved last time is in %1.").arg(unrecovered_.join(", ")),
            Tone::warning);
    }
    status_->show_text(tr("Looking for GPUs…"));
    connect(&controller_, &RunController::devices_found, this,
            [this, line](const LiveDevices& found) { take_live_devices(found, line); });
    controller_.find_devices(services_.find_devices);
    centralWidget()->setFocus();
    show();
}

void MainWindow::pick_listed_gpus(const CommandLine& line) {
    if (line.gpus.empty()) {
        return;
    }
    // Compare then shows what the command line names, and nothing else.
    ComparedGpus& compared = compare_->gpus();
    if (line.gpus.size() > 1 || !line.files.isEmpty()) {
        compared.keep_only_opened();
    }
    for (const DeviceInfo* product : line.gpus) {
        compared.join(&workspace_.listed(*product));
    }
    workspace_.set_current(&workspace_.listed(*line.gpus.front()));
    learn_->follow_window_gpu();
    // An unattended run says it on standard error, to keep it out of the picture.
    if (!line.unattended()) {
        const QString taken = translated(line.editions_taken);
        notice_->show_text(taken, Tone::accent);
        connect(&workspace_, &Workspace::current_changed, this, [this, taken] {
            if (notice_->text() == taken) {
                notice_->show_text({}, Tone::accent);
            }
        });
    }
}

void MainWindow::close_for_restart(const QStringList& files) {
    restart_arguments_ = QStringList{"--page", page().objectName()};
    // On Experiments, --probe would choose the experiment.
    if (&page() != experiments_ && &page() != code_) {
        restart_arguments_ << "--probe" << qt(explore_->probe().id);
    }
    restart_arguments_ << "--" << files;
    if (const QString language = languages_->checkedAction()->data().toString(); !language.isEmpty()) {
        restart_arguments_.prepend("--lang=" + language);
    }
    close();
}

void MainWindow::take_live_devices(const LiveDevices& found, const CommandLine& line) {
    status_->show_text({});
    std::vector<const Source*> live;
    for (const std::shared_ptr<Backend>& backend : found.backends) {
        live.push_back(workspace_.add_live(backend));
    }
    if (!live.empty() && !found.left_out.empty()) {
        notice_->show_text(translated(found.left_out.front()), Tone::warning);
    }
    if (live.empty()) {
        status_->show_text(tr("No live GPU. %1").arg(translated(found.why_none)));
        if (!device_chosen_ && !presentation_->is_on() && &page() == explore_) {
            welcome_->show_text(
                workspace_.current().origin == Origin::recorded
                    ? tr("No live GPU was found, so this is a recording. Pick any other GPU at the top left.")
                    : tr("No live GPU was found, so these are estimates. Pick any other GPU at the top "
                         "left."));
        }
    } else if (!device_chosen_) {
        const bool as_asked = line.probe == explore_->probe();
        const Source* remembered = remembered_device_.find_in(workspace_);
        workspace_.set_current(remembered != nullptr ? remembered : live.front());
        if (as_asked && line.probe != explore_->probe()) {
            // The GPU lacks the probe that was asked for by name: say so rather than show another.
            explore_->show_probe(*line.probe);
        }
        if (line.unattended() && !controller_.run() && &page() != code_) {
            page().run();
        }
    }
    // Only --probe asks for a snippet to be run. A file that is opened never does.
    if (line.unattended() && &page() == code_ && line.probe && line.probe->snippet() != nullptr) {
        code_->run();
    }
    emit started();
}

}  // namespace warpscope::gui
