// The classroom: lessons, the fragment map and the two animations.
#pragma once

#include "app/gui/pages/learn/fragment_view.hpp"
#include "app/gui/pages/learn/lesson_view.hpp"
#include "app/gui/pages/learn/lesson_watch.hpp"
#include "app/gui/pages/learn/way_back.hpp"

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
    void set_presenting(bool presenting) override;
    /// Also for lessons that name a GPU.
    void follow_window_gpu() { follow_->setChecked(true); }
    /// Puts the presenter view on that screen, or with none closes it.
    void use_teacher_screen(QScreen* screen);
    /// For the window to place over its pages.
    [[nodiscard]] QWidget* way_back() const { return way_back_; }
    /// Writes the bundled lesson or course on show to `path`, and opens that.
    void edit_copy(const QString& path);

signals:

    /// The page should come into view.
    void opened();
    /// A teacher's file has been read, with no mistake that stops it from being taught.
    void file_read(const QString& path);
    void copied(const QString& what_next);
    void failed(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] Page& current_view() const { return dynamic_cast<Page&>(*views_->currentWidget()); }

    QWidget* make_tools();
    void connect_way_back();
    /// Opens it, or reloads it with the place kept.
    bool read_lesson(const QString& name, bool is_reload);

    QTabBar* tabs_;
    QStackedWidget* views_;
    LessonView* lessons_;
    FragmentView* fragments_;
    QAction* open_;
    QAction* follow_;
    WayBack* way_back_;
    LessonWatch watch_;
    QString watched_;
    bool is_presenting_ = false;
    bool left_for_explore_ = false;
};

}  // namespace warpscope::gui
