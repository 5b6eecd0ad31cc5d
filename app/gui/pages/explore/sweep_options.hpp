// Lets the user set a sweep's warps, chains and operand data.
#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

class SweepOptions : public QWidget {
    Q_OBJECT
public:
    SweepOptions();
    void show_defaults(const Probe& probe);
    /// Empty where the probe cannot run as typed; the panel then opens and says why.
    std::optional<SweepPlan> plan(const Probe& probe);

signals:
    void changed();
    /// A field is wrong, and says why.
    void refused();

private:
    QPushButton* disclose_;
    QWidget* fields_;
    /// One for each of sweep_axes().
    std::vector<QLineEdit*> axes_;
    Picker* operands_;
    QLabel* error_;
};

}  // namespace warpscope::gui
