#include "app/gui/pages/compare/comparison_bars.hpp"

#include <cmath>
#include <cstdlib>
#include <set>

#include "app/gui/text/text.hpp"
#include "app/gui/views/bars.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/studies/compare/comparison_report.hpp"

namespace warpscope::gui {
namespace {

// At a theme scale of 1.
constexpr int least_group_width = 276;
constexpr int between_groups = 24;
constexpr int group_heading = 32;
constexpr int least_bar_pitch = 28;
constexpr int roomy_bar_pitch = 36;
constexpr int widest_bar_pitch = 62;
constexpr int bar_key_height = 22;

int most_across(int width, const Theme& theme) {
    return std::max(1, (width + theme.px(between_groups)) / theme.px(least_group_width + between_groups));
}

int groups_height(const Comparison& all, int across, int pitch, const Theme& theme) {
    return (static_cast<int>(all.rows.size()) + across - 1) / across *
               theme.px(group_heading + pitch * static_cast<double>(all.gpus.size())) +
           theme.px(bar_key_height);
}

void paint_key(const Painter& painter, QRectF line, const Comparison& all) {
    const auto sample = [&](double width) {
        const QRectF room = cut_left(line, painter.px(width + 9));
        return QRectF(room.left() + painter.px(3), room.center().y() - painter.px(3.5), painter.px(width),
                      painter.px(7));
    };
    QStringList explained;
    for (const ComparedGpu& gpu : all.gpus) {
        const Origin origin = gpu.source.origin;
        const QString meaning = origin == Origin::live || origin == Origin::recorded
                                    ? Text::tr("Measured")
                                    : translated(gpu.source.origin_text());
        if (!explained.contains(meaning)) {
            explained << meaning;
            Bar{painter.theme().muted, fill_for(origin)}.paint(painter, sample(20));
            painter.run(line, meaning + "  ", painter.note(11));
        }
    }
    paint_peak(painter, sample(2), painter.theme().text);
    painter.run(line, Text::tr("Peak, and percent of it") + "  ", painter.note(11));
    if (all.baseline && all.gpus.size() > 1) {
        painter.run(line, translated(Message::tr("× Ratio to %1").with(all.gpus[*all.baseline].label)),
                    painter.note(11));
    }
}

/// The value and the words that qualify it come first; the name takes what is left.
void paint_words(const Painter& painter, QRectF line, const ComparedRow& row, const ComparedCell& cell,
                 const ComparedGpu& gpu) {
    const Theme& theme = painter.theme();
    const bool is_marked = cell.value && !cell.marks().empty();
    const QColor colour =
        is_marked    ? theme.colour(std::max(Tone::warning, cell.assessment.value().flags.front().tone))
        : cell.value ? theme.text
                     : theme.muted;
    painter.run(line, translated(value_text(cell.value)),
                {colour, 13, QFont::DemiBold, cell.value && cell.has(FlagKind::invalid)}, Qt::AlignRight);
    painter.run(line, is_marked ? translated(cell.assessment.value().flags.front().label) : QString(),
                {colour, 10.5}, Qt::AlignRight);
    const ProbeRef used = row.type != nullptr && cell.value ? cell.assessment.value().probe : ProbeRef();
    const Message instruction =
        !used ? Message()
        : used->is_asynchronous() && !used->is_block_scaled() && line.width() > painter.px(340)
            ? cell.reached_by
            : spaced({used->is_block_scaled() ? Message::tr("scaled %1").with(used->name) : used->name,
                      used->on_tensor_cores() && line.width() > painter.px(300) ? used->matrix()->shape.text()
                                                                                : ""});
    const bool is_origin_said =
        is_marked && cell.assessment.value().flags.front().kind == FlagKind::estimated;
    const QString tags =
        translated(dotted({is_origin_said ? Message() : gpu.source.origin_word(), instruction}));
    const TextStyle name{cell.value ? theme.text : theme.muted, 12, QFont::Medium};
    const double room =
        std::max(painter.px(70), line.width() - painter.width_of(tags, painter.note(10.5)) - painter.px(6));
    painter.run(line,
                QFontMetricsF(theme.font(name.size, name.weight))
                    .elidedText(translated(gpu.label), Qt::ElideMiddle, room),
                name);
    painter.text(line, tags, painter.note(10.5));
}

QString words_beside_bar(const Comparison& all, const ComparedCell& cell) {
    const std::optional<double> percent = cell.has(FlagKind::invalid) ? std::nullopt : cell.percent_of_peak();
    // A value per second is only as high as the clock was, so the clock stands beside it.
    const bool with_clock = all.unit.basis == UnitBasis::per_second;
    return translated(dotted({percent ? percent_text(*percent, 0) : Message(),
                              with_clock ? cell.assessment.value().clock_note() : Message()}));
}

/// Every digit becomes a zero, which leaves few texts to measure at each repaint.
std::set<QString> sample_words(const Comparison& all) {
    std::set<QString> samples;
    for (const ComparedRow& row : all.rows) {
        for (const ComparedCell& cell : row.cells) {
            QString words = cell.value ? words_beside_bar(all, cell) : QString();
            std::ranges::replace_if(
                words, [](QChar letter) { return letter.isDigit(); }, QChar('0'));
            samples.insert(words);
        }
    }
    return samples;
}

/// The values that a bar spans, and the room that the longest leaves for its words.
struct BarScale {
    AxisRange axis;
    double room_for_words = 0;
};

void paint_entry(const Painter& painter, const QRectF& entry, const Comparison& all, const ComparedRow& row,
                 std::size_t column, const BarScale& scale) {
    const Theme& theme = painter.theme();
    const ComparedCell& cell = row.cells[column];
    const double thickness =
        std::clamp((entry.height() - painter.px(19)) * 0.6, painter.px(6), painter.px(20));
    const double top = entry.center().y() - (painter.px(20) + thickness) / 2;
    paint_words(painter, {entry.left(), top, entry.width(), painter.px(16)}, row, cell, all.gpus[column]);
    QRectF lower(entry.left() + 0.5, top + painter.px(18), entry.width(), thickness);
    if (!cell.value) {
        return painter.text(lower, translated(cell.why_blank), painter.note(10));
    }
    painter.text(cut_right(lower, all.baseline && all.gpus.size() > 1 ? painter.px(42) : 0),
                 cell.ratio ? translated(ratio_text(*cell.ratio)) : QString(),
                 {theme.accent, 11, QFont::DemiBold}, Qt::AlignRight);
    const bool invalid = cell.has(FlagKind::invalid);
    const AxisRange& axis = scale.axis;
    const double longest = std::max(lower.width() - scale.room_for_words, lower.width() / 3);
    const auto share = [&](double value) { return (value - axis.low) / (axis.high - axis.low); };
    const Bar bar{invalid ? theme.disabled : theme.nth_colour(column),
                  fill_for(all.gpus[column].source.origin)};
    lower.setLeft(bar.paint_along(painter, {lower.topLeft(), QSizeF(longest, thickness)}, share(*cell.value),
                                  share(cell.peak().value_or(axis.low)))
                      .left() +
                  painter.px(5));
    painter.text(lower, words_beside_bar(all, cell), painter.note(10));
}

std::vector<Spot> paint_groups(const Canvas& canvas, const Comparison& all, const Table& cells,
                               const std::set<QString>& samples) {
    const Painter painter(*canvas.painter, canvas.theme);
    double room_for_words = painter.px(38);
    for (const QString& words : samples) {
        room_for_words = std::max(room_for_words, painter.width_of(words, painter.note(10)) + painter.px(7));
    }
    QRectF box = canvas.box;
    // As few groups across as the height allows, which makes the bars as long as they can be.
    int across = 1;
    while (across < most_across(canvas.box.width(), canvas.theme) &&
           groups_height(all, across, roomy_bar_pitch, canvas.theme) > box.height()) {
        ++across;
    }
    paint_key(painter, cut_top(box, painter.px(bar_key_height)), all);
    const auto gpus = static_cast<double>(std::max<std::size_t>(1, all.gpus.size()));
    const double room = box.height() / std::max(1, (static_cast<int>(all.rows.size()) + across - 1) / across);
    const double pitch = std::min(painter.px(widest_bar_pitch), (room - painter.px(group_heading)) / gpus);
    const QSizeF step((box.width() + painter.px(between_groups)) / across,
                      painter.px(group_heading) + pitch * gpus);
    const std::vector<int> columns = painted_columns(cells);
    const QRectF view = canvas.in_view();
    std::vector<Spot> spots;
    for (int index = 0; index < std::ssize(all.rows); ++index) {
        const ComparedRow& row = all.rows[index];
        const auto [line, place] = std::div(index, across);
        QRectF group(box.topLeft() + QPointF(place * step.width() + painter.px(3), line * step.height()),
                     step - QSizeF(painter.px(between_groups + 6), 0));
        const bool visible = group.intersects(view);
        QRectF heading =
            cut_top(group, painter.px(group_heading)).adjusted(0, painter.px(9), 0, -painter.px(5));
        // An invalid value can be anything, and must not flatten the rest.
        double longest = 1e-9;
        for (const ComparedCell& cell : row.cells) {
            longest = std::max(
                {longest, cell.has(FlagKind::invalid) ? 0 : cell.value.value_or(0), cell.peak().value_or(0)});
        }
        if (visible) {
            canvas.painter->fillRect(
                QRectF(heading.left(), std::round(heading.bottom()) + 1, heading.width(), 1),
                canvas.theme.border);
            painter.run(heading, translated(unit_name(all.unit, *row.probe)), painter.note(10),
                        Qt::AlignRight);
            const QString title = translated(row.title());
            const TextStyle large{canvas.theme.text, 14, QFont::Bold};
            painter.text(heading, title,
                         painter.width_of(title, large) <= heading.width() ? large : painter.strong(11));
        }
        for (int column = 0; column < std::ssize(all.gpus); ++column) {
            const QRectF entry = cut_top(group, pitch);
            if (entry.intersects(view)) {
                paint_entry(painter, entry, all, row, column,
                            {canvas.axes.y.value_or(AxisRange{0, longest}), room_for_words});
            }
            spots.push_back(
                {entry.adjusted(-2, 0, 2, 0), cells.rows[index][columns[column + 1]].tooltip, index, column});
        }
    }
    return spots;
}

}  // namespace

Picture comparison_bars(Comparison comparison) {
    const auto cells = std::make_shared<const Table>(comparison_table(comparison));
    const auto all = std::make_shared<const Comparison>(std::move(comparison));
    return {.least_size =
                [all](int width, const Theme& theme) {
                    return QSize(width,
                                 groups_height(*all, most_across(width, theme), least_bar_pitch, theme));
                },
            .paint = [all, cells, samples = sample_words(*all)](
                         const Canvas& canvas) { return paint_groups(canvas, *all, *cells, samples); },
            .locks_y = true};
}

}  // namespace warpscope::gui
