#include "core/studies/animation/sm_loops.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "core/model/probes/probe_simulator.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/peaks/peak.hpp"
#include "core/studies/animation/sm_animation.hpp"

namespace warpscope {
namespace {

constexpr int most_animated_chains = 8;
constexpr int most_warps_on_one_scheduler = 8;

struct AnimatedInstruction {
    std::string key;
    std::string label;
    /// The first that the GPU has is taken.
    std::vector<std::string> probes;
};

const std::vector<AnimatedInstruction>& animated_instructions() {
    static const std::vector<AnimatedInstruction> all{
        {"ffma", "FFMA", {"fma.f32"}},
        {"imad", "IMAD", {"mad.u32"}},
        {"lop3", "LOP3", {"lop3.b32"}},
        {"dfma", "DFMA", {"fma.f64"}},
        {"ex2", "MUFU.EX2", {"ex2.f32"}},
        {"lds", "LDS", {"ld.shared.b32"}},
        {"mma", "mma (FP16)", {"mma.m16n8k16.f16.f32", "mma.m16n8k8.f16.f32", "mma.m8n8k4.f16.f32"}},
        {"mma-tf32", "mma (TF32)", {"mma.m16n8k8.tf32.f32"}},
        {"mma-int8", "mma (INT8)", {"mma.m16n8k32.s8.s32", "mma.m8n8k16.s8.s32"}},
        {"mma-fp64", "mma (FP64)", {"mma.m8n8k4.f64.f64"}},
        {"wgmma", "wgmma (FP16)", {"wgmma.m64n256k16.f16.f32.ss"}}};
    return all;
}

const Probe& animated_probe(const std::string& key, const DeviceInfo& device) {
    const auto listed_one = std::ranges::find(animated_instructions(), key, &AnimatedInstruction::key);
    const std::vector<std::string> ids =
        listed_one != animated_instructions().end() ? listed_one->probes : std::vector{key};
    const ProbeRef native = Catalog::built_in().first_native(ids, device.cc);
    const Probe& probe = native ? *native : probe_named(ids.back());
    if (const Reason why = probe.why_unavailable(device.cc); !why.empty()) {
        throw Error(labelled(probe.title(), why.message()));
    }
    return probe;
}

bool has_animated_partner(const AnimationPlan& plan) {
    return plan.settings.at("partner") != "none";
}

bool shows_one_partition(const AnimationPlan& plan) {
    return plan.settings.at("view") == "one";
}

std::vector<int> animated_warps(const AnimationPlan& plan, const Probe& probe, int partitions) {
    // A warpgroup has a warp on every sub-partition.
    const int group = probe.warps_per_instruction;
    const int stride = shows_one_partition(plan) && group == 1 ? partitions : 1;
    const int count = shows_one_partition(plan) ? plan.number("warps") * group
                                                : (plan.number("warps") + group - 1) / group * group;
    std::vector<int> warps(count);
    for (int place = 0; place < count; ++place) {
        warps[place] = place * stride;
    }
    return warps;
}

/// It starts as warp 0 issues to the busiest pipe, well past the loop's own counting.
CycleWindow animated_cycles(const Profile& profile, Unit pipe, double latency) {
    const std::vector<IssueEvent>& issues = profile.timeline.warps.front().issues;
    const std::vector<Step>& iteration = profile.workload.paths.front().front().steps;
    const auto early = issues.begin() + std::min(std::ssize(iteration) / 4, std::ssize(issues) - 1);
    const auto first = std::ranges::find(early, issues.end(), pipe, &IssueEvent::pipe);
    const Cycle from = (first == issues.end() ? early : first)->cycle;
    constexpr Cycle fewest = 64;
    return {from, std::min(from + std::max(fewest, static_cast<Cycle>(std::llround(12 * latency))),
                           issues.back().cycle) +
                      1};
}

/// The pipe that most of the loop's instructions take, for a probe that does not name its own.
Unit animated_pipe(const Probe& probe, const DeviceInfo& device, const ProbeSimulator& gpu) {
    std::map<Unit, int> counts;
    const CompiledLoop& loop = gpu.loop(probe, 1);
    for (const LoopStep& step : loop.iteration) {
        const Unit pipe = gpu.simulator().pipe_of(loop.code[step.instruction]);
        counts[pipe] += pipe == Unit::scheduler ? 0 : 1;
    }
    return pipe_of(probe, device)
        .value_or(std::ranges::max_element(counts, {}, &std::map<Unit, int>::value_type::second)->first);
}

/// On sub-partition 0. For FP32 arithmetic it is the mean of both FMA pipes.
double animated_percent_busy(const Profile& profile, Unit pipe, const Probe& probe) {
    const auto of = [&](Unit unit) {
        const UnitUse* use = profile.use_of(unit);
        return use == nullptr
                   ? 0
                   : 100 * (use->partition == BusyEvent::whole_sm ? use->highest : use->by_partition.front());
    };
    return pipe == Unit::fma_heavy && profile.fma_pipe == FmaPipe::split && probe.floating_point
               ? (of(pipe) + of(Unit::fma_lite)) / 2
               : of(pipe);
}

/// `share_of_sm` is the part of the SM that is shown.
SmReadout throughput_readout(const Profile& profile, const Probe& probe, Unit pipe, double per_clock,
                             double share_of_sm, const DeviceInfo& device) {
    // One sub-partition may take more than its part of a unit that all of them share.
    const UnitUse* use = profile.use_of(pipe);
    share_of_sm =
        pipe == Unit::lsu || (use != nullptr && use->partition == BusyEvent::whole_sm) ? 1 : share_of_sm;
    const std::optional<double> peak = value_of(theoretical_peak(probe, device).throughput);
    const std::optional<double> share =
        peak && *peak > 0 ? std::optional(per_clock / (*peak * share_of_sm)) : std::nullopt;
    const Message pattern = probe.metric == Metric::bytes ? Message::tr("%1 bytes per clock")
                            : probe.multiply_add          ? Message::tr("%1 FMAs per clock")
                                                          : Message::tr("%1 results per clock");
    return {
        pattern.with(Number{per_clock, per_clock < 10 ? 1 : 0}),
        dotted({probe.common_name(), share ? (share_of_sm < 1 ? Message::tr("%1 of a sub-partition's peak")
                                                              : Message::tr("%1 of the SM's peak"))
                                                 .with(percent_text(100 * *share, 0))
                                           : Message()}),
        share, pipe};
}

AnimationRef make_sm_animation(const AnimationPlan& plan, const DeviceInfo& device) {
    const ProbeSimulator gpu(device);
    const Probe& probe = animated_probe(plan.settings.at("instruction"), device);
    const Probe* partner =
        has_animated_partner(plan) ? &animated_probe(plan.settings.at("partner"), device) : nullptr;
    const int partitions = gpu.simulator().sub_partitions();
    const std::vector<int> warps = animated_warps(plan, probe, partitions);
    const SimulatedLoops loops =
        partner != nullptr ? gpu.loops_of({probe, *partner, plan.number("ratio"), true, warps, warps})
                           : gpu.loops_of(probe, plan.number("chains"), warps);

    const bool is_alone = shows_one_partition(plan);
    const auto on_first =
        static_cast<double>(std::ranges::count(warps, 0, [&](int warp) { return warp % partitions; }));
    const double per_warp_and_cycle =
        loops.per_iteration / gpu.simulator().cycles_per_repeat(loops.workload).value;
    const double per_cycle = per_warp_and_cycle * (is_alone ? on_first : static_cast<double>(warps.size()));
    const double share_of_sm = is_alone ? 1.0 / partitions : 1;
    const double per_clock = per_cycle * probe.work_per_instruction / probe.warps_per_instruction;
    const Unit pipe = animated_pipe(probe, device, gpu);
    const std::optional<double> latency = value_of(gpu.latency(probe));

    SmClip clip{.profile = std::make_shared<const Profile>(profile_of(gpu.simulator(), loops.workload)),
                .only_partition = is_alone ? std::optional(0) : std::nullopt,
                .gpu = device.name};
    clip.cycles = animated_cycles(*clip.profile, pipe, latency.value_or(0));
    clip.readouts = {throughput_readout(*clip.profile, probe, pipe, per_clock, share_of_sm, device)};
    clip.values = {{"cycles_per_instruction", 1 / (per_warp_and_cycle * on_first)},
                   {"instructions_per_cycle", per_cycle},
                   {"per_clock", per_clock},
                   {"pipe_busy", animated_percent_busy(*clip.profile, pipe, probe)},
                   {"issue_busy", animated_percent_busy(*clip.profile, Unit::scheduler, probe)}};
    if (latency) {
        // The fraction is the loop's overhead.
        clip.values["latency"] = std::round(*latency);
    }
    if (const std::optional<double> share = clip.readouts.front().share) {
        clip.values["percent_of_peak"] = 100 * *share;
    }
    clip.assumptions = gpu.simulator().assumptions(loops.workload);
    if (partner == nullptr && warps.back() + 1 == std::ssize(warps)) {
        clip.probe = probe;
        clip.point = {warps.back() + 1, plan.number("chains")};
        clip.point.per_clk_per_sm = gpu.throughput(probe, clip.point.warps, clip.point.chains);
    }
    if (partner != nullptr) {
        const Unit other = animated_pipe(*partner, device, gpu);
        clip.values["partner_pipe_busy"] = animated_percent_busy(*clip.profile, other, *partner);
        clip.readouts.push_back(throughput_readout(
            *clip.profile, *partner, other, per_cycle * plan.number("ratio") * partner->work_per_instruction,
            share_of_sm, device));
    }
    return std::make_shared<const SmAnimation>(std::move(clip));
}

}  // namespace

AnimationKind sm_animation_kind() {
    std::vector<AnimationSetting::Choice> instructions;
    std::vector<AnimationSetting::Choice> partners{{"none", Message::tr("Nothing")}};
    for (const AnimatedInstruction& instruction : animated_instructions()) {
        instructions.push_back({instruction.key, instruction.label});
        partners.insert(partners.end(), instruction.key == "wgmma" ? 0 : 1, instructions.back());
    }
    return {"sm",
            Message::tr("Inside an SM"),
            {{.key = "instruction",
              .label = Message::tr("Instruction"),
              .help = Message::tr("What every warp executes, again and again."),
              .usual = "ffma",
              .choices = instructions,
              .takes_probes = true},
             {.key = "warps",
              .label = Message::tr("Warps"),
              .help = Message::tr("The warps are dealt out in turn to the sub-partitions that are shown."),
              .usual = "1",
              .highest = max_warps,
              .highest_in =
                  [](const AnimationPlan& plan) {
                      return shows_one_partition(plan) ? most_warps_on_one_scheduler : max_warps;
                  }},
             {.key = "chains",
              .label = Message::tr("Chains"),
              .help = Message::tr("The independent chains in each warp. Within a chain, each instruction "
                                  "needs the result of the one before."),
              .usual = "1",
              .highest = max_chains,
              .highest_in =
                  [](const AnimationPlan& plan) {
                      return has_animated_partner(plan)
                                 ? 0
                                 : std::max(most_animated_chains, plan.number("chains"));
                  }},
             {.key = "partner",
              .label = Message::tr("Mixed with"),
              .help = Message::tr(
                  "A second instruction in the same warps. Both then have several independent chains."),
              .usual = "none",
              .choices = partners},
             {.key = "ratio",
              .label = Message::tr("Ratio"),
              .help = Message::tr("How many of the second instruction there are for each of the first."),
              .usual = "1",
              .highest = most_animated_chains,
              .highest_in =
                  [](const AnimationPlan& plan) {
                      return has_animated_partner(plan) ? most_animated_chains : 0;
                  }},
             {.key = "view",
              .label = Message::tr("Sub-partitions"),
              .help = Message::tr("With one sub-partition, all the warps are placed on it."),
              .usual = "all",
              .choices = {{"one", Message::tr("One")}, {"all", Message::tr("All")}}}},
            {"cycles_per_instruction", "instructions_per_cycle", "per_clock", "percent_of_peak", "pipe_busy",
             "partner_pipe_busy", "issue_busy", "latency"},
            make_sm_animation};
}

}  // namespace warpscope
