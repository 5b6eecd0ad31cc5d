#include "app/gui/views/plot.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/gui/text/text.hpp"
#include "app/gui/views/boxes.hpp"
#include "app/gui/views/diagrams.hpp"
#include "app/gui/views/plot_axis.hpp"
#include "app/gui/views/table_picture.hpp"

namespace warpscope::gui {
namespace {

class DiagramElement : public QCPLayoutElement {
public:
    DiagramElement(QCustomPlot* plot, std::function<void(QPainter&, const QRect&)> paint)
        : QCPLayoutElement(plot), paint_(std::move(paint)) {}

protected:
    void draw(QCPPainter* painter) override { paint_(*painter, rect()); }

private:
    std::function<void(QPainter&, const QRect&)> paint_;
};

QCPLayoutElement* estimate_label(QCustomPlot* plot, const Theme& theme) {
    auto* label = new QCPTextElement(plot, Text::tr("Estimated, not measured"), theme.font(12, QFont::Bold));
    label->setTextColor(theme.warning);
    label->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    return label;
}

bool has_own_legend(SeriesStyle style) {
    return style == SeriesStyle::pinned_curve || style == SeriesStyle::marker || style == SeriesStyle::level;
}

bool has_style(const Panel& panel, std::initializer_list<SeriesStyle> styles) {
    return std::ranges::any_of(
        panel.series, [&](const Series& series) { return std::ranges::count(styles, series.style) > 0; });
}

/// A row of matrices, whose rows count downwards, is not stretched. Any other chart takes the whole height.
int height_for_square_cells(const Chart& chart, const Theme& theme, QSize size) {
    double shares = 0;
    double height = 0;
    for (const Panel& panel : chart.panels) {
        const bool is_matrix = panel.y.low > panel.y.high && !panel.series.empty() &&
                               panel.series.front().style == SeriesStyle::cells;
        if (!panel.x.hidden || !panel.y.hidden || panel.row > 0 || !(is_matrix || panel.series.empty())) {
            return size.height();
        }
        shares += panel.width_share;
        if (is_matrix) {
            height = std::max(
                height, panel.width_share * (panel.y.low - panel.y.high) / (panel.x.high - panel.x.low));
        }
    }
    constexpr int titles = 70;
    return height > 0 ? qRound(size.width() * height / shares) + theme.px(titles) : size.height();
}

}  // namespace

Plot::Plot(QWidget* parent) : QCustomPlot(parent) {
    // Without fast polylines, pens over one pixel make a replot a hundred times slower.
    setPlottingHints(QCP::phFastPolylines);
    setAutoAddPlottableToLegend(false);
}

void Plot::draw_chart(const Chart& chart, const Theme& theme, QSize size) {
    theme_ = theme;
    is_estimate_ = chart.is_estimate;
    theme_.scale = std::max(0.3, std::min({theme.scale, size.width() / std::max(1.0, 1.0 * chart.least_width),
                                           size.height() / std::max(1.0, 1.0 * chart.least_height)}));
    table_spots_.clear();
    drawn_.clear();
    free_axes_.clear();
    whole_ranges_.clear();
    shared_axes_.clear();
    in_legend_.clear();
    pin_legend_ = nullptr;
    clearPlottables();
    clearItems();
    plotLayout()->clear();
    setBackground(theme.card);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setColumnSpacing(theme_.px(20));
    const int spare = std::max(0, size.height() - height_for_square_cells(chart, theme_, size)) / 2;
    plotLayout()->setMargins({1, spare, 2, 2 + spare});
    auto* grid = new QCPLayoutGrid;
    auto* with_legend = new QCPLayoutGrid;
    plotLayout()->addElement(0, 0, with_legend);
    with_legend->setRowSpacing(0);
    with_legend->addElement(1, 0, grid);
    add_legend(chart, size.width() - (is_estimate_ ? theme_.px(170) : 0) -
                          (chart.diagram.index() > 0 ? theme_.px(260) : 0));
    auto* top_row = new QCPLayoutGrid;
    with_legend->addElement(0, 0, top_row);
    with_legend->setRowStretchFactor(0, 0.001);
    top_row->addElement(0, 0, is_estimate_ ? estimate_label(this, theme_) : new QCPLayoutElement(this));
    top_row->addElement(0, 1, legend_);
    top_row->setColumnStretchFactor(1, 0.001);
    Chart wide;
    Chart rest = chart;
    std::ranges::copy_if(chart.panels, std::back_inserter(wide.panels),
                         [](const Panel& panel) { return panel.column_span > 1; });
    std::erase_if(rest.panels, [](const Panel& panel) { return panel.column_span > 1; });
    add_panels(rest, *grid);
    for (Panel& panel : wide.panels) {
        auto* own_row = new QCPLayoutGrid;
        with_legend->addElement(with_legend->rowCount(), 0, own_row);
        panel.row = 0;
        add_panels({.panels = {panel}}, *own_row);
    }
    add_diagram(chart, size);
    QCPItemText* notice = add_text(axisRect(0), chart.notice,
                                   chart.notice_is_alarm ? theme_.font(28, QFont::Bold) : theme_.font(14),
                                   chart.notice_is_alarm ? theme.bad : theme.muted);
    notice->position->setCoords(0.5, 0.56);
    notice->setPadding({12, 6, 12, 6});
    notice->setBrush(chart.notice_is_alarm ? QBrush() : QBrush(theme.card));
    // Which tick labels fit depends on the layout, so it takes a pass of its own.
    setViewport({QPoint(), size});
    updateLayout();
}

void Plot::add_diagram(const Chart& chart, QSize size) {
    std::visit(
        [&]<typename Diagram>(const Diagram& diagram) {
            if constexpr (!std::is_same_v<Diagram, std::monostate>) {
                auto* element =
                    new DiagramElement(this, [this, diagram](QPainter& painter, const QRect& box) {
                        if constexpr (std::is_same_v<Diagram, Table>) {
                            table_spots_ = table_picture(diagram).paint({&painter, box, theme_});
                        } else {
                            paint_diagram(Painter(painter, theme_), box, diagram);
                        }
                    });
                if (std::is_same_v<Diagram, Table>) {
                    axisRect(0)->insetLayout()->addElement(element, QRectF(0, 0, 1, 1));
                    return;
                }
                plotLayout()->addElement(0, 1, element);
                const int fixed =
                    std::is_same_v<Diagram, PlacementDiagram> ? theme_.px(240) : size.width() * 43 / 100;
                element->setMinimumSize(fixed, 0);
                element->setMaximumSize(fixed, QWIDGETSIZE_MAX);
            }
        },
        chart.diagram);
}

std::vector<Spot> Plot::spots() const {
    std::vector<Spot> found = table_spots_;
    for (int group = 1; const auto& [plottable, series] : drawn_) {
        const auto* boxes = dynamic_cast<const Boxes*>(plottable);
        const double radius = theme_.px(9);
        for (const Mark& mark : series.marks) {
            const QPointF at = plottable->coordsToPixels(mark.x, mark.y);
            const bool in_view =
                plottable->keyAxis()->axisRect()->rect().marginsAdded({2, 2, 2, 2}).contains(at.toPoint());
            const QRectF box =
                boxes != nullptr ? boxes->box_of(mark)
                : in_view ? QRectF(at.toPoint() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius))
                          : QRectF();
            if (box.isValid() && !mark.description.empty()) {
                found.push_back({box, mark.description, mark.row, mark.column, boxes != nullptr ? 0 : group});
            }
        }
        ++group;
    }
    return found;
}

