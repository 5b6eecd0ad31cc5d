// The classroom: lessons, the fragment map and the inside of an SM.
#pragma once

#include "app/gui/pages/learn/fragment_view.hpp"
#include "app/gui/pages/learn/lesson_view.hpp"

namespace warpscope::gui {

enum class Handout { deck, worksheet, key };

class LearnPage : public Page {
    Q_OBJECT
public:
    LearnPage(Workspace& workspace, RunController& controller);

    [[nodiscard]] std::optional<Card> card() const override;
    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;

    void show_fragments(const Probe& probe);
    /// Takes a lesson or a course, by its path or its bundled name. Emits `opened`, `failed` or both, and is
    /// true if it has no mistake.
    bool open_lesson(const QString& name);
    /// The course or the lesson on show.
    [[nodiscard]] QString taught_title() const { return lessons_->taught().title; }
    /// Its PDF. Throws Error.
    [[nodiscard]] std::string handout(Handout kind) const;
    /// For the menu: asks for a file and opens it.
    [[nodiscard]] QAction* open_action() const { return open_; }
    void focus_view();

signals:

    void opened();
    void failed(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] Page& current_view() const { return dynamic_cast<Page&>(*views_->currentWidget()); }

    const Workspace* workspace_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    LessonView* lessons_;
    FragmentView* fragments_;
    QAction* open_;
};

}  // namespace warpscope::gui
