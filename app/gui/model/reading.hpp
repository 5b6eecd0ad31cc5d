// All that is known of one probe on one device: what tiles, badges, charts and tables are drawn from.
#pragma once

#include <optional>

#include "app/gui/model/device.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {

struct Reading {
    /// The unit falls back to "per SM" where `wanted` does not apply.
    Reading(const Probe& of, const Device& on, std::optional<ProbeResult> measured, RateUnit wanted = {});

    const Probe* probe;
    DeviceInfo device;
    Origin origin;
    Availability offered;
    std::optional<ProbeResult> result;
    Peak peak;
    RateUnit unit;
    /// Points or checks are still to come.
    bool running = false;

    /// By the machine code where that was read, and otherwise by the catalog.
    [[nodiscard]] bool emulated() const;
    [[nodiscard]] bool invalid() const { return result && !result->valid; }
    [[nodiscard]] std::span<const Point> points() const;
    /// Null with no points.
    [[nodiscard]] const Point* best_point() const;
    /// The measured clock, or else the datasheet's.
    [[nodiscard]] std::optional<Megahertz> clock() const;
    [[nodiscard]] std::optional<PeakShare> share() const;
    [[nodiscard]] std::optional<PeakShare> share(const Point& point) const;

    // In `unit`.
    [[nodiscard]] std::optional<double> measured() const;
    [[nodiscard]] std::optional<double> theoretical() const;
    [[nodiscard]] std::optional<double> value(const Point& point) const;
    /// "639 TFLOPS", counted as datasheets do; empty with no rate or no clock.
    [[nodiscard]] QString per_second_text(std::optional<PerClkPerSm> rate) const;
};

}  // namespace warpscope::gui
