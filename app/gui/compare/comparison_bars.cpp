// Draws a comparison as groups of bars.
#include <QPainter>

#include "app/gui/compare/comparison_pictures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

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

class BarGroups {
public:
    BarGroups(const Comparison& comparison, const Theme& look) : all_(&comparison), look_(&look) {}

    [[nodiscard]] int most_across(int width) const {
        return std::max(1,
                        (width + look_->px(between_groups)) / look_->px(least_group_width + between_groups));
    }

    [[nodiscard]] int height(int across, int pitch) const {
        return lines(across) * (look_->px(group_heading) + gpus() * look_->px(pitch)) +
               look_->px(bar_key_height);
    }

    [[nodiscard]] std::vector<Spot> paint(const Canvas& canvas) const {
        QPainter& painter = *canvas.painter;
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = canvas.box;
        // As few groups across as the height allows, which makes the bars as long as they can be.
        int across = 1;
        while (across < most_across(canvas.box.width()) && height(across, roomy_bar_pitch) > box.height()) {
            ++across;
        }
        const double heading = look_->px(group_heading);
        const double room = (box.height() - look_->px(bar_key_height)) / std::max(1, lines(across));
        const double pitch =
            std::min<double>(look_->px(widest_bar_pitch), (room - heading) / std::max(1, gpus()));
        const double step = (box.width() + look_->px(between_groups)) / across;
        const QSizeF size(step - look_->px(between_groups) - look_->px(6), heading + pitch * gpus());
        const QRectF view = in_view(canvas);
        paint_key(painter, QRectF(box.topLeft(), QSizeF(box.width(), look_->px(bar_key_height - 4))));
        std::vector<Spot> spots;
        for (int row = 0; row < std::ssize(all_->rows); ++row) {
            const auto [line, place] = std::div(row, across);
            const QRectF group(box.topLeft() + QPointF(place * step + look_->px(3),
                                                       look_->px(bar_key_height) + line * size.height()),
                               size);
            const bool visible = group.intersects(view);
            const AxisRange axis = canvas.axes.y.value_or(AxisRange{0, longest(all_->rows[row])});
            if (visible) {
                paint_heading(painter, group, all_->rows[row]);
            }
            for (int column = 0; column < gpus(); ++column) {
                const QRectF entry(group.left(), group.top() + heading + column * pitch, group.width(),
                                   pitch);
                if (visible) {
                    paint_entry(painter, entry, row, column, axis);
                }
                spots.push_back({entry.adjusted(-2, 0, 2, 0), row, column});
            }
        }
        return spots;
    }

private:
    [[nodiscard]] int gpus() const { return static_cast<int>(all_->gpus.size()); }
    [[nodiscard]] int lines(int across) const {
        return (static_cast<int>(all_->rows.size()) + across - 1) / across;
    }

    /// An invalid figure can be anything, and must not flatten the rest.
    static double longest(const ComparedRow& row) {
        double most = 0;
        for (const ComparedCell& cell : row.cells) {
            most = std::max({most, cell.invalid ? 0 : cell.value.value_or(0), cell.peak.value_or(0)});
        }
        return most > 0 ? most : 1;
    }

    /// Solid where WarpScope measured, striped where others did, and hollow for theory.
    void paint_bar(QPainter& painter, const QRectF& bar, const QColor& colour, Provenance provenance) const {
        const bool ours = provenance != Provenance::published && provenance != Provenance::theory;
        painter.setPen(QPen(colour, look_->scale));
        painter.setBrush(ours ? colour : look_->tint(colour, 0.16F));
        painter.drawRoundedRect(bar, 1.5, 1.5);
        if (provenance == Provenance::published) {
            painter.setPen(QPen(colour, 1.8 * look_->scale, Qt::SolidLine, Qt::FlatCap));
            const double slant = bar.height() / 2;
            const int stride = look_->px(5);
            for (int x = 1; x + slant < bar.width(); x += stride) {
                painter.drawLine(QLineF(bar.left() + x, bar.bottom(), bar.left() + x + slant, bar.top()));
            }
        }
    }

    void paint_peak(QPainter& painter, double x, const QRectF& track) const {
        painter.fillRect(QRectF(x - look_->scale, track.top() - 2.5 * look_->scale, 2 * look_->scale,
                                track.height() + 5 * look_->scale),
                         look_->text);
    }

    void paint_key(QPainter& painter, QRectF line) const {
        const QFont font = look_->font(11);
        const auto sample = [&] {
            return QRectF(line.left() + look_->px(3), line.center().y() - look_->px(3.5), look_->px(20),
                          look_->px(7));
        };
        const auto write = [&](const QString& text, int indent) {
            line.setLeft(std::min(line.right(), line.left() + look_->px(indent)));
            draw_line(painter, line, text, font, look_->muted);
            line.setLeft(std::min(line.right(), line.left() + text_width(text, font) + look_->px(14)));
        };
        QStringList explained;
        for (const ComparedGpu& gpu : all_->gpus) {
            QString meaning =
                gpu.provenance == Provenance::theory ? Text::tr("theory only") : Text::tr("measured");
            if (gpu.provenance == Provenance::published) {
                meaning = Text::tr("published by %1").arg(qt(gpu.from));
            }
            if (!explained.contains(meaning)) {
                explained << meaning;
                paint_bar(painter, sample(), look_->muted, gpu.provenance);
                write(meaning, 29);
            }
        }
        paint_peak(painter, sample().left() + look_->scale, sample());
        write(Text::tr("peak, and % of it"), 11);
        if (all_->baseline && gpus() > 1) {
            write(Text::tr("×  ratio to %1").arg(qt(all_->gpus[*all_->baseline].label).left(100)), 0);
        }
    }

