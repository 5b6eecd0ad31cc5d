#include "app/gui/views/animation/tile_drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <QPainter>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

TileDrawing::TileDrawing(const TileJourney& journey, const QRectF& box, const Theme& theme)
    : journey_(&journey), theme_(theme) {
    constexpr double width = stage_width + 16;
    constexpr double height = stage_height + 84;
    const double scale = std::min(box.width() / width, box.height() / height);
    theme_.scale = 1;
    to_box_.translate(box.center().x(), box.center().y())
        .scale(scale, scale)
        .translate(-stage_width / 2, -height / 2);
}

void TileDrawing::paint_still(QPainter& painter) const {
    painter.save();
    painter.setTransform(to_box_, true);
    draw_still({painter, theme_});
    draw_readout({painter, theme_});
    painter.restore();
}

void TileDrawing::paint_moment(QPainter& painter, double moment) const {
    painter.save();
    painter.setTransform(to_box_, true);
    draw_cycle({painter, theme_}, journey_->cycle_at(moment));
    painter.restore();
}

Message TileDrawing::arithmetic_name() const {
    return tiling().uses_tensor_cores ? Message::tr("Tensor cores") : Message::tr("FMA pipes");
}

void TileDrawing::write(const Painter& painter, const QRectF& box, const Message& text,
                        const TextStyle& style, Qt::Alignment alignment) {
    const QString words = translated(text);
    painter.paragraph(box, words, painter.fitted(words, style, box.size()), alignment);
}

void TileDrawing::draw_sums(const Painter& painter, const QRectF& box, double cycle, int first_step,
                            int steps) const {
    const int step = journey().step_at(cycle);
    const int across = tiling().products_across();
    const int cells = tiling().loads_of_a() * across;
    const QSizeF of_warp(box.width() / tiling().warps_across(), box.height() / 2);
    const QSizeF size((of_warp.width() - 2) / across, (of_warp.height() - 2) / tiling().loads_of_a());
    for (int warp = 0; const std::vector<double>& products : run().steps.at(step).products) {
        const auto issued = static_cast<int>(std::ranges::upper_bound(products, cycle) - products.begin());
        const int warp_row = warp / tiling().warps_across();
        const QPointF corner = box.topLeft() + QPointF(warp % tiling().warps_across() * of_warp.width() + 1,
                                                       warp_row * of_warp.height() + 1);
        for (int cell = 0; cell < cells; ++cell) {
            const int passes = issued / cells + (cell < issued % cells ? 1 : 0);
            const double done = (step - first_step +
                                 static_cast<double>(passes * cells) / static_cast<double>(products.size())) /
                                steps;
            const int row = cell / across;
            painter.qt_painter().fillRect(
                QRectF(corner + QPointF(cell % across * size.width(), row * size.height()), size)
                    .adjusted(0.5, 0.5, -0.5, -0.5),
                done > 0 ? tint(product_colour(), 0.15 + 0.85 * done) : empty_colour());
        }
        ++warp;
    }
}

void TileDrawing::draw_readout(const Painter& painter) const {
    const auto values = journey().values();
    const double percent = values.at("percent_of_peak");
    painter.line({0, stage_height + 8}, {stage_width, stage_height + 8}, theme_.border);
    QRectF row(0, stage_height + 16, stage_width, 42);
    write(painter, cut_left(row, 350), Message::tr("%1 FMA/clk/SM").with(values.at("throughput")),
          painter.strong(32));
    write(painter, cut_right(row, 380).adjusted(16, 0, 0, 0),
          Message::tr("%1 of what %2 can do")
              .with(percent_text(percent, 0), tiling().uses_tensor_cores ? "mma.sync" : "FFMA"),
          painter.strong(20));
    QRectF bar = row.adjusted(0, 11, 0, -11);
    painter.box(bar, empty_colour(), {}, 5);
    painter.box(cut_left(bar, bar.width() * percent / 100), product_colour(), {}, 5);
    write(painter, {0, stage_height + 60, stage_width, 22}, journey().caption(), painter.note(16));
}

std::unique_ptr<AnimationDrawing> tile_drawing(const TileJourney& journey, const QRectF& box,
                                               const Theme& theme) {
    constexpr std::array by_view{whole_journey_drawing, tile_banks_drawing, tile_reuse_drawing,
                                 tile_buffers_drawing};
    return by_view.at(static_cast<std::size_t>(journey.view()))(journey, box, theme);
}

}  // namespace warpscope::gui