bool Plot::shows_everything() const {
    return std::ranges::all_of(free_axes_,
                               [&](const QCPAxis* axis) { return axis->range() == whole_ranges_[axis]; });
}

QPoint Plot::free_place(QSize size) const {
    const QRect beside = legend_->layout()->elementAt(0)->outerRect();
    return legend_->itemCount() > 0 && beside.width() >= size.width() ? beside.topLeft()
                                                                      : QPoint(0, height() - size.height());
}

/// The legend has a row of its own, where it can cover no data.
void Plot::add_legend(const Chart& chart, int width) {
    legend_ = new QCPLegend;
    bool has_lines = false;
    bool has_rings = false;
    int widest = 0;
    for (const Panel& panel : chart.panels) {
        for (const Series& series : panel.series) {
            if (!has_own_legend(series.style) && !series.name.empty()) {
                has_lines |= series.style < SeriesStyle::bars;
                has_rings |= series.style == SeriesStyle::highlight;
                widest = std::max(widest,
                                  QFontMetrics(theme_.font(12)).horizontalAdvance(translated(series.name)));
            }
        }
    }
    legend_->setFont(theme_.font(12));
    legend_->setTextColor(theme_.text);
    legend_->setIconSize(theme_.px(has_lines ? 32 : 16), theme_.px(has_rings ? 24 : 16));
    legend_->setIconTextPadding(theme_.px(4));
    legend_->setBorderPen(Qt::NoPen);
    legend_->setBrush(Qt::NoBrush);
    legend_->setMargins({0, 0, 4, widest > 0 ? theme_.px(4) : 0});
    legend_->setColumnSpacing(theme_.px(14));
    legend_->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend_->setWrap(std::max(3, width / (widest * 3 / 4 + theme_.px(50))));
    // A sweep's legend comes with its first point, and must not move the chart then.
    legend_->setMinimumSize(
        0, chart.panels.size() == 1 && chart.panels.front().series.empty() ? theme_.px(20) : 0);
}

