#include "kernels/run/sweep.hpp"

#include "core/peaks/peak.hpp"
#include "core/results/result_file.hpp"
#include "core/results/trust.hpp"
#include "kernels/families/family.hpp"
#include "kernels/run/timing.hpp"

namespace warpscope {
namespace {

bool holds(const std::vector<KernelSpec>& kernels, const std::string& name) {
    return std::ranges::find(kernels, name, &KernelSpec::name) != kernels.end();
}

Point point_from(const InstructionStream& stream, int warps, const Timing& timing) {
    return {.warps = warps,
            .chains = stream.chains,
            .per_clk_per_sm = {stream.work_per_iteration(warps) / timing.per_iteration.value},
            .spread = timing.spread,
            .repeats = timing.repeats,
            .sm_mhz = timing.clock,
            .disturbed = timing.disturbed ? std::optional(true) : std::nullopt};
}

}  // namespace

Sweep::Sweep(SweepPlan plan, Gpu& gpu, KernelBuilder& builder, Modules modules,
             const std::stop_token& abandoned)
    : plan_(std::move(plan)), gpu_(gpu), probe_(plan_.probe), result_(new_result(*probe_, plan_.operands)) {
    try {
        result_.reason = probe_->why_unavailable(gpu_.device().cc);
        result_.status = result_.reason.empty() ? Status::measured : Status::unsupported;
        if (!result_.reason.empty()) {
            return;
        }
        validate(plan_);
        result_.narrowed = is_custom(plan_) ? std::optional(true) : std::nullopt;
        result_.peak_per_clk_per_sm = theoretical_peak(*probe_, gpu_.device()).throughput;
        start_builds(builder, modules, abandoned);
    } catch (const Error& error) {
        result_.status = Status::failed;
        result_.reason = error.reason();
    }
}

void Sweep::start_builds(KernelBuilder& builder, Modules modules, const std::stop_token& abandoned) {
    const ComputeCapability cc = gpu_.device().cc;
    std::vector<KernelSpec> kernels;
    const auto add = [&](const KernelSpec& kernel) {
        if (!holds(kernels, kernel.name)) {
            kernels.push_back(kernel);
        }
    };
    for (const int chains : plan_.chains) {
        add(timed_kernel(*probe_, chains, cc));
    }
    add(timed_kernel(*probe_, 1, cc));
    add(checked_kernel(*probe_, cc));
    const Extent extent = plan_.full_listing ? Extent::whole : Extent::excerpt;
    if (modules == Modules::one_per_probe) {
        builds_.push_back(builder.start(kernels, extent, abandoned));
        return;
    }
    for (const KernelSpec& kernel : kernels) {
        builds_.push_back(builder.start({kernel}, extent, abandoned));
    }
}

GpuKernel* Sweep::loaded(const KernelSpec& spec, const std::stop_token& stop) {
    if (!loaded_.contains(spec.name)) {
        const Build& build =
            *std::ranges::find_if(builds_, [&](const Build& one) { return holds(one.kernels, spec.name); });
        const std::string* cubin = await(build.cubin, stop);
        if (cubin == nullptr) {
            return nullptr;
        }
        auto kernels = gpu_.load(*cubin, build.kernels);
        for (std::size_t index = 0; index < kernels.size(); ++index) {
            loaded_[build.kernels[index].name] = std::move(kernels[index]);
        }
    }
    return loaded_.at(spec.name).get();
}

bool Sweep::measure_points(RunObserver& observer, const std::stop_token& stop) {
    gpu_.write_operands(0, timing_operands(*probe_, std::ranges::max(plan_.chains), plan_.operands));
    Launcher best;
    Timing best_timing;
    for (const int chains : plan_.chains) {
        const KernelSpec spec = timed_kernel(*probe_, chains, gpu_.device().cc);
        GpuKernel* kernel = loaded(spec, stop);
        if (kernel == nullptr) {
            return false;
        }
        const KernelResources resources = kernel->resources();
        for (const int warps : plan_.warps) {
            if (warps > resources.max_warps) {
                continue;
            }
            const Launcher launcher{kernel, warps};
            const std::optional<Timing> timing = time_iterations(launcher, stop);
            if (!timing) {
                return false;
            }
            const Point& point =
                result_.points.emplace_back(point_from(spec.streams.front(), warps, *timing));
            if (point.per_clk_per_sm > result_.per_clk_per_sm) {
                best = launcher;
                best_timing = *timing;
                result_.per_clk_per_sm = point.per_clk_per_sm;
                result_.sm_mhz = point.sm_mhz;
                result_.code = {
                    .chains = chains, .registers = resources.registers, .spill_bytes = resources.spill_bytes};
            }
            observer.point_measured(point);
        }
    }
    if (result_.points.empty()) {
        throw Error(Reason(Cause::too_many_registers, {std::to_string(std::ranges::min(plan_.warps))}));
    }
    result_.scaling_check = check_scaling(best, best_timing);
    return true;
}

bool Sweep::measure_latency(const std::stop_token& stop) {
    const int warps = probe_->warps_per_instruction;
    auto lone = std::ranges::find_if(
        result_.points, [&](const Point& point) { return point.warps == warps && point.chains == 1; });
    Point point;
    if (lone != result_.points.end()) {
        point = *lone;
    } else {
        const KernelSpec spec = timed_kernel(*probe_, 1, gpu_.device().cc);
        GpuKernel* kernel = loaded(spec, stop);
        const std::optional<Timing> timing =
            kernel == nullptr ? std::nullopt : time_iterations({kernel, warps}, stop);
        if (!timing) {
            return false;
        }
        point = point_from(spec.streams.front(), warps, *timing);
    }
    if (!has_interference(point)) {
        result_.latency_cycles = Cycles{probe_->work_per_instruction / point.per_clk_per_sm.value};
    }
    return true;
}

bool Sweep::check_output(const std::stop_token& stop) {
    const KernelSpec spec = checked_kernel(*probe_, gpu_.device().cc);
    GpuKernel* kernel = loaded(spec, stop);
    if (kernel == nullptr) {
        return false;
    }
    const KnownAnswer answer = kernels_of(*probe_).known_answer(spec.streams.front());
    gpu_.write_operands(0, answer.inputs);
    kernel->launch(known_answer_warps, {.passes = 1, .iterations = {1, 1}});
    OperandImage outputs(kernels_of(*probe_).slots_per_chain(*probe_));
    gpu_.read_outputs(outputs);
    result_.output_check = compare_outputs(answer, outputs);
    return true;
}

bool Sweep::collect_audit(const std::stop_token& stop) {
    const ComputeCapability cc = gpu_.device().cc;
    MachineCode& code = result_.code.value();
    for (const Build& build : builds_) {
        const auto* inspections = await(build.inspections, stop);
        if (inspections == nullptr) {
            return false;
        }
        for (std::size_t index = 0; index < build.kernels.size(); ++index) {
            const KernelSpec& kernel = build.kernels[index];
            const auto& [audit, listing] = (*inspections)[index];
            const int chains = kernel.streams.front().chains;
            if (kernel.name != timed_kernel(*probe_, chains, cc).name) {
                continue;
            }
            // Any kernel that fails speaks for the probe; otherwise the one that gave the best point does.
            if (result_.count_check.verdict != Verdict::failed &&
                (chains == code.chains || audit.count.verdict == Verdict::failed)) {
                result_.count_check = audit.count;
            }
            if (chains == code.chains) {
                result_.emulated = audit.emulated;
                code.sass = listing;
            }
        }
    }
    if (result_.emulated == true) {
        result_.peak_per_clk_per_sm.reset();
    }
    return true;
}

ProbeResult Sweep::run(RunObserver& observer, const std::stop_token& stop) {
    const auto judge = [&] { result_.valid = !has_failed_check(result_); };
    observer.probe_started(plan_, static_cast<int>(plan_.warps.size() * plan_.chains.size()));
    try {
        if (result_.status != Status::measured) {
            // The constructor has given the reason.
        } else if (measure_points(observer, stop) && measure_latency(stop) && check_output(stop)) {
            judge();
            observer.sweep_finished(result_);
            if (!collect_audit(stop) && result_.count_check.verdict == Verdict::not_checked) {
                result_.count_check.detail = Cause::audit_stopped;
            }
        } else {
            result_.status = Status::cancelled;
        }
    } catch (const Error& error) {
        result_.status = Status::failed;
        result_.reason = error.reason();
    }
    judge();
    loaded_.clear();
    observer.probe_finished(result_);
    return result_;
}

}  // namespace warpscope
