// Previews an export, and lets the user choose its format and lock its axes.
#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "app/gui/export/formats.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

struct ExportChoices {
    ExportFormat format = ExportFormat::png_2x;
    AxisLock axes;
};

/// Ends with an Outcome.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum Outcome { cancelled = Rejected, save, copy };

    ExportDialog(Card card, const ExportChoices& choices, QWidget* parent);
    [[nodiscard]] const Card& card() const { return card_; }
    [[nodiscard]] const ExportChoices& choices() const { return choices_; }

private:
    void preview();

    Card card_;
    ExportChoices choices_;
    Picker* format_;
    QLineEdit* x_axis_;
    QLineEdit* y_axis_;
    QLabel* preview_;
    QLabel* problem_;
    QPushButton* copy_;
    QPushButton* save_;
};

}  // namespace warpscope::gui
