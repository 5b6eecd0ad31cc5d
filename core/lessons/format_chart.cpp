#include "core/lessons/format_chart.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/lessons/digits.hpp"
#include "core/studies/assessment/result_charts.hpp"

namespace warpscope {
namespace {

Message localised_number(double value, const std::string& text) {
    if (std::isinf(value)) {
        return value > 0 ? Message::tr("infinity") : Message::tr("minus infinity");
    }
    return localised_digits(text);
}

Message format_limit(double value) {
    return localised_number(value, marked_text(value, 10, 4));
}

void add_fields(Panel& panel, double row, const ElementType& type) {
    double start = 0;
    for (std::size_t field = 0; const int bits : {1, type.exponent_bits, type.fraction_bits}) {
        panel.series.at(field).marks.push_back({.x = row,
                                                .y = start + bits,
                                                .label = field > 0 ? Message(Number{1.0 * bits}) : Message(),
                                                .base = start,
                                                .width = 0.6,
                                                .tags = {type.name}});
        start += bits;
        ++field;
    }
    panel.y.high = std::max(panel.y.high, start + 0.5);
}

}  // namespace

Chart format_chart(std::span<const ElementType* const> formats, std::optional<double> number) {
    const ChartAxis down = rows_axis(formats.size());
    Chart chart{
        .panels = {text_panel(down, true, SeriesStyle::names),
                   {.title = Message::tr("Bits"),
                    .x = down,
                    .y = {.hidden = true},
                    .series = {{Message::tr("sign"), SeriesStyle::cells, {Hue::pink}, {}, {"sign"}},
                               {Message::tr("exponent"), SeriesStyle::cells, {Hue::green}, {}, {"exponent"}},
                               {Message::tr("fraction"), SeriesStyle::cells, {Hue::blue}, {}, {"fraction"}}},
                    .horizontal = true,
                    .column = 1}},
        .least_width = 700,
        .least_height = 50 + 30 * static_cast<int>(formats.size())};
    chart.panels[0].x = down;
    chart.panels[0].width = 100;
    for (double row = 0; const ElementType* type : formats) {
        chart.panels[0].series[0].marks.push_back(text_mark(row, type->label));
        add_fields(chart.panels[1], row++, *type);
    }
    const auto add_column = [&](const Message& title, const char* tag, int width, const auto& text_of_type) {
        Panel column = text_panel(down, true, SeriesStyle::values);
        column.x = down;
        column.y = {.low = -0.1, .high = 1.06, .hidden = true};
        column.title = title;
        column.width = width;
        column.column = static_cast<int>(chart.panels.size());
        for (double row = 0; const ElementType* type : formats) {
            column.series[0].marks.emplace_back(text_mark(row++, text_of_type(*type))).tags = {type->name,
                                                                                               tag};
        }
        chart.panels.push_back(column);
    };
    add_column(Message::tr("Highest"), "highest", 130,
               [](const ElementType& type) { return format_limit(type.largest()); });
    add_column(Message::tr("Spacing at 1"), "spacing", 140,
               [](const ElementType& type) { return format_limit(type.spacing_at(1)); });
    if (number) {
        add_column(Message::tr("%1 becomes").with(localised_number(*number, fmt::to_string(*number))),
                   "stored", 190, [&](const ElementType& type) {
                       const double stored = type.nearest(*number);
                       return localised_number(
                           stored, decimal_text(stored, std::max(23, type.fraction_bits), number));
                   });
    }
    return chart;
}

}  // namespace warpscope