void Plot::add_panels(const Chart& chart, QCPLayoutGrid& grid) {
    grid.setRowSpacing(0);
    grid.setColumnSpacing(0);
    std::map<int, QCPMarginGroup*> rows;
    std::map<int, QCPMarginGroup*> columns;
    const auto group = [&](std::map<int, QCPMarginGroup*>& groups, int place) {
        QCPMarginGroup*& one = groups[place];
        if (one == nullptr) {
            one = new QCPMarginGroup(this);
            one->setParent(&grid);
        }
        return one;
    };
    for (const Panel& panel :
         chart.panels.empty() ? std::vector{text_panel({}, false, SeriesStyle::names)} : chart.panels) {
        if (!grid.hasElement(panel.row, panel.column)) {
            grid.addElement(panel.row, panel.column, new QCPLayoutGrid);
        }
        auto& stack = dynamic_cast<QCPLayoutGrid&>(*grid.element(panel.row, panel.column));
        auto* rect = new QCPAxisRect(this);
        stack.addElement(stack.rowCount(), 0, rect);
        const bool is_stacked =
            std::ranges::count(chart.panels, std::pair(panel.row, panel.column),
                               [](const Panel& one) { return std::pair(one.row, one.column); }) > 1;
        rect->setMarginGroup(QCP::msLeft | QCP::msRight, group(columns, panel.column));
        rect->setMarginGroup(QCP::msTop | QCP::msBottom, is_stacked ? nullptr : group(rows, panel.row));
        rect->setMinimumSize(std::max(1, theme_.px(panel.width)), std::max(1, theme_.px(panel.height)));
        grid.setColumnStretchFactor(panel.column, panel.width > 0 ? 1e-6 : panel.width_share);
        grid.setRowStretchFactor(panel.row, panel.height > 0 ? 1e-6 : panel.height_share);
        add_panel(panel, *rect);
    }
}

