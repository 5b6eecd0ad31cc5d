// Says under Explore's chart what limits the result, and offers the next step.
#pragma once

#include "app/gui/chart/chart.hpp"
#include "app/gui/model/reading.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/findings/finding.hpp"

namespace warpscope::gui {

/// Empty until a sweep and its checks have finished.
std::optional<Finding> finding_of(const Reading& reading);
Tone finding_tone(FindingKind kind);

/// Adds what the pipeline model predicts for each number of chains, where the reading allows a model.
Chart with_model_curves(Chart chart, const Reading& reading);

class FindingBar : public Banner {
    Q_OBJECT
public:
    FindingBar();
    void show_reading(const Reading& reading, const Device& device);

signals:
    void next_step_taken(const warpscope::Probe* probe);

private:
    QPushButton* next_;
    const Probe* next_probe_ = nullptr;
};

}  // namespace warpscope::gui
