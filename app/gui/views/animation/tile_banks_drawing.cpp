// Eight rows of a tile over the 32 banks, and the fragment that a load fills from them, wavefront by
// wavefront.
#include <algorithm>
#include <cstdint>

#include <QPainter>

#include "app/gui/text/text.hpp"
#include "app/gui/views/animation/tile_drawing.hpp"
#include "core/probes/layout/fragment_layout.hpp"

namespace warpscope::gui {
namespace {

class TileBanksDrawing : public TileDrawing {
public:
    using TileDrawing::TileDrawing;

private:
    using Wavefronts = std::vector<std::vector<ServedChunk>>;

    static constexpr int rows_shown = 8;
    static constexpr QRectF memory{0, 36, 800, 252};
    static constexpr QRectF banks{0, 296, 800, 30};
    static constexpr QRectF fragment{900, 36, 300, 290};
    static constexpr QRectF cycles{0, 366, 800, 28};

    [[nodiscard]] QRectF place_of(TileChunk chunk) const {
        const std::uint32_t place =
            tiling().address_of({chunk.row % rows_shown, chunk.column}) / StagedTiling::chunk_bytes;
        const std::uint32_t line = place / StagedTiling::row_chunks;
        const QSizeF size(memory.width() / StagedTiling::row_chunks,
                          memory.height() * StagedTiling::row_bytes / (rows_shown * tiling().pitch()));
        return {
            memory.topLeft() + QPointF(place % StagedTiling::row_chunks * size.width(), line * size.height()),
            size - QSizeF(3, 3)};
    }

    [[nodiscard]] Message load_name() const {
        return tiling().uses_tensor_cores ? "ldmatrix.x4" : "ld.shared.b128";
    }

    void draw_chunk(const Painter& painter, TileChunk chunk, const QColor& fill, const QColor& edge,
                    const TextStyle& style) const {
        painter.box(place_of(chunk), fill, edge, 4, 2);
        painter.text(place_of(chunk), translated(Message::tr("Row %1").with(chunk.row % rows_shown)), style,
                     Qt::AlignHCenter);
    }

    static void draw_bank(const Painter& painter, int bank, const QColor& fill, const QColor& ink) {
        const double width = banks.width() / StagedTiling::row_chunks;
        const int chunk = bank / 4;
        const QRectF box(banks.left() + chunk * width + bank % 4 * (width - 2) / 4, banks.top(),
                         (width - 2) / 4 - 1, banks.height());
        painter.qt_painter().fillRect(box, fill);
        painter.text(box.adjusted(-4, 0, 4, 0), QString::number(bank), {ink, 13, QFont::DemiBold},
                     Qt::AlignHCenter);
    }

    void draw_still(const Painter& painter) const override {
        write(painter, {0, 0, memory.width(), 30},
              Message::tr("Eight rows of a tile in shared memory, above their banks"),
              painter.strong(title_size));
        write(painter, {fragment.left(), 0, fragment.width(), 30}, Message::tr("The lanes that get them"),
              painter.strong(title_size));
        for (int row = 0; row < rows_shown; ++row) {
            for (int column = 0; column < StagedTiling::row_chunks; ++column) {
                draw_chunk(painter, {row, column}, tint(theme().muted, row % 2 == 0 ? 0.07 : 0.16), {},
                           {theme().disabled, 14});
            }
            if (tiling().layout == TileLayout::padded) {
                painter.hatch(place_of({row, StagedTiling::row_chunks}), theme().disabled, 1.5, 9);
            }
        }
        for (int bank = 0; bank < shared_banks; ++bank) {
            draw_bank(painter, bank, tint(theme().muted, 0.25), theme().text);
        }
        const QPointF tip(856, memory.center().y());
        painter.line(tip, tip + QPointF(-12, -14), theme().disabled, 3);
        painter.line(tip, tip + QPointF(-12, 14), theme().disabled, 3);
        write(painter, {0, cycles.top() - 28, cycles.width(), 26},
              Message::tr("What the banks serve in %1 cycles. Each block is one %2.")
                  .with(journey().length(), load_name()),
              painter.note(label_size));
        painter.box(cycles, empty_colour());
    }

    [[nodiscard]] QColor colour_of(const TileLoad& load) const {
        return operand_colour(load.number % tiling().loads_per_slice() >= tiling().loads_of_a());
    }

