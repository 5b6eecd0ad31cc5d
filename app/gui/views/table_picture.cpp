#include "app/gui/views/table_picture.hpp"

#include <algorithm>
#include <cmath>

#include "app/gui/text/text.hpp"
#include "app/gui/views/table_cell.hpp"

namespace warpscope::gui {
namespace {

class TableLayout {
public:
    TableLayout(const Table& table, int width, const Theme& theme)
        : table_(&table), theme_(&theme), width_(width), columns_(painted_columns(table)) {
        label_ = std::min(theme.px(table.columns[columns_.front()].width), width / 2);
        const int count = std::max(1, static_cast<int>(columns_.size()) - 1);
        double wanted = 0;
        qsizetype detail_lines = 0;
        for (const int index : std::span(columns_).subspan(1)) {
            const TableColumn& column = table.columns[index];
            wanted += theme.px(column.width);
            detail_lines =
                std::max(detail_lines, translated(column.detail).split('\n', Qt::SkipEmptyParts).size());
        }
        // A table that nearly fits is squeezed.
        bands_ = std::clamp(static_cast<int>(std::ceil(0.88 * wanted / (width - label_))), 1, count);
        across_ = (count + bands_ - 1) / bands_;
        stretch_ = std::min(2.2, (width - label_ - 1) / std::max(1.0, wanted * across_ / count));
        const auto needs_two_lines = [&](int index) {
            return QFontMetricsF(theme.font(12, QFont::DemiBold))
                       .horizontalAdvance(translated(table.columns[index].title)) >
                   width_of(index) - theme.px(12);
        };
        title_height_ =
            theme.px(std::ranges::any_of(std::span(columns_).subspan(1), needs_two_lines) ? 31 : 16);
        heading_ = title_height_ + theme.px(14 * static_cast<double>(detail_lines) + 14);
        for (const std::vector<TableCell>& row : table.rows) {
            for (const int index : std::span(columns_).subspan(1)) {
                extra_ = std::max(extra_, extra_height(table, row[index], width_of(index), theme));
            }
        }
    }

    [[nodiscard]] int least_height() const {
        return fixed_height() +
               bands_ * static_cast<int>(table_->rows.size()) * (theme_->px(table_->row_height) + extra_);
    }

    [[nodiscard]] std::vector<Spot> paint(const Canvas& canvas) const {
        const Painter painter(*canvas.painter, *theme_);
        const auto rows = static_cast<double>(table_->rows.size());
        const double row_height =
            std::min((canvas.box.height() - fixed_height()) / std::max(1.0, bands_ * rows),
                     1.4 * theme_->px(table_->row_height) + extra_);
        std::vector<Spot> spots;
        QRectF rest = canvas.box;
        for (int first = 1; first < std::ssize(columns_); first += across_) {
            paint_band(painter, canvas.in_view(), cut_top(rest, heading_ + rows * row_height), first, spots);
            cut_top(rest, theme_->px(8));
        }
        painter.paragraph(rest, notes(), painter.note(11), Qt::AlignLeft);
        return spots;
    }

private:
    [[nodiscard]] QString notes() const { return translated(lines(table_->notes)); }
    [[nodiscard]] double width_of(int index) const {
        return stretch_ * theme_->px(table_->columns[index].width);
    }

    [[nodiscard]] int fixed_height() const {
        return bands_ * (heading_ + theme_->px(8)) +
               (table_->notes.empty()
                    ? 0
                    : QFontMetrics(theme_->font(11))
                          .boundingRect(QRect(0, 0, width_ - 4, 0), Qt::TextWordWrap, notes())
                          .height());
    }

    void paint_band(const Painter& painter, const QRectF& view, const QRectF& band, int first,
                    std::vector<Spot>& spots) const {
        const int end = std::min(first + across_, static_cast<int>(columns_.size()));
        const double row_height = (band.height() - heading_) / static_cast<double>(table_->rows.size());
        QRectF rest = band.adjusted(0, heading_, 0, 0);
        for (int row = 0; row < std::ssize(table_->rows); ++row) {
            QRectF line = cut_top(rest, row_height);
            const bool visible = line.intersects(view);
            for (int place = 0; place < end; place = std::max(place + 1, first)) {
                const QRectF box = cut_left(line, place == 0 ? label_ : width_of(columns_[place]));
                const TableCell& cell = table_->rows[row][columns_[place]];
                if (visible) {
                    painter.qt_painter().fillRect(QRectF(box.left(), std::round(box.top()), box.width(), 1),
                                                  theme_->grid);
                    paint_cell(painter, box, cell, table_->columns[columns_[place]], extra_);
                }
                if (place > 0 && !cell.tooltip.empty()) {
                    spots.push_back({box.adjusted(3, 2, -3, -1), cell.tooltip, row, place - 1});
                }
            }
        }
        // The heading stays in view while its rows scroll under it.
        QRectF heading(band.left(), std::clamp(view.top(), band.top(), band.bottom() - heading_ + 1), width_,
                       heading_);
        painter.qt_painter().fillRect(heading, theme_->card);
        for (int place = 0; place < end; place = std::max(place + 1, first)) {
            paint_heading(painter, cut_left(heading, place == 0 ? label_ : width_of(columns_[place])),
                          table_->columns[columns_[place]], band.bottom());
        }
    }

    void paint_heading(const Painter& painter, QRectF box, const TableColumn& column, double bottom) const {
        if (column.card_colour) {
            const QRectF card(box.topLeft() + QPointF(2.5, 0.5), QPointF(box.right() - 2.5, bottom + 1));
            painter.box(card, {}, theme_->border, 5);
            painter.box({card.topLeft(), QSizeF(card.width(), painter.px(4))},
                        theme_->nth_colour(*column.card_colour), {}, 2);
        }
        box.adjust(painter.px(6), painter.px(8), -painter.px(6), 0);
        painter.paragraph(cut_top(box, title_height_), translated(column.title), painter.strong(),
                          side_of(column) | Qt::AlignVCenter);
        for (const QString& line : translated(column.detail).split('\n')) {
            painter.text(cut_top(box, painter.px(14)), line, painter.note(11), side_of(column));
        }
    }

    const Table* table_;
    const Theme* theme_;
    int width_;
    std::vector<int> columns_;
    int label_ = 0;
    int bands_ = 1;
    int across_ = 1;
    double stretch_ = 1;
    int title_height_ = 0;
    int heading_ = 0;
    int extra_ = 0;
};

}  // namespace

std::vector<int> painted_columns(const Table& table) {
    std::vector<int> places;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        if (!table.columns[index].title.empty() && table.columns[index].width > 0) {
            places.push_back(index);
        }
    }
    return places;
}

Picture table_picture(Table table) {
    make_room_for_rows(table);
    const auto kept = std::make_shared<const Table>(std::move(table));
    return {[kept](int width, const Theme& theme) {
                return QSize(width, TableLayout(*kept, width, theme).least_height());
            },
            [kept](const Canvas& canvas) {
                return TableLayout(*kept, canvas.box.width(), canvas.theme).paint(canvas);
            }};
}

}  // namespace warpscope::gui
