#include "core/studies/assessment/finding.hpp"

#include <cmath>
#include <tuple>

#include "core/probes/catalog/catalog.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/probes/peaks/memory_peak.hpp"
#include "core/results/records/trust.hpp"
#include "core/studies/assessment/feeding_finding.hpp"
#include "core/studies/assessment/per_second.hpp"
#include "core/studies/assessment/second_opinions.hpp"
#include "core/studies/assessment/snippet_answer.hpp"

namespace warpscope {
namespace {

constexpr double at_peak_from_percent = 97;
/// Two throughputs closer than this count as the same.
constexpr double same_throughput = 0.95;

/// Each question gives a finding, or nothing if it does not apply.
struct Diagnosis {
    const Assessment& of;
    const Probe& probe;
    Point point;
    std::optional<double> percent;

    [[nodiscard]] double in_flight(const Point& at) const {
        return 1.0 * at.warps * at.chains / probe.warps_per_instruction;
    }

    [[nodiscard]] bool is_best() const {
        return point.per_clk_per_sm >= of.throughput().value() * same_throughput;
    }

    /// Whether the sweep shows that half, or twice, the instructions in flight give the same throughput.
    [[nodiscard]] bool on_plateau() const {
        return is_best() && std::ranges::any_of(of.points(), [&](const Point& other) {
                   const double factor = in_flight(other) / in_flight(point);
                   return (factor >= 2 || factor <= 0.5) &&
                          other.per_clk_per_sm >= point.per_clk_per_sm * same_throughput;
               });
    }

    [[nodiscard]] ProbeRef full_sweep() const { return is_best() ? of.probe : ProbeRef(); }

