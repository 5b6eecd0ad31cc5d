// What the pages call instructions, devices, origins and the standing of a figure.
#pragma once

#include <QString>

#include "app/gui/model/device.hpp"
#include "app/gui/style/theme.hpp"
#include "core/peaks/peak.hpp"

namespace warpscope::gui {

/// "mma.sync"
QString instruction_name(const Probe& probe);
/// "one warp"; empty where the name says it all.
QString instruction_hint(const Probe& probe);
/// "mma.sync m16n8k16 · FP16 → FP32"
QString probe_title(const Probe& probe);

QString warps_text(int warps);
QString chains_text(int chains);
QString clock_text(Megahertz clock);
QString operands_text(OperandData operands);

/// Without the maker's name, which every one of them has.
QString device_name(const DeviceInfo& device);
/// "Hopper sm_90"
QString architecture_text(ComputeCapability cc);
/// "H100 80GB HBM3 · Hopper sm_90 · 132 SMs · driver 580.178"
QString device_summary(const DeviceInfo& device);
/// Whether this program's kernels have run on such hardware.
QString proven_text(ComputeCapability cc);
/// "Live", "Recorded 25 Dec 2026", "Theory only".
QString origin_text(const Device& device);
Tone origin_tone(Origin origin);

QString standing_text(PeakStanding standing);

}  // namespace warpscope::gui
