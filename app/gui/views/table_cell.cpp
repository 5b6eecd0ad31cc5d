#include "app/gui/views/table_cell.hpp"

#include <algorithm>
#include <cmath>

#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {
namespace {

constexpr int usual_padding = 6;
constexpr int caption_size = 10;
constexpr int caption_below_from = 32;
/// A longer caption is cut to one line, and left to the tooltip.
constexpr int most_caption_lines = 4;

/// Keeps each part of a dotted caption on one line if it fits, so that a number stays with its unit.
QString wrappable(const QString& caption, const QFontMetricsF& metrics, double width) {
    const QString dot = QString(QChar::Nbsp) + "· ";
    QStringList parts = caption.split(" · ");
    for (QString& part : parts) {
        if (metrics.horizontalAdvance(part + dot) <= width) {
            part.replace(' ', QChar::Nbsp);
        }
    }
    return parts.join(dot);
}

/// The first line is centred in the height of `box`, and any others follow it.
void paint_caption(const Painter& painter, const QRectF& box, const QString& caption,
                   const TableColumn& column, int extra) {
    const TextStyle style = painter.note(caption_size);
    const QFontMetricsF metrics(painter.theme().font(caption_size));
    const QString wrapped = wrappable(caption, metrics, box.width());
    const double line = metrics.height();
    const QRectF room(box.left(), box.center().y() - line / 2, box.width(), line + extra + 1);
    if (extra > 0 && painter.height_of(wrapped, style, room.width()) <= room.height()) {
        painter.paragraph(room, wrapped, style, side_of(column));
    } else {
        painter.text(box, caption, style, side_of(column));
    }
}

}  // namespace

Qt::Alignment side_of(const TableColumn& column) {
    return std::array<Qt::Alignment, 3>{Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter}.at(
        static_cast<int>(column.alignment));
}

void make_room_for(const std::vector<TableCell>& row, std::vector<TableColumn>& columns) {
    // Widths are kept at a scale of 1. Fonts come in whole pixels, so a scaled one can be a little wider.
    constexpr double rounding = 1.04;
    static const Theme unscaled = light_theme();
    for (std::size_t index = 0; index < row.size(); ++index) {
        if (TableColumn& column = columns.at(index); row[index].is_whole && column.width > 0) {
            const QFontMetricsF metrics(column.monospaced ? unscaled.code_font() : unscaled.font(12));
            const double needed = rounding * metrics.horizontalAdvance(translated(row[index].text));
            column.width = std::max(column.width, static_cast<int>(std::ceil(needed)) + 2 * usual_padding);
        }
    }
}

void make_room_for_rows(Table& table) {
    for (const std::vector<TableCell>& row : table.rows) {
        make_room_for(row, table.columns);
    }
}

int extra_height(const Table& table, const TableCell& cell, double width, const Theme& theme) {
    if (cell.caption.empty() || table.row_height < caption_below_from) {
        return 0;
    }
    const QFontMetricsF metrics(theme.font(caption_size));
    const QRectF room(0, 0, width - (2 * usual_padding + (cell.has_icon ? 24 : 0)) * theme.scale, 0);
    const QString wrapped = wrappable(translated(cell.caption), metrics, room.width());
    const double height = metrics.boundingRect(room, Qt::TextWordWrap, wrapped).height();
    return height > (most_caption_lines + 0.5) * metrics.lineSpacing() ? 0
                                                                       : qRound(height - metrics.height());
}

void paint_cell(const Painter& painter, QRectF box, const TableCell& cell, const TableColumn& column,
                int extra) {
    const Theme& theme = painter.theme();
    if (cell.wash > 0) {
        painter.box(box.adjusted(3, 2, -3, -1), theme.tint(theme.colour(cell.wash_tone), cell.wash), {}, 4);
    }
    if (cell.highlighted) {
        painter.highlight(box.adjusted(2, 1, -2, 0));
    }
    const double padding =
        painter.px(column.width < 70 && column.alignment == Alignment::centre ? 1 : usual_padding);
    box.adjust(padding + (cell.has_icon ? painter.px(4) : 0), 1, -padding, 0);
    const bool is_blank = cell.text.empty() && column.alignment != Alignment::left;
    const QString text = translated(is_blank ? value_text({}) : cell.text);
    const QString suffix = translated(cell.suffix);
    const QString caption = translated(cell.caption);
    const QColor colour = is_blank ? theme.disabled
                          : cell.tone && !(cell.has_icon && cell.tone == Tone::good)
                              ? theme.colour(*cell.tone)
                              : theme.text;
    const TextStyle style{colour, padding < painter.px(6) ? 11.0 : 12.0,
                          cell.bold ? QFont::DemiBold : QFont::Normal, cell.number && cell.tone == Tone::bad,
                          column.monospaced};
    const TextStyle suffix_style{theme.accent, 11, QFont::DemiBold};
    if (cell.has_icon) {
        draw_tone_mark(painter.qt_painter(),
                       {cut_left(box, painter.px(20)).left(), box.center().y() - painter.px(7),
                        painter.px(14), painter.px(14)},
                       cell.tone.value_or(Tone::neutral));
    }
    if (cell.meter) {
        QRectF bar(box.left() + painter.px(6), box.center().y() - painter.px(3), box.width() - painter.px(58),
                   painter.px(6));
        painter.box(bar, theme.grid);
        painter.box(cut_left(bar, bar.width() * std::min(*cell.meter, 1.0)),
                    cell.tone ? colour : theme.accent);
    }
    const bool two_lines = !caption.isEmpty() && box.height() >= painter.px(caption_below_from);
    box.adjust(0, 0, 0, -extra);
    if (two_lines) {
        paint_caption(painter, box.translated(0, painter.px(8)), caption, column, extra);
    }
    box.translate(0, two_lines ? -painter.px(7) : 0);
    const auto room_for = [&](const QString& part, const TextStyle& in) {
        return part.isEmpty() ? 0 : painter.width_of(part, in) + painter.px(6);
    };
    const double spare = box.width() + painter.px(6) - room_for(text, style) -
                         room_for(suffix, suffix_style) -
                         (two_lines ? 0 : room_for(caption, painter.note(11)));
    cut_left(box, std::max(0.0, spare) * std::array{0.0, 1.0, 0.5}.at(static_cast<int>(column.alignment)));
    painter.run(box, text, style);
    painter.run(box, suffix, suffix_style);
    painter.run(box, two_lines ? QString() : caption, painter.note(11));
}

}  // namespace warpscope::gui
