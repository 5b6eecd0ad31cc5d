// Keeps curves as overlays on Explore's chart while the probe and the device change.
#pragma once

#include <QWidget>

#include "app/gui/chart/chart.hpp"
#include "app/gui/model/reading.hpp"

class QPushButton;

namespace warpscope::gui {

class PinBar : public QWidget {
    Q_OBJECT
public:
    /// More would bury the chart under its legend, so the oldest makes way.
    static constexpr std::size_t most_pins = 6;

    PinBar();

    /// Tells the bar what is on show, which is what pin() keeps.
    void show_reading(const Reading& reading);
    /// Does nothing where the reading has no finished curve, or is pinned already.
    void pin();
    /// Adds each pin's best rate at each number of warps, in the unit on show, and widens the axes to fit.
    [[nodiscard]] Chart overlaid(Chart chart) const;
    [[nodiscard]] const std::vector<Reading>& pinned() const { return pins_; }

signals:
    void changed();

private:
    [[nodiscard]] std::vector<Reading>::const_iterator shown_pin() const;
    [[nodiscard]] bool can_pin() const;
    [[nodiscard]] ChartSeries curve_of(Reading pinned) const;

    std::optional<Reading> shown_;
    std::vector<Reading> pins_;
    QPushButton* pin_;
    QPushButton* clear_;
};

}  // namespace warpscope::gui
