// Steps through the lessons: each question is asked, its evidence is shown, and then it is explained.
#pragma once

#include "app/gui/learn/lesson_shelf.hpp"
#include "app/gui/model/device.hpp"
#include "app/gui/widgets/page.hpp"

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace warpscope::gui {

class Banner;
class ChoiceButton;
class ExhibitView;
class Picker;
class RunController;
class TermLabel;
class Workspace;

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
    void add_lesson(ShelvedLesson lesson);
    void go_to(LessonPlace place);
    [[nodiscard]] LessonPlace place() const { return place_; }
    /// Lists the lessons. It is for the page to place.
    [[nodiscard]] Picker* picker() const { return picker_; }
    /// Keeps the answer back until it has been revealed.
    [[nodiscard]] std::optional<Card> card() const override;

signals:
    void probe_opened(const warpscope::Probe* probe);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* make_toolbar();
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
    [[nodiscard]] std::optional<DeviceId> device_that_can_show() const;
    [[nodiscard]] const ShelvedLesson& shelved() const { return lessons_.at(place_.lesson); }
    [[nodiscard]] QString words(const std::string& text) const;
    [[nodiscard]] QStringList words(const std::vector<LessonSentence>& sentences) const;

    Workspace* workspace_;
    std::vector<ShelvedLesson> lessons_;
    LessonPlace place_;
    /// These two keep alive what `posed_` points to.
    std::shared_ptr<const Lesson> lesson_;
    std::shared_ptr<Backend> backend_;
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
    ExhibitView* exhibit_;
    QScrollArea* answer_pane_ = nullptr;
    QLabel* answer_;
    QLabel* verdict_;
    TermLabel* explanation_;
};

}  // namespace warpscope::gui
