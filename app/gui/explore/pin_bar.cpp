#include "app/gui/explore/pin_bar.hpp"

#include <map>
#include <set>

#include <QHBoxLayout>
#include <QPushButton>

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

PinBar::PinBar() : pin_(make_button("pin", {}, "quiet")), clear_(make_button("clear_pins", {}, "quiet")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(clear_);
    row->addWidget(pin_);
    pin_->setToolTip(tr("Keep this curve on the chart while you change the instruction or the GPU (Ctrl+K)"));
    connect(pin_, &QPushButton::clicked, this, [this] {
        if (shown_pin() == pins_.end()) {
            return pin();
        }
        pins_.erase(shown_pin());
        emit changed();
    });
    connect(clear_, &QPushButton::clicked, this, [this] {
        pins_.clear();
        emit changed();
    });
}

void PinBar::show_reading(const Reading& reading) {
    shown_ = reading;
    pin_->setText(shown_pin() == pins_.end() ? tr("Pin curve") : tr("Unpin curve"));
    // setText() clears the shortcut.
    pin_->setShortcut(Qt::CTRL | Qt::Key_K);
    pin_->setEnabled(can_pin());
    const auto hidden =
        std::ranges::count_if(pins_, [this](const Reading& one) { return curve_of(one).points.empty(); });
    const QString count = QString::number(pins_.size());
    clear_->setText(hidden == 0 ? tr("Clear pins (%1)").arg(count)
                                : tr("Clear pins (%1; %2 not in this unit)").arg(count).arg(hidden));
    clear_->setVisible(!pins_.empty());
}

void PinBar::pin() {
    if (!shown_ || !can_pin() || shown_pin() != pins_.end()) {
        return;
    }
    if (pins_.size() == most_pins) {
        pins_.erase(pins_.begin());
    }
    pins_.push_back(*shown_);
    emit changed();
}

Chart PinBar::overlaid(Chart chart) const {
    constexpr double room_above = 1.12;
    constexpr double room_beside = 1.025;
    // Past the colours of the usual four numbers of chains.
    int style = 4;
    std::set<double> ticks(chart.x.ticks.begin(), chart.x.ticks.end());
    for (const Reading& pinned : pins_) {
        ChartSeries curve = curve_of(pinned);
        curve.style = style++;
        for (const ChartPoint& point : curve.points) {
            ticks.insert(point.x);
            chart.x.high = std::max(chart.x.high, point.x * room_beside);
            chart.y.high = std::max(chart.y.high, point.y * room_above);
        }
        if (!curve.points.empty()) {
            chart.series.push_back(std::move(curve));
        }
    }
    chart.x.ticks.assign(ticks.begin(), ticks.end());
    return chart;
}

std::vector<Reading>::const_iterator PinBar::shown_pin() const {
    return std::ranges::find_if(pins_, [this](const Reading& one) {
        return shown_ && one.device == shown_->device && one.result == shown_->result;
    });
}

bool PinBar::can_pin() const {
    return shown_ && !shown_->running && !shown_->points().empty();
}

ChartSeries PinBar::curve_of(Reading pinned) const {
    constexpr qsizetype longest_name = 32;
    pinned.unit = shown_ ? shown_->unit : RateUnit{};
    const Message unit = unit_name(pinned.unit, *pinned.probe);
    const bool counts_alike = shown_ && unit == unit_name(pinned.unit, *shown_->probe);
    const QString gpu = device_name(pinned.device);
    const bool zeros = pinned.result && pinned.result->operands == OperandData::zeros;
    const QString name =
        dotted({gpu.size() > longest_name ? gpu.left(longest_name) + u'…' : gpu, qt(pinned.probe->id),
                pinned.origin == Origin::live ? tr("live") : tr("recorded"),
                zeros ? operands_text(OperandData::zeros) : QString(),
                pinned.emulated() ? tr("emulated") : QString(), pinned.invalid() ? tr("invalid") : QString(),
                pinned.result && pinned.result->status == Status::cancelled ? Text::tr("partial") : QString(),
                counts_alike ? QString() : translated(unit)});
    std::map<int, ChartPoint> best;
    for (const Point& point : pinned.points()) {
        const auto value = pinned.value(point);
        if (value && *value >= best[point.warps].y) {
            const QString where = tr("%1 × %2").arg(warps_text(point.warps), chains_text(point.chains));
            best[point.warps] = {
                static_cast<double>(point.warps), *value,
                QStringList{name, where, figure(*value) + ' ' + translated(unit)}.join('\n')};
        }
    }
    ChartSeries curve{.name = name, .pinned = true};
    for (const auto& [warps, point] : best) {
        curve.points.push_back(point);
    }
    return curve;
}

}  // namespace warpscope::gui
