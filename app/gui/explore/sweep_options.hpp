// Lets the user set a sweep's warps, chains and operand data.
#pragma once

#include <optional>

#include <QWidget>

#include "core/measure/plan.hpp"

class QLabel;
class QLineEdit;
class QPushButton;

namespace warpscope::gui {

class Picker;

class SweepOptions : public QWidget {
    Q_OBJECT
public:
    SweepOptions();
    void show_defaults(const Probe& probe);
    /// Empty where the probe cannot run as typed; the panel then opens and says why.
    std::optional<SweepPlan> plan(const Probe& probe);

signals:
    void changed();

private:
    QPushButton* disclose_;
    QWidget* fields_;
    QLineEdit* warps_;
    QLineEdit* chains_;
    Picker* operands_;
    QLabel* error_;
};

}  // namespace warpscope::gui
