#include "app/gui/experiments/experiment_figure.hpp"

#include <QPainter>

#include "app/gui/experiments/figures.hpp"
#include "app/gui/text/text.hpp"
#include "core/experiments/count_audit.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {

QString rate_unit_text(const std::string& probe) {
    const Probe* known = find_probe(probe);
    return translated(unit_name({}, known != nullptr ? *known : Probe{}));
}

QString row_flag(const ProbeRow& row) {
    if (row.result != nullptr && !row.result->valid) {
        return Text::tr("invalid");
    }
    if (row.result != nullptr && row.result->status == Status::failed) {
        return Text::tr("failed");
    }
    if (peak_share({.per_clk_per_sm = row.rate}, row.peak).value_or(PeakShare{}).above_peak) {
        return Text::tr("above peak");
    }
    return row.emulated ? Text::tr("emulated") : QString();
}

QString row_description(const ProbeRow& row) {
    QStringList lines{dotted({qt(row.probe->id), row_flag(row)})};
    if (row.rate) {
        lines << figure(row.rate->value) + ' ' + rate_unit_text(row.probe->id);
    }
    if (const auto share = peak_share({.per_clk_per_sm = row.rate}, row.peak)) {
        lines << Text::tr("%1 of the peak of %2").arg(percent(share->percent), figure(value_of(row.peak)));
    } else if (row.peak) {
        lines << Text::tr("Theoretical %1").arg(figure(row.peak->value));
    }
    if (row.latency && row.issue_interval) {
        lines << Text::tr("Latency %1 cycles, issue interval %2")
                     .arg(number(row.latency->value, 1), number(row.issue_interval->value, 1));
    }
    if (row.result != nullptr) {
        lines << qt(row.result->count_check.became) << translated_if_known(row.result->reason);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

bool has_peaks_to_draw(const ExperimentFigure& figure) {
    const ExperimentKind kind = figure.experiment.kind;
    return (kind == ExperimentKind::shapes || kind == ExperimentKind::data_types) &&
           !experiment_probes({kind, figure.experiment.probe}, figure.device.cc).empty();
}

std::vector<Hotspot> paint_experiment(QPainter& painter, const QRectF& box, const ExperimentFigure& figure,
                                      const Theme& look) {
    // In the order of ExperimentKind.
    constexpr std::array painters{paint_shapes,   paint_data_types, paint_occupancy, paint_sub_partitions,
                                  paint_co_issue, paint_sustained,  paint_waterfall};
    const ExperimentKind kind = figure.experiment.kind;
    // In less room than this, all shrinks together, so that nothing overlaps.
    const QSizeF least(780, kind == ExperimentKind::data_types ? 360 : 290);
    Theme fitted = look;
    fitted.scale = std::min({look.scale, box.width() / least.width(), box.height() / least.height()});
    if (fitted.scale < 0.2) {
        return {};
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Sketch sketch(painter, fitted);
    if (has_peaks_to_draw(figure) || holds_data(figure.experiment)) {
        painters.at(static_cast<int>(kind))(sketch, box, figure);
    } else {
        sketch.paragraph(box, figure.running ? Text::tr("Measuring…") : figure.notice, {look.muted, 14},
                         Qt::AlignCenter);
    }
    painter.restore();
    return sketch.hotspots();
}

}  // namespace warpscope::gui