    void paint_heading(QPainter& painter, const QRectF& group, const ComparedRow& row) const {
        const QRectF line(group.left(), group.top() + look_->px(9), group.width(), look_->px(18));
        const QString unit = translated(row.unit);
        const QString title = qt(row.type != nullptr ? row.type->label : row.id);
        const double room = line.width() - text_width(unit, look_->font(10)) - look_->px(8);
        const QFont large = look_->font(14, QFont::Bold);
        draw_line(painter, QRectF(line.topLeft(), QSizeF(room, line.height())), title,
                  text_width(title, large) <= room ? large : look_->font(11, QFont::DemiBold), look_->text);
        draw_line(painter, line, unit, look_->font(10), look_->muted, Qt::AlignRight);
        painter.fillRect(QRectF(line.left(), std::round(line.bottom()) + 1, line.width(), 1), look_->border);
    }

    /// The figure and the words that qualify it come first; the name takes what is left.
    void paint_words(QPainter& painter, QRectF line, int row, int column) const {
        const ComparedCell& cell = all_->rows[row].cells[column];
        const auto tone = cell_tone(cell);
        const QFont small = look_->font(10.5);
        const auto from_right = [&](const QString& text, const QFont& font, const QColor& colour) {
            if (!text.isEmpty()) {
                draw_line(painter, line, text, font, colour, Qt::AlignRight);
                line.setRight(std::max(line.left(), line.right() - text_width(text, font) - look_->px(7)));
            }
        };
        QFont bold = look_->font(13, QFont::DemiBold);
        bold.setStrikeOut(cell.invalid && cell.value);
        from_right(figure(cell.value), bold,
                   cell.value ? (tone ? look_->colour(*tone) : look_->text) : look_->muted);
        if (cell.value) {
            from_right(marks_text(cell).section(", ", 0, 0), small,
                       look_->colour(tone.value_or(Tone::warning)));
        }
        const QFont font = look_->font(12, QFont::Medium);
        const QString name = qt(all_->gpus[column].label).simplified();
        const QString way = way_text(all_->rows[row], cell);
        QString tags = dotted({origin_tag(all_->gpus[column]), way});
        if (!way.isEmpty() && cell.probe->shape) {
            const QString with_shape = tags + ' ' + qt(cell.probe->shape->text());
            tags = line.width() > look_->px(300) ? with_shape : tags;
        }
        const double room = std::max(0.0, line.width() - text_width(tags, small) - look_->px(6));
        const QString shown = QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, room);
        draw_line(painter, line, shown, font, cell.value ? look_->text : look_->muted);
        line.setLeft(std::min(line.right(), line.left() + text_width(shown, font) + look_->px(6)));
        draw_line(painter, line, tags, small, look_->muted);
    }

    void paint_entry(QPainter& painter, const QRectF& entry, int row, int column, AxisRange axis) const {
        const ComparedCell& cell = all_->rows[row].cells[column];
        const double thickness =
            std::clamp((entry.height() - look_->px(19)) * 0.6, 6.0 * look_->scale, 20.0 * look_->scale);
        const double top = entry.center().y() - (look_->px(18) + thickness) / 2 - look_->scale;
        paint_words(painter, QRectF(entry.left(), top, entry.width(), look_->px(16)), row, column);
        const QRectF lower(entry.left(), top + look_->px(18), entry.width(), thickness);
        const QRectF words = lower.adjusted(0, -look_->px(4), 0, look_->px(4));
        if (!cell.value) {
            draw_line(painter, words, translated(cell.why_blank), look_->font(10), look_->muted);
            return;
        }
        const int ratio_room = all_->baseline && gpus() > 1 ? look_->px(42) : 0;
        // A figure per second is only as high as the clock was, so the clock stands beside it.
        const bool with_clock = all_->unit.basis == RateBasis::per_second;
        const QRectF track = lower.adjusted(0.5, 0, -ratio_room - look_->px(with_clock ? 100 : 38), 0);
        const auto reach = [&](double value) {
            return track.width() * std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0);
        };
        const Provenance provenance = all_->gpus[column].provenance;
        const QColor colour = cell.invalid ? look_->disabled : nth_colour(*look_, column);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(reach(cell.peak.value_or(0)), thickness)),
                         look_->grid);
        paint_bar(painter, QRectF(track.topLeft(), QSizeF(reach(*cell.value), thickness)), colour,
                  provenance);
        if (cell.peak) {
            paint_peak(painter, track.left() + reach(*cell.peak), track);
        }
        const double end = track.left() + reach(std::max(*cell.value, cell.peak.value_or(0))) + look_->px(5);
        draw_line(painter, QRectF(QPointF(end, words.top()), words.bottomRight() - QPointF(ratio_room, 0)),
                  dotted({share_text(cell), with_clock && cell.clock ? clock_text(*cell.clock) : QString()}),
                  look_->font(10), look_->muted);
        draw_line(painter, words, ratio_text(cell), look_->font(11, QFont::DemiBold), look_->accent,
                  Qt::AlignRight);
    }

    const Comparison* all_;
    const Theme* look_;
};

}  // namespace

Picture comparison_bars(SharedComparison comparison) {
    const SharedComparison kept = std::move(comparison);
    return {[kept](int width, const Theme& look) {
                const BarGroups groups(*kept, look);
                return groups.height(groups.most_across(width), least_bar_pitch);
            },
            [kept](const Canvas& canvas) { return BarGroups(*kept, canvas.look).paint(canvas); },
            [kept](const Spot& spot) { return cell_description(*kept, spot.row, spot.column); }};
}

}  // namespace warpscope::gui
