#include "app/gui/export/poster_painter.hpp"

#include <algorithm>
#include <cmath>

#include <QTextLayout>

#include "app/gui/text/text.hpp"
#include "app/gui/views/bars.hpp"

namespace warpscope::gui {

namespace {

/// Sizes here are in the pixels of a phone's screen.
class PosterPainter {
public:
    PosterPainter(const Painter& painter, const Poster& poster, bool is_wide)
        : painter_(&painter), theme_(&painter.theme()), poster_(&poster), is_wide_(is_wide) {}

    void paint(QRectF box) {
        const std::size_t count = poster_->gpus.size();
        QRectF band = cut_top(box, px(is_wide_ ? 3 : 5));
        for (const std::size_t gpu : poster_->ranking()) {
            painter_->qt_painter().fillRect(
                cut_left(band, std::ceil(box.width() / static_cast<double>(count))), theme_->nth_colour(gpu));
        }
        box.adjust(px(is_wide_ ? 12 : 16), px(is_wide_ ? 5 : 11), -px(is_wide_ ? 12 : 16),
                   -px(is_wide_ ? 5 : 9));
        paint_headline(box);
        if (count > 2 && poster_->is_of_cards) {
            number_remarks();
        }
        if (!poster_->is_of_cards) {
            const SummaryRow& row = poster_->rows.front();
            write(box, dotted({row.unit, row.title, row.detail}),
                  {theme_->text, is_wide_ ? 9.5 : 11.5, QFont::Medium});
        }
        write(box, poster_->explanation, painter_->note(is_wide_ ? least_type : 9.5));
        cut_top(box, px(is_wide_ ? 2 : 7));
        if (numbered_.isEmpty() && widest(&PosterPainter::note_of, painter_->note(least_type)) >
                                       px(poster_->is_of_cards ? 80 : 130)) {
            number_remarks();
        }
        paint_footer(box);
        !poster_->is_of_cards || count > 2 ? paint_ranking(box)
        : count == 2                       ? paint_pair(box)
                                           : paint_card(box);
    }

private:
    static constexpr double least_type = 9;

    [[nodiscard]] double px(double size) const { return painter_->px(size); }
    [[nodiscard]] TextStyle bold(double size) const { return {theme_->text, size, QFont::Bold}; }
    [[nodiscard]] TextStyle in_colour(std::size_t gpu, double size) const {
        return {theme_->nth_colour(gpu), size, QFont::Bold};
    }

    void write(QRectF& box, const Message& words, const TextStyle& style) const {
        const QString text = translated(words);
        painter_->paragraph(cut_top(box, painter_->height_of(text, style, box.width())), text, style,
                            Qt::AlignLeft);
    }

    /// A line gives up its size before it gives up its middle. Takes what it used off the left of `line`.
    void squeeze(QRectF& line, const Message& words, TextStyle style, double room) const {
        const QString text = translated(words);
        while (style.size > least_type && painter_->width_of(text, style) > room) {
            style.size -= 0.5;
        }
        painter_->run(
            line,
            QFontMetricsF(theme_->font(style.size, style.weight)).elidedText(text, Qt::ElideMiddle, room + 1),
            style);
    }
    void squeeze(QRectF line, const Message& words, const TextStyle& style) const {
        squeeze(line, words, style, line.width());
    }

    /// Each GPU's name has its colour, so the headline is the key to the bars.
    void paint_headline(QRectF& box) const {
        const std::size_t count = poster_->gpus.size();
        const bool is_name = count == 1 && poster_->is_of_cards;
        QString text = translated(poster_->headline);
        QList<QTextLayout::FormatRange> names;
        for (std::size_t gpu = 0; gpu < count; ++gpu) {
            const QString name = translated(poster_->gpus[gpu].name);
            for (qsizetype at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.size())) {
                names.push_back({static_cast<int>(at), static_cast<int>(name.size()), {}});
                names.back().format.setForeground(theme_->nth_colour(gpu));
            }
        }
        // One name may be the start of another.
        std::ranges::stable_sort(names, {}, &QTextLayout::FormatRange::length);
        // A short name stays on one line.
        for (const QTextLayout::FormatRange& name : names) {
            if (name.length <= 20 && !is_name) {
                text.replace(name.start, name.length,
                             text.mid(name.start, name.length).replace(' ', QChar::Nbsp));
            }
        }
        const TextStyle style = painter_->fitted(text,
                                                 bold(is_wide_    ? (is_name     ? 22
                                                                     : count > 4 ? 12.5
                                                                                 : 15)
                                                      : is_name   ? 30
                                                      : count > 4 ? 17
                                                                  : 20),
                                                 {box.width() - px(2), px(is_wide_    ? (count > 4 ? 31 : 36)
                                                                          : is_name   ? 48
                                                                          : count > 4 ? 63
                                                                                      : 74)});
        QTextLayout layout(text, theme_->font(style.size, style.weight));
        layout.setFormats(names);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(box.width());
            line.setPosition(cut_top(box, px(1.17 * style.size)).topLeft());
        }
        layout.endLayout();
        painter_->qt_painter().setPen(style.colour);
        layout.draw(&painter_->qt_painter(), {});
        cut_top(box, px(is_wide_ ? 2 : 5));
    }

