// What a page gives to be exported: plain values, from which every format is made.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QRect>
#include <QString>

#include "app/gui/chart/chart.hpp"
#include "app/gui/style/theme.hpp"
#include "core/measure/backend.hpp"
#include "core/report/text_table.hpp"

class QPainter;

namespace warpscope::gui {

/// The width of every card's body, in pixels at 1x.
inline constexpr int card_body_width = 1120;

struct AxisRange {
    double low = 0;
    double high = 1;

    friend bool operator==(const AxisRange&, const AxisRange&) = default;
};

/// Ranges that the user has fixed, so that two people's images line up. `y` is the axis of the measured
/// value, whichever way it runs.
struct AxisLock {
    std::optional<AxisRange> x;
    std::optional<AxisRange> y;

    friend bool operator==(const AxisLock&, const AxisLock&) = default;
};

/// Where a body is painted. The painter may be on an image, an SVG or a PDF, so draw shapes and text, never
/// a grabbed widget. The ground is already `look.card`, and `look.scale` is 1.
struct Canvas {
    QPainter* painter = nullptr;
    QRect box;
    Theme look;
    AxisLock axes;
};

/// Fills `canvas.box` with the chart as ChartView shows it, but on the locked axes if there are any.
void paint_chart(const Canvas& canvas, const Chart& chart);

/// "Operand data", "random"
struct CardFact {
    QString name;
    QString value;
};

/// A headline number: "Measured", "1,361", "FMA / clock / SM".
struct CardFigure {
    QString name;
    QString value;
    QString detail;
    Tone tone = Tone::neutral;
};

/// A sentence under the body: a finding, a caveat, a credit.
struct CardNote {
    QString text;
    Tone tone = Tone::neutral;
};

/// A GPU that the card shows.
struct CardSource {
    /// Only what the card shows need be here. Any set with a result or an experiment travels in the PNG.
    ResultSet results;
    Origin origin = Origin::live;
};

/// From the top: title, subtitle, figures, body, notes, facts, a line for each source. All text is plain,
/// may be of any length, and is wrapped or shrunk by the exporter. Any part may be left empty.
struct Card {
    QString title;
    QString subtitle;
    /// Up to five, in a row.
    std::vector<CardFigure> figures;
    /// Grow it with the content, as for a long table.
    int body_height = 420;
    /// Captures values, not widgets. For a line chart:
    /// `[chart](const Canvas& canvas) { paint_chart(canvas, chart); }`
    std::function<void(const Canvas&)> paint_body;
    std::vector<CardNote> notes;
    /// What else the image needs to stand alone: full instruction, unit, counting rule, clock, operand data.
    std::vector<CardFact> facts;
    /// The exporter writes each one's name, compute capability, SMs, driver, version, date and origin.
    std::vector<CardSource> sources;
    /// The body's numbers, for CSV and Markdown. With no columns, those two formats are refused.
    TextTable table;
    /// Otherwise the table is of the first source alone.
    bool table_names_its_gpus = false;
};

}  // namespace warpscope::gui
