// A line chart as plain values. Pages make one from result records; ChartView draws it.
#pragma once

#include <optional>
#include <vector>

#include <QString>

namespace warpscope::gui {

struct ChartPoint {
    double x = 0;
    double y = 0;
    /// Shown on hover.
    QString description;
};

struct ChartSeries {
    QString name;
    /// Chooses the colour, the marker and the dash together.
    int style = 0;
    /// In order of x.
    std::vector<ChartPoint> points;
    /// Kept from another probe or device: hollow markers, and a legend of its own with room for a long name.
    bool pinned = false;
    /// A prediction: a broad pale line with no markers, in the legend only if it has a name.
    bool modelled = false;
};

/// A level to compare with, drawn across the chart.
struct ChartRule {
    double y = 0;
    QString label;
};

struct ChartAxis {
    QString label;
    /// What is in view until the user zooms.
    double low = 0;
    double high = 1;
    /// Ticks fall on this times a power of two. Without it, on round decimals.
    std::optional<double> tick_unit;
    /// If any, the only ticks.
    std::vector<double> ticks;
};

struct Chart {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    std::vector<ChartRule> rules;
    /// Written across the middle: why there are no points, or that they are invalid.
    QString notice;
    bool notice_is_alarm = false;
};

/// `next` on the axes of `shown`, so that a lower rate looks lower. An axis in another unit, or one on which
/// `next` would not fit or would be too small to read, is not kept.
Chart on_steady_axes(Chart next, const Chart& shown);

}  // namespace warpscope::gui