    /// Moves the remarks to the footnote, and leaves their numbers beside the values. A warning must never be
    /// cut off.
    void number_remarks() {
        for (const SummaryRow& row : poster_->rows) {
            for (const SummaryBar& bar : row.bars) {
                for (const Message& remark : bar.remarks) {
                    numbered_ << translated(remark);
                }
            }
        }
        numbered_.removeDuplicates();
    }

    [[nodiscard]] static QString superscript(qsizetype number) {
        QString digits = QString::number(number);
        for (QChar& digit : digits) {
            digit = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
        }
        return digits;
    }

    [[nodiscard]] QString value_of_bar(const SummaryBar& bar) const {
        QStringList numbers;
        for (const Message& remark : numbered_.isEmpty() ? std::vector<Message>() : bar.remarks) {
            numbers << superscript(numbered_.indexOf(translated(remark)) + 1);
        }
        return bar.value
                   ? translated(bar.text()) + (numbers.isEmpty() ? "" : "\u2009") + numbers.join(u'\u2009')
                   : QString();
    }

    [[nodiscard]] QString note_of(const SummaryBar& bar) const {
        return translated(numbered_.isEmpty() || !bar.value ? bar.note() : bar.origin_word());
    }

    [[nodiscard]] double widest(QString (PosterPainter::*text_of)(const SummaryBar&) const,
                                const TextStyle& style) const {
        double most = 0;
        for (const SummaryRow& row : poster_->rows) {
            for (const SummaryBar& bar : row.bars) {
                most = std::max(most, painter_->width_of((this->*text_of)(bar), style));
            }
        }
        return most;
    }

    void paint_footer(QRectF& box) const {
        QStringList parts;
        for (const QString& remark : numbered_) {
            parts << superscript(parts.size() + 1) + "\u00A0" + remark;
        }
        parts << translated(poster_->footnote);
        parts.removeAll(QString());
        const QString text = parts.join(" · ");
        const TextStyle brand = bold(is_wide_ ? 10 : 12);
        const double brand_width = painter_->width_of("WarpScope", brand) + px(8);
        QRectF foot = cut_bottom(
            box, std::max(px(1.25 * brand.size),
                          painter_->height_of(text, painter_->note(least_type), box.width() - brand_width)));
        painter_->paragraph(cut_right(foot, brand_width), "WarpScope", brand,
                            Qt::AlignRight | Qt::AlignBottom);
        painter_->paragraph(foot, text, painter_->note(least_type), Qt::AlignLeft | Qt::AlignBottom);
        cut_bottom(box, px(is_wide_ ? 2 : 5));
        for (std::size_t gpu = poster_->gpus.size(); gpu-- > 0;) {
            if (const std::optional<AiTops>& tops = poster_->gpus[gpu].ai_tops) {
                const QString decoded = translated(tops->decoded);
                QRectF room = cut_bottom(
                    box, painter_->height_of(decoded, painter_->note(least_type), box.width() - px(7)));
                painter_->box(cut_left(room, px(2)), theme_->nth_colour(gpu), {}, 1);
                painter_->paragraph(room.adjusted(px(5), 0, 0, 0), decoded, {theme_->text, least_type},
                                    Qt::AlignLeft);
                cut_bottom(box, px(5));
            }
        }
    }

    /// A bar with its value at its end, and after that its origin if there is to be one. `highest` spans all
    /// that the words leave.
    void paint_bar(const QRectF& line, std::size_t gpu, const SummaryBar& bar, double highest, double size,
                   bool with_note) const {
        const TextStyle note = painter_->note(std::max(least_type, size * 0.65));
        if (!bar.value) {
            return painter_->text(line, note_of(bar), note);
        }
        const double words = widest(&PosterPainter::value_of_bar, bold(size)) + px(4) +
                             (with_note ? widest(&PosterPainter::note_of, note) + px(7) : 0);
        QRectF rest = Bar{theme_->nth_colour(gpu), fill_for(bar.origin)}
                          .paint_along(*painter_, line.adjusted(0, 0, -words, 0), *bar.value / highest)
                          .adjusted(px(3), 0, words + px(1), 0);
        painter_->run(rest, value_of_bar(bar), bold(size));
        painter_->text(rest.adjusted(-px(2), 0, px(2), 0), with_note ? note_of(bar) : QString(),
                       {bar.is_trusted ? note.colour : theme_->warning, note.size});
    }