    void draw_cycle(const Painter& painter, double cycle) const override {
        const CycleSpan shown{journey().cycle_at(0), journey().cycle_at(journey().length())};
        const auto x_of = [&](double at) { return cycles.left() + cycles.width() * shown.progress(at); };
        for (const TileLoad& load : run().steps.at(journey().step_at(cycle)).loads) {
            if (load.served.from >= shown.from && load.served.from < cycle) {
                painter.box(
                    QRectF(QPointF(x_of(load.served.from), cycles.top()),
                           QPointF(std::min(x_of(cycle), x_of(load.served.until) - 3), cycles.bottom())),
                    colour_of(load));
            }
        }
        painter.line({x_of(cycle), cycles.top() - 3}, {x_of(cycle), cycles.bottom() + 3}, theme().text, 2);
        painter.text({fragment.left(), cycles.top(), fragment.width(), cycles.height()},
                     translated(Message::tr("Loads served: %1").with(journey().loads_done(cycle))),
                     painter.strong(title_size));
        if (const TileLoad* load = journey().load_at(cycle)) {
            const Wavefronts wavefronts = tiling().wavefronts_of(load->warp, load->number);
            const auto now = static_cast<std::size_t>(load->served.progress(cycle) *
                                                      static_cast<double>(wavefronts.size()));
            if (now < wavefronts.size()) {
                draw_wavefront(painter, wavefronts, now, colour_of(*load));
            }
            draw_lanes(painter, wavefronts, now, colour_of(*load));
        }
    }

    void draw_wavefront(const Painter& painter, const Wavefronts& wavefronts, std::size_t now,
                        const QColor& colour) const {
        const ServedChunk& last = wavefronts[now].back();
        for (const auto& wavefront : wavefronts) {
            for (const ServedChunk& chunk : wavefront) {
                // A bank serves its words in the order of their addresses.
                if (chunk.column == last.column && chunk.row / rows_shown == last.row / rows_shown) {
                    const bool waits = chunk.row > last.row;
                    draw_chunk(painter, chunk, tint(waits ? theme().bad : colour, waits ? 0.15 : 0.3),
                               waits ? theme().bad : QColor(), painter.strong(label_size));
                }
            }
        }
        for (const ServedChunk& chunk : wavefronts[now]) {
            draw_chunk(painter, chunk, colour, {}, {theme().card, label_size, QFont::Bold});
            for (int word = 0; word < 4; ++word) {
                draw_bank(painter, static_cast<int>(tiling().address_of(chunk) / 4 + word) % shared_banks,
                          colour, theme().card);
            }
        }
    }

    void draw_lanes(const Painter& painter, const Wavefronts& wavefronts, std::size_t now,
                    const QColor& colour) const {
        const auto layout = fragment_layout(*journey().loop().product, Operand::a);
        const int rows = layout ? 16 : 8;
        const QSizeF size(fragment.width() / (layout ? 8 : 4), fragment.height() / rows);
        for (std::size_t at = 0; at < wavefronts.size(); ++at) {
            const QColor fill = at == now ? colour : at < now ? tint(colour, 0.3) : empty_colour();
            const TextStyle style{at == now  ? theme().card
                                  : at < now ? theme().text
                                             : theme().disabled,
                                  layout ? 14 : label_size, QFont::DemiBold};
            const auto draw_lane = [&](int lane, int row, int column) {
                const QRectF box(fragment.topLeft() + QPointF(column * size.width(), row * size.height()),
                                 size - QSizeF(2, 2));
                painter.qt_painter().fillRect(box, fill);
                painter.text(box, QString::number(lane), style, Qt::AlignHCenter);
            };
            for (const ServedChunk& chunk : wavefronts[at]) {
                for (int lane = 0; lane < shared_banks; ++lane) {
                    // ldmatrix spreads a row over the lanes that hold it in a fragment. ld.shared gives it to
                    // those that asked.
                    const Cell cell = layout ? layout->cell(lane, 0).value() : Cell{lane % rows, lane / rows};
                    if (layout && cell.row == chunk.row % rows_shown) {
                        draw_lane(lane, chunk.row % rows, chunk.column % 2 * 4 + cell.column / 2);
                    } else if (!layout && (chunk.lanes >> lane & 1U) != 0) {
                        draw_lane(lane, cell.row, cell.column);
                    }
                }
            }
        }
    }
};

}  // namespace

std::unique_ptr<TileDrawing> tile_banks_drawing(const TileJourney& journey, const QRectF& box,
                                                const Theme& theme) {
    return std::make_unique<TileBanksDrawing>(journey, box, theme);
}

}  // namespace warpscope::gui
