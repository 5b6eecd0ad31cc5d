#include "app/gui/learn/rate_bars.hpp"

#include <QPainter>

#include "app/gui/model/proof.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

constexpr int rate_caption_height = 22;

std::optional<double> valid_rate(const Reading& reading) {
    return reading.invalid() ? std::nullopt : reading.measured();
}

QString rate_label(const Reading& reading) {
    const QString flag = reading.emulated() ? Text::tr("emulated") : QString();
    const bool above_peak = reading.share().value_or(PeakShare{}).above_peak;
    return dotted(
        {figure(valid_rate(reading)), reading.invalid() ? Text::tr("invalid") : flag,
         above_peak ? Text::tr("above peak") : QString(),
         reading.result && reading.result->status == Status::cancelled ? Text::tr("partial") : QString()});
}

void paint_rate(QPainter& painter, const QRectF& row, const Theme& look, const Reading& reading,
                AxisRange axis) {
    const double names = row.width() * 0.36;
    const double middle = row.center().y();
    const QRectF name(row.left(), middle - look.px(18), names - look.px(14), look.px(19));
    draw_line(painter, name, probe_title(*reading.probe), look.font(14, QFont::DemiBold), look.text,
              Qt::AlignRight);
    draw_line(painter, name.translated(0, look.px(18)), qt(reading.probe->id), look.font(12), look.muted,
              Qt::AlignRight);
    const double left = row.left() + names;
    const auto x = [&](double value) {
        return left + std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0) *
                          (row.width() - names - look.px(130));
    };
    const double half = row.height() * 0.3;
    double end = x(valid_rate(reading).value_or(0));
    painter.fillRect(QRectF(left, middle - half, end - left, 2 * half),
                     look.series.at(reading.emulated() ? 1 : 0));
    if (const std::optional<double> peak = reading.theoretical()) {
        painter.setPen(QPen(look.text, 2 * look.scale));
        painter.drawLine(QLineF(x(*peak), middle - 1.3 * half, x(*peak), middle + 1.3 * half));
        const double needed = text_width(rate_label(reading), look.font(16, QFont::Bold)) + look.px(16);
        end = x(*peak) - end < needed ? std::max(end, x(*peak)) : end;
    }
    draw_line(painter, QRectF(QPointF(end + look.px(8), row.top()), row.bottomRight()), rate_label(reading),
              look.font(16, QFont::Bold), look.text);
}

std::vector<Spot> paint_rates(const Canvas& canvas, const std::vector<Reading>& readings) {
    const Theme& look = canvas.look;
    // The peaks are known from the start, so the axis holds still while the rates arrive.
    AxisRange axis;
    for (const Reading& reading : readings) {
        axis.high = std::max({axis.high, reading.theoretical().value_or(0), valid_rate(reading).value_or(0)});
    }
    const auto count = static_cast<double>(readings.size());
    const double caption = look.px(rate_caption_height);
    const double pitch = std::min((canvas.box.height() - caption) / count, 76 * look.scale);
    QRectF row(canvas.box.left(), canvas.box.center().y() - (pitch * count + caption) / 2, canvas.box.width(),
               pitch);
    std::vector<Spot> spots;
    QStringList units;
    for (const Reading& reading : readings) {
        paint_rate(*canvas.painter, row, look, reading, canvas.axes.y.value_or(axis));
        spots.push_back({row, static_cast<int>(spots.size())});
        units << translated(unit_name(reading.unit, *reading.probe));
        row.translate(0, pitch);
    }
    units.removeDuplicates();
    row.setHeight(caption);
    draw_line(*canvas.painter, row, dotted(units << Text::tr("the upright line is the theoretical peak")),
              look.font(12), look.muted, Qt::AlignHCenter);
    return spots;
}

}  // namespace

Picture rate_bars(const std::vector<Reading>& readings) {
    return {.height_for =
                [rows = readings.size()](int, const Theme& look) {
                    return look.px(40.0 * static_cast<double>(rows) + rate_caption_height);
                },
            .paint = [readings](const Canvas& canvas) { return paint_rates(canvas, readings); },
            .describe =
                [readings](const Spot& spot) {
                    const Reading& reading = readings.at(spot.row);
                    return dotted({qt(reading.probe->id), rate_label(reading),
                                   Text::tr("Theoretical %1").arg(figure(reading.theoretical())),
                                   caveat(reading).text});
                }};
}

TextTable rates_table(const std::vector<Reading>& readings) {
    TextTable table{.columns = {"probe", "per_clk_per_sm", "peak_per_clk_per_sm"}};
    for (const Reading& reading : readings) {
        table.rows.push_back(
            {reading.probe->id, figure_cell(valid_rate(reading), 2), figure_cell(reading.theoretical(), 2)});
    }
    return table;
}

}  // namespace warpscope::gui
