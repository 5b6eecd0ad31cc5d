#include <algorithm>
#include <cmath>

#include "core/experiments/analysis.hpp"
#include "core/peaks/products.hpp"
#include "core/results/units.hpp"

namespace warpscope {
namespace {

Message waterfall_conclusion(const std::vector<WaterfallStep>& steps) {
    const WaterfallStep largest = std::ranges::min(steps, {}, &WaterfallStep::change);
    Message sentence = Message::tr("%1 measured against %2 on paper, or %3%: nothing is lost on the way.");
    if (largest.change < -0.01 * steps.front().level) {
        switch (largest.kind) {
            case StepKind::sparsity:
                sentence = Message::tr(
                    "%1 measured against %2 on paper, or %3%; the largest step is sparsity, which the "
                    "headline assumes.");
                break;
            case StepKind::clock:
                sentence = Message::tr(
                    "%1 measured against %2 on paper, or %3%; the largest step is the lower clock.");
                break;
            case StepKind::instruction:
                sentence = Message::tr(
                    "%1 measured against %2 on paper, or %3%; the largest step is the instruction's own "
                    "ceiling.");
                break;
            case StepKind::occupancy:
                sentence = Message::tr(
                    "%1 measured against %2 on paper, or %3%; the largest step is too little work in "
                    "flight.");
                break;
            default:
                sentence = Message::tr(
                    "%1 measured against %2 on paper, or %3%; the largest step is that this device has less "
                    "hardware than the datasheet's.");
        }
    }
    const double measured = steps.back().level;
    const double headline = steps.front().level;
    return sentence.arg(measured, 1).arg(headline, 1).arg(100 * measured / headline);
}

}  // namespace

Waterfall build_waterfall(const ProbeResult& result, const DeviceInfo& device,
                          const std::optional<Point>& point) {
    const Probe* probe = find_probe(result.probe);
    if (probe == nullptr || result.status != Status::measured || !result.valid || result.points.empty()) {
        return {.conclusion = Message::tr("There is no valid measurement to explain.")};
    }
    const Point best = std::ranges::max(result.points, {}, &Point::per_clk_per_sm);
    const Point reached = point.value_or(best);
    const std::optional<Megahertz> clock = reached.sm_mhz ? reached.sm_mhz : result.sm_mhz;
    const std::optional<DatasheetFigure> datasheet = datasheet_figure(*probe, device);
    const std::optional<Megahertz> assumed =
        datasheet && datasheet->clock ? datasheet->clock : device.max_sm_mhz;
    if (!(result.peak_per_clk_per_sm > PerClkPerSm{0}) || !(assumed > Megahertz{0}) || !clock ||
        device.sms == 0) {
        return {.conclusion = result.emulated == true
                                  ? Message::tr("An emulated form has no datasheet figure to start from.")
                                  : Message::tr("No peak or clock is known to start from.")};
    }
    const PerClkPerSm peak = result.peak_per_clk_per_sm.value();
    const auto tera = [&](PerClkPerSm rate, std::optional<Megahertz> at) {
        return in_unit(rate, tera_ops, *probe, device, at).value();
    };

    std::vector<WaterfallStep> steps;
    const auto step_to = [&](StepKind kind, Message label, Message detail, double level) {
        const bool is_total = kind == StepKind::headline || kind == StepKind::measured;
        steps.push_back(
            {kind, std::move(label), std::move(detail), is_total ? 0 : level - steps.back().level, level});
    };
    const double at_assumed_clock = tera(peak, assumed);
    // A datasheet counts a multiply-add, so it says nothing of an add alone.
    if (datasheet && probe->multiply_add) {
        step_to(StepKind::headline, Message::tr("Datasheet"), Message::verbatim(datasheet->product),
                datasheet->headline_tera);
        const double for_this_form =
            datasheet->headline_tera / (probe->sparse ? 1 : datasheet->sparse_factor);
        // Datasheets round, so a small difference is folded into the next step.
        const bool same_hardware = std::abs(for_this_form / at_assumed_clock - 1) < 0.02;
        if (!probe->sparse && datasheet->sparse_factor > 1) {
            step_to(StepKind::sparsity, Message::tr("Sparsity"),
                    Message::tr("the headline counts skipped zeros"), for_this_form);
        }
        if (!same_hardware) {
            step_to(StepKind::sm_count, Message::tr("This device"),
                    Message::tr("%1 SMs at %2 a clock").arg(device.sms).arg(peak.value), at_assumed_clock);
        }
    } else {
        step_to(StepKind::headline, Message::tr("Theoretical"), Message::tr("no datasheet figure is listed"),
                at_assumed_clock);
    }
    step_to(StepKind::clock, Message::tr("Clock"),
            Message::tr("%1 MHz assumed, %2 measured").arg(assumed->value).arg(clock->value),
            tera(peak, clock));
    step_to(StepKind::instruction, Message::tr("Instruction"),
            Message::tr("reaches %1% of the peak").arg(100 * (best.per_clk_per_sm / peak), 1),
            tera(best.per_clk_per_sm, clock));
    step_to(StepKind::occupancy, Message::tr("Occupancy"),
            Message::tr("warps × chains: %1 × %2").arg(reached.warps).arg(reached.chains),
            tera(reached.per_clk_per_sm, clock));
    step_to(StepKind::measured, Message::tr("Measured"), Message::tr("varies with each run's clock"),
            steps.back().level);

    return {steps, waterfall_conclusion(steps)};
}

}  // namespace warpscope
