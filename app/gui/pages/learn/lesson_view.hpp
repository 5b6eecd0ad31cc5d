// Steps through the lessons: each question is asked, its evidence is shown, and then it is explained.
#pragma once

#include "app/gui/pages/learn/choice_button.hpp"
#include "app/gui/pages/learn/lesson_files.hpp"
#include "app/gui/pages/learn/visual_view.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/glossary_help.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

enum class LessonStage { asked, shown, explained };

struct LessonPlace {
    int lesson = 0;
    int question = 0;
    LessonStage stage = LessonStage::asked;

    friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

class LessonView : public Page {
    Q_OBJECT
public:
    LessonView(Workspace& workspace, RunController& controller);

    /// Shows it. A file that is open already is replaced.
    void add_lesson(LoadedLesson lesson);
    void go_to(LessonPlace place);
    [[nodiscard]] LessonPlace place() const { return place_; }
    /// Lists the lessons. It is for the page to place.
    [[nodiscard]] Picker* picker() const { return picker_; }
    /// Keeps the answer back until it has been revealed.
    [[nodiscard]] std::optional<Card> card() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* make_asking_pane();
    QScrollArea* make_answer_pane();
    void fit_answer_pane();
    void forward();
    void back();
    void predict(std::optional<std::size_t> choice);
    void pose();
    void show_place();
    void show_answer();
    [[nodiscard]] std::optional<LessonPlace> following() const;
    [[nodiscard]] const Source* source_that_can_show() const;
    [[nodiscard]] const LoadedLesson& loaded() const { return lessons_.at(place_.lesson); }
    [[nodiscard]] QString words(const std::string& text) const;
    [[nodiscard]] QStringList words(const std::vector<LessonSentence>& sentences) const;

    Workspace* workspace_;
    std::vector<LoadedLesson> lessons_;
    LessonPlace place_;
    /// Keeps alive what `posed_` points to.
    std::shared_ptr<const Lesson> lesson_;
    std::unique_ptr<PosedQuestion> posed_;
    std::optional<std::size_t> prediction_;

    Picker* picker_;
    QPushButton* explore_;
    QPushButton* back_;
    QPushButton* next_;
    TermLabel* question_;
    QStackedWidget* panes_;
    TermLabel* asked_;
    TermLabel* background_;
    std::vector<ChoiceButton*> choices_;
    Banner* obstacle_;
    VisualView* visual_;
    QScrollArea* answer_pane_ = nullptr;
    QLabel* answer_;
    QLabel* verdict_;
    TermLabel* explanation_;
};

}  // namespace warpscope::gui