void Plot::add_panel(const Panel& panel, QCPAxisRect& rect) {
    QCPAxis* x = rect.axis(panel.horizontal ? QCPAxis::atLeft : QCPAxis::atBottom);
    QCPAxis* y = rect.axis(panel.horizontal ? QCPAxis::atBottom : QCPAxis::atLeft);
    style_axis(*x, panel.x, theme_, false);
    style_axis(*y, panel.y, theme_,
               !has_style(panel, {SeriesStyle::cells}) || has_style(panel, {SeriesStyle::area}));
    x->setRangeReversed(x->rangeReversed() || panel.horizontal);
    const bool starts_at_its_foot = panel.y.low == 0 || panel.y.logarithmic;
    if (!panel.horizontal && !panel.y.hidden &&
        (starts_at_its_foot || has_style(panel, {SeriesStyle::area}))) {
        x->setBasePen(QPen(starts_at_its_foot ? theme_.disabled : theme_.border, 1));
        x->setTickPen(panel.x.hidden ? QPen(Qt::NoPen) : x->basePen());
        x->setTickLength(0, panel.x.hidden ? 0 : theme_.px(4));
    }
    for (QCPAxis* axis : {x, y}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    const int heading = theme_.px((panel.title.empty() ? 0 : 22) + (panel.subtitle.empty() ? 0 : 18));
    const bool labelled_across = !(panel.horizontal ? panel.y : panel.x).hidden;
    rect.setMinimumMargins({0, heading + (panel.horizontal || panel.y.hidden ? 0 : theme_.px(4)),
                            labelled_across ? theme_.px(12) : 0, 0});
    for (int line = 0; const auto& [text, font, colour] :
                       {std::tuple(panel.title, theme_.font(panel.width > 0 ? 11 : 13, QFont::DemiBold),
                                   panel.width > 0 ? theme_.muted : theme_.text),
                        {panel.subtitle, theme_.font(11), theme_.muted}}) {
        QCPItemText* item = add_text(&rect, text, font, colour);
        const bool at_end = has_style(panel, {SeriesStyle::values});
        item->position->setCoords(at_end ? 1 : 0, 0);
        item->setPositionAlignment(Qt::AlignBottom | (at_end ? Qt::AlignRight : Qt::AlignLeft));
        item->setPadding({0, 0, 0, std::max(0, heading - theme_.px(18 + 17 * line++))});
    }
    free_axes_of(panel, x, y);
    for (Series series : panel.series) {
        for (Mark& mark : series.marks) {
            const bool is_value =
                series.style == SeriesStyle::bars && mark.fill == Fill::solid && !mark.description.empty();
            mark.fill = is_estimate_ && is_value ? Fill::hatched : mark.fill;
        }
        add_series(series, x, y);
    }
    for (const Rule& rule : panel.rules) {
        add_rule(rule, x, y);
    }
    for (const Callout& callout : panel.callouts) {
        QCPItemText* item =
            add_text(&rect, callout.text, theme_.font(11, QFont::DemiBold), theme_.colour({callout.hue}));
        item->setClipAxisRect(&rect);
        item->setClipToAxisRect(true);
        item->position->setAxes(x, y);
        item->position->setType(QCPItemPosition::ptPlotCoords);
        item->position->setCoords(callout.x, callout.y);
        item->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        item->setPadding({0, 0, 0, theme_.px(5)});
    }
}

void Plot::free_axes_of(const Panel& panel, QCPAxis* x, QCPAxis* y) {
    QList<QCPAxis*> movable;
    // A single row has nothing to zoom into.
    if (!panel.horizontal || x->range().size() > 1) {
        movable << x;
    }
    if (!panel.y.hidden &&
        !has_style(panel, {SeriesStyle::names, SeriesStyle::values, SeriesStyle::captions})) {
        movable << y;
    }
    constexpr auto changed = qOverload<const QCPRange&>(&QCPAxis::rangeChanged);
    for (QCPAxis* axis : movable) {
        whole_ranges_[axis] = axis->range();
        connect(axis, changed, axis,
                [axis, whole = axis->range()] { axis->setRange(bounded_range(*axis, whole)); });
    }
    for (QCPAxis* other : shared_axes_) {
        if (other->orientation() == x->orientation() && other->range() == x->range()) {
            connect(x, changed, other, [=] { other->setRange(x->range()); });
            connect(other, changed, x, [=] { x->setRange(other->range()); });
        }
    }
    shared_axes_ << x;
    free_axes_ += movable;
    x->axisRect()->setRangeDragAxes(movable);
    x->axisRect()->setRangeZoomAxes(movable);
}

void Plot::add_series(const Series& series, QCPAxis* x, QCPAxis* y) {
    using enum SeriesStyle;
    static const std::array<std::tuple<QCPScatterStyle::ScatterShape, double, QList<double>>, 5> markers{
        {{QCPScatterStyle::ssCircle, 9, {}},
         {QCPScatterStyle::ssSquare, 8, {4, 2}},
         {QCPScatterStyle::ssTriangle, 10, {1.2, 1.4}},
         {QCPScatterStyle::ssDiamond, 11, {5, 1.5, 1, 1.5}},
         {QCPScatterStyle::ssTriangleInverted, 10, {8, 2}}}};
    const SeriesStyle style = series.style;
    const QColor colour = theme_.colour(series.shade);
    const auto faded = [&](int alpha) { return QColor(colour.red(), colour.green(), colour.blue(), alpha); };
    const auto graph_of = [&](double Mark::*value, const QPen& pen) {
        auto* graph = new QCPGraph(x, y);
        graph->setPen(pen);
        graph->setAdaptiveSampling(false);
        for (const Mark& mark : series.marks) {
            graph->addData(mark.x, mark.*value);
        }
        return graph;
    };
    QCPAbstractPlottable* plottable = nullptr;
    if (style >= bars) {
        plottable = new Boxes(x, y, series, theme_);
    } else {
        const auto& [shape, marker_size, pattern] =
            markers.at(static_cast<int>(series.shade.hue) % markers.size());
        const bool is_highlight = series.shade.hue == Hue::highlight;
        const double width = style == model                                         ? is_highlight ? 12 : 7
                             : style == dashed || style == dotted || style == level ? 1.5
                                                                                    : 2.2;
        QPen pen(style == model || style == trace ? faded(70) : colour, width * theme_.scale,
                 style == band || style == highlight || style == marker ? Qt::NoPen : Qt::SolidLine,
                 style == model || style == area ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
        const bool is_estimated = is_estimate_ && (style <= patterned_curve || style == line);
        const QList<double> dashes = is_estimated      ? QList<double>{1.5, 2}
                                     : style == dashed ? QList<double>{5, 3.5}
                                     : style == level  ? QList<double>{10, 2, 2, 2}
                                     : style == dotted ? QList<double>{1, 2}
                                     : style == patterned_curve || style == pinned_curve ? pattern
                                                                                         : QList<double>();
        if (!dashes.empty()) {
            pen.setDashPattern(dashes);
        }
        QCPGraph* graph = graph_of(&Mark::y, pen);
        if (style == band || style == area) {
            graph->setBrush(faded(is_highlight ? 36 : style == band ? 23 : 33));
            graph->setAntialiasedFill(false);
            graph->setChannelFillGraph(graph_of(&Mark::base, Qt::NoPen));
        } else if (style == highlight) {
            graph->setScatterStyle({QCPScatterStyle::ssCircle,
                                    QPen(colour, (is_highlight ? 3 : 2) * theme_.scale), Qt::NoBrush,
                                    (is_highlight ? 24 : 20) * theme_.scale});
        } else if (style == marker) {
            graph->setScatterStyle({QCPScatterStyle::ssCrossCircle, QPen(colour, 2 * theme_.scale),
                                    theme_.card, 15 * theme_.scale});
        } else if (style <= pinned_curve) {
            const bool is_hollow = style == pinned_curve || is_estimated;
            graph->setScatterStyle({shape,
                                    is_hollow ? QPen(colour, 1.6 * theme_.scale) : QPen(theme_.card, 1),
                                    is_hollow ? theme_.card : colour, marker_size * theme_.scale});
        }
        plottable = graph;
    }
    drawn_.emplace_back(plottable, series);
    plottable->setName(translated(series.name));
    add_to_legend(*plottable, series);
}

void Plot::add_to_legend(QCPAbstractPlottable& plottable, const Series& series) {
    const bool is_apart = has_own_legend(series.style);
    if (is_apart && pin_legend_ == nullptr) {
        // Curves rise to the right, which leaves this corner free.
        plottable.keyAxis()->axisRect()->insetLayout()->addElement(pin_legend_ = new QCPLegend,
                                                                   Qt::AlignRight | Qt::AlignBottom);
        pin_legend_->setLayer("legend");
        pin_legend_->setRowSpacing(0);
        pin_legend_->setFont(legend_->font());
        pin_legend_->setTextColor(theme_.text);
        pin_legend_->setIconSize(theme_.px(32), theme_.px(16));
        pin_legend_->setBorderPen(QPen(theme_.border));
        pin_legend_->setBrush(theme_.card);
    }
    if (!series.name.empty() && (!series.marks.empty() || series.style < SeriesStyle::bars) &&
        (is_apart || !in_legend_.contains(plottable.name()))) {
        in_legend_ << plottable.name();
        plottable.addToLegend(is_apart ? pin_legend_ : legend_);
    }
}

void Plot::add_rule(const Rule& rule, QCPAxis* x, QCPAxis* y) {
    auto* line = new QCPItemStraightLine(this);
    line->setClipAxisRect(x->axisRect());
    for (double along = 1; QCPItemPosition * point : {line->point1, line->point2}) {
        point->setAxes(x, y);
        point->setCoords(along++, rule.y);
    }
    QPen pen(theme_.text, 1.5 * theme_.scale, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({6, 4});
    line->setPen(pen);
    // Without room above the line, as in a strip, the label hangs under its far end.
    const bool is_strip = x->axisRect()->minimumMargins().right() == 0 && !x->tickLabels();
    line->setLayer(is_strip ? "main" : "grid");
    QCPItemText* label =
        add_text(x->axisRect(), rule.label, is_strip ? theme_.font(10) : theme_.font(12, QFont::DemiBold),
                 is_strip ? theme_.muted : theme_.text);
    label->position->setAxes(x, y);
    label->position->setTypeY(QCPItemPosition::ptPlotCoords);
    label->position->setCoords(is_strip ? 1 : 0, rule.y);
    label->setPositionAlignment(is_strip ? Qt::AlignRight | Qt::AlignTop : Qt::AlignLeft | Qt::AlignBottom);
    label->setPadding({2, 2, 4, theme_.px(4)});
    const auto follow = [label, y, level = rule.y, shown = label->visible()] {
        label->setVisible(shown && y->range().contains(level));
    };
    follow();
    connect(this, &QCustomPlot::beforeReplot, label, follow);
}

QCPItemText* Plot::add_text(QCPAxisRect* rect, const Message& text, const QFont& font, const QColor& colour) {
    auto* item = new QCPItemText(this);
    item->setVisible(!text.empty());
    item->setClipToAxisRect(false);
    item->position->setAxisRect(rect);
    item->position->setType(QCPItemPosition::ptAxisRectRatio);
    item->setText(translated(text));
    item->setFont(font);
    item->setColor(colour);
    return item;
}

}  // namespace warpscope::gui
