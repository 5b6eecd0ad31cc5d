// The tiles of A, B and C, beside a count of what a step fetches and what it computes from that.
#include <algorithm>

#include <QPainter>

#include "app/gui/views/animation/tile_drawing.hpp"

namespace warpscope::gui {
namespace {

class TileReuseDrawing : public TileDrawing {
public:
    using TileDrawing::TileDrawing;

private:
    /// All sizes of tile are drawn to one scale, in the room of the largest.
    static constexpr QRectF largest{140, 106, 288, 288};
    static constexpr int largest_edge = 128;
    static constexpr double depth = 92;
    static constexpr double counts_left = 540;
    static constexpr int fmas_per_square = 8192;

    [[nodiscard]] QRectF sums() const {
        return {largest.topLeft(), largest.size() * tiling().edge / largest_edge};
    }

    /// Some of its rows, and some of the step's depth, as shares. B's rows stand upright.
    [[nodiscard]] QRectF part_of(bool is_b, CycleSpan rows, CycleSpan along = {0, 1}) const {
        const double edge = sums().width();
        const QRectF part(along.from * depth - depth - 10, rows.from * edge,
                          (along.until - along.from) * depth, (rows.until - rows.from) * edge);
        return (is_b ? QRectF(part.y(), part.x(), part.height(), part.width()) : part)
            .translated(largest.topLeft());
    }

    static QRectF square(int number, double top) {
        constexpr int across = 32;
        constexpr double pitch = (stage_width - counts_left) / across;
        const int row = number / across;
        return {counts_left + number % across * pitch, top + row * pitch, pitch - 3, pitch - 3};
    }

    void draw_still(const Painter& painter) const override {
        if (sums() != largest) {
            painter.box(largest, {}, theme().border, 3, 1);
            write(painter, largest.adjusted(0, 0, -10, -6),
                  Message::tr("For scale: %1 × %1").with(largest_edge), {theme().disabled, label_size},
                  Qt::AlignRight | Qt::AlignBottom);
        }
        painter.text(part_of(false, {0, 1}).translated(-32, 0), "A",
                     {operand_colour(false), 26, QFont::Bold});
        painter.text({sums().right() + 12, 4, 30, depth}, "B", {operand_colour(true), 26, QFont::Bold});
        painter.text({sums().right() + 12, sums().top(), 30, sums().height()}, "C",
                     {product_colour(), 26, QFont::Bold});
        const double width = stage_width - counts_left;
        write(painter, {counts_left, 0, width, 30},
              Message::tr("A step fetches %1 KiB").with(tiling().bytes_per_step() / 1024),
              painter.strong(title_size));
        write(painter, {counts_left, 30, width, 24},
              Message::tr("Each square is 1 KiB. Their number grows with the tile's edge."),
              painter.note(label_size));
        write(painter, {counts_left, 120, width, 30},
              Message::tr("It makes %1 FMAs of them").with(tiling().fmas_per_step()),
              painter.strong(title_size));
        write(painter, {counts_left, 150, width, 24},
              Message::tr("Each square is %1 FMAs. Their number grows with the tile's area.")
                  .with(fmas_per_square),
              painter.note(label_size));
        write(painter, {counts_left, 306, width, 52},
              Message::tr("%1 FMAs per byte").with(journey().values().at("fma_per_byte")),
              painter.strong(38));
        write(painter, {counts_left, 360, width, 26}, Message::tr("The tile is %1 × %1.").with(tiling().edge),
              painter.note(label_size));
    }

    void draw_cycle(const Painter& painter, double cycle) const override {
        const int now = journey().step_at(cycle);
        const TileStep& step = run().steps.at(now);
        const auto half = static_cast<int>(step.copies.size() / 2);
        for (int at = 0; at < 2 * half; ++at) {
            const bool is_b = at >= half;
            const bool is_there = step.copies[at].until <= cycle;
            painter.qt_painter().fillRect(
                part_of(is_b, {(at % half + 0.05) / half, (at % half + 0.95) / half}),
                is_there ? tint(operand_colour(is_b), 0.4) : empty_colour());
            // Two copies are 1 KiB.
            if (at % 2 == 1) {
                painter.box(square(at / 2, 62), is_there ? operand_colour(is_b) : empty_colour());
            }
        }
        double done = 0;
        for (const std::vector<double>& products : step.products) {
            done += static_cast<double>(std::ranges::upper_bound(products, cycle) - products.begin()) /
                    static_cast<double>(products.size() * step.products.size());
        }
        const int squares = tiling().fmas_per_step() / fmas_per_square;
        for (int at = 0; at < squares; ++at) {
            painter.box(square(at, 182), at + 0.5 < done * squares ? product_colour() : empty_colour());
        }
        draw_sums(painter, sums(), cycle, now, 1);
        if (step.multiplying.holds(cycle)) {
            draw_operands_in_use(painter, step.products.front(), cycle);
        }
    }

    /// Those of the first warp's latest product, and all of C that they go into.
    void draw_operands_in_use(const Painter& painter, const std::vector<double>& products,
                              double cycle) const {
        const int latest =
            std::max(0, static_cast<int>(std::ranges::upper_bound(products, cycle) - products.begin()) - 1);
        const int across = tiling().products_across();
        const int slice = latest * tiling().slices() / static_cast<int>(products.size());
        const auto nth = [](int place, int count) {
            return CycleSpan{static_cast<double>(place) / count, (place + 1.0) / count};
        };
        const CycleSpan along = nth(slice, tiling().slices());
        const QRectF of_a =
            part_of(false, nth(latest / across % tiling().loads_of_a(), 2 * tiling().loads_of_a()), along);
        const QRectF of_b = part_of(true, nth(latest % across, across * tiling().warps_across()), along);
        painter.box(of_a, operand_colour(false));
        painter.box(of_b, operand_colour(true));
        painter.box({sums().left(), of_a.top(), sums().width(), of_a.height()}, {}, operand_colour(false), 3,
                    3);
        painter.box({of_b.left(), sums().top(), of_b.width(), sums().height()}, {}, operand_colour(true), 3,
                    3);
    }
};

}  // namespace

std::unique_ptr<TileDrawing> tile_reuse_drawing(const TileJourney& journey, const QRectF& box,
                                                const Theme& theme) {
    return std::make_unique<TileReuseDrawing>(journey, box, theme);
}

}  // namespace warpscope::gui
