// Previews a poster, and lets the user choose its GPUs, its subject, its shape and its headline.
#pragma once

#include <QDialog>
#include <QListWidget>

#include "app/gui/export/poster_image.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

class PosterDialog : public QDialog {
    Q_OBJECT

public:
    PosterDialog(const Workspace& workspace, PosterChoices choices, QWidget* parent);

    /// Empty while the choices make no poster.
    [[nodiscard]] const std::optional<PosterImage>& poster() const { return poster_; }

signals:
    /// The dialog stays open, so that a save that is cancelled loses nothing.
    void save_wanted();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { show_preview(); }

private:
    QLayout* make_buttons();
    void list_gpu(const Source* gpu, bool is_chosen);
    void list_subjects();
    void update_poster();
    void show_preview();

    const Workspace* workspace_;
    PosterChoices choices_;
    std::optional<PosterImage> poster_;
    /// One for each row of the list.
    std::vector<const Source*> listed_;
    QTabBar* shapes_;
    QLineEdit* headline_;
    Picker* subject_;
    Picker* unit_;
    QListWidget* gpus_;
    Picker* add_;
    QLabel* preview_;
    QLabel* status_;
    std::vector<QPushButton*> buttons_;
};

}  // namespace warpscope::gui
