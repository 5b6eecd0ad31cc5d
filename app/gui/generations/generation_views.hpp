// The chart, the table and the shape grid of the generations, as widgets that need no GPU and no workspace.
#pragma once

#include "app/gui/picture/picture_view.hpp"
#include "core/compare/generations.hpp"

namespace warpscope::gui {

/// A group of bars for each generation and a bar for each type, on an axis of doublings.
Picture generation_bars(const GenerationTable& table);
/// Each rate with its standing and the number of its source; the sources stand below.
Picture generation_rates(const GenerationTable& table);
Picture shape_support(const ShapeGrid& shapes);

/// "FMA / clock / SM"
QString generation_unit(const GenerationTable& table);
/// The rate, its arithmetic, instruction, standing and source; or why there is none.
QString describe_rate(const GenerationTable& table, std::size_t row, std::size_t column);
QString support_text(Support support);

class GenerationView : public PictureView {
    Q_OBJECT
public:
    /// Starts as the chart of the data centre line, per tensor core.
    GenerationView();

    void show_chart(ProductLine line, RateBasis basis);
    void show_table(ProductLine line, RateBasis basis);
    /// With no family, every matrix instruction.
    void show_shapes(std::optional<Family> family);

signals:
    /// `product` is one of listed_products().
    void opened(const warpscope::Probe* probe, const warpscope::DeviceInfo* product);

private:
    /// Whichever is on show.
    std::variant<GenerationTable, ShapeGrid> content_;
};

}  // namespace warpscope::gui
