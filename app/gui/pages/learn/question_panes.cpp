#include "app/gui/pages/learn/question_panes.hpp"

#include "app/gui/pages/learn/prose_pane.hpp"
#include "app/gui/style/theme.hpp"
#include "core/lessons/lesson.hpp"

namespace warpscope::gui {
namespace {

QLayout* centred(std::initializer_list<Stretched> parts) {
    QBoxLayout* column = make_column(parts, gutter + 4);
    column->insertStretch(0, 2);
    column->addStretch(3);
    return make_column({make_scrolling(make_row({free_space(), {column, 14}, free_space()}))});
}

}  // namespace

OpeningPane::OpeningPane()
    : title_(new TermLabel("lesson_title", "question")), lead_(make_label("lead")), items_(new QGridLayout) {
    setObjectName("lesson_opening");
    items_->setSpacing(gutter);
    setLayout(centred({title_, lead_, items_}));
}

void OpeningPane::show_opening(const QString& title, const QString& lead, const QStringList& items) {
    constexpr int most_in_a_column = 6;
    title_->show_text(title);
    lead_->setText(lead);
    lead_->setVisible(!lead.isEmpty());
    qDeleteAll(findChildren<QLabel*>("lesson_goal"));
    const int count = static_cast<int>(items.size());
    const int rows = count > most_in_a_column ? (count + 1) / 2 : count;
    for (int index = 0; index < count; ++index) {
        auto* item = new TermLabel("lesson_goal", rows == count ? "goals" : "prose");
        item->show_text(items[index]);
        items_->addWidget(item, index % rows, index / rows);
    }
}

AskingPane::AskingPane()
    : question_(new TermLabel("lesson_question", "question")),
      background_(new TermLabel("lesson_background", "lead")) {
    auto* grid = new QGridLayout;
    grid->setSpacing(gutter);
    for (int index = 0; index < static_cast<int>(max_choices); ++index) {
        grid->addWidget(choices_.emplace_back(new ChoiceButton(index + 1)), index / 2, index % 2);
        connect(choices_.back(), &ChoiceButton::clicked, this, [this, index](bool checked) {
            predict(checked ? std::optional<std::size_t>(index) : std::nullopt);
        });
    }
    setLayout(centred({question_, background_, grid}));
}

void AskingPane::show_question(const QString& question, const QString& background,
                               const QStringList& choices) {
    question_->show_text(question);
    background_->show_text(background);
    for (int index = 0; ChoiceButton * button : choices_) {
        button->setVisible(index < choices.size());
        button->show_text(choices.value(index++));
    }
}

void AskingPane::predict(std::optional<std::size_t> choice) {
    prediction_ = choice;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        choices_[index]->setChecked(index == choice);
    }
}

AnswerPane::AnswerPane()
    : answer_(make_label("answer")),
      verdict_(make_label("note")),
      explanation_(new TermLabel("lesson_explanation", "prose")) {
    answer_->setObjectName("lesson_answer");
    verdict_->setObjectName("lesson_verdict");
    for (QLabel* label : {answer_, verdict_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    scroll_ = make_scrolling(
        make_row({{make_column({free_space(), answer_, verdict_, free_space()}, 2), 1}, {explanation_, 3}},
                 2 * gutter, {16, 8, 16, 8}));
    scroll_->setObjectName("lesson_answer_pane");
    setLayout(make_column({scroll_}));
}

void AnswerPane::show_answer(const QString& answer, const QString& verdict, const QString& explanation) {
    answer_->setText(answer);
    verdict_->setText(verdict);
    verdict_->setVisible(!verdict.isEmpty());
    explanation_->show_text(explanation);
}

void AnswerPane::fit(int width, int most) {
    const Theme& theme = current_theme();
    int size = theme.px(17);
    while (size > theme.px(11) &&
           wrapped_height(explanation_->accessibleName(), size, width * 3 / 4 - 5 * gutter) > most * 3 / 4) {
        --size;
    }
    explanation_->setStyleSheet(QString("QLabel { font-size: %1px; }").arg(size));
    scroll_->widget()->layout()->invalidate();
    scroll_->setFixedHeight(std::clamp(scroll_->widget()->heightForWidth(width), 0, most));
}

}  // namespace warpscope::gui