    void paint_tile(const QRectF& tile, std::size_t gpu) const {
        painter_->box(tile, theme_->tint(theme_->nth_colour(gpu), 0.12F), {}, 5);
    }

    void paint_card(QRectF box) const {
        const SummaryGpu& gpu = poster_->gpus.front();
        const bool is_named = translated(poster_->headline) == translated(gpu.name);
        squeeze(cut_top(box, px(11)).translated(0, -px(is_wide_ ? 2 : 6)),
                dotted({is_named ? Message() : gpu.name, gpu.chip}),
                {theme_->text, is_wide_ ? 11.0 : 13.0, QFont::Medium});
        QRectF tiles = cut_top(box, px(is_wide_ ? 37 : 52)).adjusted(0, px(3), px(6), -px(3));
        const double width = tiles.width() / 3;
        for (const auto& [name, value] : {std::pair(Message::tr("Memory"), gpu.memory),
                                          {Message::tr("Bandwidth"), gpu.bandwidth},
                                          {Message::tr("Power"), gpu.power}}) {
            QRectF tile = cut_left(tiles, width).adjusted(0, 0, -px(6), 0);
            paint_tile(tile, 0);
            tile.adjust(px(8), px(is_wide_ ? 2 : 5), -px(4), -px(is_wide_ ? 2 : 4));
            squeeze(cut_top(tile, tile.height() * 0.4), name, painter_->note(is_wide_ ? least_type : 10));
            squeeze(tile, value.empty() ? value_text({}) : value, bold(is_wide_ ? 14 : 18));
        }
        double highest = 0;
        for (const SummaryRow& row : poster_->rows) {
            highest = std::max(highest, row.highest());
        }
        const double pitch = std::min(px(40), box.height() / static_cast<double>(poster_->rows.size()));
        const double size = std::clamp(pitch / theme_->scale * 0.4, 10.5, 13.0);
        for (const SummaryRow& row : poster_->rows) {
            const QRectF line = cut_top(box, pitch);
            QRectF words(line.left(), line.center().y() - px(size), px(138), px(2 * size));
            squeeze(cut_top(words, px(size)), row.title, bold(size));
            squeeze(words, dotted({row.unit, row.detail}), painter_->note(least_type));
            paint_bar(line.adjusted(px(142), pitch * 0.24, 0, -pitch * 0.24), 0, row.bars.front(), highest,
                      size + 1, true);
        }
    }

    void paint_pair(QRectF box) const {
        const std::vector<std::size_t> order = poster_->ranking();
        QRectF tiles = cut_top(box, px(is_wide_ ? 27 : 47)).adjusted(0, 0, px(6), 0);
        const double width = tiles.width() / 2;
        for (const std::size_t place : order) {
            const SummaryGpu& gpu = poster_->gpus[place];
            QRectF tile = cut_left(tiles, width).adjusted(0, 0, -px(6), 0);
            paint_tile(tile, place);
            tile.adjust(px(7), px(is_wide_ ? 2 : 4), -px(4), 0);
            squeeze(cut_top(tile, px(is_wide_ ? 12 : 16)), gpu.name, in_colour(place, is_wide_ ? 11 : 13.5));
            squeeze(cut_top(tile, px(is_wide_ ? 11 : 12)), gpu.memory_and_power(),
                    {theme_->text, is_wide_ ? least_type : 10, QFont::Medium});
            squeeze(cut_top(tile, px(12)), gpu.chip, painter_->note(least_type));
        }
        cut_top(box, px(is_wide_ ? 1 : 5));
        const double pitch = std::min(px(62), box.height() / static_cast<double>(poster_->rows.size()));
        const double size = std::clamp(pitch / theme_->scale / 3.7, 9.5, 12.0);
        for (const SummaryRow& row : poster_->rows) {
            QRectF block = cut_top(box, pitch).adjusted(0, pitch * 0.05, 0, -pitch * 0.05);
            const std::size_t faster = row.leader();
            QRectF heading = cut_top(block, px(1.3 * size));
            painter_->run(heading, translated(row.title), bold(size));
            const QString why = translated(row.explanation(faster, 1 - faster));
            const bool has_room =
                painter_->width_of(translated(row.unit) + why, painter_->note(least_type)) + px(8) <
                heading.width();
            painter_->run(heading, has_room ? why : QString(), painter_->note(least_type), Qt::AlignRight);
            painter_->text(heading, translated(row.unit), painter_->note(least_type));
            const std::optional<double> ratio = row.ratio(faster, 1 - faster);
            painter_->text(cut_right(block, px(58)), ratio ? translated(ratio_text(*ratio)) : QString(),
                           in_colour(faster, 1.6 * size), Qt::AlignRight);
            const double height = block.height() / 2;
            for (const std::size_t gpu : order) {
                paint_bar(cut_top(block, height).adjusted(0, height * 0.13, 0, -height * 0.13), gpu,
                          row.bars[gpu], row.highest(), size, true);
            }
        }
    }

