// The main window's wiring of the Learn page and of presentation mode.
#include <QAbstractButton>
#include <QAction>

#include "app/gui/explore/explore_page.hpp"
#include "app/gui/learn/learn_page.hpp"
#include "app/gui/presentation/presentation.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/shell/status_line.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

void MainWindow::add_classroom() {
    learn_ = new LearnPage(workspace_, controller_);
    presentation_ = new Presentation(this);
    add_page(learn_);
    connect(learn_, &LearnPage::failed, this, &MainWindow::show_error);
    connect(learn_, &LearnPage::opened, this, [this] {
        // At the start, an error on show is about another file.
        if (isVisible()) {
            show_error({});
        }
        show_page(learn_);
    });
    connect(learn_, &LearnPage::probe_opened, this, [this](const Probe* probe) {
        explore_->show_probe(*probe);
        show_page(explore_);
    });
    connect(explore_->findChild<QAbstractButton*>("shape_picture"), &QAbstractButton::clicked, this, [this] {
        learn_->show_fragments(*explore_->reading().probe);
        show_page(learn_);
    });
    connect(presentation_, &Presentation::changed, this, [this] {
        // Every page says where its figures come from, and a projector has no room to say it twice.
        notice_->show_text({}, Tone::accent);
        findChild<QWidget*>("brand")->setVisible(!presentation_->is_on());
        status_->setVisible(!presentation_->is_on());
        centralWidget()->setContentsMargins(0, 0, 0, presentation_->is_on() ? gutter : 0);
        for (Page* page : pages_) {
            page->set_presenting(presentation_->is_on());
        }
        set_theme(theme_);
    });
}

void MainWindow::start_classroom(const CommandLine& line) {
    if (!line.lesson.isEmpty()) {
        learn_->open_lesson(line.lesson);
    }
    if (line.present) {
        presentation_->start(line.size || line.unattended() ? std::optional(size()) : std::nullopt);
    }
}

}  // namespace warpscope::gui
