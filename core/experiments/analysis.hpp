// What each experiment's records show, as figures for a view and one concluding sentence.
// Each function takes records from any file, finished or not; a conclusion is empty until the data gives one.
#pragma once

#include <optional>
#include <vector>

#include "core/experiments/experiment.hpp"

namespace warpscope {

/// One probe of shapes or data_types. The measured members are empty until it has a valid figure.
struct ProbeRow {
    const Probe* probe = nullptr;
    /// Points into the experiment; null if it holds none for the probe.
    const ProbeResult* result = nullptr;
    std::optional<PerClkPerSm> rate;
    std::optional<PerClkPerSm> peak;
    std::optional<Cycles> latency;
    /// Between two instructions of one sub-partition, or of one warpgroup.
    std::optional<Cycles> issue_interval;
    bool emulated = false;
    /// For data_types: the rate over scalar FP32's, and over the GPU's best dense FP16 with FP32
    /// accumulation.
    std::optional<double> times_fp32;
    std::optional<double> times_fp16;
};

struct ProbeComparison {
    /// A row for each of experiment_probes(), so that the peaks can be drawn before anything is measured.
    std::vector<ProbeRow> rows;
    Message conclusion;
};
ProbeComparison compare_shapes(const ExperimentResult& experiment, const DeviceInfo& device);
ProbeComparison compare_data_types(const ExperimentResult& experiment, const DeviceInfo& device);

struct Saturation {
    /// The point with the least work in flight, and then the fewest warps, that is within 5% of the best.
    std::optional<Point> least;
    Message conclusion;
};
Saturation find_saturation(const ExperimentResult& experiment, const DeviceInfo& device);

struct WarpPair {
    int one = 0;
    int other = 0;
    /// The two together, over one warp alone: 2 on separate units, near 1 on a shared one.
    double speedup = 0;
    bool share_a_unit = false;
};

struct UnitSharing {
    std::vector<WarpPair> pairs;
    /// Each group shares one unit. Empty unless all the pairs agree on the groups.
    std::vector<std::vector<int>> groups;
    Message conclusion;
};
UnitSharing find_unit_sharing(const ExperimentResult& experiment);

/// All in cycles a round: one first instruction and `ratio` second ones.
struct OverlapRow {
    int ratio = 1;
    /// Predictions from the two times alone: the longer of them, and their sum.
    Cycles perfect_overlap;
    Cycles no_overlap;
    /// Empty where not measured, and where the mixed kernel failed a check.
    std::optional<Cycles> interleaved;
    std::optional<Cycles> same_partition;
    std::optional<Cycles> different_partitions;

    /// The part of the shorter time that is hidden: 1 is perfect overlap, 0 none, below 0 interference.
    [[nodiscard]] double overlap(Cycles measured) const {
        return (no_overlap.value - measured.value) / (no_overlap.value - perfect_overlap.value);
    }
};

struct Overlap {
    /// Cycles an instruction, for one warp on each sub-partition.
    std::optional<Cycles> first_alone;
    std::optional<Cycles> second_alone;
    std::vector<OverlapRow> rows;
    /// Failed if any kernel's count failed; otherwise not checked if any was not.
    Verdict count = Verdict::not_checked;
    Message conclusion;
};
Overlap find_overlap(const ExperimentResult& experiment);
/// The row in which the predictions are furthest apart, which is where the two take equally long.
OverlapRow most_telling(const std::vector<OverlapRow>& rows);

struct OverlapPrediction {
    Cycles perfect_overlap;
    Cycles no_overlap;
    /// On one sub-partition, whose scheduler issues one instruction a cycle.
    Cycles issue_limit;
};
OverlapPrediction predict_overlap(Cycles first_alone, Cycles second_alone, double ratio);

Message describe(Throttle throttle);
/// Over the last second on these operands.
std::optional<Megahertz> settled_clock(const std::vector<SustainedSample>& samples, OperandData operands);
Message sustained_conclusion(const ExperimentResult& experiment, const DeviceInfo& device);

enum class StepKind { headline, sparsity, sm_count, clock, instruction, occupancy, measured };

/// In TFLOPS or TOPS, a multiply-add counting 2.
struct WaterfallStep {
    StepKind kind = StepKind::headline;
    Message label;
    /// "1,830 MHz assumed, 1,980 measured"
    Message detail;
    /// 0 for the first and the last, which are totals.
    double change = 0;
    double level = 0;
};

struct Waterfall {
    /// Each level is the one before plus the change. Empty where there is no peak to start from.
    std::vector<WaterfallStep> steps;
    /// With no steps, why.
    Message conclusion;
};
/// Down to `point`, or to the best point.
Waterfall build_waterfall(const ProbeResult& result, const DeviceInfo& device,
                          const std::optional<Point>& point = {});

/// Why nothing can be concluded from these figures, as "Word: reason"; empty if something can.
Message doubt_about(const ExperimentResult& experiment);
/// A finished run is worth more than an unfinished one, a sound one than an unsound, and then one without
/// doubt.
bool supersedes(const ExperimentResult& later, const ExperimentResult& earlier);
/// The conclusion of whichever analysis fits, or the doubt, or why the experiment did not run.
Message conclusion_of(const ExperimentResult& experiment, const DeviceInfo& device);

}  // namespace warpscope
