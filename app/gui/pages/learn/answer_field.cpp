#include "app/gui/pages/learn/answer_field.hpp"

#include <QKeyEvent>

#include "app/gui/text/decimal_sign.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {

AnswerField::AnswerField() : field_(new QLineEdit), unit_(make_label("prose")), verdict_(new Pill) {
    field_->setObjectName("exercise_answer");
    field_->setMaxLength(40);
    field_->setPlaceholderText(tr("Type a number, then Enter"));
    verdict_->setObjectName("exercise_verdict");
    verdict_->hide();
    setLayout(make_row({make_buddy(tr("Your answer"), field_), {field_, 1}, unit_, verdict_, free_space(2)}));
    connect(field_, &QLineEdit::textChanged, verdict_, &QWidget::hide);
}

void AnswerField::show_exercise(const QString& unit, std::optional<double> result, Tolerance tolerance) {
    unit_->setText(unit);
    result_ = result;
    tolerance_ = tolerance;
}

void AnswerField::set_text(const QString& text) {
    field_->setText(text);
    verdict_->hide();
}

void AnswerField::type(const QString& characters) {
    field_->setFocus();
    field_->setText(characters);
}

void AnswerField::check() {
    // The lesson writes its own numbers with the reader's separator for thousands.
    QString typed = text().remove(unit_->text(), Qt::CaseInsensitive).remove(' ');
    if (typed.isEmpty() || !result_) {
        return;
    }
    if (const DecimalSign sign = decimal_sign_of(locale());
        has_thousands(typed.toStdString(), sign == DecimalSign::comma ? '.' : ',')) {
        typed.remove(sign == DecimalSign::comma ? '.' : ',');
    }
    try {
        const double answer = parse_number(typed.toStdString(), decimal_sign_of(locale()));
        const bool is_right = tolerance_.accepts(answer, *result_);
        verdict_->show_text(is_right            ? tr("Right")
                            : answer < *result_ ? tr("Too low")
                                                : tr("Too high"),
                            is_right ? Tone::good : Tone::warning);
    } catch (const Error& error) {
        verdict_->show_text(translated(error.message()), Tone::bad);
    }
    verdict_->show();
}

void AnswerField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        check();
        emit entered();
    } else {
        event->ignore();
    }
}

}  // namespace warpscope::gui
