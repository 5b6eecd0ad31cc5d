// Shows one place of a course: an opening, or a slide of any kind at one of its stages.
#pragma once

#include "app/gui/pages/learn/answer_field.hpp"
#include "app/gui/pages/learn/course_places.hpp"
#include "app/gui/pages/learn/prose_pane.hpp"
#include "app/gui/pages/learn/question_panes.hpp"
#include "app/gui/pages/learn/visual_view.hpp"

namespace warpscope::gui {

/// What the class has said to a question or an exercise.
struct ClassAnswer {
    std::optional<std::size_t> choice;
    QString typed;
};

class SlideView : public QStackedWidget {
    Q_OBJECT

public:
    SlideView(const Workspace& workspace, RunController& controller);

    void show_opening(const Opening& opening);
    /// The next slide is another one, or is for another GPU.
    void clear();
    /// `posed` has no evidence. `remark` follows its text. A slide that is `blocked` goes without its view.
    void show_slide(const LoadedLesson& loaded, const PosedQuestion& posed, LessonPlace place,
                    const QString& remark, bool is_blocked, Measuring measuring);

    [[nodiscard]] ClassAnswer class_answer() const { return {asking_->prediction(), field_->text()}; }
    void set_class_answer(const ClassAnswer& answer);
    /// A prediction, the start of an answer, or a key of the animation. False for any other.
    bool take_key(const QKeyEvent& event);

    // These are for a slide on show. They keep its answer back until it has been revealed.
    [[nodiscard]] QStringList notes() const { return loaded_.words(known(), known().question().notes); }
    [[nodiscard]] Card card() const;

signals:
    /// A measurement has gone on, and with it the words.
    void changed();
    void answer_entered();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { answer_->fit(width(), height() * 2 / 5); }

private:
    /// With as much evidence as the class has seen.
    [[nodiscard]] const PosedQuestion& known() const {
        return is_revealed_ ? visual_->revealed() : posed_.value();
    }
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] std::vector<Paragraph> paragraphs() const;
    void show_words();
    void show_answer();

    LoadedLesson loaded_;
    /// Empty at an opening.
    std::optional<PosedQuestion> posed_;
    LessonStage stage_ = LessonStage::asked;
    QString remark_;
    bool is_revealed_ = false;

    OpeningPane* opening_;
    AskingPane* asking_;
    ProsePane* prose_;
    VisualView* visual_;
    AnswerPane* answer_;
    AnswerField* field_;
    QBoxLayout* beside_;
};

}  // namespace warpscope::gui
