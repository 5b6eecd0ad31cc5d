// Paints an SM's units and its issue timeline, for the screen and for export.
#pragma once

#include <QRectF>

#include "app/gui/model/device.hpp"
#include "app/gui/style/theme.hpp"
#include "core/lessons/issue_timeline.hpp"
#include "core/lessons/sm_units.hpp"

class QPainter;

namespace warpscope::gui {

struct SmScene {
    SmUnits units;
    std::optional<UnitKind> in_use;
    /// Empty with no measured latency and rate.
    std::optional<IssueTimeline> timeline;
    /// At the timeline's warps and chains, if that point was measured.
    std::optional<PerClkPerSm> measured;
    /// The cycle that has been played to; all of it if empty.
    std::optional<Cycles> now;
};

SmScene sm_scene(const DeviceInfo& device, const ProbeResult* result, int warps, int chains);

/// The diagram over the timeline, or the timeline alone for a scene with no units.
void paint_sm_scene(QPainter& painter, const QRectF& room, const Theme& look, const SmScene& scene);

/// "Model: 683 FMA / clock / SM · measured: 682"
QString sm_rates_text(const SmScene& scene, const Probe& probe);
/// What the model is made from.
QString sm_model_text(const SmScene& scene);

}  // namespace warpscope::gui
