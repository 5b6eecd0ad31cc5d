#include "core/model/probes/probe_workload.hpp"

#include <numeric>

#include "core/machine/l1_size.hpp"
#include "core/probes/layout/banks.hpp"

namespace warpscope {
namespace {

/// About as many as a timed launch makes, and enough to make its start and its end negligible.
constexpr int loop_iterations = 1024;

MemoryLevel level_that_holds(const MemoryDetails& memory, const DeviceInfo& device) {
    if (memory.working_set_kib == 0) {
        return memory.level;
    }
    const std::optional<int> l1_kib = l1_kib_of(device);
    if (!l1_kib || !device.l2_kib) {
        throw Error(Message::tr("The sizes of this GPU's caches are not known"));
    }
    return memory.level == MemoryLevel::l1 && memory.working_set_kib <= *l1_kib ? MemoryLevel::l1
           : memory.working_set_kib <= *device.l2_kib                           ? MemoryLevel::l2
                                                                                : MemoryLevel::dram;
}

/// What each of the probe's own accesses costs.
Step access_of(const MemoryDetails& memory) {
    constexpr int line_bytes = 128;
    constexpr int sector_bytes = 32;
    if (memory.level == MemoryLevel::shared) {
        return {.wavefronts = static_cast<std::uint16_t>(shared_wavefronts(shared_request(memory)))};
    }
    return {.wavefronts = static_cast<std::uint16_t>(memory.bytes / line_bytes),
            .sectors = static_cast<std::uint16_t>(memory.bytes / sector_bytes)};
}

bool is_probes_access(const SassInstruction& instruction, const MemoryDetails& memory) {
    const std::string_view stem = instruction.stem();
    return memory.level == MemoryLevel::shared ? stem.starts_with("LDS") || stem.starts_with("STS")
                                               : stem == "LDG" || stem == "LDGSTS" || stem == "UBLKCP";
}

std::vector<int> first_warps(int count) {
    std::vector<int> warps(count);
    std::iota(warps.begin(), warps.end(), 0);
    return warps;
}

}  // namespace

int most_warps(const CompiledLoop& loop) {
    // Registers are handed out by eights, and a warp takes them from one quarter of the file.
    constexpr int registers_per_lane_and_quarter = 512;
    const int taken = (std::max(loop.registers, 1) + 7) / 8 * 8;
    return std::min(max_warps, registers_per_lane_and_quarter / taken * 4);
}

void add_loop(Workload& workload, const Probe& probe, const CompiledLoop& loop, std::span<const int> warps,
              const DeviceInfo& device) {
    if (warps.empty()) {
        return;
    }
    const int block = std::max(std::ranges::max(warps) + 1, static_cast<int>(workload.warps.size()));
    if (block > most_warps(loop)) {
        throw Error(Reason(Cause::too_many_registers, {std::to_string(block)}));
    }
    const MemoryDetails* memory = probe.memory();
    const Step access = memory != nullptr ? access_of(*memory) : Step();
    const bool is_global = memory != nullptr && memory->level != MemoryLevel::shared;
    const Traffic traffic = is_global ? Traffic::all_from(level_that_holds(*memory, device)) : Traffic();
    const auto first_instruction = static_cast<std::uint32_t>(workload.code.size());
    const auto add_path = [&](const std::vector<LoopStep>& iteration) {
        PathSection section{.repeats = loop_iterations};
        section.steps.reserve(iteration.size());
        for (const LoopStep& taken : iteration) {
            const bool is_access =
                memory != nullptr && is_probes_access(loop.code[taken.instruction], *memory);
            Step& step = section.steps.emplace_back(is_access ? access : Step());
            step.instruction = first_instruction + taken.instruction;
            step.jumps = taken.jumps;
            if (is_access && is_global) {
                workload.traffic[step.instruction] = traffic;
            }
        }
        workload.paths.emplace_back().push_back(std::move(section));
        return workload.paths.size() - 1;
    };
    workload.code.insert(workload.code.end(), loop.code.begin(), loop.code.end());
    const std::size_t of_first = add_path(loop.iteration);
    const std::size_t of_others = loop.other_warps.empty() ? of_first : add_path(loop.other_warps);
    workload.warps.resize(block);
    for (const int warp : warps) {
        workload.warps[warp] = warp == warps.front() ? of_first : of_others;
    }
    if (probe.family == Family::tcgen05) {
        workload.described_product = probe;
    }
    if (probe.family == Family::global_memory) {
        workload.busy_sms = 1;
        workload.shares_lines = probe.memory()->same_lines;
    }
}

Workload point_workload(const Probe& probe, const CompiledLoop& loop, int warps, const DeviceInfo& device) {
    Workload workload;
    add_loop(workload, probe, loop, first_warps(warps), device);
    return workload;
}

Workload completion_workload(const Probe& probe, const CompiledLoop& loop, const DeviceInfo& device) {
    Workload workload = point_workload(probe, loop, probe.warps_per_instruction, device);
    workload.busy_sms = 0;
    for (Step& step : workload.paths.front().front().steps) {
        // One lane follows the pointers.
        if (step.sectors > 0) {
            step.wavefronts = step.sectors = 1;
        }
    }
    return workload;
}

std::optional<Workload> repeating_part_of(const Workload& workload) {
    constexpr std::size_t fewest_steps = 1500;
    const std::vector<Step>& steps = workload.paths.front().front().steps;
    if (workload.paths.size() > 1 || steps.size() < fewest_steps) {
        return std::nullopt;
    }
    // ptxas puts the loop's own instructions near its start and its end.
    const auto middle = std::span(steps).subspan(steps.size() / 8, steps.size() * 3 / 4);
    for (std::size_t period = 1; period <= middle.size() / 3; ++period) {
        if (std::ranges::equal(middle.subspan(period), middle.first(middle.size() - period))) {
            Workload part = workload;
            part.paths.front().front().steps.assign(middle.begin(), middle.first(period).end());
            return part;
        }
    }
    return std::nullopt;
}

}  // namespace warpscope
