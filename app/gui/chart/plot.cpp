#include "app/gui/chart/plot.hpp"

#include <cmath>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

class AxisTicker : public QCPAxisTicker {
public:
    explicit AxisTicker(ChartAxis axis) : axis_(std::move(axis)) {}

protected:
    double getTickStep(const QCPRange& range) override {
        if (!axis_.tick_unit) {
            return QCPAxisTicker::getTickStep(range);
        }
        return *axis_.tick_unit *
               std::exp2(std::round(std::log2(range.size() / tickCount() / *axis_.tick_unit)));
    }

    QVector<double> createTickVector(double step, const QCPRange& range) override {
        return axis_.ticks.empty() ? QCPAxisTicker::createTickVector(step, range)
                                   : QVector<double>(axis_.ticks.begin(), axis_.ticks.end());
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        constexpr int digits = 9;
        return QLocale().toString(tick, 'g', digits);
    }

private:
    ChartAxis axis_;
};

void style_axis(QCPAxis& axis, const ChartAxis& spec, const Theme& look) {
    axis.setTicker(QSharedPointer<AxisTicker>::create(spec));
    axis.setLabel(spec.label);
    axis.setLabelFont(look.font(12, QFont::Medium));
    axis.setLabelColor(look.muted);
    axis.setLabelPadding(look.px(6));
    axis.setTickLabelFont(look.font(12));
    axis.setTickLabelColor(look.muted);
    axis.setTickLabelPadding(look.px(7));
    axis.setSubTicks(false);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.grid()->setPen(QPen(look.grid, 1));
    axis.grid()->setZeroLinePen(QPen(look.disabled, 1));
}

}  // namespace

Plot::Plot(QWidget* parent) : QCustomPlot(parent) {
    // Without fast polylines, pens over one pixel make a replot a hundred times slower.
    setPlottingHints(QCP::phFastPolylines);
    xAxis->grid()->setVisible(false);
    axisRect()->setMinimumMargins({0, 4, 4, 0});

    // The legend has a row of its own, where it can cover no data.
    auto* top_row = new QCPLayoutGrid;
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, top_row);
    plotLayout()->setRowStretchFactor(0, 0.001);
    plotLayout()->setRowSpacing(0);
    top_row->addElement(0, 0, new QCPLayoutElement(this));
    top_row->addElement(0, 1, legend);
    top_row->setColumnStretchFactor(1, 0.001);
    legend->setVisible(true);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(6);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setMargins({0, 0, 4, 0});
    legend->setColumnSpacing(16);

    // Curves rise to the right, which leaves this corner free.
    axisRect()->insetLayout()->addElement(pin_legend_, Qt::AlignRight | Qt::AlignBottom);
    pin_legend_->setLayer("legend");
    pin_legend_->setRowSpacing(0);
}

void Plot::draw_chart(const Chart& chart, const Theme& look) {
    pin_legend_->clearItems();
    clearPlottables();
    clearItems();
    setBackground(look.card);
    style_axis(*xAxis, chart.x, look);
    style_axis(*yAxis, chart.y, look);
    xAxis->setTickPen(QPen(look.disabled, 1));
    xAxis->setTickLength(0, look.px(4));
    xAxis->setTickLabelPadding(look.px(3));
    xAxis->setLabelPadding(look.px(2));
    yAxis->setTickLabels(!chart.series.empty() || !chart.rules.empty());
    legend->setFont(look.font(12));
    legend->setTextColor(look.text);
    legend->setIconSize(look.px(36), look.px(16));
    legend->setMinimumSize(chart.series.empty() ? QSize(1, look.px(16)) : QSize());
    pin_legend_->setVisible(std::ranges::any_of(chart.series, &ChartSeries::pinned));
    pin_legend_->setFont(legend->font());
    pin_legend_->setTextColor(look.text);
    pin_legend_->setIconSize(legend->iconSize());
    pin_legend_->setBorderPen(QPen(look.border));
    pin_legend_->setBrush(QColor(look.card.red(), look.card.green(), look.card.blue(), 220));
    for (const ChartRule& rule : chart.rules) {
        add_rule(rule, look);
    }
    for (const ChartSeries& series : chart.series) {
        add_series(series, look);
    }
    if (!chart.notice.isEmpty()) {
        add_notice(chart, look);
    }
}

