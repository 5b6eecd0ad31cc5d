// The window for the teacher's screen: the notes, the next slide and a clock.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/gui/pages/learn/prose_pane.hpp"
#include "app/gui/views/picture_view.hpp"

namespace warpscope::gui {

/// The keys that are pressed in it go to `lessons`.
class PresenterView : public QWidget {
    Q_OBJECT

public:
    explicit PresenterView(QWidget* lessons);
    /// `planned` is the minute at which the class should be here, of `whole`.
    void show_place(const QString& title, const QStringList& notes, double planned, int whole);
    void show_next(Picture slide) { next_->show_picture(std::move(slide)); }
    void restart_clock();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { restart_clock(); }
    void hideEvent(QHideEvent* /*event*/) override { tick_.stop(); }

private:
    void show_time();

    QLabel* title_;
    QLabel* clock_;
    QLabel* plan_;
    ProsePane* notes_;
    PictureView* next_;
    QElapsedTimer elapsed_;
    QTimer tick_;
};

}  // namespace warpscope::gui