    [[nodiscard]] std::optional<Finding> untrustworthy() const {
        const ProbeResult& result = of.result.value();
        // Interference can fail the scaling check, but neither of the others.
        const bool kernel_is_wrong =
            result.count_check.verdict == Verdict::failed || result.output_check.verdict == Verdict::failed;
        if (has_interference(point) && !kernel_is_wrong) {
            return Finding{FindingKind::interference, Flag(FlagKind::interference).sentence, probe};
        }
        if (of.has(FlagKind::invalid)) {
            return Finding{FindingKind::invalid, of.warning().text, kernel_is_wrong ? ProbeRef() : of.probe};
        }
        if (percent > highest_credible_percent) {
            return Finding{FindingKind::above_peak,
                           Flag(FlagKind::above_peak, {}, disputed_peak_text(of)).sentence};
        }
        if (probe.on_tensor_cores() && lacks_tensor_cores(of.device)) {
            return Finding{
                FindingKind::no_tensor_cores,
                Message::tr(
                    "This GPU has no tensor cores, so it runs matrix instructions on its other units.")};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> emulation() const {
        if (!of.emulated) {
            return std::nullopt;
        }
        const std::string& opcodes = of.result.value().count_check.became;
        return Finding{
            FindingKind::emulated,
            spaced({opcodes.empty()
                        ? Flag(FlagKind::emulated).sentence
                        : Message::tr(
                              "This GPU has no such instruction, so the compiler emulates each one with %1.")
                              .with(opcodes),
                    probe.on_tensor_cores() && (probe.input == "e4m3" || probe.input == "e5m2")
                        ? Message::tr("The probe converts its operands anew each time, so a real tile, which "
                                      "reuses them, can be about twice as fast.")
                        : Message()}),
            faster_relative(probe, of.device.cc)};
    }

    [[nodiscard]] std::optional<Finding> feeding() const {
        return is_best() && (probe.memory() != nullptr || probe.tile() != nullptr)
                   ? feeding_finding(of, point, on_plateau())
                   : std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> sequence() const {
        return is_best() && probe.snippet() != nullptr ? std::optional(snippet_finding(of)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> peak_reached() const {
        if (!(percent >= at_peak_from_percent)) {
            return std::nullopt;
        }
        const PerClkPerSm peak = of.peak.throughput.value();
        if (of.peak.full_rate) {
            return Finding{
                FindingKind::product_class_limit,
                Message::tr(
                    "This is the peak of this product, which is limited to %1% of the chip's full rate.")
                    .with(100 * (peak / *of.peak.full_rate))};
        }
        // A few units keep a type working where a product is not sold for it.
        const auto fp32 = theoretical_peak(probe_named("fma.f32"), of.device).throughput;
        if (fp32 && probe.peak_key.ends_with("add_mul_fma") && *fp32 / point.per_clk_per_sm > 15) {
            return Finding{FindingKind::product_class_limit,
                           Message::tr("This is the peak of this product, which has very few units for this "
                                       "type and runs it at 1/%1 of its FP32 throughput.")
                               .with(*fp32 / peak)};
        }
        // A burst may have met a clock that was still rising.
        if (!of.is_burst() && !of.is_estimate() && of.clock() && of.device.max_sm_mhz &&
            *of.clock() < *of.device.max_sm_mhz * 0.9) {
            return Finding{
                FindingKind::throttled,
                spaced({Message::tr("The throughput per clock is at the peak, but the GPU ran at only "
                                    "%1, which lowers the throughput per second.")
                            .with(clock_text(*of.clock())),
                        nominal_clocks_text(of)})};
        }
        return Finding{
            FindingKind::at_peak,
            Message::tr("%1 reaches %2% of the theoretical peak, so the execution units are the limit.")
                .with(common_name_text(probe), Number{percent.value(), 1})};
    }

    [[nodiscard]] std::optional<Finding> too_little_parallelism() const {
        const int partitions = sub_partitions_of(of.device.cc);
        // A plateau is the instruction's own only if the sweep has loaded every sub-partition alike.
        const auto is_even = [&](const Point& other) { return other.warps % partitions == 0; };
        if (point.warps == 0 || (on_plateau() && std::ranges::any_of(of.points(), is_even))) {
            return std::nullopt;
        }
        if (probe.family == Family::global_memory) {
            return Finding{FindingKind::latency_bound,
                           Message::tr("This point has %1 KiB in flight per SM, which is too little to hide "
                                       "the memory's latency.")
                               .with(rounded(in_flight(point) * probe.work_per_instruction / 1024)),
                           full_sweep()};
        }
        if (point.warps < partitions) {
            return Finding{
                FindingKind::partitions_idle,
                Message::tr("The work occupies only %1 of the SM's %2 sub-partitions, because each warp "
                            "stays on one of them.")
                    .with(point.warps, partitions),
                full_sweep()};
        }
        if (const auto latency = of.latency();
            latency &&
            point.per_clk_per_sm.value * *latency >= 0.9 * in_flight(point) * probe.work_per_instruction) {
            return Finding{
                FindingKind::latency_bound,
                Message::tr("This point is latency-bound: each instruction waits %1 cycles for the one "
                            "before it, and %2 instructions in flight are too few to hide that.")
                    .with(*latency, in_flight(point)),
                full_sweep()};
        }
        if (!is_even(point) && probe.memory() == nullptr) {
            return Finding{FindingKind::partitions_uneven,
                           Message::tr("%1 warps do not divide evenly among %2 sub-partitions, so the "
                                       "busiest one sets the time.")
                               .with(point.warps, partitions),
                           full_sweep()};
        }
        if (!is_best()) {
            return Finding{FindingKind::cause_unknown,
                           Message::tr("This point reaches %1% of the sweep's best throughput. Neither "
                                       "latency nor idle sub-partitions explain that.")
                               .with(100 * (point.per_clk_per_sm / of.throughput().value()))};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> shared_memory_limit() const {
        if (!probe.is_asynchronous()) {
            return std::nullopt;
        }
        if (probe.family == Family::tcgen05 && probe.matrix()->shape.m == 64 && percent > 47) {
            return Finding{FindingKind::half_datapath,
                           Message::tr("With M = 64, tcgen05 uses half of the tensor cores' datapath. Use M "
                                       "= 128 to reach the rest."),
                           faster_relative(probe, of.device.cc)};
        }
        const double bytes = shared_bytes_read(probe);
        const double cycles = probe.work_per_instruction / point.per_clk_per_sm.value;
        if (std::abs(bytes / cycles / shared_bytes_per_clock - 1) >= 0.03) {
            return std::nullopt;
        }
        return Finding{FindingKind::shared_memory_bound,
                       Message::tr("Shared memory bandwidth is the limit: each instruction reads %1 bytes, "
                                   "which takes %2 cycles at 128 bytes per clock.")
                           .with(bytes, cycles),
                       faster_relative(probe, of.device.cc)};
    }

    [[nodiscard]] Message advice(const ProbeRef& faster) const {
        if (of.peak.confidence == PeakConfidence::sources_conflict) {
            return Message::tr("The sources disagree on that peak.");
        }
        if (!probe.on_tensor_cores() && !of.peak.note.empty() && probe.peak_key == "i32_add_sub") {
            const Message compiler = of.is_estimate() || of.device.cuda.empty()
                                         ? Message::tr("It compiles to %1.")
                                         : Message::tr("This driver (CUDA %2) compiled it to %1.");
            return spaced(
                {compiler.with(of.result.value().count_check.became, of.device.cuda), of.peak.note});
        }
        if (!faster) {
            return Message::tr("The cause is not known.");
        }
        if (!probe.on_tensor_cores()) {
            return Message::tr("Try the packed variant, which works on two values per register.");
        }
        return faster->family > probe.family && faster->warps_per_instruction > 1
                   ? Message::tr("Use %1 to reach the rest.").with(faster->name)
                   : Message::tr("Try %1 instead.").with(faster->title());
    }

    [[nodiscard]] Finding ceiling() const {
        if (!on_plateau()) {
            return {FindingKind::cause_unknown,
                    Message::tr(
                        "This result does not show whether more warps or chains would raise the throughput."),
                    full_sweep()};
        }
        const ProbeRef faster = faster_relative(probe, of.device.cc);
        if (!percent) {
            return {FindingKind::saturated,
                    Message::tr("More warps or chains add nothing, so this is the instruction's own limit. "
                                "No peak is known to compare it with."),
                    faster};
        }
        const Architecture* architecture = find_architecture(of.device.cc);
        const Message limit = probe.on_tensor_cores()
                                  ? Message::tr("%1 tops out at %2% of the tensor peak on %3.")
                                  : Message::tr("%1 tops out at %2% of the peak on %3.");
        return {FindingKind::instruction_ceiling,
                spaced({limit.with(common_name_text(probe), *percent,
                                   architecture != nullptr ? architecture->name : sm_name(of.device.cc)),
                        advice(faster)}),
                faster};
    }

    [[nodiscard]] Finding first_answer() const {
        for (const auto question : {&Diagnosis::untrustworthy, &Diagnosis::emulation, &Diagnosis::feeding,
                                    &Diagnosis::sequence, &Diagnosis::peak_reached,
                                    &Diagnosis::shared_memory_limit, &Diagnosis::too_little_parallelism}) {
            if (std::optional<Finding> answer = (this->*question)()) {
                return *answer;
            }
        }
        return ceiling();
    }
};

}  // namespace

ProbeRef faster_relative(const Probe& probe, ComputeCapability cc) {
    const auto usable = [&](const Probe& other) { return other.in_suite && other.is_native_on(cc); };
    if (!probe.on_tensor_cores()) {
        const ProbeRef packed = Catalog::built_in().find(probe.id + "x2");
        return packed && usable(*packed) ? packed : ProbeRef();
    }
    // Dense wgmma is at its best from either source of A; sparse needs A in registers.
    const auto merit = [&](const Probe& other) {
        return std::tuple(usable(other), other.family, other.work_per_instruction,
                          other.matrix()->a_in_registers == probe.is_sparse());
    };
    ProbeRef best;
    for (const ProbeRef& other : Catalog::built_in().probes()) {
        if (has_same_types(*other, probe) && other->is_sparse() == probe.is_sparse() && usable(*other) &&
            merit(*other) > merit(best ? *best : probe)) {
            best = other;
        }
    }
    return best;
}

Tone Finding::tone() const {
    using enum FindingKind;
    if (kind == above_peak || kind == interference || kind == emulated) {
        return Tone::warning;
    }
    return kind == invalid ? Tone::bad : kind == at_peak ? Tone::good : Tone::accent;
}

Finding finding_for(const Assessment& assessment, const std::optional<Point>& point) {
    if (!assessment.finished() || assessment.has(FlagKind::unknown_probe) ||
        assessment.throughput() <= PerClkPerSm{0}) {
        return {};
    }
    const Point at = point.value_or(assessment.best.value());
    Finding finding =
        Diagnosis{assessment, *assessment.probe, at, assessment.percent_of_peak(at)}.first_answer();
    finding.sentence = assessment.is_estimate()
                           ? labelled(Message::tr("Estimate"), finding.sentence)
                           : spaced({finding.sentence, point ? Message() : departure_text(assessment)});
    return finding;
}

}  // namespace warpscope
