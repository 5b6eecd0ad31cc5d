#include <set>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/export/result_rows.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/findings/finding.hpp"
#include "core/report/result_report.hpp"
#include "core/results/trust.hpp"

namespace warpscope::gui {
namespace {

QString clock_range(const std::vector<ProbeResult>& results) {
    std::set<int> clocks;
    for (const ProbeResult& result : results) {
        if (result.sm_mhz) {
            clocks.insert(qRound(std::min(result.sm_mhz->value, 1e6)));
        }
    }
    if (clocks.empty()) {
        return {};
    }
    const QString highest = clock_text({1.0 * *clocks.rbegin()});
    return clocks.size() == 1 ? highest : Text::tr("%1 to %2").arg(number(*clocks.begin()), highest);
}

QString operands_used(const std::vector<ProbeResult>& results) {
    QStringList kinds;
    std::ranges::transform(results, std::back_inserter(kinds),
                           [](const ProbeResult& result) { return operands_text(result.operands); });
    kinds.removeDuplicates();
    return dotted(kinds);
}

std::optional<Card> card_of_rows(const Device& device, const std::vector<std::string>& probes,
                                 RowSpacing spacing) {
    Card card{.sources = {empty_source(device)}};
    std::vector<ProbeResult>& results = card.sources.front().results.results;
    for (const std::string& probe : probes) {
        if (const ProbeResult* result = device.result(probe)) {
            results.push_back(*result);
        }
    }
    if (results.empty()) {
        return std::nullopt;
    }
    set_body_to_rows(card, device, results, spacing);
    card.facts = {
        {Text::tr("Unit"), Text::tr("Operations per clock per SM; latency in cycles")},
        {Text::tr("Counting"), Text::tr("An FMA is 1 op per clock, and 2 ops per second, as in datasheets")},
        {Text::tr("SM clock"), clock_range(results)},
        {Text::tr("Operand data"), operands_used(results)}};
    card.table = results_table_with_units(card.sources.front().results);
    return card;
}

/// The fastest valid, undisturbed result whose input is `type`, on the tensor cores or off them.
CardFigure best_figure(const Device& device, const std::vector<ProbeResult>& results, const QString& name,
                       std::string_view type, bool matrix) {
    CardFigure best{name, no_figure(), Text::tr("Not measured")};
    PerClkPerSm fastest;
    for (const ProbeResult& result : results) {
        const Probe& probe = probe_by_id(result.probe);
        if (!probe.multiply_add || probe.input != type || probe.is_matrix() != matrix) {
            continue;
        }
        if (fastest == PerClkPerSm{}) {
            best = {name, no_figure(), Text::tr("No valid result")};
        }
        if (result.valid && !is_disturbed(result) && result.status == Status::measured && result.sm_mhz &&
            result.per_clk_per_sm > fastest) {
            const Reading reading(probe, device, result);
            const auto share = reading.share();
            fastest = *result.per_clk_per_sm;
            best = {name, reading.per_second_text(fastest),
                    (share ? Text::tr("%1 of peak").arg(percent(share->percent)) : QString()) + '\n' +
                        Text::tr("%1 at %2").arg(instruction_name(probe), clock_text(*result.sm_mhz)),
                    matrix ? Tone::accent : Tone::neutral};
        }
    }
    return best;
}

/// "Is my card right?" is mostly a question about the shortest bars.
void explain_widest_gaps(Card& card, const DeviceInfo& device, const std::vector<ProbeResult>& results) {
    constexpr double worth_a_word = 0.9;
    constexpr std::size_t most_notes = 3;
    std::multimap<double, QString> gaps;
    for (const ProbeResult& result : results) {
        const Finding finding = finding_for(result, device);
        if (const double fraction = finding.fraction_of_peak.value_or(1); fraction < worth_a_word) {
            gaps.emplace(fraction, Text::tr("%1: %2").arg(qt(result.probe), translated(finding.sentence)));
        }
    }
    std::for_each_n(gaps.begin(), std::min(gaps.size(), most_notes), [&](const auto& gap) {
        card.notes.push_back({gap.second, Tone::accent});
    });
}

}  // namespace

std::optional<Card> suite_card(const Device& device, const std::vector<std::string>& probes) {
    std::optional<Card> card = card_of_rows(device, probes, RowSpacing::compact);
    if (card) {
        card->title = Text::tr("Measured against theoretical");
        card->subtitle = device_summary(device.info());
    }
    return card;
}

std::optional<Card> report_card(const Device& device) {
    std::vector<std::string> probes;
    std::ranges::transform(suite_plans(Suite::quick, device.info().cc), std::back_inserter(probes),
                           &SweepPlan::probe);
    std::optional<Card> card = card_of_rows(device, probes, RowSpacing::roomy);
    if (!card) {
        return card;
    }
    const std::vector<ProbeResult>& results = card->sources.front().results.results;
    const auto proven = std::ranges::count_if(results, is_proven);
    card->title = device_name(device.info());
    card->subtitle = dotted({Text::tr("GPU report card"), architecture_text(device.info().cc),
                             Text::tr("%1 SMs").arg(number(device.info().sms))});
    card->figures = {best_figure(device, results, Text::tr("FP16 tensor, dense"), "f16", true),
                     best_figure(device, results, "FP32", "f32", false),
                     best_figure(device, results, "FP64", "f64", false),
                     {Text::tr("Passed every check"), Text::tr("%1 of %2").arg(proven).arg(probes.size()),
                      Text::tr("instruction count, scaling of time, and output"),
                      proven == std::ssize(probes) ? Tone::good : Tone::warning}};
    explain_widest_gaps(*card, device.info(), results);
    if (results.size() < probes.size()) {
        card->notes.push_back({Text::tr("Only %1 of the quick suite's %2 probes have been run.")
                                   .arg(results.size())
                                   .arg(probes.size()),
                               Tone::warning});
    }
    return card;
}

}  // namespace warpscope::gui
