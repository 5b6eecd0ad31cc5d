// What the four pictures of a tile's journey share: their stage, their colours and the readout of the
// throughput.
#pragma once

#include <memory>

#include <QColor>
#include <QRectF>
#include <QTransform>

#include "app/gui/style/theme.hpp"
#include "app/gui/views/animation/animation_drawing.hpp"
#include "app/gui/views/painter.hpp"
#include "core/studies/animation/tile_journey.hpp"

namespace warpscope::gui {

/// A picture is laid out on a stage of a fixed size, which is scaled to the box.
class TileDrawing : public AnimationDrawing {
public:
    TileDrawing(const TileJourney& journey, const QRectF& box, const Theme& theme);

    void paint_still(QPainter& painter) const final;
    void paint_moment(QPainter& painter, double moment) const final;

protected:
    static constexpr double stage_width = 1200;
    static constexpr double stage_height = 400;
    static constexpr double title_size = 22;
    static constexpr double label_size = 17;

    virtual void draw_still(const Painter& painter) const = 0;
    virtual void draw_cycle(const Painter& painter, double cycle) const = 0;

    [[nodiscard]] const TileJourney& journey() const { return *journey_; }
    [[nodiscard]] const StagedTiling& tiling() const { return journey_->tiling(); }
    [[nodiscard]] const TileRun& run() const { return journey_->run(); }
    [[nodiscard]] const Theme& theme() const { return theme_; }

    [[nodiscard]] QColor operand_colour(bool is_b) const { return theme_.series.at(is_b ? 1 : 0); }
    [[nodiscard]] QColor product_colour() const { return theme_.series[2]; }
    [[nodiscard]] QColor tint(const QColor& colour, double strength) const {
        return theme_.tint(colour, static_cast<float>(strength));
    }
    [[nodiscard]] QColor empty_colour() const { return tint(theme_.muted, 0.13); }
    [[nodiscard]] Message arithmetic_name() const;

    /// Text that is made smaller where a translation needs it.
    static void write(const Painter& painter, const QRectF& box, const Message& text, const TextStyle& style,
                      Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
    /// The tile of C, with a cell for each product of each warp. A cell darkens with its sums, over `steps`
    /// steps from `first_step`.
    void draw_sums(const Painter& painter, const QRectF& box, double cycle, int first_step, int steps) const;

private:
    void draw_readout(const Painter& painter) const;

    const TileJourney* journey_;
    Theme theme_;
    QTransform to_box_;
};

std::unique_ptr<AnimationDrawing> tile_drawing(const TileJourney& journey, const QRectF& box,
                                               const Theme& theme);

// One for each TileView.
std::unique_ptr<TileDrawing> whole_journey_drawing(const TileJourney& journey, const QRectF& box,
                                                   const Theme& theme);
std::unique_ptr<TileDrawing> tile_banks_drawing(const TileJourney& journey, const QRectF& box,
                                                const Theme& theme);
std::unique_ptr<TileDrawing> tile_reuse_drawing(const TileJourney& journey, const QRectF& box,
                                                const Theme& theme);
std::unique_ptr<TileDrawing> tile_buffers_drawing(const TileJourney& journey, const QRectF& box,
                                                  const Theme& theme);

}  // namespace warpscope::gui
