// Co-issue: two instructions at several ratios, between the predictions for perfect overlap and for none.
#include <cmath>

#include "core/base/display/highlight.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/model/views/names.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope {
namespace {

constexpr std::array placements{Arrangement::interleaved, Arrangement::same_partition,
                                Arrangement::different_partitions};

/// In cycles per round, which is one first instruction and `ratio` second ones.
struct OverlapRow {
    double ratio = 1;
    /// Predictions from the two times alone: the longer of them, and their sum.
    double perfect_overlap = 0;
    double no_overlap = 0;
    /// For each placement. Empty where it was not measured, and where the kernel failed a check.
    std::array<std::optional<double>, placements.size()> times;

    /// The part of the shorter time that is hidden: 1 is perfect overlap, and 0 none.
    [[nodiscard]] double overlap(double measured) const {
        return (no_overlap - measured) / (no_overlap - perfect_overlap);
    }
};

OverlapRow predicted_row(double first, double second, double ratio) {
    return {ratio, std::max(first, second * ratio), first + second * ratio};
}

/// By default they span the ratio at which the two take equally long.
std::vector<int> ratios_of(const ExperimentPlan& plan) {
    if (plan.settings.contains("ratios")) {
        return plan.settings.at("ratios");
    }
    if (plan.partner->snippet() != nullptr) {
        return counting_from(1, std::min(4, highest_ratio(*plan.partner)));
    }
    if (plan.probe->family == Family::wgmma && !plan.partner->on_tensor_cores()) {
        const int n = plan.probe->matrix()->shape.n;
        return {std::max(1, n / 16), std::max(2, n / 8), std::max(3, n / 4), n / 2, 3 * n / 4, n};
    }
    return plan.probe->on_tensor_cores() && !plan.partner->on_tensor_cores() ? std::vector{1, 2, 4, 6, 8, 12}
                                                                             : std::vector{1, 2, 3, 4};
}

void check_pair(const ExperimentPlan& plan) {
    for (const int ratio : ratios_of(plan)) {
        validate_pair(*plan.probe, *plan.partner, ratio);
    }
}

/// Each instruction gets one warp on each sub-partition that it uses, so all the times are comparable.
void measure_overlap(const ExperimentPlan& plan, Recorder& recorder) {
    const int partitions = sub_partitions_of(recorder.device().cc);
    const std::vector<int> one_each = counting_from(0, partitions);
    const std::vector<int> ratios = ratios_of(plan);
    std::vector<MixPlan> mixes;
    const auto add = [&](Arrangement where, int ratio, const std::vector<int>& first,
                         const std::vector<int>& second) {
        mixes.push_back({where, plan.probe, plan.partner, ratio, first, second});
    };
    // Alone, but in a kernel that holds both: beside an mma, ptxas keeps HFMA2 off the tensor pipe.
    add(Arrangement::first_alone, std::ranges::min(ratios), one_each, {});
    add(Arrangement::second_alone, std::ranges::max(ratios), {}, one_each);
    for (const int ratio : ratios) {
        add(Arrangement::interleaved, ratio, one_each, one_each);
        add(Arrangement::same_partition, ratio, one_each, counting_from(partitions, partitions));
        // A warpgroup takes all the sub-partitions.
        if (plan.probe->warps_per_instruction == 1 && plan.partner->warps_per_instruction == 1) {
            add(Arrangement::different_partitions, ratio, counting_from(0, partitions / 2),
                counting_from(partitions / 2, partitions / 2));
        }
    }
    recorder.mix(mixes);
}

Conclusion conclude_on_overlap(const OverlapRow& row, double second_alone, const Message& mixture) {
    const double one_warp = row.times[0].value();
    const double two_warps = row.times[1].value();
    const double best = row.overlap(std::min(one_warp, two_warps));
    Conclusion conclusion{"partial_overlap", Message::tr("They overlap in part on one sub-partition.")};
    if (std::abs(one_warp / (1 + row.ratio) - 1) < 0.05 && best > 0.2 && best < 0.8) {
        conclusion = {
            "issue_limit",
            Message::tr(
                "They overlap as far as the warp scheduler allows, which issues one instruction per cycle.")};
    } else if (second_alone < 1.15 && row.overlap(two_warps) <= 0.2 && best > 0.2) {
        conclusion = {"one_warp_only",
                      Message::tr("They overlap within one warp, but hardly across two, because the "
                                  "scheduler stays with a warp that can issue in every cycle.")};
    } else if (best >= 0.8) {
        conclusion = {"full_overlap", Message::tr("They can run at the same time on one sub-partition.")};
    } else if (best <= 0.2) {
        conclusion = {"no_overlap", Message::tr("They hardly overlap on one sub-partition.")};
    }
    conclusion.sentence =
        spaced({conclusion.sentence, Message::tr("%1, a round takes %2 cycles in one warp and %3 in two. "
                                                 "Perfect overlap would take %4, and no overlap %5.")
                                         .with(mixture, Number{one_warp, 1}, Number{two_warps, 1},
                                               Number{row.perfect_overlap, 1}, Number{row.no_overlap, 1})});
    return conclusion;
}

Message shared_pipe_text(const Probe& first, const Probe& second, const DeviceInfo& device) {
    const std::optional<Unit> pipe = pipe_of(first, device);
    return !pipe || pipe != pipe_of(second, device) ? Message()
           : pipe == Unit::fma_heavy && device.cc.major >= 7
               ? Message::tr(
                     "Both run on the FMA pipe, which does FP32 arithmetic and integer multiplication.")
               : Message::tr("Both run on %1.").with(unit_phrase(*pipe, FmaPipe::whole));
}

Panel overlap_predictions(double first, double second, double last_ratio) {
    Panel panel{

        .x = {.label = Message::tr("B instructions per A instruction"),
              .high = last_ratio * 1.03,
              .ticks = {{0, {}}},
              .lockable = true},
        .y = {.label = Message::tr("Cycles per round (lower is better)"), .lockable = true},
        .series = {
            {{}, SeriesStyle::band, {Hue::muted}},
            {Message::tr("No overlap"), SeriesStyle::dashed, {Hue::bad}, {}, {"no_overlap"}},
            {Message::tr("Perfect overlap"), SeriesStyle::dashed, {Hue::text}, {}, {"perfect_overlap"}},
            {Message::tr("Issue limit: one instruction per cycle"),
             SeriesStyle::dotted,
             {Hue::muted},
             {},
             {"issue_limit"}}}};
    // Perfect overlap bends where the two take equally long.
    for (const double ratio : {0.0, std::min(panel.x.high, first / second), panel.x.high}) {
        const OverlapRow row = predicted_row(first, second, ratio);
        for (std::size_t index = 0;
             const double cycles : {row.no_overlap, row.no_overlap, row.perfect_overlap, 1 + ratio}) {
            panel.series[index++].marks.push_back({.x = ratio, .y = cycles, .base = row.perfect_overlap});
        }
        panel.y.high = 1.05 * row.no_overlap;
    }
    return panel;
}

/// Adds a curve for each placement, and explains each at the ratio of `balanced`.
void add_placements(Chart& chart, const std::vector<OverlapRow>& rows, const OverlapRow& balanced) {
    const auto overlap_text = [](const OverlapRow& row, double time) {
        return Message::tr("%1 overlap").with(percent_text(100 * row.overlap(time), 0));
    };
    std::vector<PlacementDiagram::Entry>& entries = std::get<PlacementDiagram>(chart.diagram).entries;
    entries = {
        {.name = Message::tr("Interleaved in one warp"), .warps = {{{"A + B"}, {"A + B"}}}},
        {.name = Message::tr("Two warps on one sub-partition"), .warps = {{{{"A"}, {"B"}}, {{"A"}, {"B"}}}}},
        {.name = Message::tr("Different sub-partitions"), .warps = {{{"A"}, {"B"}}}}};
    Panel& panel = chart.panels.front();
    for (std::size_t place = 0; place < placements.size(); ++place) {
        const std::optional<double> shown = balanced.times.at(place);
        entries[place].value = shown ? Message::tr("%1 cycles").with(Number{*shown, 1}) : Message();
        entries[place].detail = shown ? overlap_text(balanced, *shown) : Message::tr("not run");
        Series& curve = panel.series.emplace_back(Series{
            .shade = {nth_hue(place)}, .tags = {std::array{"one_warp", "two_warps", "apart"}.at(place)}});
        for (const OverlapRow& row : rows) {
            if (const std::optional<double> time = row.times.at(place)) {
                curve.marks.push_back(
                    {row.ratio, *time,
                     lines({entries[place].name,
                            Message::tr("%1 cycles per round of 1 A and %2 B")
                                .with(Number{*time, 1}, row.ratio),
                            Message::tr("Perfect overlap would take %1, and no overlap %2")
                                .with(Number{row.perfect_overlap, 1}, Number{row.no_overlap, 1}),
                            overlap_text(row, *time)})});
                curve.marks.back().tags = {number_tag("ratio", row.ratio)};
                panel.x.ticks.try_emplace(row.ratio);
                panel.y.high = std::max(panel.y.high, 1.08 * *time);
            }
        }
    }
}

Analysis analyse_overlap(const Evidence& evidence) {
    const ExperimentResult& result = evidence.result;
    std::map<Arrangement, std::map<int, double>> times;
    std::set<int> ratios;
    for (const MixPoint& point : result.mixes) {
        if (!has_failed_check(point) && point.cycles_per_round > Cycles{0}) {
            times[point.arrangement].emplace(point.ratio, point.cycles_per_round.value);
        }
        if (std::ranges::count(placements, point.arrangement) > 0 && point.ratio > 0) {
            ratios.insert(point.ratio);
        }
    }
    const auto time_of = [&](Arrangement where, int ratio) {
        return times[where].contains(ratio) ? std::optional(times[where][ratio]) : std::nullopt;
    };
    const std::optional<double> first = time_of(Arrangement::first_alone, 1);
    const std::optional<double> second = time_of(Arrangement::second_alone, 1);
    Analysis analysis{
        {.columns = {{Message::tr("Ratio"), "ratio"},
                     {Message::tr("One warp"), "one_warp_cycles"},
                     {Message::tr("Same sub-partition"), "same_sub_partition_cycles"},
                     {Message::tr("Different sub-partitions"), "different_sub_partitions_cycles"},
                     {Message::tr("Perfect overlap"), "perfect_overlap_cycles"},
                     {Message::tr("No overlap"), "no_overlap_cycles"}},
         .notes = {Message::tr("Times are in cycles per round. A round is one first instruction and as many "
                               "second ones as the ratio says.")}}};
    if (!first || !second || ratios.empty() || !result.probe || !result.partner) {
        return analysis;
    }
    std::vector<OverlapRow> rows;
    for (const int ratio : ratios) {
        OverlapRow& row = rows.emplace_back(predicted_row(*first, *second, ratio));
        std::ranges::transform(placements, row.times.begin(),
                               [&](Arrangement where) { return time_of(where, ratio); });
        analysis.table.rows.push_back({number_cell(ratio), number_cell(row.times[0], 2),
                                       number_cell(row.times[1], 2), number_cell(row.times[2], 2),
                                       number_cell(row.perfect_overlap, 2), number_cell(row.no_overlap, 2)});
    }
    // The predictions are furthest apart where the two take equally long.
    const OverlapRow balanced = std::ranges::max(
        rows, {}, [](const OverlapRow& row) { return row.no_overlap / row.perfect_overlap; });
    const Message mixture =
        (balanced.ratio == 1 ? Message::tr("With one %2 per %3") : Message::tr("With %1 %2s per %3"))
            .with(balanced.ratio, common_name_text(*result.partner), common_name_text(*result.probe));
    const auto alone = [](const char* letter, const Probe& probe, double cycles) {
        return std::pair(labelled(letter, probe.id),
                         Message::tr("%1 cycles on its own").with(Number{cycles, 2}));
    };
    analysis.chart = {
        .panels = {overlap_predictions(*first, *second, rows.back().ratio)},
        .diagram = PlacementDiagram{{alone("A", *result.probe, *first), alone("B", *result.partner, *second)},
                                    mixture},
        .least_width = 780,
        .least_height = 290};
    add_placements(analysis.chart, rows, balanced);
    if (balanced.times[0] && balanced.times[1]) {
        const double together = std::min(*balanced.times[0], *balanced.times[1]);
        analysis.values = {{"overlap", balanced.overlap(together)},
                           {"balanced_ratio", balanced.ratio},
                           {"cycles_together", together},
                           {"cycles_in_turn", balanced.no_overlap}};
        analysis.conclusion =
            evidence.finished() ? conclude_on_overlap(balanced, *second, mixture) : Conclusion();
        if (analysis.conclusion.kind == "no_overlap") {
            analysis.conclusion.sentence =
                spaced({analysis.conclusion.sentence,
                        shared_pipe_text(*result.probe, *result.partner, evidence.device)});
        }
    }
    return analysis;
}

}  // namespace

Experiment co_issue_experiment() {
    return {.key = "co_issue",
            .name = "co-issue",
            .title = Message::tr("Co-issue"),
            .question = Message::tr("Can two kinds of instruction run at the same time?"),
            .instructions = 2,
            .parameters = {{"ratios", ParameterType::list, Message::tr("Ratios"),
                            Message::tr("Second instructions per first instruction, such as 4 or 1,2,4."),
                            max_ratio}},
            .value_names = {"overlap", "balanced_ratio", "cycles_together", "cycles_in_turn"},
            .check = check_pair,
            .measure = measure_overlap,
            .analyse = analyse_overlap};
}

}  // namespace warpscope
