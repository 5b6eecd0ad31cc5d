#include "core/base/display/highlight.hpp"

#include <cmath>

#include <fmt/format.h>

namespace warpscope {
namespace {

bool is_named_by(const Tags& wanted, const Panel& panel, const Series& series, const Mark& mark) {
    // A panel's tag alone would also name its backgrounds and captions.
    return !(series.tags.empty() && mark.tags.empty()) &&
           std::ranges::all_of(wanted, [&](const std::string& tag) {
               return has_all(mark.tags, {tag}) || has_all(series.tags, {tag}) || has_all(panel.tags, {tag});
           });
}

/// Cells that fill a rectangle get one outline.
std::vector<Mark> merged(std::vector<Mark> cells) {
    double left = INFINITY;
    double right = -INFINITY;
    Mark whole{.y = -INFINITY, .base = INFINITY, .fill = Fill::outline};
    double area = 0;
    for (const Mark& cell : cells) {
        left = std::min(left, cell.x - cell.width / 2);
        right = std::max(right, cell.x + cell.width / 2);
        whole.base = std::min({whole.base, cell.base, cell.y});
        whole.y = std::max({whole.y, cell.base, cell.y});
        area += cell.width * std::abs(cell.y - cell.base);
    }
    whole.x = (left + right) / 2;
    whole.width = right - left;
    return area >= 0.99 * whole.width * (whole.y - whole.base) ? std::vector{whole} : std::move(cells);
}

Series highlight_of(SeriesStyle style, std::vector<Mark> marks) {
    using enum SeriesStyle;
    const Shade shade{Hue::highlight};
    // Text reaches the edges of its box.
    for (Mark& mark : marks) {
        mark.y += style >= names ? 0.05 : 0;
    }
    if (style >= bars) {
        return {{},
                style == bars ? bars : cells,
                shade,
                style == bars ? std::move(marks) : merged(std::move(marks))};
    }
    return {{}, style <= highlight ? highlight : style == band ? band : model, shade, std::move(marks)};
}

/// Takes a part's label and legend entry away with it. Returns how many parts there were.
std::size_t remove_parts(Panel& panel, const Tags& wanted) {
    std::size_t removed = 0;
    for (Series& series : panel.series) {
        const auto is_hidden = [&](const Mark& mark) { return is_named_by(wanted, panel, series, mark); };
        for (const Mark& mark : series.marks) {
            // A label with no bar would read as zero.
            if (series.style == SeriesStyle::bars && is_hidden(mark) && panel.x.ticks.contains(mark.x)) {
                panel.x.ticks[mark.x] = "?";
            }
        }
        const std::size_t count = std::erase_if(series.marks, is_hidden);
        series.name = count > 0 && series.marks.empty() ? Message() : series.name;
        removed += count;
    }
    const auto has_them = [&](const auto& part) { return has_all(part.tags, wanted); };
    return removed + std::erase_if(panel.rules, has_them) + std::erase_if(panel.callouts, has_them);
}

}  // namespace

std::string number_tag(std::string_view key, double value) {
    return fmt::format("{}={}", key, value);
}

bool has_all(const Tags& own, const Tags& wanted) {
    return std::ranges::all_of(wanted,
                               [&](const std::string& tag) { return std::ranges::count(own, tag) > 0; });
}

bool highlight(Chart& chart, const Tags& wanted) {
    bool is_found = false;
    for (Panel& panel : chart.panels) {
        std::vector<Series> added;
        for (const Series& series : panel.series) {
            std::vector<Mark> marks;
            for (const Mark& mark : series.marks) {
                if (series.style != SeriesStyle::limits && is_named_by(wanted, panel, series, mark)) {
                    marks.push_back({.x = mark.x,
                                     .y = mark.y,
                                     .base = mark.base,
                                     .width = mark.width,
                                     .fill = Fill::outline});
                }
            }
            if (!marks.empty()) {
                added.push_back(highlight_of(series.style, std::move(marks)));
            }
        }
        for (const Rule& rule : panel.rules) {
            if (!rule.tags.empty() && has_all(rule.tags, wanted)) {
                added.push_back(
                    highlight_of(SeriesStyle::line, {{panel.x.low, rule.y}, {panel.x.high, rule.y}}));
            }
        }
        is_found |= !added.empty();
        std::ranges::move(added, std::back_inserter(panel.series));
    }
    return is_found;
}

bool hide(Chart& chart, const Tags& wanted) {
    std::size_t removed =
        std::erase_if(chart.panels, [&](const Panel& panel) { return has_all(panel.tags, wanted); });
    // What is left closes up, so that no row or column stays empty.
    for (const auto place : {&Panel::row, &Panel::column}) {
        std::set<int> taken;
        for (const Panel& panel : chart.panels) {
            taken.insert(panel.*place);
        }
        for (Panel& panel : chart.panels) {
            panel.*place = static_cast<int>(std::distance(taken.begin(), taken.find(panel.*place)));
        }
    }
    const bool has_one_column =
        std::ranges::all_of(chart.panels, [](const Panel& panel) { return panel.column == 0; });
    for (Panel& panel : chart.panels) {
        panel.column_span = has_one_column && removed > 0 ? 1 : panel.column_span;
        removed += remove_parts(panel, wanted);
    }
    return removed > 0;
}

std::set<std::string> tags_in(const Chart& chart) {
    std::set<std::string> all;
    const auto add = [&](const auto& part) { all.insert(part.tags.begin(), part.tags.end()); };
    for (const Panel& panel : chart.panels) {
        add(panel);
        std::ranges::for_each(panel.rules, add);
        for (const Series& series : panel.series) {
            add(series);
            std::ranges::for_each(series.marks, add);
        }
    }
    return all;
}

}  // namespace warpscope
