// The classroom: lessons, the fragment map and the inside of an SM.
#pragma once

#include "app/gui/pages/learn/fragment_view.hpp"
#include "app/gui/pages/learn/lesson_view.hpp"

namespace warpscope::gui {

class LearnPage : public Page {
    Q_OBJECT
public:
    LearnPage(Workspace& workspace, RunController& controller);

    [[nodiscard]] std::optional<Card> card() const override;
    void show_fragments(const Probe& probe);
    /// Emits `opened` or `failed`.
    void open_lesson(const QString& path);
    /// For the menu: asks for a file and opens it.
    [[nodiscard]] QAction* open_action() const { return open_; }

signals:

    void opened();
    void failed(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void focus_view();

    QTabBar* tabs_;
    QStackedWidget* views_;
    LessonView* lessons_;
    FragmentView* fragments_;
    QAction* open_;
};

}  // namespace warpscope::gui
