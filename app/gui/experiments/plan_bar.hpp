// The row of controls over an experiment: its probes, and the options of its kind.
#pragma once

#include <QWidget>

#include "app/gui/model/device.hpp"
#include "core/experiments/experiment.hpp"

class QCheckBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace warpscope::gui {

class Picker;

class PlanBar : public QWidget {
    Q_OBJECT
public:
    PlanBar();

    void show_plan(const ExperimentPlan& plan, const Device& device);
    /// The points on which a waterfall can end. Goes back to the best if the chosen one is gone.
    void show_end_points(const ExperimentResult& experiment);
    /// Empty for the best point.
    [[nodiscard]] std::optional<Point> end_point() const;
    /// Takes up ratios that are still being typed. False, with the cause on show, if they are wrong.
    bool commit_ratios();

signals:
    void plan_picked(const warpscope::ExperimentPlan& plan);
    void end_point_picked();

private:
    void add_field(QHBoxLayout& row, const QString& text, QWidget* field, int stretch);
    void pick(const std::function<void(ExperimentPlan&)>& change);

    ExperimentPlan plan_;
    std::vector<ExperimentPreset> ready_;
    std::vector<Point> end_points_;
    Picker* preset_;
    Picker* probe_;
    Picker* partner_;
    QLineEdit* ratios_;
    Picker* seconds_;
    QCheckBox* endless_;
    Picker* end_;
    QLabel* error_;
    std::map<const QWidget*, QLabel*> labels_;
};

}  // namespace warpscope::gui
