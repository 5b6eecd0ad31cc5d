#include "app/gui/pages/learn/lesson_view.hpp"

#include <QGridLayout>
#include <QShortcut>

#include "app/gui/text/text.hpp"
#include "core/peaks/products.hpp"

namespace warpscope::gui {

LessonView::LessonView(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      lessons_(bundled_lessons()),
      picker_(new Picker("lesson", tr("Lesson"))),
      explore_(make_button("lesson_explore", tr("Open in Explore"))),
      back_(make_button("lesson_back", tr("Back"))),
      next_(make_button("lesson_next", {}, "primary")),
      question_(new TermLabel("lesson_heading", "title")),
      panes_(new QStackedWidget),
      asked_(new TermLabel("lesson_question", "question")),
      background_(new TermLabel("lesson_background", "lead")),
      obstacle_(new Banner("lesson_obstacle", Banner::Closable::no)),
      visual_(new VisualView(workspace, controller)),
      answer_(make_label("answer")),
      verdict_(make_label("note")),
      explanation_(new TermLabel("lesson_explanation", "prose")) {
    setObjectName("lessons");
    setWindowTitle(tr("Lessons"));
    setFocusPolicy(Qt::ClickFocus);
    auto* revealed = new QWidget;
    revealed->setLayout(make_column({{visual_, 1}, answer_pane_ = make_answer_pane()}, 6));
    panes_->addWidget(make_asking_pane());
    panes_->addWidget(revealed);
    back_->setToolTip(tr("Page Up"));
    next_->setToolTip(tr("Page Down"));
    picker_->setMinimumContentsLength(26);
    setLayout(make_column({make_row({{question_, 1}, explore_, back_, next_}), {panes_, 1}, obstacle_}, 6));

    new QShortcut(Qt::Key_PageDown, this, this, &LessonView::forward);
    new QShortcut(Qt::Key_PageUp, this, this, &LessonView::back);
    connect(next_, &QPushButton::clicked, this, &LessonView::forward);
    connect(back_, &QPushButton::clicked, this, &LessonView::back);
    connect(explore_, &QPushButton::clicked, this,
            [this] { emit probe_opened(posed_->probe_to_explore(), nullptr); });
    connect(picker_, &Picker::picked, this, [this](const QString& key) { go_to({key.toInt()}); });
    connect(visual_, &VisualView::changed, this, &LessonView::show_answer);
    connect(&workspace, &Workspace::sources_changed, this, &LessonView::show_place);
    connect(&workspace, &Workspace::current_changed, this, [this] {
        // Another GPU may have another answer, and picking it is not a request to measure.
        if (workspace_->current().origin == Origin::live) {
            place_.stage = LessonStage::asked;
        }
        pose();
        go_to(place_);
    });
    pose();
    show_place();
}

void LessonView::add_lesson(LoadedLesson lesson) {
    const auto index = std::ranges::find(lessons_, lesson.path, &LoadedLesson::path) - lessons_.begin();
    lessons_.resize(std::max<std::size_t>(lessons_.size(), index + 1));
    lessons_[index] = std::move(lesson);
    go_to({static_cast<int>(index)});
}

void LessonView::go_to(LessonPlace place) {
    const bool same_question =
        lessons_.at(place.lesson).lesson == lesson_ && place.question == place_.question;
    place_ = place;
    if (!same_question) {
        predict({});
        pose();
    }
    if (!posed_->why_unavailable().empty()) {
        place_.stage = LessonStage::asked;
    }
    if (place_.stage != LessonStage::asked) {
        visual_->reveal(*posed_);
    }
    show_place();
}

std::optional<Card> LessonView::card() const {
    Card made = place_.stage == LessonStage::asked ? Card() : visual_->card();
    // Sentences may be longer than the limit for text from a file, so each is a message of its own.
    const auto prose = [](const QStringList& sentences) {
        std::vector<Message> parts;
        std::ranges::transform(sentences, std::back_inserter(parts), &QString::toStdString);
        return spaced(parts);
    };
    made.subtitle = dotted({loaded().title().toStdString(), made.title});
    made.title = asked_->accessibleName().toStdString();
    if (place_.stage == LessonStage::asked) {
        made.notes = {{prose(words(posed_->question().background))}};
        for (std::size_t index = 0; index < posed_->question().choices.size(); ++index) {
            made.notes.push_back(
                {Message::tr("%1. %2").with(index + 1, choices_[index]->accessibleName().toStdString())});
        }
    } else if (place_.stage == LessonStage::explained) {
        made.notes.insert(made.notes.begin(), {{answer_->text().toStdString(),
                                                posed_->right_choice() ? Tone::good : Tone::warning},
                                               {prose(words(posed_->question().explanation))}});
    }
    return made;
}

void LessonView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto choice = static_cast<std::size_t>(key - Qt::Key_1);
    if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_Space || key == Qt::Key_Return) {
        forward();
    } else if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Backspace) {
        back();
    } else if (choice < posed_->question().choices.size() && place_.stage == LessonStage::asked) {
        predict(choice);
    } else {
        Page::keyPressEvent(event);
    }
}

