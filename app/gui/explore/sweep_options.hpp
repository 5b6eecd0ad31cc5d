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

/// A typed list such as "1, 2, 4": sorted, each once. Throws Error.
std::vector<int> typed_counts(const QLineEdit& field, const std::vector<int>& if_blank);
QString listed_counts(const std::vector<int>& counts);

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
