// The experiments that are made of sweeps: shapes, data types and occupancy.
#include <algorithm>
#include <tuple>

#include "core/experiments/analysis.hpp"
#include "core/findings/pipeline_model.hpp"
#include "core/peaks/peak.hpp"

namespace warpscope {
namespace {

std::vector<ProbeRow> probe_rows(const ExperimentResult& experiment, const DeviceInfo& device) {
    std::vector<ProbeRow> rows;
    for (const Probe* probe : experiment_probes({experiment.kind, experiment.probe}, device.cc)) {
        ProbeRow& row = rows.emplace_back(ProbeRow{.probe = probe,
                                                   .peak = theoretical_peak(*probe, device).rate,
                                                   .emulated = probe->emulated_on.contains(device.cc)});
        const auto result = std::ranges::find(experiment.results, probe->id, &ProbeResult::probe);
        if (result == experiment.results.end()) {
            continue;
        }
        row.result = &*result;
        row.emulated = result->emulated.value_or(row.emulated);
        row.peak = row.emulated ? std::nullopt : row.peak;
        if (result->status == Status::measured && result->valid && result->per_clk_per_sm > PerClkPerSm{0}) {
            row.rate = result->per_clk_per_sm;
            row.latency = result->latency_cycles;
            if (const auto model = pipeline_model(*result, device.cc)) {
                row.issue_interval = model->issue_interval;
            }
        }
    }
    return rows;
}

bool is_native_figure(const ProbeRow& row) {
    return row.rate && !row.emulated;
}

/// The least N at which each source of A is within 3% of the best rate.
Message widths_conclusion(const std::vector<ProbeRow>& rows) {
    const PerClkPerSm best = std::ranges::max(rows, {}, &ProbeRow::rate).rate.value();
    const auto least_n = [&](bool from_registers) -> std::optional<int> {
        const auto found = std::ranges::find_if(rows, [&](const ProbeRow& row) {
            return (row.probe->variant == "rs") == from_registers && row.rate >= best * 0.97;
        });
        return found == rows.end() ? std::nullopt : std::optional(found->probe->shape.value().n);
    };
    const std::optional<int> shared = least_n(false);
    const std::optional<int> registers = least_n(true);
    if (shared && registers) {
        return Message::tr(
                   "The full rate needs N of at least %1 with A in shared memory, and %2 with A in "
                   "registers; from there on, twice the work takes twice the time.")
            .arg(*shared)
            .arg(*registers);
    }
    if (registers) {
        return Message::tr(
                   "The full rate needs A in registers and N of at least %1; with A in shared memory no N "
                   "reaches it.")
            .arg(*registers);
    }
    return Message::tr("The full rate needs N of at least %1.").arg(shared.value());
}

/// Sets the largest shape beside one of the same instruction with half its work.
Message doubling_conclusion(const std::vector<ProbeRow>& rows) {
    std::vector<ProbeRow> timed;
    std::ranges::copy_if(rows, std::back_inserter(timed),
                         [](const ProbeRow& row) { return is_native_figure(row) && row.issue_interval; });
    for (auto large = timed.rbegin(); large != timed.rend(); ++large) {
        for (const ProbeRow& small : timed) {
            if (small.probe->family == large->probe->family &&
                2 * small.probe->work_per_instruction() == large->probe->work_per_instruction()) {
                const double factor = large->issue_interval.value() / small.issue_interval.value();
                const Message sentence = factor < 1.9 ? Message::tr(
                                                            "%1 does twice the work of %2 in only %3 times "
                                                            "the time, so the larger shape is the faster.")
                                                      : Message::tr(
                                                            "%1 does twice the work of %2 in %3 times the "
                                                            "time, so the larger shape gains nothing.");
                return sentence.arg(large->probe->shape.value().text())
                    .arg(small.probe->shape.value().text())
                    .arg(factor, 2);
            }
        }
    }
    if (timed.size() < 2) {
        return {};
    }
    const auto [slowest, fastest] = std::ranges::minmax(timed, {}, &ProbeRow::rate);
    return Message::tr("The slowest shape reaches %1% of the fastest one's rate.")
        .arg(100 * (slowest.rate.value() / fastest.rate.value()));
}

}  // namespace

ProbeComparison compare_shapes(const ExperimentResult& experiment, const DeviceInfo& device) {
    ProbeComparison comparison{probe_rows(experiment, device)};
    const std::vector<ProbeRow>& rows = comparison.rows;
    if (rows.empty() ||
        !std::ranges::all_of(rows, [](const ProbeRow& row) { return row.rate.has_value(); })) {
        return comparison;
    }
    if (std::ranges::none_of(rows, is_native_figure)) {
        comparison.conclusion =
            Message::tr("This GPU emulates every shape of this type, so these rates are the emulation's.");
    } else {
        comparison.conclusion = rows.front().probe->warps_per_instruction() > 1 ? widths_conclusion(rows)
                                                                                : doubling_conclusion(rows);
    }
    return comparison;
}

ProbeComparison compare_data_types(const ExperimentResult& experiment, const DeviceInfo& device) {
    ProbeComparison comparison{probe_rows(experiment, device)};
    const auto rate_of = [&](const char* input, const char* accumulator) {
        std::optional<PerClkPerSm> best;
        for (const ProbeRow& row : comparison.rows) {
            if (row.probe->input == input && row.probe->accumulator == accumulator && !row.probe->sparse) {
                best = std::max(best, row.rate);
            }
        }
        return best;
    };
    const std::optional<PerClkPerSm> fp32 = rate_of("f32", "f32");
    const std::optional<PerClkPerSm> to_fp32 = rate_of("f16", "f32");
    const std::optional<PerClkPerSm> to_fp16 = rate_of("f16", "f16");
    const bool has_tensor_cores =
        std::ranges::any_of(comparison.rows, [](const ProbeRow& row) { return row.probe->is_matrix(); });
    const std::optional<PerClkPerSm> fp16 = has_tensor_cores ? to_fp32 : rate_of("f16x2", "f16x2");
    for (ProbeRow& row : comparison.rows) {
        row.times_fp32 = row.rate && fp32 ? std::optional(*row.rate / *fp32) : std::nullopt;
        row.times_fp16 = row.rate && fp16 ? std::optional(*row.rate / *fp16) : std::nullopt;
    }
    if (fp32 && to_fp32 && to_fp16) {
        comparison.conclusion =
            (*to_fp32 / *to_fp16 > 0.9
                 ? Message::tr("FP16 on the tensor cores is %1 times as fast as FP32, and FP32 accumulation "
                               "costs nothing: it runs at %2% of the rate with FP16 accumulation.")
                 : Message::tr("FP16 on the tensor cores is %1 times as fast as FP32, but FP32 accumulation "
                               "runs at only %2% of the rate with FP16 accumulation."))
                .arg(*to_fp32 / *fp32, 1)
                .arg(100 * (*to_fp32 / *to_fp16));
    } else if (fp32 && fp16 && !has_tensor_cores) {
        comparison.conclusion =
            Message::tr("With no tensor cores, packed FP16 runs at %1 times the FP32 rate.")
                .arg(*fp16 / *fp32, *fp16 < *fp32 ? 3 : 1);
    }
    return comparison;
}

Saturation find_saturation(const ExperimentResult& experiment, const DeviceInfo& device) {
    if (experiment.results.empty() || experiment.results.front().status != Status::measured ||
        !experiment.results.front().valid) {
        return {};
    }
    const ProbeResult& result = experiment.results.front();
    const auto cost = [](const Point& point) {
        return std::tuple(1.0 * point.warps * point.chains, point.warps);
    };
    std::optional<Point> least;
    for (const Point& point : result.points) {
        if (point.per_clk_per_sm * (1 / 0.95) >= result.per_clk_per_sm &&
            (!least || cost(point) < cost(*least))) {
            least = point;
        }
    }
    const std::optional<PipelineModel> model = pipeline_model(result, device.cc);
    if (!least || !model) {
        return {least};
    }
    return {
        least,
        Message::tr("Warps × chains of %1 × %2 is the least that comes within 5% of the best rate; a latency "
                    "of %3 cycles over an issue interval of %4 predicts %5 instructions in flight.")
            .arg(least->warps)
            .arg(least->chains)
            .arg(model->latency.value)
            .arg(model->issue_interval.value, 1)
            .arg(model->in_flight_to_saturate())};
}

}  // namespace warpscope
