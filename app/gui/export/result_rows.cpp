#include "app/gui/export/result_rows.hpp"

#include <QPainter>

#include "app/gui/model/reading.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/results/trust.hpp"

namespace warpscope::gui {
namespace {

// From the left of the body.
constexpr int row_bar_left = 330;
constexpr int row_bar_width = 220;
constexpr std::array row_figure_edges{550, 622, 700, 786, 900, 970};
constexpr int row_mark_left = 992;
constexpr int row_heading_height = 28;

using RowFigures = std::array<QString, row_figure_edges.size() - 1>;

struct ResultRow {
    QString id;
    QString title;
    std::optional<double> share;
    RowFigures figures;
    CardNote mark;
};

CardNote row_mark(const Reading& reading, const ProbeResult& result) {
    if (result.status == Status::failed || !result.valid) {
        return {result.valid ? Text::tr("failed") : Text::tr("invalid"), Tone::bad};
    }
    if (result.status != Status::measured) {
        return {result.status == Status::cancelled ? Text::tr("partial") : Text::tr("unsupported")};
    }
    if (reading.share().value_or(PeakShare{}).above_peak) {
        return {Text::tr("above peak"), Tone::warning};
    }
    if (reading.emulated()) {
        return {Text::tr("emulated"), Tone::warning};
    }
    if (std::ranges::any_of(result.points, [](const Point& point) { return is_disturbed(point); })) {
        return {Text::tr("disturbed"), Tone::warning};
    }
    if (result.narrowed == true) {
        return {Text::tr("narrowed"), Tone::warning};
    }
    return is_proven(result) ? CardNote{Text::tr("passed"), Tone::good}
                             : CardNote{Text::tr("not all checked")};
}

ResultRow result_row(const Device& device, const ProbeResult& result) {
    const Probe* probe = find_probe(result.probe);
    const QString latency = result.latency_cycles ? number(result.latency_cycles->value, 1) : no_figure();
    if (probe == nullptr) {
        const QString rate = result.per_clk_per_sm ? figure(result.per_clk_per_sm->value) : no_figure();
        return {.id = qt(printable(result.probe)),
                .figures = {no_figure(), rate, no_figure(), no_figure(), latency},
                .mark = {Text::tr("unknown probe"), Tone::warning}};
    }
    const Reading reading(*probe, device, result);
    const auto share = reading.share();
    const QString per_second = result.sm_mhz ? reading.per_second_text(result.per_clk_per_sm) : QString();
    const bool doubtful = reading.theoretical() && reading.peak.standing != PeakStanding::documented;
    return {.id = qt(probe->id),
            .title = probe_title(*probe),
            .share = share ? std::optional(share->percent / 100) : std::nullopt,
            .figures = {share ? percent(share->percent) : no_figure(), figure(reading.measured()),
                        (doubtful ? "* " : "") + figure(reading.theoretical()),
                        per_second.isEmpty() ? no_figure() : per_second, latency},
            .mark = row_mark(reading, result)};
}

QRectF row_part(const QRectF& row, int left, int width) {
    return {row.left() + left, row.top(), 1.0 * width, row.height()};
}

void paint_row_figures(QPainter& painter, const QRectF& row, const RowFigures& figures, const QFont& font,
                       const QColor& colour) {
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const int left = row_figure_edges.at(index);
        draw_line(painter, row_part(row, left, row_figure_edges.at(index + 1) - left), figures.at(index),
                  font, colour, Qt::AlignRight);
    }
}

void paint_row(const Canvas& canvas, const QRectF& box, const ResultRow& row, RowSpacing spacing) {
    QPainter& painter = *canvas.painter;
    const Theme& look = canvas.look;
    const bool roomy = spacing == RowSpacing::roomy;
    const QRectF name = row_part(box, 0, row_bar_left - 12);
    if (roomy) {
        draw_line(painter, name.adjusted(0, 3, 0, -19), row.title, look.font(14, QFont::DemiBold), look.text);
    }
    draw_line(painter, roomy ? name.adjusted(0, 22, 0, -3) : name, row.id, look.code_font(),
              roomy ? look.muted : look.text);
    const bool bad = row.mark.tone == Tone::bad;
    if (row.share) {
        const double thickness = roomy ? 12 : 7;
        QRectF bar(box.left() + row_bar_left, box.center().y() - thickness / 2, row_bar_width, thickness);
        painter.fillRect(bar, look.grid);
        bar.setWidth(row_bar_width * std::min(*row.share, 1.0));
        painter.fillRect(bar, bad ? look.bad : look.accent);
    }
    paint_row_figures(painter, box, row.figures, look.font(roomy ? 14 : 12), bad ? look.bad : look.text);
    draw_tone_mark(painter, {box.left() + row_mark_left, box.center().y() - 7, 14, 14}, row.mark.tone);
    draw_line(painter, box.adjusted(row_mark_left + 20, 0, 0, 0), row.mark.text, look.font(12),
              row.mark.tone == Tone::good ? look.text : look.colour(row.mark.tone));
    painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), look.grid);
}

}  // namespace

bool is_proven(const ProbeResult& result) {
    return result.status == Status::measured && result.valid &&
           result.count_check.verdict == Verdict::passed && result.scaling_check.verdict == Verdict::passed &&
           result.output_check.verdict == Verdict::passed;
}

void set_body_to_rows(Card& card, const Device& device, const std::vector<ProbeResult>& results,
                      RowSpacing spacing) {
    std::vector<ResultRow> rows;
    std::ranges::transform(results, std::back_inserter(rows),
                           [&](const ProbeResult& result) { return result_row(device, result); });
    if (std::ranges::any_of(rows, [](const ResultRow& row) { return row.figures[2].startsWith('*'); })) {
        card.notes.push_back(
            {Text::tr("* This peak is not documented by NVIDIA. Explore says where it comes from.")});
    }
    const int height = spacing == RowSpacing::roomy ? 42 : 22;
    card.body_height = row_heading_height + height * static_cast<int>(rows.size());
    card.paint_body = [rows = std::move(rows), spacing, height](const Canvas& canvas) {
        QPainter& painter = *canvas.painter;
        const QFont font = canvas.look.font(12, QFont::DemiBold);
        QRectF box(canvas.box.topLeft(), QSizeF(canvas.box.width(), row_heading_height));
        draw_line(painter, box, Text::tr("Probe"), font, canvas.look.muted);
        paint_row_figures(painter, box,
                          {Text::tr("Of peak"), Text::tr("Measured"), Text::tr("Theoretical"),
                           Text::tr("Per second"), Text::tr("Latency")},
                          font, canvas.look.muted);
        draw_line(painter, box.adjusted(row_mark_left, 0, 0, 0), Text::tr("Checks"), font, canvas.look.muted);
        for (const ResultRow& row : rows) {
            box = QRectF(box.left(), box.bottom(), box.width(), height);
            paint_row(canvas, box, row, spacing);
        }
    };
}

}  // namespace warpscope::gui
