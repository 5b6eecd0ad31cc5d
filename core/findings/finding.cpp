#include "core/findings/finding.hpp"

#include <algorithm>
#include <cmath>

#include "core/catalog/catalog.hpp"
#include "core/findings/next_step.hpp"
#include "core/layout/fragment_layout.hpp"
#include "core/peaks/peak.hpp"
#include "core/results/trust.hpp"
#include "core/results/units.hpp"

namespace warpscope {
namespace {

constexpr double at_peak_from = 0.97;
/// Two rates closer than this count as the same.
constexpr double same_rate = 0.95;

bool is_near(double value, double expected) {
    return std::abs(value / expected - 1) < 0.03;
}

/// The evidence for one finding. Each question returns a finding, or nothing if it does not apply.
struct Evidence {
    const ProbeResult& result;
    const DeviceInfo& device;
    const Probe& probe;
    const Point& point;

    [[nodiscard]] std::optional<double> fraction() const {
        return result.peak_per_clk_per_sm > PerClkPerSm{0}
                   ? std::optional(point.per_clk_per_sm / result.peak_per_clk_per_sm.value())
                   : std::nullopt;
    }

    [[nodiscard]] double in_flight(const Point& of) const {
        return 1.0 * of.warps * of.chains / probe.warps_per_instruction();
    }

    [[nodiscard]] bool is_best() const {
        return point.per_clk_per_sm >= result.per_clk_per_sm.value_or(point.per_clk_per_sm) * same_rate;
    }

    /// The sweep shows that half, or twice, the work in flight gives the same rate.
    [[nodiscard]] bool on_plateau() const {
        return is_best() &&
               (result.points.empty() || std::ranges::any_of(result.points, [&](const Point& other) {
                    const double factor = in_flight(other) / in_flight(point);
                    return (factor >= 2 || factor <= 0.5) &&
                           other.per_clk_per_sm >= point.per_clk_per_sm * same_rate;
                }));
    }

    [[nodiscard]] std::optional<NextStep> to_faster_relative() const {
        const Probe* faster = faster_relative(probe, device.cc);
        return faster == nullptr
                   ? std::nullopt
                   : std::optional(NextStep{Message::tr("Measure %1 beside it").arg(faster->id), faster->id});
    }

