// Overlap budget: how many of a second instruction fit beside each matrix instruction.
#include <cmath>
#include <utility>

#include "core/base/display/highlight.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/experiments/experiment.hpp"

namespace warpscope {

namespace {

constexpr double allowed_slowdown = 1.05;
constexpr std::array budget_placements{Arrangement::interleaved, Arrangement::same_partition};

/// Cycles per round, by the number of second instructions in it.
std::map<int, double> round_times(const ExperimentResult& result, Arrangement where) {
    std::map<int, double> times;
    for (const MixPoint& point : result.mixes) {
        if (point.arrangement == where && !has_failed_check(point) && point.cycles_per_round > Cycles{0}) {
            times[point.ratio] = point.cycles_per_round.value;
        }
    }
    return times;
}

std::optional<double> time_alone(const ExperimentResult& result, Arrangement which) {
    const std::map<int, double> times = round_times(result, which);
    return times.empty() ? std::nullopt : std::optional(times.begin()->second);
}

struct Budget {
    /// It and every smaller count that was measured stay within the limit.
    int fits = 0;
    std::optional<int> too_many;

    [[nodiscard]] Message text() const {
        return too_many ? Message(Number{1.0 * fits}) : Message::tr("at least %1").with(fits);
    }
};

Budget budget_from(const std::map<int, double>& times, double alone) {
    Budget budget;
    for (const auto& [count, time] : times) {
        if (time > allowed_slowdown * alone) {
            return {budget.fits, count};
        }
        budget.fits = count;
    }
    return budget;
}

void check_budget(const ExperimentPlan& plan) {
    if (!plan.probe->on_tensor_cores() && plan.probe->snippet() == nullptr) {
        throw Error(
            Message::tr("The first instruction must be a matrix instruction or a snippet, and %1 is neither.")
                .with(plan.probe->id));
    }
    validate_pair(*plan.probe, *plan.partner, 1);
}

/// Measures a few counts up to the most that could fit, and then bisects the gap in which the limit lies.
void measure_budget(const ExperimentPlan& plan, Recorder& recorder) {
    constexpr int steps = 6;
    const int partitions = sub_partitions_of(recorder.device().cc);
    const std::vector<int> one_each = counting_from(0, partitions);
    const auto mix = [&](Arrangement where, int count) {
        const std::vector<int> second = where == Arrangement::first_alone ? std::vector<int>()
                                        : where == Arrangement::same_partition
                                            ? counting_from(partitions, partitions)
                                            : one_each;
        return MixPlan{where,
                       plan.probe,
                       plan.partner,
                       count,
                       where == Arrangement::second_alone ? std::vector<int>() : one_each,
                       second};
    };
    const int highest = highest_ratio(*plan.partner);
    recorder.mix({mix(Arrangement::first_alone, 1), mix(Arrangement::second_alone, std::min(4, highest))});
    const std::optional<double> first = time_alone(recorder.result(), Arrangement::first_alone);
    const std::optional<double> second = time_alone(recorder.result(), Arrangement::second_alone);
    if (!first || !second) {
        return;
    }
    const double last = std::min<double>(highest, std::max(3.0, std::ceil(1.2 * *first / *second)));
    std::set<int> counts{1};
    for (int step = 1; step <= steps; ++step) {
        counts.insert(static_cast<int>(std::ceil(last * step / steps)));
    }
    std::vector<MixPlan> next;
    for (const Arrangement where : budget_placements) {
        std::ranges::transform(counts, std::back_inserter(next),
                               [&](int count) { return mix(where, count); });
    }
    for (int round = 0; round <= std::ilogb(max_ratio) && !next.empty(); ++round) {
        recorder.mix(std::exchange(next, {}));
        for (const Arrangement where : budget_placements) {
            if (const Budget budget = budget_from(round_times(recorder.result(), where), *first);
                budget.too_many > budget.fits + 1) {
                next.push_back(mix(where, (budget.fits + budget.too_many.value()) / 2));
            }
        }
    }
}

Message budget_placement_name(Arrangement where) {
    return where == Arrangement::interleaved ? Message::tr("Interleaved in one warp")
                                             : Message::tr("Two warps on one sub-partition");
}

Analysis analyse_budget(const Evidence& evidence) {
    const ExperimentResult& result = evidence.result;
    Analysis analysis{
        {.columns = {{.title = Message::tr("Placement"), .header = "placement", .alignment = Alignment::left},
                     {.title = Message::tr("B per A"), .header = "ratio"},
                     {.title = Message::tr("Cycles per round"), .header = "cycles_per_round"},
                     {.title = Message::tr("Slowdown"), .header = "slowdown_percent"}}}};
    const std::optional<double> alone = time_alone(result, Arrangement::first_alone);
    if (!alone || !result.probe || !result.partner) {
        return analysis;
    }
    Panel panel{.x = {.label = Message::tr("B instructions per A instruction"), .lockable = true},
                .y = {.label = Message::tr("Cycles per A instruction (lower is better)"),
                      .high = 1.3 * *alone,
                      .lockable = true},
                .rules = {{allowed_slowdown * *alone, Message::tr("5% slower than A alone")}}};
    Series rings{Message::tr("The most that fit"), SeriesStyle::highlight, {Hue::text}};
    std::vector<Budget> budgets;
    for (const Arrangement where : budget_placements) {
        const std::map<int, double> times = round_times(result, where);
        const Budget& budget = budgets.emplace_back(budget_from(times, *alone));
        Series curve{budget_placement_name(where),
                     SeriesStyle::patterned_curve,
                     {nth_hue(panel.series.size())},
                     {{0, *alone}},
                     {where == budget_placements.front() ? "one_warp" : "two_warps"}};
        for (const auto& [count, time] : times) {
            const double slowdown = 100 * (time / *alone - 1);
            curve.marks.push_back(
                {1.0 * count, time,
                 lines({curve.name,
                        Message::tr("%1 cycles per round of 1 A and %2 B").with(Number{time, 1}, count),
                        labelled(Message::tr("Slowdown"), percent_text(slowdown))})});
            curve.marks.back().tags = {number_tag("ratio", count)};
            analysis.table.rows.push_back({{curve.name},
                                           number_cell(count, 0),
                                           number_cell(time, 1),
                                           {percent_text(slowdown), slowdown}});
            panel.x.high = std::max(panel.x.high, 1.04 * count);
            panel.y.high = std::max(panel.y.high, 1.08 * time);
        }
        rings.marks.push_back({1.0 * budget.fits, budget.fits > 0 ? times.at(budget.fits) : *alone});
        panel.series.push_back(std::move(curve));
    }
    if (evidence.finished() && !analysis.table.rows.empty()) {
        panel.series.push_back(std::move(rings));
        const int best = std::max(budgets[0].fits, budgets[1].fits);
        analysis.values["budget"] = best;
        analysis.conclusion = {
            best > 0 ? "budget" : "no_budget",
            spaced({Message::tr("A (%1) takes %2 cycles on its own.")
                        .with(common_name_text(*result.probe), Number{*alone, 1}),
                    (best > 0 ? Message::tr("Each A leaves room for %2 of B (%1) in the same warp, or for %3 "
                                            "in another warp on its sub-partition, before it slows by 5%.")
                              : Message::tr("Even a single B (%1) for each A slows A by over 5%."))
                        .with(common_name_text(*result.partner), budgets[0].text(), budgets[1].text())})};
    }
    for (int count = 0; count <= panel.x.high && panel.x.high < 10; ++count) {
        panel.x.ticks.try_emplace(count);
    }
    analysis.chart = {.panels = {panel}, .least_width = 560, .least_height = 260};
    return analysis;
}

}  // namespace

Experiment overlap_budget_experiment() {
    return {.key = "overlap_budget",
            .name = "overlap-budget",
            .title = Message::tr("Overlap budget"),
            .question = Message::tr("How much other work fits beside a matrix instruction?"),
            .instructions = 2,
            .value_names = {"budget"},
            .check = check_budget,
            .measure = measure_budget,
            .analyse = analyse_budget};
}

}  // namespace warpscope
