// Which probes and ready-made plans the Experiments page offers on a device.
#pragma once

#include "app/gui/model/device.hpp"
#include "app/gui/widgets/picker.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {

/// The presets of the kind that the device can show, then any others that it holds.
std::vector<ExperimentPreset> ready_plans(ExperimentKind kind, const Device& device);

/// `wanted` if the device can show it; otherwise its first ready plan, or the usual one.
ExperimentPlan plan_suited_to(const ExperimentPlan& wanted, const Device& device);

/// The probes that can stand as the plan's `member`, which is `probe` or `partner`. Its own is always there.
std::vector<PickerEntry> probe_entries(const ExperimentPlan& plan, std::string ExperimentPlan::*member,
                                       const Device& device);

}  // namespace warpscope::gui
