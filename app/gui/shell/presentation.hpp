// Presentation mode: the window fills the screen with large type, and a clicker can blank it.
#pragma once

#include <optional>

#include <QAction>
#include <QLabel>
#include <QObject>
#include <QPointer>
#include <QScreen>
#include <QShortcut>
#include <QWidget>

namespace warpscope::gui {

/// Owned by the window, which restyles itself on `changed`.
class Presentation : public QObject {
    Q_OBJECT
public:
    explicit Presentation(QWidget* window);

    /// With a size, the window keeps it, as for sharing it or for a screenshot.
    void start(std::optional<QSize> size);
    /// Checked while presenting.
    [[nodiscard]] QAction* action() const { return action_; }
    [[nodiscard]] bool is_on() const;
    /// While the window fills a projector, the other screen. Otherwise it is null.
    [[nodiscard]] QScreen* teacher_screen() const { return teacher_screen_; }
    /// Makes everything smaller from now on, if the window has little room.
    void fit_to(QSize room);
    /// For apply_theme().
    [[nodiscard]] double scale() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void switch_to(bool on);
    void move_to_projector();
    void set_curtain(bool drawn);

    QWidget* window_;
    std::optional<QSize> size_;
    double everyday_scale_ = 1;
    QAction* action_;
    QShortcut* blank_;
    QLabel* curtain_;
    QPointer<QWidget> focus_before_;
    QPointer<QScreen> teacher_screen_;
    /// Where the window was before it went to the projector.
    std::optional<QRect> geometry_before_;
};

/// The largest scale at which every page still fits a screen of this size.
double presentation_scale(QSize screen);

}  // namespace warpscope::gui
