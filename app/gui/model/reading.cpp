#include "app/gui/model/reading.hpp"

#include "app/gui/text/text.hpp"
#include "core/peaks/products.hpp"

namespace warpscope::gui {

Reading::Reading(const Probe& of, const Device& on, std::optional<ProbeResult> measured, RateUnit wanted)
    : probe(&of),
      device(on.info()),
      origin(on.origin()),
      offered(on.backend->offers(of)),
      result(std::move(measured)),
      peak(theoretical_peak(of, device)),
      unit(wanted) {
    if (emulated() && peak.rate) {
        peak = {.arithmetic = Message::tr("An emulated form has no peak of its own")};
    } else if (!emulated() && !peak.rate && result && result->peak_per_clk_per_sm) {
        peak = {.rate = result->peak_per_clk_per_sm,
                .arithmetic = Message::tr("As the result gives it"),
                .standing = PeakStanding::unverified};
    }
    if (!why_not_basis(unit.basis, of, device).empty()) {
        unit.basis = RateBasis::per_sm;
    }
}

bool Reading::emulated() const {
    const bool expected = probe->emulated_on.contains(device.cc);
    return result ? result->emulated.value_or(expected) : expected;
}

std::span<const Point> Reading::points() const {
    return result ? result->points : std::span<const Point>();
}

const Point* Reading::best_point() const {
    return points().empty() ? nullptr : &*std::ranges::max_element(points(), {}, &Point::per_clk_per_sm);
}

std::optional<Megahertz> Reading::clock() const {
    return result && result->sm_mhz ? result->sm_mhz : datasheet_clock(*probe, device);
}

std::optional<PeakShare> Reading::share() const {
    return result ? peak_share(*result, peak.rate) : std::nullopt;
}

std::optional<PeakShare> Reading::share(const Point& point) const {
    return peak_share({.per_clk_per_sm = point.per_clk_per_sm, .emulated = emulated()}, peak.rate);
}

std::optional<double> Reading::measured() const {
    if (!result || !result->per_clk_per_sm) {
        return std::nullopt;
    }
    return in_unit(*result->per_clk_per_sm, unit, *probe, device, result->sm_mhz);
}

std::optional<double> Reading::theoretical() const {
    return peak.rate ? in_unit(*peak.rate, unit, *probe, device, clock()) : std::nullopt;
}

std::optional<double> Reading::value(const Point& point) const {
    const auto at = point.sm_mhz || !result ? point.sm_mhz : result->sm_mhz;
    return in_unit(point.per_clk_per_sm, unit, *probe, device, at);
}

QString Reading::per_second_text(std::optional<PerClkPerSm> rate) const {
    const auto tera = rate ? in_unit(*rate, tera_ops, *probe, device, clock()) : std::nullopt;
    return tera ? figure(*tera) + ' ' + translated(unit_name(tera_ops, *probe)) : QString();
}

}  // namespace warpscope::gui
