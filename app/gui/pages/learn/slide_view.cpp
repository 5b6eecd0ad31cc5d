#include "app/gui/pages/learn/slide_view.hpp"

#include <QKeyEvent>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

SlideView::SlideView(const Workspace& workspace, RunController& controller)
    : opening_(new OpeningPane),
      asking_(new AskingPane),
      prose_(new ProsePane),
      visual_(new VisualView(workspace, controller)),
      answer_(new AnswerPane),
      field_(new AnswerField),
      beside_(make_row({prose_, visual_}, 2 * gutter)) {
    auto* revealed = new QWidget;
    revealed->setLayout(make_column({{beside_, 1}, answer_, field_}, 6));
    for (QWidget* pane : std::initializer_list<QWidget*>{opening_, asking_, revealed}) {
        addWidget(pane);
    }
    connect(field_, &AnswerField::entered, this, &SlideView::answer_entered);
    connect(visual_, &VisualView::changed, this, [this] {
        if (is_revealed_) {
            show_words();
            emit changed();
        }
    });
}

void SlideView::show_opening(const Opening& opening) {
    opening_->show_opening(opening.title, opening.lead, opening.items);
    setCurrentWidget(opening_);
}

void SlideView::clear() {
    is_revealed_ = false;
    posed_.reset();
    visual_->clear();
}

void SlideView::show_slide(const LoadedLesson& loaded, const PosedQuestion& posed, LessonPlace place,
                           const QString& remark, bool is_blocked, Measuring measuring) {
    loaded_ = loaded;
    posed_ = posed;
    stage_ = place.stage;
    remark_ = remark;
    const SlideKind kind = posed.question().kind;
    const bool is_question = kind == SlideKind::question;
    const bool is_asking = is_question && stage_ == LessonStage::asked;
    is_revealed_ = false;
    if (!is_asking && !is_blocked) {
        const int last_step = posed.visual().step_count() - 1;
        const bool points =
            stage_ == LessonStage::explained || (kind == SlideKind::idea && place.step == last_step);
        visual_->reveal(posed, kind == SlideKind::exercise ? last_step : place.step,
                        points ? Highlights::on : Highlights::off, measuring);
        is_revealed_ = true;
    }
    const VisualKind view = is_revealed_ ? posed.visual().kind : VisualKind::none;
    // Code needs the whole width.
    const bool is_code = view == VisualKind::code;
    beside_->setDirection(is_code ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    beside_->setSpacing(is_code ? 0 : 2 * gutter);
    beside_->setStretch(0, kind == SlideKind::exercise ? 40 : view == VisualKind::animation ? 25 : 30);
    beside_->setStretch(1, 70);
    prose_->setVisible(!is_question && !paragraphs().empty());
    visual_->setVisible(view != VisualKind::none);
    answer_->setVisible(is_question && stage_ == LessonStage::explained);
    field_->setVisible(kind == SlideKind::exercise);
    show_words();
    if (kind == SlideKind::exercise && stage_ == LessonStage::explained) {
        field_->check();
    }
    setCurrentIndex(is_asking ? 1 : 2);
}

void SlideView::set_class_answer(const ClassAnswer& answer) {
    asking_->predict(answer.choice);
    field_->set_text(answer.typed);
}

bool SlideView::take_key(const QKeyEvent& event) {
    if (!posed_) {
        return false;
    }
    const auto choice = static_cast<std::size_t>(event.key() - Qt::Key_1);
    if (currentWidget() == asking_ && choice < posed_->question().choices.size()) {
        asking_->predict(choice);
    } else if (field_->isVisible() && event.text().size() == 1 &&
               (event.text().front().isDigit() || event.text() == "-")) {
        field_->type(event.text());
    } else {
        return visual_->take_key(event);
    }
    return true;
}

QStringList SlideView::choices() const {
    QStringList all;
    for (const LessonChoice& choice : known().question().choices) {
        all << loaded_.words(known(), choice.text);
    }
    return all;
}

std::vector<Paragraph> SlideView::paragraphs() const {
    const Question& slide = known().question();
    QStringList texts = loaded_.words(known(), slide.background) << remark_;
    texts.removeAll(QString());
    std::vector<Paragraph> all = paragraphs_of(slide.kind, texts, loaded_.words(known(), slide.tries));
    if (slide.kind == SlideKind::exercise) {
        all.insert(all.begin(), {loaded_.words(known(), slide.text), Paragraph::Role::task});
        if (stage_ == LessonStage::explained) {
            const QString answer = answer_text(loaded_, known());
            add_solution(all, loaded_.words(known(), slide.explanation), answer.isEmpty() ? "—" : answer);
        }
    }
    return all;
}

void SlideView::show_words() {
    const Question& slide = known().question();
    if (slide.kind != SlideKind::question) {
        prose_->show_paragraphs(paragraphs(), visual_->isHidden() ? 25 : 20);
        field_->show_exercise(loaded_.words(known(), slide.unit), known().result(), slide.tolerance);
    } else if (stage_ == LessonStage::asked) {
        asking_->show_question(loaded_.words(known(), slide.text),
                               (loaded_.words(known(), slide.background) << remark_).join(' ').trimmed(),
                               choices());
    } else if (stage_ == LessonStage::explained) {
        show_answer();
    }
}

void SlideView::show_answer() {
    const QString answer = answer_text(loaded_, known());
    const std::optional<std::size_t> prediction = asking_->prediction();
    if (visual_->running()) {
        answer_->show_answer(tr("Measuring…"), {}, {});
    } else {
        const QString verdict =
            answer.isEmpty() || !prediction ? QString()
            : prediction == known().right_choice()
                ? tr("As predicted.")
                : tr("The prediction was: %1").arg(choices().value(static_cast<int>(*prediction)));
        answer_->show_answer(answer.isEmpty() ? tr("These results do not answer the question.") : answer,
                             verdict, loaded_.words(known(), known().question().explanation).join(' '));
    }
    answer_->fit(width(), height() * 2 / 5);
}

Card SlideView::card() const {
    // Sentences may be longer than the limit for text from a file, so each is a message of its own.
    const auto prose = [](const QStringList& sentences) {
        std::vector<Message> parts;
        std::ranges::transform(sentences, std::back_inserter(parts), &QString::toStdString);
        return spaced(parts);
    };
    const Question& slide = known().question();
    Card made = is_revealed_ ? visual_->card() : Card();
    made.subtitle = dotted({loaded_.title().toStdString(), made.title});
    made.title = loaded_.words(known(), slide.text).toStdString();
    std::vector<Remark> said;
    if (slide.kind != SlideKind::question || stage_ == LessonStage::asked) {
        said = {{prose(loaded_.words(known(), slide.background))}};
        for (const QString& choice : choices()) {
            said.push_back({Message::tr("%1. %2").with(said.size(), choice.toStdString())});
        }
    }
    if (stage_ == LessonStage::explained) {
        said.insert(said.end(), {{answer_text(loaded_, known()).toStdString(), Tone::good},
                                 {prose(loaded_.words(known(), slide.explanation))}});
    }
    made.notes.insert(made.notes.begin(), said.begin(), said.end());
    return made;
}

}  // namespace warpscope::gui
