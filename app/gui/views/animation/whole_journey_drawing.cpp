// The five stages of a tile's journey side by side, and what moves between them.
#include <algorithm>
#include <array>
#include <cmath>

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/tile_drawing.hpp"
#include "core/probes/layout/fragment_layout.hpp"

namespace warpscope::gui {
namespace {

class WholeJourneyDrawing : public TileDrawing {
public:
    using TileDrawing::TileDrawing;

private:
    static constexpr QRectF dram{0, 36, 190, 290};
    static constexpr QRectF l2{265, 36, 100, 290};
    static constexpr QRectF shared{440, 36, 270, 290};
    static constexpr QRectF registers{785, 36, 150, 290};
    static constexpr QRectF arithmetic{1010, 36, 190, 290};
    /// So much of A and B is drawn, in tiles.
    static constexpr int matrix_rows = 4;
    static constexpr int matrix_columns = 6;

    /// A is in the upper half of each stage, and B in the lower.
    static QRectF half_of(const QRectF& stage, bool is_b) {
        return {stage.left() + 14, stage.top() + (is_b ? 146 : 32), stage.width() - 28, 106};
    }
    static QRectF footer_of(const QRectF& stage) {
        return {stage.left() + 14, stage.bottom() - 31, stage.width() - 28, 21};
    }

    static QRectF in_dram(bool is_b, int row, int step) {
        const QRectF matrix = half_of(dram, is_b).adjusted(22, 0, 0, 0);
        const QSizeF size(matrix.width() / matrix_columns, matrix.height() / matrix_rows);
        return {matrix.topLeft() + QPointF(step * size.width(), row * size.height()), size - QSizeF(2, 2)};
    }

    [[nodiscard]] QRectF buffer(int step, bool is_b) const {
        const QRectF all = half_of(shared, is_b);
        const double width = (all.width() + 10) / tiling().buffers;
        return {all.left() + step % tiling().buffers * width, all.top(), width - 10, all.height()};
    }

    void draw_still(const Painter& painter) const override {
        const auto values = journey().values();
        const int degree = static_cast<int>(values.at("conflict_degree"));
        const auto busy = [&](const UnitActivity& unit) {
            return Message::tr("Busy %1 of the time").with(percent_text(100 * unit.share(run().steady), 0));
        };
        struct Stage {
            QRectF box;
            Message title;
            Message note;
        };
        const std::array<Stage, 5> stages{
            {{dram, "DRAM",
              Message::tr("A step takes %1 KiB of A and B").with(values.at("bytes_per_step") / 1024)},
             {l2, "L2", busy(run().l2)},
             {shared, Message::tr("Shared memory"),
              lines({busy(run().shared_memory), degree > 1 ? Message::tr("%1-way bank conflicts").with(degree)
                                                           : Message::tr("No bank conflicts")})},
             {registers, Message::tr("Registers"), Message::tr("Lane 0 holds the marked values")},
             {arithmetic, arithmetic_name(), busy(run().arithmetic)}}};
        for (const Stage& stage : stages) {
            const QRectF wide = stage.box.adjusted(-30, 0, 30, 0) & QRectF(0, 0, stage_width, stage_height);
            const double margin = std::min(stage.box.left() - wide.left(), wide.right() - stage.box.right());
            const QRectF column = stage.box.adjusted(-margin, 0, margin, 0);
            painter.box(stage.box, {}, theme().border, 12, 2);
            write(painter, {column.left(), 0, column.width(), 30}, stage.title, painter.strong(title_size),
                  Qt::AlignCenter);
            write(painter, {column.left(), stage.box.bottom() + 10, column.width(), 56}, stage.note,
                  painter.note(label_size + 1), Qt::AlignHCenter | Qt::AlignTop);
            if (stage.box != arithmetic) {
                const QPointF tip(stage.box.right() + 44, stage.box.top() + 142);
                painter.line(tip, tip + QPointF(-12, -14), theme().disabled, 3);
                painter.line(tip, tip + QPointF(-12, 14), theme().disabled, 3);
            }
        }
        for (const bool is_b : {false, true}) {
            painter.text(half_of(dram, is_b).adjusted(-2, 0, 0, 0), is_b ? "B" : "A",
                         {operand_colour(is_b), title_size, QFont::Bold});
            for (int cell = 0; cell < matrix_rows * matrix_columns; ++cell) {
                const int row = cell / matrix_columns;
                painter.box(in_dram(is_b, row, cell % matrix_columns),
                            row == 1 ? tint(operand_colour(is_b), 0.3) : empty_colour());
            }
            for (int step = 0; step < tiling().buffers; ++step) {
                painter.box(buffer(step, is_b), empty_colour());
            }
        }
        write(painter, {arithmetic.left(), arithmetic.top() + 26, arithmetic.width(), 28},
              Message::tr("C: %1 × %1").with(tiling().edge), {product_colour(), 20, QFont::Bold},
              Qt::AlignCenter);
    }

