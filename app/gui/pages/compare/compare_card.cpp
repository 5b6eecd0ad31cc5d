#include "app/gui/pages/compare/compare_card.hpp"

#include "app/gui/pages/compare/comparison_bars.hpp"
#include "app/gui/pages/compare/summary_picture.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/studies/compare/comparison_report.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {
namespace {

/// A bar has room for neither the clock per SM nor the full instruction.
Facts comparison_facts(const Comparison& comparison) {
    std::vector<Message> clocks;
    std::vector<Message> instructions;
    std::set<std::string> seen;
    for (std::size_t column = 0; column < comparison.gpus.size(); ++column) {
        std::vector<ProbeResult> timed;
        for (const ComparedRow& row : comparison.rows) {
            if (const ComparedCell& cell = row.cells[column]; cell.value) {
                const Assessment& of = cell.assessment.value();
                timed.push_back({.sm_mhz = of.clock()});
                instructions.emplace_back(
                    row.type != nullptr && seen.insert(of.probe->id).second ? of.probe->id : "");
            }
        }
        clocks.push_back(labelled(comparison.gpus[column].label, clock_range_text(timed)));
    }
    return {{Message::tr("SM clock"), Message::joined(clocks, "; ")},
            {Message::tr("Probe ids"), listed(instructions)}};
}

}  // namespace

Message comparison_title(const Comparison& comparison, CompareView view) {
    if (view == CompareView::devices) {
        return Message::tr("GPU specifications");
    }
    const bool by_type =
        !comparison.rows.empty() &&
        std::ranges::all_of(comparison.rows, [](const ComparedRow& row) { return row.type != nullptr; });
    if (comparison.unit.basis == UnitBasis::per_second) {
        return by_type ? Message::tr("Peak throughput by data type, per second")
                       : Message::tr("Throughput per second");
    }
    return by_type ? Message::tr("Peak throughput by data type, per clock per SM")
                   : Message::tr("Throughput per clock per SM");
}

Card comparison_card(Comparison comparison, std::span<const Source* const> sources, CompareView view) {
    Card card{
        .title = comparison_title(comparison, view),
        .table = view == CompareView::devices ? devices_table(comparison) : comparison_table(comparison),
        .brief_table = view == CompareView::devices ? Table() : brief_comparison_table(comparison),
        .table_names_its_gpus = true};
    for (std::size_t column = 0; const Source* source : sources) {
        if (source->origin == Origin::published) {
            card.facts.emplace_back(source->origin_text(), device_summary(source->device()));
        } else {
            card.sources.push_back(comparison.shown_part_of(*source, column));
        }
        ++column;
    }
    if (view == CompareView::devices) {
        card.body = table_picture(card.table);
        return card;
    }
    const std::size_t most_rows = view == CompareView::bars ? 18 : 30;
    if (comparison.rows.size() > most_rows) {
        card.subtitle =
            Message::tr("The picture shows the first %1 of %2 rows; CSV and Markdown hold them all.")
                .with(most_rows, comparison.rows.size());
        comparison.rows.resize(most_rows);
    }
    card.notes = {{spaced(comparison.notes())}};
    if (std::ranges::any_of(card.sources, [](const Source& one) { return !one.results.results.empty(); })) {
        card.facts.emplace_back(Message::tr("Operands of WarpScope's runs"),
                                Message::tr("random, unless marked"));
    }
    std::ranges::copy(comparison_facts(comparison), std::back_inserter(card.facts));
    card.body = view == CompareView::bars ? comparison_bars(std::move(comparison))
                                          : table_picture(comparison_table(comparison));
    card.body.least_size = [least = card.body.least_size, view](int width, const Theme& theme) {
        return least(width, theme).expandedTo({0, view == CompareView::bars ? 460 : 0});
    };
    return card;
}

Card summary_card(const Comparison& comparison, std::span<const Source* const> sources) {
    Card card = comparison_card(comparison, sources, CompareView::bars);
    const Summary summary = summary_of_cards(comparison);
    card.title = summary.headline;
    card.table = comparison_table(comparison, summary);
    card.brief_table = summary.table(comparison.baseline);
    card.notes.push_back({summary_notes()});
    // An image cannot scroll, so more GPUs than fit across it are stacked as bars.
    if (const Picture body = summary_picture(summary, comparison.baseline, false);
        body.least_size(card_body_width, light_theme()).width() <= card_body_width) {
        card.body = body;
    }
    return card;
}

Message summary_notes() {
    return Message::tr(
        "The matrix products are in FP16, accumulated in FP32. A ratio is that of the SMs × the clock × the "
        "work per clock or, for one row, of the bandwidth × its utilization. * marks a value with remarks.");
}

}  // namespace warpscope::gui
