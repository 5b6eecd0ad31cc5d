#include "app/gui/picture/grid.hpp"

#include <memory>

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

/// `text` on one line, or broken at the last space that fits.
std::pair<QString, QString> in_two_lines(const QString& text, const QFont& font, double width) {
    qsizetype end = text.size();
    while (end > 0 && text_width(text.left(end), font) > width) {
        end = text.lastIndexOf(' ', end - 1);
    }
    return end > 0 ? std::pair(text.left(end), text.mid(end + 1)) : std::pair(text, QString());
}

class GridLayout {
public:
    GridLayout(const Grid& grid, int width, const Theme& look)
        : grid_(&grid), look_(&look), width_(width), label_(std::min(look.px(grid.label_width), width / 2)) {
        const int columns = std::max(1, static_cast<int>(grid.columns.size()));
        const int fitting = std::max(1, (width - label_) / look.px(grid.least_column_width));
        bands_ = (columns + fitting - 1) / fitting;
        across_ = (columns + bands_ - 1) / bands_;
        column_ = std::min<double>(look.px(280), static_cast<double>(width - label_ - 1) / across_);
        const auto any = [&](auto holds) { return std::ranges::any_of(grid.columns, holds) ? 1 : 0; };
        title_lines_ = 1 + any([&](const GridColumn& one) { return !title_of(one).second.isEmpty(); });
        const int lines = title_lines_ + any([](const GridColumn& one) { return !one.detail.isEmpty(); }) +
                          any([](const GridColumn& one) { return !one.note.isEmpty(); });
        heading_ = look.px(15 * lines + 14);
    }

    [[nodiscard]] int least_height() const {
        return fixed_height() +
               bands_ * static_cast<int>(grid_->rows.size()) * look_->px(grid_->least_row_height);
    }

    [[nodiscard]] std::vector<Spot> paint(const Canvas& canvas) const {
        QPainter& painter = *canvas.painter;
        painter.setRenderHint(QPainter::Antialiasing);
        const auto rows = static_cast<double>(grid_->rows.size());
        const double row_height =
            std::min((canvas.box.height() - fixed_height()) / std::max(1.0, bands_ * rows),
                     1.5 * look_->px(grid_->least_row_height));
        std::vector<Spot> spots;
        QRectF band(canvas.box.topLeft(), QSizeF(width_, heading_ + rows * row_height));
        for (int first = 0; first < std::ssize(grid_->columns); first += across_) {
            paint_band(canvas, band, first, row_height, spots);
            band.moveTop(band.bottom() + gap());
        }
        painter.setFont(look_->font(11));
        painter.setPen(look_->muted);
        painter.drawText(QRectF(band.topLeft(), QSizeF(width_, notes_height())), Qt::TextWordWrap,
                         grid_->footnotes.join('\n'));
        return spots;
    }

private:
    [[nodiscard]] int gap() const { return look_->px(8); }
    [[nodiscard]] int fixed_height() const { return bands_ * (heading_ + gap()) + notes_height(); }
    [[nodiscard]] QFont title_font() const { return look_->font(12, QFont::DemiBold); }

    [[nodiscard]] int notes_height() const {
        return grid_->footnotes.isEmpty() ? 0
                                          : QFontMetrics(look_->font(11))
                                                .boundingRect(QRect(0, 0, width_ - 4, 0), Qt::TextWordWrap,
                                                              grid_->footnotes.join('\n'))
                                                .height();
    }

    [[nodiscard]] std::pair<QString, QString> title_of(const GridColumn& column) const {
        constexpr qsizetype more_than_fits = 200;
        return in_two_lines(column.title.left(more_than_fits), title_font(), column_ - look_->px(10));
    }

    [[nodiscard]] QRectF slot(const QRectF& line, int place) const {
        return {line.left() + label_ + place * column_, line.top(), column_, line.height()};
    }

    void paint_band(const Canvas& canvas, const QRectF& band, int first, double row_height,
                    std::vector<Spot>& spots) const {
        QPainter& painter = *canvas.painter;
        const int count = std::min(across_, static_cast<int>(grid_->columns.size()) - first);
        const QRectF view = in_view(canvas);
        // The heading stays in view while its rows scroll under it.
        const QRectF heading(band.left(), std::clamp(view.top(), band.top(), band.bottom() - heading_ + 1),
                             width_, heading_);
        for (int row = 0; row < std::ssize(grid_->rows); ++row) {
            const GridRow& content = grid_->rows[row];
            const QRectF line(band.left(), band.top() + heading_ + row * row_height, label_ + count * column_,
                              row_height);
            const bool visible = line.intersects(view);
            if (visible) {
                painter.fillRect(QRectF(line.left(), std::round(line.top()), line.width(), 1), look_->grid);
                paint_texts(painter, QRectF(line.topLeft(), QSizeF(label_ - gap(), row_height)),
                            {content.label, content.detail}, Qt::AlignLeft);
            }
            for (int place = 0; place < count; ++place) {
                const GridCell& cell = content.cells[first + place];
                const QRectF box = slot(line, place).adjusted(3, 2, -3, -1);
                if (visible) {
                    paint_cell(painter, box, cell);
                }
                if (!cell.description.isEmpty()) {
                    spots.push_back({box, row, first + place});
                }
            }
        }
        painter.fillRect(heading, look_->card);
        for (int place = 0; place < count; ++place) {
            paint_heading(painter, slot(heading, place), grid_->columns[first + place], band.bottom());
        }
    }

