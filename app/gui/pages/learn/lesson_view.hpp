// Steps through a course from an overview of them all. Back undoes Next.
#pragma once

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/pages/learn/overview_pane.hpp"
#include "app/gui/pages/learn/presenter_view.hpp"
#include "app/gui/pages/learn/slide_view.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

class LessonView : public Page {
    Q_OBJECT

public:
    LessonView(Workspace& workspace, RunController& controller);

    /// Shows a course, or adds a lesson to the list and shows it. A file that is open already is replaced.
    void add(const Course& opened);
    /// Replaces it, and keeps the place.
    void reload(const Course& opened);
    /// To that place of the course on show, or else to the first after it.
    void go_to(LessonPlace place);
    void show_overview() { start_at(0, start_of_course); }
    [[nodiscard]] LessonPlace place() const { return at_.place; }
    [[nodiscard]] bool shows_overview() const { return at_.course == 0 && at_.place == start_of_course; }
    /// The course on show, or else the lesson on show.
    [[nodiscard]] Course taught() const;
    /// The key of the course at its contents, and otherwise of the lesson.
    [[nodiscard]] QString key_on_show() const {
        return at_.place == start_of_course ? course().key : loaded().key;
    }
    [[nodiscard]] const LessonGpus& gpus() const { return gpus_; }
    void follow_window_gpu(bool follows);
    /// Lists the courses and the lessons. It is for the page to place.
    [[nodiscard]] Picker* picker() const { return picker_; }
    /// Fills `screen`, or without one opens as a window.
    void show_presenter_view(QScreen* screen);
    void hide_presenter_view();

    /// Keeps the answer back until it has been revealed.
    [[nodiscard]] std::optional<Card> card() const override;
    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;

signals:
    void place_changed();
    void visibility_changed(bool is_visible);
    /// One of the other views of Learn, by its number.
    void view_wanted(int view);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Position {
        std::size_t course = 0;
        LessonPlace place = start_of_course;
    };

    void connect_parts();
    /// Forgets what the class has said.
    void start_at(std::size_t course, LessonPlace place);
    /// Poses the slide anew, once the estimates that it needs are there.
    void open_place(Position wanted, Measuring measuring = Measuring::allowed);
    void step_to(LessonPlace place, Measuring measuring);
    void pose();
    void pose_again();
    void enter(LessonPlace place, Measuring measuring);
    void forward();
    void back();
    void show_entries();
    void show_place();
    void show_notes();
    void show_buttons();
    /// Empty at the end. A slide that cannot be shown is passed over.
    [[nodiscard]] std::optional<LessonPlace> following() const;
    [[nodiscard]] bool is_blocked() const { return !obstacle_.empty(); }
    [[nodiscard]] const Course& course() const { return courses_.at(at_.course); }
    [[nodiscard]] const LoadedLesson& loaded() const { return course().lessons.at(at_.place.lesson); }

    Workspace* workspace_;
    LessonGpus gpus_;
    /// The first holds every lesson.
    std::vector<Course> courses_;
    Position at_;
    /// Ahead of that while estimates are awaited, so that no key press is lost.
    Position heading_for_;
    /// Keeps alive what `posed_` points to.
    std::shared_ptr<const Lesson> lesson_;
    /// It never gets the evidence. Empty at an opening.
    std::optional<PosedQuestion> posed_;
    /// The lesson's GPU, why it cannot show the slide, and one that can.
    const Source* wanted_gpu_ = nullptr;
    Message obstacle_;
    const Source* other_gpu_ = nullptr;
    /// Where Next has changed the window's GPU, and from which.
    std::vector<std::pair<LessonPlace, const Source*>> gpu_changes_;
    /// By lesson and slide.
    std::map<std::pair<int, int>, ClassAnswer> answers_;

    Picker* picker_;
    Switch* shows_notes_;
    QPushButton* explore_;
    QPushButton* back_;
    QPushButton* next_;
    TermLabel* heading_;
    QStackedWidget* panes_;
    SlideView* slide_;
    Banner* notes_;
    Banner* obstacle_banner_;
    // These two are made when they are first needed.
    OverviewPane* overview_ = nullptr;
    PresenterView* presenter_ = nullptr;
    EstimateJob estimates_{panes_};
    EstimateJob ahead_;
    EstimateJob next_slide_;
};

}  // namespace warpscope::gui
