// Where the answer to an exercise is typed, and what is said of it.
#pragma once

#include <QLineEdit>

#include "app/gui/views/basics.hpp"
#include "core/lessons/lesson.hpp"

namespace warpscope::gui {

class AnswerField : public QWidget {
    Q_OBJECT

public:
    AnswerField();
    /// Without a result, an answer cannot be checked.
    void show_exercise(const QString& unit, std::optional<double> result, Tolerance tolerance);
    [[nodiscard]] QString text() const { return field_->text(); }
    void set_text(const QString& text);
    /// Takes the focus, and goes on with these characters.
    void type(const QString& characters);
    void check();

signals:
    /// Return was pressed, so the lesson can have the keys again.
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* field_;
    QLabel* unit_;
    Pill* verdict_;
    std::optional<double> result_;
    Tolerance tolerance_;
};

}  // namespace warpscope::gui