QWidget* LessonView::make_asking_pane() {
    auto* grid = new QGridLayout;
    grid->setSpacing(gutter);
    for (int index = 0; index < static_cast<int>(max_choices); ++index) {
        grid->addWidget(choices_.emplace_back(new ChoiceButton(index + 1)), index / 2, index % 2);
        connect(choices_.back(), &ChoiceButton::clicked, this, [this, index](bool checked) {
            predict(checked ? std::optional<std::size_t>(index) : std::nullopt);
        });
    }
    return make_scrolling(
        make_row({free_space(),
                  {make_column({free_space(2), asked_, background_, grid, free_space(3)}, gutter + 4), 14},
                  free_space()}));
}

QScrollArea* LessonView::make_answer_pane() {
    answer_->setObjectName("lesson_answer");
    verdict_->setObjectName("lesson_verdict");
    for (QLabel* label : {answer_, verdict_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QScrollArea* pane = make_scrolling(
        make_row({{make_column({free_space(), answer_, verdict_, free_space()}, 2), 1}, {explanation_, 3}},
                 2 * gutter, {16, 8, 16, 8}));
    pane->setObjectName("lesson_answer_pane");
    return pane;
}

void LessonView::resizeEvent(QResizeEvent* /*event*/) {
    fit_answer_pane();
}

void LessonView::fit_answer_pane() {
    answer_pane_->widget()->layout()->invalidate();
    answer_pane_->setFixedHeight(
        std::clamp(answer_pane_->widget()->heightForWidth(width()), 0, height() * 2 / 5));
}

void LessonView::forward() {
    const bool blocked = !posed_->why_unavailable().empty();
    if (const Source* other = blocked ? source_that_can_show() : nullptr) {
        workspace_->set_current(other);
    } else if (!blocked && place_.stage != LessonStage::explained) {
        go_to({place_.lesson, place_.question,
               place_.stage == LessonStage::asked ? LessonStage::shown : LessonStage::explained});
    } else if (const std::optional<LessonPlace> next = following()) {
        go_to(*next);
    }
}

void LessonView::back() {
    if (place_.stage != LessonStage::asked) {
        go_to({place_.lesson, place_.question,
               place_.stage == LessonStage::shown ? LessonStage::asked : LessonStage::shown});
    } else if (place_.question > 0) {
        go_to({place_.lesson, place_.question - 1});
    } else if (place_.lesson > 0) {
        go_to(
            {place_.lesson - 1, static_cast<int>(lessons_[place_.lesson - 1].lesson->questions.size()) - 1});
    }
}

void LessonView::predict(std::optional<std::size_t> choice) {
    prediction_ = choice;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        choices_[index]->setChecked(index == choice);
    }
}

void LessonView::pose() {
    visual_->clear();
    lesson_ = loaded().lesson;

    posed_ = std::make_unique<PosedQuestion>(*lesson_, lesson_->questions.at(place_.question),
                                             workspace_->current());
}

void LessonView::show_place() {
    std::vector<PickerEntry> entries(lessons_.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index] = {QString::number(index), tr("%1. %2").arg(index + 1).arg(lessons_[index].title())};
    }
    picker_->show_entries(entries, QString::number(place_.lesson));
    const Question& question = posed_->question();
    asked_->show_text(words(question.text));
    // The heading cannot scroll.
    constexpr qsizetype longest_heading = 240;
    question_->show_text(place_.stage == LessonStage::asked
                             ? tr("Question %1 of %2").arg(place_.question + 1).arg(lesson_->questions.size())
                             : asked_->accessibleName().left(longest_heading));
    background_->show_text(words(question.background).join(' '));
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        const bool offered = index < question.choices.size();
        choices_[index]->setVisible(offered);
        choices_[index]->show_text(offered ? words(question.choices[index].text) : QString());
    }
    // Hiding the widget that has the focus would hand it to a picker, where the arrows mean something else.
    if (panes_->isAncestorOf(window()->focusWidget()) || back_->hasFocus() || explore_->hasFocus()) {
        setFocus();
    }
    panes_->setCurrentIndex(place_.stage == LessonStage::asked ? 0 : 1);
    answer_pane_->setVisible(place_.stage == LessonStage::explained);
    explore_->setVisible(place_.stage != LessonStage::asked && posed_->probe_to_explore());
    back_->setEnabled(place_ != LessonPlace{});

    const Message why_not = posed_->why_unavailable();
    const Source* other = why_not.empty() ? nullptr : source_that_can_show();
    obstacle_->show_text(why_not.empty()
                             ? QString()
                             : translated(Message::tr("The %1 cannot show this. %2.")
                                              .with(device_name(workspace_->current().device()), why_not)),
                         Tone::warning);
    const bool moves_on = other == nullptr && (!why_not.empty() || place_.stage == LessonStage::explained);
    next_->setEnabled(!moves_on || following());
    if (other != nullptr) {
        const QString name = fontMetrics().elidedText(translated(device_name(other->device())),
                                                      Qt::ElideRight, current_theme().px(220));
        next_->setText(tr("Use the %1").arg(name).replace('&', "&&"));
    } else if (moves_on) {
        next_->setText(following() && following()->question > 0 ? tr("Next question") : tr("Next lesson"));
    } else {
        next_->setText(place_.stage == LessonStage::asked ? tr("Find out") : tr("Explain"));
    }
    show_answer();
}