    /// A row for each GPU, and a column for each of the poster's rows.
    void paint_ranking(QRectF box) const {
        const bool of_cards = poster_->is_of_cards;
        QRectF headings = cut_top(box, px(!of_cards ? 0 : is_wide_ ? 21 : 26));
        const auto count = static_cast<double>(poster_->gpus.size());
        const double pitch = std::min(box.height() / count, px(100));
        const bool on_two_lines = pitch >= px(23);
        const double size = on_two_lines
                                ? std::clamp(pitch / theme_->scale / 2.9, 10.0, of_cards ? 15.0 : 20.0)
                                : std::clamp(pitch / theme_->scale * 0.65, least_type, 11.0);
        const TextStyle facts =
            painter_->note(on_two_lines ? std::clamp(size * 0.8, least_type, 12.0) : least_type);
        // Among cards, the headings name the origins.
        const auto beside = [&](std::size_t gpu) {
            const SummaryBar& bar = poster_->rows.front().bars[gpu];
            return of_cards    ? translated(poster_->gpus[gpu].memory_and_power())
                   : bar.value ? note_of(bar)
                               : QString();
        };
        double names = 0;
        double besides = 0;
        for (std::size_t gpu = 0; !on_two_lines && gpu < poster_->gpus.size(); ++gpu) {
            names = std::clamp(painter_->width_of(translated(poster_->gpus[gpu].name), bold(size)) + px(6),
                               names, std::max(names, px(of_cards ? 95 : 140)));
            besides = std::max(besides, painter_->width_of(beside(gpu), facts) + px(2));
        }
        const double column =
            (box.width() - names - besides + px(6)) / static_cast<double>(poster_->rows.size());
        cut_left(headings, names);
        for (std::size_t row = 0; of_cards && row < poster_->rows.size(); ++row) {
            paint_heading(row + 1 == poster_->rows.size() ? headings : cut_left(headings, column),
                          poster_->rows[row]);
        }
        cut_top(box, of_cards ? 0 : (box.height() - pitch * count) / 2);
        for (const std::size_t gpu : poster_->ranking()) {
            QRectF row = cut_top(box, pitch);
            if (of_cards) {
                painter_->line(row.topLeft(), row.topRight(), theme_->grid, 0.6);
            }
            const double thickness = on_two_lines
                                         ? std::min(px(of_cards ? 26 : 36), (pitch - px(1.3 * size)) * 0.66)
                                         : pitch * 0.66;
            const double spare = (pitch - thickness - (on_two_lines ? px(1.3 * size) : 0)) / 2;
            row.adjust(0, spare, 0, -spare);
            QRectF line = on_two_lines ? cut_top(row, px(1.3 * size)) : row;
            squeeze(
                line, poster_->gpus[gpu].name, in_colour(gpu, size),
                on_two_lines ? line.width() - painter_->width_of(beside(gpu), facts) - px(8) : names - px(4));
            painter_->text(line.translated(0, px(0.3 * (size - facts.size))), beside(gpu), facts,
                           on_two_lines ? Qt::AlignLeft : Qt::AlignRight);
            cut_left(row, names);
            for (const SummaryRow& of : poster_->rows) {
                paint_bar(cut_left(row, column).adjusted(0, 0, -px(6), 0), gpu, of.bars[gpu], of.highest(),
                          size, false);
            }
        }
    }

    void paint_heading(QRectF room, const SummaryRow& row) const {
        squeeze(cut_top(room, px(is_wide_ ? 10 : 12)), row.title, bold(is_wide_ ? least_type : 10.5));
        const auto has = [&](bool estimate) {
            return std::ranges::any_of(row.bars, [&](const SummaryBar& bar) {
                return bar.value && (bar.origin == Origin::theory) == estimate;
            });
        };
        const bool is_mixed = has(true) && has(false);
        const Message whole = is_mixed ? Message::tr("%1, □ estimated").with(row.unit)
                                       : listed({row.unit, row.bars[row.leader()].origin_word()});
        const TextStyle style = painter_->note(least_type);
        squeeze(cut_top(room, px(11)),
                is_mixed || painter_->width_of(translated(whole), style) < room.width() ? whole : row.unit,
                style);
    }

    const Painter* painter_;
    const Theme* theme_;
    const Poster* poster_;
    bool is_wide_;
    QStringList numbered_;
};

}  // namespace

void paint_poster(const Painter& painter, const QRectF& box, const Poster& poster) {
    PosterPainter(painter, poster, box.width() > 1.5 * box.height()).paint(box);
}

}  // namespace warpscope::gui