QPointF Plot::pixel_of(const ChartPoint& point) const {
    return {xAxis->coordToPixel(point.x), yAxis->coordToPixel(point.y)};
}

void Plot::add_series(const ChartSeries& series, const Theme& look) {
    struct Style {
        QCPScatterStyle::ScatterShape marker;
        double size;
        QList<double> dashes;
    };
    static const std::array<Style, 5> styles{{{QCPScatterStyle::ssCircle, 9, {}},
                                              {QCPScatterStyle::ssSquare, 8, {4, 2}},
                                              {QCPScatterStyle::ssTriangle, 10, {1.2, 1.4}},
                                              {QCPScatterStyle::ssDiamond, 11, {5, 1.5, 1, 1.5}},
                                              {QCPScatterStyle::ssTriangleInverted, 10, {8, 2}}}};
    const Style& style = styles.at(series.style % styles.size());
    const QColor colour = look.series.at(series.style % look.series.size());
    QPen pen(colour, 2.2 * look.scale, Qt::SolidLine, Qt::FlatCap);
    if (!style.dashes.empty()) {
        pen.setDashPattern(style.dashes);
    }
    QCPGraph* line = addGraph();
    line->setName(series.name);
    line->setPen(pen);
    line->setScatterStyle({style.marker, QPen(look.card, 1), colour, style.size * look.scale});
    if (series.pinned) {
        line->setScatterStyle(
            {style.marker, QPen(colour, 1.6 * look.scale), look.card, style.size * look.scale});
        line->removeFromLegend();
        line->addToLegend(pin_legend_);
    }
    if (series.modelled) {
        const QColor pale(colour.red(), colour.green(), colour.blue(), 70);
        line->setPen(QPen(pale, 7 * look.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        line->setScatterStyle({});
        if (series.name.isEmpty()) {
            line->removeFromLegend();
        }
    }
    for (const ChartPoint& point : series.points) {
        line->addData(point.x, point.y);
    }
}

void Plot::add_rule(const ChartRule& rule, const Theme& look) {
    auto* line = new QCPItemStraightLine(this);
    line->point1->setCoords(0, rule.y);
    line->point2->setCoords(1, rule.y);
    QPen pen(look.text, 1.5 * look.scale, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({6, 4});
    line->setPen(pen);

    auto* label = new QCPItemText(this);
    label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(0, rule.y);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    label->setPadding({2, 0, 0, look.px(4)});
    label->setText(rule.label);
    label->setFont(look.font(12, QFont::DemiBold));
    label->setColor(look.text);
    // In a low window the label needs the room above the axes, but it must still leave with its line.
    label->setClipToAxisRect(false);
    connect(this, &QCustomPlot::beforeReplot, label,
            [this, label, level = rule.y] { label->setVisible(yAxis->range().contains(level)); });
}

void Plot::add_notice(const Chart& chart, const Theme& look) {
    auto* notice = new QCPItemText(this);
    notice->position->setType(QCPItemPosition::ptAxisRectRatio);
    notice->position->setCoords(0.5, 0.56);
    notice->setText(chart.notice);
    notice->setPadding({12, 6, 12, 6});
    notice->setFont(chart.notice_is_alarm ? look.font(28, QFont::Bold) : look.font(14));
    notice->setColor(chart.notice_is_alarm ? look.bad : look.muted);
    notice->setBrush(chart.notice_is_alarm ? QBrush() : QBrush(look.card));
}

}  // namespace warpscope::gui
