// LiveBackend's share of the experiments: mixes on chosen warps, and sustained runs.
#include "kernels/families/family.hpp"
#include "kernels/run/live_backend.hpp"
#include "kernels/run/timing.hpp"

namespace warpscope {
namespace {

using SteadyClock = std::chrono::steady_clock;

double seconds_since(SteadyClock::time_point start) {
    return std::chrono::duration<double>(SteadyClock::now() - start).count();
}

Launcher launcher_for(const MixPlan& plan, GpuKernel& kernel) {
    Launcher launcher{.kernel = &kernel};
    for (std::size_t stream = 0; stream < max_streams; ++stream) {
        for (const int warp : stream == 0 ? plan.first_warps : plan.second_warps) {
            launcher.warp_masks.at(stream) |= 1U << warp;
            launcher.warps = std::max(launcher.warps, warp + 1);
        }
    }
    if (launcher.warps > kernel.resources().max_warps) {
        throw Error(Reason(Cause::too_many_registers, {std::to_string(launcher.warps)}));
    }
    return launcher;
}

std::string build_key(const MixPlan& plan, const KernelSpec& spec) {
    return plan.first.id() + ' ' + plan.second.id() + ' ' + spec.name;
}

/// Launches until `seconds` have passed, and averages them. Empty after a stop.
std::optional<SustainedSample> sample_of(const Launcher& launcher, std::uint32_t iterations,
                                         double work_per_launch, double seconds,
                                         const std::stop_token& stop) {
    double work = 0;
    double cycles = 0;
    double microseconds = 0;
    for (const auto start = SteadyClock::now(); work == 0 || seconds_since(start) < seconds;) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const LaunchTime time = launcher.run(iterations);
        work += work_per_launch;
        cycles += time.cycles.value;
        microseconds += time.clock ? time.cycles.value / time.clock->value : NAN;
    }
    return SustainedSample{
        .per_clk_per_sm = {work / cycles},
        .sm_mhz = std::isnan(microseconds) ? std::nullopt : std::optional(Megahertz{cycles / microseconds})};
}

}  // namespace

void LiveBackend::run_mixes(std::span<const MixPlan> plans,
                            const std::function<void(const MixPoint&)>& on_point,
                            const std::stop_token& stop) {
    open();
    std::map<std::string, Build> builds;
    for (const MixPlan& plan : plans) {
        const KernelSpec spec = mixed_kernel(plan, device().cc);
        if (!builds.contains(build_key(plan, spec))) {
            builds[build_key(plan, spec)] = builder_->start({spec}, Extent::excerpt, stop);
        }
    }
    for (const MixPlan& plan : plans) {
        const KernelSpec spec = mixed_kernel(plan, device().cc);
        const Build& build = builds.at(build_key(plan, spec));
        const std::string* cubin = await(build.cubin, stop);
        if (cubin == nullptr) {
            return;
        }
        const auto kernels = gpu_->load(*cubin, build.kernels);
        for (int index = 0; const InstructionStream& stream : spec.streams) {
            gpu_->write_operands(index++, timing_operands(*stream.probe, stream.chains, OperandData::random));
        }
        const Launcher launcher = launcher_for(plan, *kernels.front());
        const std::optional<Timing> timing = time_iterations(launcher, stop);
        const auto* inspections = await(build.inspections, stop);
        if (!timing || inspections == nullptr) {
            return;
        }
        const bool is_second_alone = plan.arrangement == Arrangement::second_alone;
        const bool is_alone = is_second_alone || plan.arrangement == Arrangement::first_alone;
        const InstructionStream& counted = is_second_alone ? spec.streams.back() : spec.streams.front();
        on_point({.arrangement = plan.arrangement,
                  .ratio = is_alone ? 1 : plan.ratio,
                  .first_warps = plan.first_warps,
                  .second_warps = plan.second_warps,
                  .cycles_per_round = timing->per_iteration * (1.0 / counted.per_iteration),
                  .spread = timing->spread,
                  .count_check = inspections->front().audit.count,
                  .scaling_check = check_scaling(launcher, *timing),
                  .disturbed = timing->disturbed ? std::optional(true) : std::nullopt});
    }
}

void LiveBackend::sustain(const SustainPlan& plan,
                          const std::function<void(const SustainedSample&)>& on_sample,
                          const std::stop_token& stop) {
    // About 5 ms a launch, so that the GPU idles for under 2% of the time.
    constexpr std::uint32_t launch_stretch = 3;
    open();
    validate({plan.probe, {plan.warps}, {plan.chains}});
    const Probe& probe = *plan.probe;
    const KernelSpec spec = timed_kernel(probe, plan.chains, device().cc);
    const Build build = builder_->start({spec}, Extent::excerpt, stop);
    const std::string* cubin = await(build.cubin, stop);
    if (cubin == nullptr) {
        return;
    }
    const auto kernels = gpu_->load(*cubin, build.kernels);
    const Launcher launcher{kernels.front().get(), plan.warps};
    gpu_->write_operands(0, timing_operands(probe, plan.chains, OperandData::random));
    const std::optional<Timing> timing = time_iterations(launcher, stop);
    if (!timing) {
        return;
    }
    const std::uint32_t iterations = timing->iterations * launch_stretch;
    const double work = spec.streams.front().work_per_iteration(plan.warps) * iterations;

    const auto start = SteadyClock::now();
    for (int phase = 0; !plan.phases || phase < *plan.phases; ++phase) {
        const OperandData operands = phase % 2 == 0 ? OperandData::random : OperandData::zeros;
        gpu_->write_operands(0, timing_operands(probe, plan.chains, operands));
        do {
            std::optional<SustainedSample> sample =
                sample_of(launcher, iterations, work, plan.sample_seconds(), stop);
            if (!sample) {
                return;
            }
            sample->seconds = seconds_since(start);
            sample->operands = operands;
            gpu_->read_sensors(*sample);
            on_sample(*sample);
        } while (seconds_since(start) < (phase + 1) * plan.phase_seconds);
    }
}

}  // namespace warpscope
