// The experiments that are made of mixes: sub-partitions and co-issue.
#include <algorithm>
#include <map>
#include <set>

#include "core/experiments/analysis.hpp"
#include "core/experiments/count_audit.hpp"

namespace warpscope {
namespace {

bool is_usable(const MixPoint& point) {
    return point.count_check.verdict != Verdict::failed && point.scaling_check.verdict != Verdict::failed &&
           point.cycles_per_round > Cycles{0};
}

/// Empty unless every pair was measured and sharing is transitive.
std::vector<std::vector<int>> groups_from(const std::vector<WarpPair>& pairs) {
    std::map<int, std::set<int>> mates;
    for (const WarpPair& pair : pairs) {
        mates[pair.one].insert({pair.one, pair.share_a_unit ? pair.other : pair.one});
        mates[pair.other].insert({pair.other, pair.share_a_unit ? pair.one : pair.other});
    }
    std::set<std::vector<int>> groups;
    for (const auto& [warp, group] : mates) {
        groups.emplace(group.begin(), group.end());
    }
    std::size_t members = 0;
    for (const std::vector<int>& group : groups) {
        members += group.size();
    }
    if (members != mates.size() || 2 * pairs.size() != mates.size() * (mates.size() - 1)) {
        return {};
    }
    return {groups.begin(), groups.end()};
}

Message sharing_conclusion(const UnitSharing& sharing, bool is_matrix) {
    if (sharing.groups.empty()) {
        return Message::tr(
            "The pairs do not fall into clear groups, so the number of units cannot be told from them.");
    }
    if (std::ranges::none_of(sharing.pairs, &WarpPair::share_a_unit)) {
        return Message::tr(
            "No two warps slow each other: one warp cannot keep a unit busy with this instruction, so "
            "sharing does not show.");
    }
    if (sharing.groups.size() == 1) {
        return Message::tr(
            "Any two warps slow each other, so one unit serves the whole SM for this instruction.");
    }
    const WarpPair& shared = *std::ranges::find_if(sharing.pairs, &WarpPair::share_a_unit);
    return (is_matrix ? Message::tr("The warps fall into %1 groups, so an SM has %1 sub-partitions, each "
                                    "with tensor hardware of its own: warps %2 and %3 share one, and "
                                    "together do only %4 times the work of one.")
                      : Message::tr("The warps fall into %1 groups, so an SM has %1 sub-partitions, each "
                                    "with its own unit for this instruction: warps %2 and %3 share one, and "
                                    "together do only %4 times the work of one."))
        .arg(static_cast<double>(sharing.groups.size()))
        .arg(shared.one)
        .arg(shared.other)
        .arg(shared.speedup, 2);
}

Message overlap_conclusion(const std::vector<OverlapRow>& rows, Cycles second_alone) {
    const OverlapRow row = most_telling(rows);
    if (!row.interleaved || !row.same_partition) {
        return {};
    }
    const double best = std::max(row.overlap(*row.interleaved), row.overlap(*row.same_partition));
    Message sentence = Message::tr(
        "They overlap in part on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and %3 "
        "in two, where perfect overlap would take %4 and none %5.");
    const bool fills_every_cycle = std::abs(row.interleaved->value / (1 + row.ratio) - 1) < 0.05;
    // Two warps then run one after the other, although one warp can overlap the two.
    const bool second_keeps_scheduler =
        second_alone < Cycles{1.15} && row.overlap(*row.same_partition) <= 0.2;
    if (fills_every_cycle && best > 0.2 && best < 0.8) {
        sentence = Message::tr(
            "They overlap as far as the scheduler's one instruction a cycle allows. At 1 to %1, a round "
            "takes %2 "
            "cycles in one warp and %3 in two, where perfect overlap would take %4 and none %5.");
    } else if (second_keeps_scheduler && best > 0.2) {
        sentence = Message::tr(
            "They overlap in one warp, but hardly in two: a warp that can issue in every cycle keeps the "
            "scheduler. "
            "At 1 to %1, a round takes %2 cycles in one warp and %3 in two, where perfect overlap would take "
            "%4 and none %5.");
    } else if (best >= 0.8) {
        sentence = Message::tr(
            "They can run at the same time on one sub-partition. At 1 to %1, a round takes %2 cycles in one "
            "warp and %3 in two, where perfect overlap would take %4 and none %5.");
    } else if (best <= 0.2) {
        sentence = Message::tr(
            "They hardly overlap on one sub-partition. At 1 to %1, a round takes %2 cycles in one warp and "
            "%3 in two, where perfect overlap would take %4 and none %5.");
    }
    return sentence.arg(row.ratio)
        .arg(row.interleaved->value, 1)
        .arg(row.same_partition->value, 1)
        .arg(row.perfect_overlap.value, 1)
        .arg(row.no_overlap.value, 1);
}

}  // namespace

UnitSharing find_unit_sharing(const ExperimentResult& experiment) {
    // Well below the 2 of separate units, and above what a second warp gains by filling the first one's gaps.
    constexpr double shared_below = 1.7;
    const auto alone = std::ranges::find_if(experiment.mixes, [](const MixPoint& point) {
        return point.first_warps.size() == 1 && is_usable(point);
    });
    UnitSharing sharing;
    for (const MixPoint& point : experiment.mixes) {
        if (alone != experiment.mixes.end() && point.first_warps.size() == 2 && is_usable(point)) {
            const double speedup = 2 * (alone->cycles_per_round / point.cycles_per_round);
            sharing.pairs.push_back(
                {point.first_warps[0], point.first_warps[1], speedup, speedup < shared_below});
        }
    }
    if (experiment.status == Status::measured && !experiment.mixes.empty()) {
        const Probe* probe = find_probe(experiment.probe);
        sharing.groups = groups_from(sharing.pairs);
        sharing.conclusion = sharing_conclusion(
            sharing, probe != nullptr && probe->is_matrix() &&
                         experiment.mixes.front().count_check.became.find("CALL") == std::string::npos);
    }
    return sharing;
}

OverlapRow most_telling(const std::vector<OverlapRow>& rows) {
    return std::ranges::max(rows, {},
                            [](const OverlapRow& row) { return row.no_overlap / row.perfect_overlap; });
}

OverlapPrediction predict_overlap(Cycles first_alone, Cycles second_alone, double ratio) {
    const Cycles seconds = second_alone * ratio;
    return {std::max(first_alone, seconds), {first_alone.value + seconds.value}, {1 + ratio}};
}

Overlap find_overlap(const ExperimentResult& experiment) {
    const auto time_of = [&](Arrangement arrangement, int ratio) -> std::optional<Cycles> {
        const auto found = std::ranges::find_if(experiment.mixes, [&](const MixPoint& point) {
            return point.arrangement == arrangement && point.ratio == ratio && is_usable(point);
        });
        return found == experiment.mixes.end() ? std::nullopt : std::optional(found->cycles_per_round);
    };
    Overlap overlap{.first_alone = time_of(Arrangement::first_alone, 1),
                    .second_alone = time_of(Arrangement::second_alone, 1),
                    .count = count_audit(experiment).verdict()};
    std::set<int> ratios;
    for (const MixPoint& point : experiment.mixes) {
        if (point.arrangement != Arrangement::first_alone && point.arrangement != Arrangement::second_alone &&
            point.ratio > 0) {
            ratios.insert(point.ratio);
        }
    }
    for (const int ratio : ratios) {
        if (overlap.first_alone && overlap.second_alone) {
            const OverlapPrediction predicted =
                predict_overlap(*overlap.first_alone, *overlap.second_alone, ratio);
            overlap.rows.push_back({ratio, predicted.perfect_overlap, predicted.no_overlap,
                                    time_of(Arrangement::interleaved, ratio),
                                    time_of(Arrangement::same_partition, ratio),
                                    time_of(Arrangement::different_partitions, ratio)});
        }
    }
    if (overlap.count == Verdict::failed) {
        overlap.conclusion = Message::tr(
            "The compiler changed the work in some of these kernels, so their points are left out and "
            "nothing is concluded.");
    } else if (experiment.status == Status::measured && !overlap.rows.empty()) {
        overlap.conclusion = overlap_conclusion(overlap.rows, overlap.second_alone.value());
    }
    return overlap;
}

}  // namespace warpscope