    [[nodiscard]] std::optional<NextStep> to_full_sweep() const {
        return is_best() ? std::optional(NextStep{Message::tr("Measure the whole sweep"), probe.id})
                         : std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> untrustworthy() const {
        if (result.count_check.verdict == Verdict::failed) {
            return Finding{FindingKind::invalid,
                           Message::tr("Invalid: the timed loop holds %1 of the %2 instructions that are "
                                       "counted, so this rate is not real.")
                               .arg(result.count_check.found)
                               .arg(result.count_check.asked)};
        }
        if (result.output_check.verdict == Verdict::failed) {
            return Finding{FindingKind::invalid,
                           Message::tr("Invalid: %1 of %2 outputs differ from the CPU's, so the kernel does "
                                       "not compute what it should.")
                               .arg(result.output_check.wrong)
                               .arg(result.output_check.compared)};
        }
        if (is_disturbed(point)) {
            return Finding{FindingKind::disturbed,
                           Message::tr("Disturbed: the launches were stretched or disagree, as when another "
                                       "process uses the GPU, so this rate is too low."),
                           {},
                           NextStep{Message::tr("Measure again"), probe.id}};
        }
        if (result.scaling_check.verdict == Verdict::failed) {
            return Finding{FindingKind::invalid,
                           Message::tr("Invalid: twice the trips took %1 times as long, not twice.")
                               .arg(result.scaling_check.ratio, 2),
                           {},
                           NextStep{Message::tr("Measure again"), probe.id}};
        }
        if (!result.valid) {
            return Finding{FindingKind::invalid,
                           Message::tr("Invalid: a check failed, and the file does not say which.")};
        }
        if (fraction() > highest_credible_fraction) {
            return Finding{FindingKind::above_peak,
                           Message::tr("Above the documented peak, at %1% of it: the table's figure does not "
                                       "fit this GPU, unless a check was skipped.")
                               .arg(100 * fraction().value(), 1)};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> emulation() const {
        if (!result.emulated.value_or(probe.emulated_on.contains(device.cc))) {
            return std::nullopt;
        }
        const std::string& became = result.count_check.became;
        return Finding{
            FindingKind::emulated,
            became.empty()
                ? Message::tr(
                      "Emulated: this GPU has no such instruction, so the compiler builds it from others.")
                : Message::tr("Emulated: this GPU has no such instruction, so each one runs as %1.")
                      .arg(became),
            {},
            to_faster_relative()};
    }

    [[nodiscard]] std::optional<Finding> product_limit() const {
        if (const auto uncut = theoretical_peak(probe, device).uncut_rate) {
            return Finding{FindingKind::product_class_limit,
                           Message::tr("At this product's limit, which is %1% of what the same chip does in "
                                       "a higher class of product.")
                               .arg(100 * (result.peak_per_clk_per_sm.value() / *uncut))};
        }
        // Token units keep a type working where a product is not sold for it.
        const auto fp32 = theoretical_peak(probe_by_id("fma.f32"), device).rate;
        if (fp32 && probe.rate_key.ends_with("add_mul_fma") && *fp32 / point.per_clk_per_sm > 15) {
            return Finding{FindingKind::product_class_limit,
                           Message::tr("At this product's limit: it has only token units for this type, at "
                                       "1/%1 of its FP32 rate.")
                               .arg(*fp32 / result.peak_per_clk_per_sm.value())};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> peak_reached() const {
        if (!(fraction() >= at_peak_from)) {
            return std::nullopt;
        }
        if (auto limited = product_limit()) {
            return limited;
        }
        if (point.sm_mhz && device.max_sm_mhz && *point.sm_mhz < *device.max_sm_mhz * 0.9) {
            return Finding{FindingKind::throttled,
                           Message::tr("At the peak for each clock, but throttled: the clock ran at %1 MHz "
                                       "of a possible %2, which lowers the rate for each second.")
                               .arg(point.sm_mhz->value)
                               .arg(device.max_sm_mhz->value)};
        }
        return Finding{
            FindingKind::at_peak,
            Message::tr("At the peak: %1% of the theoretical rate, so the units themselves are the limit.")
                .arg(100 * fraction().value(), 1)};
    }

    [[nodiscard]] std::optional<Finding> too_little_work() const {
        const int partitions = sub_partitions_of(device.cc);
        // A plateau is the instruction's own only if the sweep has loaded every sub-partition alike.
        const auto is_even = [&](const Point& other) { return other.warps % partitions == 0; };
        if (on_plateau() && (result.points.empty() || std::ranges::any_of(result.points, is_even))) {
            return std::nullopt;
        }
        if (point.warps < partitions) {
            return Finding{
                FindingKind::partitions_idle,
                Message::tr(
                    "Sub-partitions are idle: a warp stays on one, so work reaches only %1 of the SM's %2.")
                    .arg(point.warps)
                    .arg(partitions),
                {},
                to_full_sweep()};
        }
        if (result.latency_cycles && point.per_clk_per_sm.value * result.latency_cycles->value >=
                                         0.9 * in_flight(point) * probe.work_per_instruction()) {
            return Finding{FindingKind::latency_bound,
                           Message::tr("Latency-bound: each instruction waits %1 cycles for the one before, "
                                       "and %2 in flight are too few to fill the wait.")
                               .arg(result.latency_cycles->value)
                               .arg(in_flight(point)),
                           {},
                           to_full_sweep()};
        }
        if (point.warps % partitions != 0) {
            return Finding{FindingKind::partitions_uneven,
                           Message::tr("Unevenly loaded: %1 warps do not divide among %2 sub-partitions, and "
                                       "the busiest one sets the time.")
                               .arg(point.warps)
                               .arg(partitions),
                           {},
                           to_full_sweep()};
        }
        if (!is_best()) {
            return Finding{FindingKind::cause_unknown,
                           Message::tr("At %1% of this sweep's best rate; neither latency nor idle "
                                       "sub-partitions explain it, and the cause is not known.")
                               .arg(100 * (point.per_clk_per_sm / result.per_clk_per_sm.value()))};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> shared_memory_limit() const {
        // 32 banks of 4 bytes.
        constexpr double bytes_per_clock = 128;
        if (probe.family != Family::wgmma) {
            return std::nullopt;
        }
        const Shape shape = probe.shape.value();
        const int rows_of_a = probe.variant == "rs" ? 0 : shape.m / (probe.sparse ? 2 : 1);
        const double bytes = (rows_of_a + shape.n) * shape.k * input_container_bits(probe) / 8.0;
        const double cycles = probe.work_per_instruction() / point.per_clk_per_sm.value;
        if (!is_near(bytes / cycles, bytes_per_clock)) {
            return std::nullopt;
        }
        return Finding{FindingKind::shared_memory_bound,
                       Message::tr("Bound by shared memory: each instruction reads %1 bytes of it, which "
                                   "takes %2 cycles at 128 bytes a clock.")
                           .arg(bytes)
                           .arg(cycles),
                       {},
                       to_faster_relative()};
    }

    [[nodiscard]] Finding ceiling() const {
        const std::optional<NextStep> next = to_faster_relative();
        if (!on_plateau()) {
            return {FindingKind::cause_unknown,
                    Message::tr("The sweep does not show whether more work in flight would give more, so the "
                                "limit is not known."),
                    {},
                    to_full_sweep()};
        }
        const std::optional<double> share = fraction();
        if (!share) {
            return {FindingKind::saturated,
                    Message::tr("More work in flight gives no more, so this is the instruction's own limit; "
                                "no peak is known to compare it with."),
                    {},
                    next};
        }
        if (theoretical_peak(probe, device).standing == PeakStanding::sources_conflict) {
            return {FindingKind::instruction_ceiling,
                    Message::tr("The instruction stops at %1% of the peak however much is in flight; the "
                                "sources disagree on that peak.")
                        .arg(100 * *share),
                    {},
                    next};
        }
        if (next && !probe.is_matrix()) {
            return {
                FindingKind::instruction_ceiling,
                Message::tr("An instruction ceiling: this form stops at %1% of the peak however much is in "
                            "flight, and the packed form, with two values in a register, may reach further.")
                    .arg(100 * *share),
                {},
                next};
        }
        if (next) {
            return {FindingKind::instruction_ceiling,
                    Message::tr("An instruction ceiling: this form stops at %1% of the peak however much is "
                                "in flight, and a larger one may reach further.")
                        .arg(100 * *share),
                    {},
                    next};
        }
        return {
            FindingKind::instruction_ceiling,
            Message::tr(
                "The instruction stops at %1% of the peak however much is in flight; the cause is not known.")
                .arg(100 * *share)};
    }
};

Finding not_measured(const ProbeResult& result) {
    if (result.status == Status::cancelled) {
        return {.sentence = Message::tr("Stopped before the sweep ended, so nothing can be concluded.")};
    }
    return {.sentence =
                result.reason.empty() ? Message::tr("Not measured.") : Message::verbatim(result.reason)};
}

}  // namespace

Finding finding_for(const ProbeResult& result, const DeviceInfo& device, const Point& point) {
    const Probe* probe = find_probe(result.probe);
    if (result.status != Status::measured || point.per_clk_per_sm <= PerClkPerSm{0}) {
        return not_measured(result);
    }
    if (probe == nullptr) {
        return {FindingKind::cause_unknown,
                Message::tr(
                    "This version of WarpScope does not know the probe, so it cannot say what limits it.")};
    }
    const Evidence evidence{result, device, *probe, point};
    Finding finding = [&] {
        for (const auto question : {&Evidence::untrustworthy, &Evidence::emulation, &Evidence::peak_reached,
                                    &Evidence::too_little_work, &Evidence::shared_memory_limit}) {
            if (std::optional<Finding> answer = (evidence.*question)()) {
                return *answer;
            }
        }
        return evidence.ceiling();
    }();
    finding.fraction_of_peak = evidence.fraction();
    return finding;
}

Finding finding_for(const ProbeResult& result, const DeviceInfo& device) {
    // A file may give the best rate without its points.
    const Point best =
        result.points.empty()
            ? Point{.per_clk_per_sm = result.per_clk_per_sm.value_or(PerClkPerSm{}), .sm_mhz = result.sm_mhz}
            : std::ranges::max(result.points, {}, &Point::per_clk_per_sm);
    return finding_for(result, device, best);
}

}  // namespace warpscope
