#include "app/gui/export/result_cards.hpp"

#include <utility>

#include "app/gui/text/text.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/headline.hpp"
#include "app/gui/views/table_picture.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/probes/peaks/datasheet.hpp"
#include "core/studies/assessment/finding.hpp"
#include "core/studies/assessment/result_tables.hpp"
#include "core/studies/compare/comparison.hpp"
#include "core/studies/experiments/analysis.hpp"
#include "core/studies/report/facts.hpp"

namespace warpscope::gui {
namespace {

Message operands_used(const std::vector<ProbeResult>& results) {
    std::set<OperandData> kinds;
    for (const ProbeResult& result : results) {
        kinds.insert(result.operands);
    }
    std::vector<Message> names;
    std::ranges::transform(kinds, std::back_inserter(names), operands_text);
    return dotted(names);
}

/// The value that Compare has for the type. Adds its result to those that the card carries.
TileContent best_value(const Source& source, const Message& name, std::string_view type,
                       std::vector<ProbeResult>& carried) {
    const ComparedCell cell =
        best_of_type(source, *std::ranges::find(work_types(), type, &WorkType::key), tera_ops);
    TileContent best{.title = translated(name),
                     .caption = Text::tr("No valid result"),
                     .tone = type == "f16" ? Tone::accent : Tone::neutral};
    if (!cell.value || !cell.assessment.value().trusted()) {
        return best;
    }
    const Assessment& of = cell.assessment.value();
    const std::optional<double> percent = cell.percent_of_peak();
    const std::optional<DatasheetPeak> datasheet = datasheet_peak(*of.probe, of.device);
    best.value = translated(spaced({rounded(*cell.value), of.unit_text()}));
    best.flag = translated(cell.marks());
    best.caption = translated(
        dotted({datasheet ? labelled(Message::tr("Datasheet"),
                                     rounded(datasheet->headline_tera / datasheet->sparse_factor))
                          : Message(),
                percent ? Message::tr("%1 of peak per clock").with(percent_text(*percent, 0)) : Message()}));
    best.detail = translated(Message::tr("%1 at %2").with(of.probe->name, of.clock_note()));
    if (std::ranges::count(carried, of.probe, &ProbeResult::probe) == 0) {
        carried.push_back(*source.stored_result(*of.probe));
    }
    return best;
}

/// The suite's table with fewer columns, which leaves room for full names and long bars.
Table report_card_table(Table table, const std::vector<Assessment>& all) {
    const auto place = [&](const Message& title) {
        return std::ranges::find(table.columns, title.english(),
                                 [](const TableColumn& one) { return one.title.english(); }) -
               table.columns.begin();
    };
    const auto count = place(Message::tr("Instruction count"));
    const auto correctness = place(Message::tr("Correctness"));
    const auto notes = place(Message::tr("Notes"));
    bool has_notes = false;
    for (std::size_t row = 0; row < all.size(); ++row) {
        std::vector<TableCell>& cells = table.rows[row];
        cells[0] = {.text = title_text(*all[row].probe), .caption = all[row].probe->id, .bold = true};
        cells[count] =
            cells[cells[count].tone == Tone::good || cells[correctness].tone == Tone::bad ? correctness
                                                                                          : count];
        has_notes |= !cells[notes].text.empty();
    }
    table.row_height = 42;
    table.columns[0] = {table.columns[0].title, {}, 316, Alignment::left};
    table.columns[place(Message::tr("Of peak"))].width = has_notes ? 170 : 250;
    table.columns[count] = {Message::tr("Checks"), {}, 100, Alignment::left};
    table.columns[correctness].width = 0;
    table.columns[place(Message::tr("Compiled to"))].width = 0;
    table.columns[notes].width = has_notes ? 140 : 0;
    return table;
}

}  // namespace

Card sweep_card(const Assessment& assessment, const Source& source, const Chart& chart) {
    const auto tiles = headline(assessment, source);
    const Finding finding = finding_for(assessment);
    Card card{.title = title_text(*assessment.probe),
              .subtitle = device_summary(assessment.device),
              .values = {tiles.begin(), tiles.end()},
              .body = chart_picture(chart, 420),
              .notes = {assessment.warning().text.empty() || assessment.is_estimate()
                            ? Remark{finding.sentence, Tone::accent}
                            : assessment.warning()},
              .facts = {{Message::tr("Instruction"), assessment.probe->id},
                        {Message::tr("Unit"),
                         dotted({assessment.unit_text(), counting_rule(assessment.unit, *assessment.probe)})},
                        {Message::tr("Source of the peak"), assessment.peak.source}},
              .sources = {source.without_results()},
              .table = points_table(assessment)};
    card.code = assessment.probe->snippet() != nullptr ? assessment.probe->snippet()->text : "";
    if (card.code.empty()) {
        // The peak's source is among the facts.
        card.values[1].detail.clear();
    }
    if (assessment.is_estimate()) {
        card.facts.emplace_back(Message::tr("Basis of the estimate"), assessment.estimate_basis());
    } else if (assessment.result && source.origin != Origin::theory) {
        card.facts.emplace_back(Message::tr("Operands"), operands_text(assessment.result->operands));
        for (const Check& check : checks_of(assessment)) {
            card.facts.emplace_back(check.name, check.tone == Tone::warning || !card.code.empty()
                                                    ? labelled(check.verdict, check.evidence)
                                                    : check.verdict);
        }
        ProbeResult& carried = card.sources.front().results.results.emplace_back(*assessment.result);
        if (assessment.running) {
            carried.status = Status::cancelled;
            card.notes.push_back(
                {Message::tr("This was exported before the run had finished."), Tone::warning});
        }
    }
    return card;
}

std::optional<Card> experiment_card(const ExperimentSession& session) {
    const ExperimentResult result = session.result();
    Analysis analysis = session.analysis();
    if (!holds_data(result) && analysis.chart.panels.empty()) {
        return std::nullopt;
    }
    const Experiment& experiment = *find_experiment(result.kind);
    const Check count = instruction_count(result);
    const bool has_one_phase = holds_data(result) && result.samples.empty() && result.dots.empty() &&
                               result.status != Status::estimated;
    const Message instruction = result.probe && experiment.group_name != nullptr
                                    ? experiment.group_name(*result.probe)
                                    : result.probe.id();
    Card card{
        .title = experiment.question,
        .subtitle = dotted({experiment.title, device_name(session.source().device())}),
        .body = chart_picture(analysis.chart, std::max(460, analysis.chart.least_height * 3 / 2)),
        .notes = {{analysis.conclusion.sentence, analysis.conclusion.tone}},
        .facts = {{Message::tr("Instruction"), instruction},
                  {Message::tr("Second instruction"), result.partner.id()},
                  {Message::tr("Units"), spaced(std::exchange(analysis.table.notes, {}))},
                  {Message::tr("SM clock"), has_one_phase ? clock_range_text(result.results) : Message()},
                  {Message::tr("Operands"), !has_one_phase           ? Message()
                                            : result.results.empty() ? operands_text(OperandData::random)
                                                                     : operands_used(result.results)},
                  {count.name, count.verdict}},
        .sources = {session.source().without_results()},
        .table = std::move(analysis.table)};
    card.sources.front().results.experiments.assign(holds_data(result) ? 1 : 0, result);
    return card;
}

std::optional<Card> suite_card(const Source& source, const std::vector<Assessment>& assessments) {
    if (assessments.empty()) {
        return std::nullopt;
    }
    const bool is_estimate = assessments.front().is_estimate();
    Card card{.title = is_estimate ? Message::tr("Estimated against theoretical throughput")
                                   : Message::tr("Measured against theoretical throughput"),
              .subtitle = device_summary(source.device()),
              .sources = {source.without_results()},
              .table = results_table(assessments)};
    std::vector<ProbeResult>& results = card.sources.front().results.results;
    for (const Assessment& one : assessments) {
        results.push_back(one.result.value());
    }
    card.facts = {{Message::tr("Units"), spaced(std::exchange(card.table.notes, {}))},
                  {Message::tr("SM clock"), clock_range_text(results)},
                  {Message::tr("Operands"), is_estimate ? Message() : operands_used(results)}};
    card.body = table_picture(card.table);
    return card;
}

std::optional<Card> report_card(const Source& source) {
    const std::vector<SweepPlan> plans = suite_plans(Suite::quick, source.device());
    std::vector<Assessment> all;
    for (const SweepPlan& plan : plans) {
        // A report card vouches for a real GPU.
        if (const ProbeResult* result = source.stored_result(*plan.probe)) {
            all.emplace_back(*result, source.device());
        }
    }
    std::optional<Card> card = suite_card(source, all);
    if (!card) {
        return card;
    }
    const auto passed = std::ranges::count_if(all, passed_every_check);
    card->view = {"suite", {}, {source.without_results()}};
    card->title = device_name(source.device());
    card->subtitle = dotted({Message::tr("GPU report card"), architecture_text(source.device().cc),
                             Message::tr("%1 SMs").with(source.device().sms)});
    std::vector<ProbeResult>& carried = card->sources.front().results.results;
    card->values = {best_value(source, Message::tr("Fastest %1").with("FP16 → FP32"), "f16", carried),
                    best_value(source, Message::tr("Fastest %1").with("FP32"), "f32", carried),
                    best_value(source, Message::tr("Fastest %1").with("FP64"), "f64", carried),
                    {Text::tr("Passed every check"),
                     translated(Message::tr("%1 of %2").with(passed, plans.size())),
                     Text::tr("instruction count and correctness"),
                     {},
                     passed == std::ssize(plans) ? Tone::good : Tone::warning}};
    card->body = table_picture(report_card_table(card->table, all));
    // "Is my card right?" is mostly a question about the shortest bars.
    std::ranges::stable_sort(all, {},
                             [](const Assessment& one) { return one.percent_of_peak().value_or(100); });
    for (const Assessment& one : all) {
        if (one.percent_of_peak().value_or(100) < 90 && card->notes.size() < 3) {
            card->notes.push_back({labelled(one.probe->id, finding_for(one).sentence), Tone::accent});
        }
    }
    if (all.size() < plans.size()) {
        card->notes.push_back({Message::tr("Only %1 of the quick suite's %2 probes have been run.")
                                   .with(all.size(), plans.size()),
                               Tone::warning});
    }
    return card;
}

}  // namespace warpscope::gui