    void paint_heading(QPainter& painter, const QRectF& box, const GridColumn& column, double bottom) const {
        if (column.card_colour) {
            const QRectF card(box.topLeft() + QPointF(2.5, 0.5), QPointF(box.right() - 2.5, bottom + 1));
            painter.setPen(look_->border);
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(card, 5, 5);
            painter.setPen(Qt::NoPen);
            painter.setBrush(nth_colour(*look_, *column.card_colour));
            painter.drawRoundedRect(QRectF(card.topLeft(), QSizeF(card.width(), look_->px(4))), 2, 2);
        }
        const int inset = column.card_colour ? look_->px(5) : 0;
        QRectF line(box.left() + inset, box.top() + look_->px(9), box.width() - 2 * inset, look_->px(15));
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            if (!text.isEmpty()) {
                draw_line(painter, line, text, font, colour, Qt::AlignHCenter);
                line.moveTop(line.bottom());
            }
        };
        const auto [upper, lower] = title_of(column);
        line.translate(0, lower.isEmpty() ? (title_lines_ - 1) * line.height() : 0);
        write(upper, title_font(), look_->text);
        write(lower, title_font(), look_->text);
        write(column.detail, look_->font(11), look_->muted);
        write(column.note, look_->font(10, QFont::Medium), look_->colour(column.note_tone));
    }

    void paint_cell(QPainter& painter, const QRectF& box, const GridCell& cell) const {
        if (cell.ground_strength > 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(look_->tint(look_->colour(cell.ground), cell.ground_strength));
            painter.drawRoundedRect(box, 4, 4);
        }
        paint_texts(painter, box.adjusted(1, 0, -1, 0), cell, Qt::AlignHCenter);
    }

    void paint_texts(QPainter& painter, const QRectF& box, const GridCell& cell,
                     Qt::Alignment alignment) const {
        QFont font = look_->font(grid_->least_column_width < 80 && alignment != Qt::AlignLeft ? 11 : 12,
                                 cell.bold ? QFont::DemiBold : QFont::Normal);
        font.setStrikeOut(cell.tone == Tone::bad);
        const QColor colour = cell.tone ? look_->colour(*cell.tone) : look_->text;
        const QFont small = look_->font(grid_->two_lines ? 10 : 11);
        QRectF first = box;
        QRectF second = box;
        if (!cell.detail.isEmpty() && grid_->two_lines) {
            first = {box.left(), box.center().y() - look_->px(15), box.width(), 1.0 * look_->px(16)};
            second = {first.bottomLeft(), QSizeF(box.width(), look_->px(13))};
        } else if (!cell.detail.isEmpty()) {
            const double both = text_width(cell.text, font) + text_width(cell.detail, small) + look_->px(5);
            first.setLeft(box.left() +
                          (alignment == Qt::AlignLeft ? 0 : std::max(0.0, box.width() - both) / 2));
            second.setLeft(std::min(box.right(), first.left() + text_width(cell.text, font) + look_->px(5)));
            alignment = Qt::AlignLeft;
        }
        draw_line(painter, first, cell.text, font, colour, alignment);
        draw_line(painter, second, cell.detail, small, look_->muted, alignment);
    }

    const Grid* grid_;
    const Theme* look_;
    int width_;
    int label_;
    int bands_ = 1;
    int across_ = 1;
    double column_ = 0;
    int title_lines_ = 1;
    int heading_ = 0;
};

}  // namespace

Picture grid_picture(Grid grid) {
    const auto kept = std::make_shared<const Grid>(std::move(grid));
    return {[kept](int width, const Theme& look) { return GridLayout(*kept, width, look).least_height(); },
            [kept](const Canvas& canvas) {
                return GridLayout(*kept, canvas.box.width(), canvas.look).paint(canvas);
            },
            [kept](const Spot& spot) { return kept->rows[spot.row].cells[spot.column].description; }};
}

}  // namespace warpscope::gui