    void draw_cycle(const Painter& painter, double cycle) const override {
        const int now = journey().step_at(cycle);
        const TileStep& step = run().steps.at(now);
        // A gauge shows the last third of a second.
        const CycleSpan lately{cycle - journey().pace() / 3, cycle};
        for (const auto& [stage, unit] :
             {std::pair{l2, &run().l2}, {shared, &run().shared_memory}, {arithmetic, &run().arithmetic}}) {
            QRectF gauge = footer_of(stage);
            painter.box(gauge, empty_colour());
            painter.box(cut_left(gauge, gauge.width() * std::min(1.0, unit->share(lately))),
                        tint(stage == arithmetic ? product_colour() : theme().muted, 0.5));
            painter.text(footer_of(stage),
                         translated(unit->share(lately) > 0 ? Message::tr("Busy") : Message::tr("Idle")),
                         {theme().text, 14}, Qt::AlignHCenter);
        }
        for (const bool is_b : {false, true}) {
            draw_fragment(painter, is_b, step.multiplying.holds(cycle));
        }
        draw_sums(painter, {arithmetic.left() + 12, arithmetic.top() + 60, 166, 166}, cycle, 0, 3);
        for (int at = now; at < now + tiling().buffers; ++at) {
            draw_buffer(painter, at, cycle);
        }
        draw_loads(painter, step, now, cycle);
        for (int at = now; at < now + tiling().buffers; ++at) {
            draw_copies(painter, at, cycle, false);
        }
    }

    void draw_buffer(const Painter& painter, int number, double cycle) const {
        const TileStep& step = run().steps.at(number);
        if (cycle < step.fetching.from) {
            return;
        }
        const bool is_read = step.multiplying.holds(cycle);
        const QRectF top = buffer(number, false);
        painter.text({top.left() - 4, top.top() - 27, top.width() + 8, 24},
                     translated(Message::tr("Step %1").with(number + 1)),
                     is_read ? painter.strong(label_size) : painter.note(label_size), Qt::AlignHCenter);
        draw_copies(painter, number, cycle, true);
        for (const bool is_b : {false, true}) {
            if (step.fetching.holds(cycle)) {
                painter.box(in_dram(is_b, 1, number), operand_colour(is_b));
            }
            if (const TileLoad* load = journey().load_at(cycle); is_read && load != nullptr) {
                const QRectF all = buffer(number, is_b);
                const double width = all.width() / tiling().slices();
                const int slice = load->number / tiling().loads_per_slice();
                painter.box({all.left() + slice * width, all.top(), width, all.height()},
                            operand_colour(is_b), {}, 2);
            }
        }
    }

    /// Those that have arrived, or those on their way.
    void draw_copies(const Painter& painter, int number, double cycle, bool arrived) const {
        const std::vector<CycleSpan>& copies = run().steps.at(number).copies;
        const auto half = static_cast<int>(copies.size() / 2);
        for (int at = 0; at < 2 * half; ++at) {
            const bool is_b = at >= half;
            const QRectF all = buffer(number, is_b);
            const QRectF rows(all.left(), all.top() + at % half * all.height() / half, all.width(),
                              all.height() / half - 0.8);
            const double progress = copies[at].progress(cycle);
            if (arrived && progress >= 1) {
                painter.qt_painter().fillRect(rows, tint(operand_colour(is_b), 0.5));
            } else if (!arrived && progress >= 0 && progress < 1) {
                const QPointF start = in_dram(is_b, 1, number).center();
                const double x = std::lerp(start.x(), rows.center().x(), progress);
                const double y = std::lerp(start.y(), rows.center().y(),
                                           std::min(1.0, (x - start.x()) / (l2.left() - start.x())));
                painter.qt_painter().fillRect(QRectF(x - 13, y - rows.height() / 2, 26, rows.height()),
                                              operand_colour(is_b));
            }
        }
    }

    /// The first warp's loads stand for those of all warps.
    void draw_loads(const Painter& painter, const TileStep& step, int number, double cycle) const {
        const double flight = journey().pace() / 3;
        for (const TileLoad& load : step.loads) {
            const double progress = (cycle - load.served.from) / flight;
            if (load.warp == 0 && progress >= 0 && progress < 2) {
                const bool is_b = load.number % tiling().loads_per_slice() >= tiling().loads_of_a();
                const double x = progress < 1
                                     ? std::lerp(std::max(buffer(number, is_b).right(), shared.right()),
                                                 registers.left(), progress)
                                     : std::lerp(registers.right(), arithmetic.left(), progress - 1);
                painter.box({x - 8, half_of(shared, is_b).center().y() - 8, 16, 16}, operand_colour(is_b));
            }
        }
    }

    void draw_fragment(const Painter& painter, bool is_b, bool is_loaded) const {
        const auto layout = fragment_layout(*journey().loop().product, is_b ? Operand::b : Operand::a);
        // Without tensor cores, a lane holds four values of one row.
        const int rows = layout ? layout->rows : is_b ? 4 : 8;
        const int columns = layout ? layout->columns : 4;
        const double size = 106.0 / (layout ? 16 : 8);
        const QPointF corner = half_of(registers, is_b).center() - QPointF(columns, rows) * size / 2;
        const auto fill = [&](Cell cell, const QColor& colour) {
            painter.qt_painter().fillRect(
                QRectF(corner + QPointF(cell.column, cell.row) * size, QSizeF(size - 1, size - 1)), colour);
        };
        const QColor of_others = is_loaded ? tint(operand_colour(is_b), 0.35) : empty_colour();
        for (int at = 0; at < rows * columns; ++at) {
            fill({at / columns, at % columns}, of_others);
        }
        for (int element = 0; element < (layout ? layout->elements_per_thread() : columns); ++element) {
            fill(layout ? layout->cell(0, element).value() : Cell{0, element},
                 is_loaded ? operand_colour(is_b) : theme().disabled);
        }
    }
};

}  // namespace

std::unique_ptr<TileDrawing> whole_journey_drawing(const TileJourney& journey, const QRectF& box,
                                                   const Theme& theme) {
    return std::make_unique<WholeJourneyDrawing>(journey, box, theme);
}

}  // namespace warpscope::gui