void LessonView::show_answer() {
    if (place_.stage != LessonStage::explained) {
        return;
    }
    posed_->set_evidence(visual_->running() ? ExperimentResult() : visual_->evidence());
    const std::size_t right = posed_->right_choice().value_or(choices_.size());
    const bool settled = !visual_->running() && right < choices_.size();
    const QString undecided =
        visual_->running() ? tr("Measuring…") : tr("These results do not answer the question.");
    answer_->setText(settled ? choices_.at(right)->accessibleName() : undecided);
    explanation_->show_text(visual_->running() ? QString() : words(posed_->question().explanation).join(' '));
    if (!settled || !prediction_) {
        verdict_->clear();
    } else if (right == prediction_) {
        verdict_->setText(tr("As predicted."));
    } else {
        verdict_->setText(tr("The prediction was: %1").arg(choices_.at(*prediction_)->accessibleName()));
    }
    verdict_->setVisible(!verdict_->text().isEmpty());
    fit_answer_pane();
}

std::optional<LessonPlace> LessonView::following() const {
    if (place_.question + 1 < std::ssize(lesson_->questions)) {
        return LessonPlace{place_.lesson, place_.question + 1};
    }
    return place_.lesson + 1 < std::ssize(lessons_) ? std::optional(LessonPlace{place_.lesson + 1})
                                                    : std::nullopt;
}

const Source* LessonView::source_that_can_show() const {
    for (const Origin origin : {Origin::live, Origin::recorded, Origin::theory}) {
        for (const Source& source : workspace_->sources()) {
            if (source.origin == origin &&
                PosedQuestion(*lesson_, posed_->question(), source).why_unavailable().empty()) {
                return &source;
            }
        }
    }
    return nullptr;
}

QString LessonView::words(const std::string& text) const {
    return qt(posed_->words(text, loaded().wording()));
}

QStringList LessonView::words(const std::vector<LessonSentence>& sentences) const {
    QStringList said;
    for (const std::string& sentence : posed_->words(sentences, loaded().wording())) {
        said << qt(sentence);
    }
    return said;
}

}  // namespace warpscope::gui
