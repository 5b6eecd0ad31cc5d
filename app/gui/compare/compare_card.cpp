#include "app/gui/compare/compare_card.hpp"

#include <set>

#include <QFontMetrics>

#include "app/gui/compare/comparison_pictures.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/compare/comparison_report.hpp"

namespace warpscope::gui {
namespace {

/// The results behind one column, so that the image can be opened and compared again.
CardSource column_source(const Comparison& comparison, std::size_t column, const Contender& gpu) {
    const ResultSet& all = *gpu.results;
    CardSource source{{all.app_version, all.created, all.device, {}, {}, all.unknown}, Origin::recorded};
    if (gpu.provenance == Provenance::live || gpu.provenance == Provenance::theory) {
        source.origin = gpu.provenance == Provenance::live ? Origin::live : Origin::theory;
    }
    std::set<std::size_t> places;
    for (const ComparedRow& row : comparison.rows) {
        if (const auto place = row.cells[column].result; place && places.insert(*place).second) {
            source.results.results.push_back(all.results[*place]);
        }
    }
    return source;
}

/// A bar has room for the instruction's family and shape only.
QString instructions_used(const Comparison& comparison) {
    QStringList ids;
    for (const ComparedRow& row : comparison.rows) {
        for (const ComparedCell& cell : row.cells) {
            if (row.type != nullptr && cell.value) {
                ids << qt(cell.probe->id);
            }
        }
    }
    ids.removeDuplicates();
    return ids.join(", ");
}

QString clocks_text(const Comparison& comparison) {
    QStringList all;
    for (std::size_t column = 0; column < comparison.gpus.size(); ++column) {
        std::set<double> clocks;
        for (const ComparedRow& row : comparison.rows) {
            if (const ComparedCell& cell = row.cells[column]; cell.value && cell.clock) {
                clocks.insert(std::round(cell.clock->value));
            }
        }
        if (!clocks.empty()) {
            const QString highest = clock_text({*clocks.rbegin()});
            all << Text::tr("%1 at %2")
                       .arg(QFontMetrics(theme().font(13))
                                .elidedText(qt(comparison.gpus[column].label).simplified(), Qt::ElideMiddle,
                                            theme().px(320)),
                            clocks.size() > 1 ? number(*clocks.begin()) + u'–' + highest : highest);
        }
    }
    return all.join("; ");
}

}  // namespace

QString comparison_title(const Comparison& comparison, CompareView view) {
    if (view == CompareView::devices) {
        return Text::tr("What each GPU is made of");
    }
    const bool per_second = comparison.unit.basis == RateBasis::per_second;
    if (!comparison.rows.empty() &&
        std::ranges::all_of(comparison.rows, [](const ComparedRow& row) { return row.type != nullptr; })) {
        return per_second ? Text::tr("Best way to do each type, per second")
                          : Text::tr("Best way to do each type, per clock per SM");
    }
    return per_second ? Text::tr("Rates per second") : Text::tr("Rates per clock per SM");
}

Card comparison_card(Comparison comparison, std::span<const Contender> contenders, CompareView view) {
    Card card{.title = comparison_title(comparison, view), .table_names_its_gpus = true};
    for (std::size_t column = 0; column < contenders.size(); ++column) {
        const ComparedGpu& gpu = comparison.gpus[column];
        if (gpu.provenance == Provenance::published) {
            card.facts.push_back({origin_line(gpu), dotted({qt(gpu.label), qt(sm_name(gpu.device.cc)),
                                                            Text::tr("%1 SMs").arg(gpu.device.sms)})});
        } else {
            card.sources.push_back(column_source(comparison, column, contenders[column]));
        }
    }
    if (view == CompareView::devices) {
        card.table = device_text_table(comparison);
        set_body(card, device_cards(comparison));
        return card;
    }
    card.table = comparison_table(comparison);
    const std::size_t most_rows = view == CompareView::bars ? 18 : 30;
    if (comparison.rows.size() > most_rows) {
        card.subtitle = Text::tr("The picture shows the first %1 of %2 rows; CSV and Markdown hold them all.")
                            .arg(most_rows)
                            .arg(comparison.rows.size());
        comparison.rows.resize(most_rows);
    }
    QStringList notes;
    std::ranges::transform(comparison.notes(), std::back_inserter(notes), translated);
    card.notes.push_back({notes.join(' ')});
    if (std::ranges::any_of(card.sources,
                            [](const CardSource& one) { return !one.results.results.empty(); })) {
        card.facts.push_back(
            {Text::tr("Operand data of WarpScope's runs"), Text::tr("random, unless marked")});
    }
    card.facts.push_back({Text::tr("SM clock"), clocks_text(comparison)});
    card.facts.push_back({Text::tr("Full instructions"), instructions_used(comparison)});
    std::erase_if(card.facts, [](const CardFact& fact) { return fact.value.isEmpty(); });
    if (view == CompareView::bars) {
        set_body(card, comparison_bars(std::make_shared<const Comparison>(std::move(comparison))), 460);
    } else {
        set_body(card, comparison_grid(comparison));
    }
    return card;
}

}  // namespace warpscope::gui
