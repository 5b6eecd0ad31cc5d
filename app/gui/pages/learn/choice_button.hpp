// One of a question's choices, which shows whether it was predicted and whether it is right.
#pragma once

#include <QAbstractButton>
#include <QKeyEvent>

namespace warpscope::gui {

/// Checked when it is the class's prediction.
class ChoiceButton : public QAbstractButton {
public:
    explicit ChoiceButton(int position);
    /// Never read as markup or as a mnemonic.
    void show_text(const QString& text);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int position_;
};

}  // namespace warpscope::gui
