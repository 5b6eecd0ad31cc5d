#include "core/studies/animation/tile_loop.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "core/machine/sm_limits.hpp"
#include "core/model/probes/probe_simulator.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/sass/builder/control_bits.hpp"

namespace warpscope {
namespace {

/// The densest mma.sync for FP16 that the GPU can feed with ldmatrix, or else FFMA.
const Probe& tile_product(const ProbeSimulator& probes, ComputeCapability cc) {
    for (const char* id : {"mma.m16n8k16.f16.f32", "mma.m16n8k8.f16.f32"}) {
        const Probe& probe = probe_named(id);
        if (probe.is_native_on(cc) && probes.simulator().why_not(probes.workload(probe, 1, 1)).empty()) {
            return probe;
        }
    }
    return probe_named("fma.f32");
}

/// Writes one step along K, in the order in which a hand-written kernel has it.
class TileStepWriter {
public:
    TileStepWriter(TileLoop& loop, const ProbeSimulator& probes)
        : loop_(&loop), tiling_(loop.tiling), probes_(&probes) {
        if (tiling_.buffers == 1) {
            fetch();
            await_tile();
            add(TileRole::barrier, "BAR.SYNC 0x0", {.stall = 5});
            multiply();
            add(TileRole::barrier, "BAR.SYNC 0x0", {.stall = 5});
        } else {
            // The one barrier tells both that this tile is there, and that the one before is used up.
            if (loop.copies_asynchronously) {
                await_tile();
            }
            add(TileRole::barrier, "BAR.SYNC 0x0", {.stall = 5});
            fetch();
            multiply();
            if (!loop.copies_asynchronously) {
                await_tile();
            }
        }
        add(TileRole::loop_control, "@P0 BRA `(.L_x_0)", {.stall = 5});
    }

    /// With their control bits.
    [[nodiscard]] std::vector<SassInstruction> finished() const {
        CompiledTiming timing(parts_, [this](const SassInstruction& one) {
            return static_cast<int>(probes_->simulator().pipe_of(one));
        });
        std::vector<LoopStep> iteration;
        for (std::uint32_t at = 0; at < code_.size(); ++at) {
            iteration.push_back({at});
        }
        const std::vector<std::vector<Dependency>> dependencies = dependencies_in({code_, iteration});
        std::vector<PendingStep> steps;
        for (std::size_t at = 0; at < code_.size(); ++at) {
            PendingStep& step = steps.emplace_back(PendingStep{.instruction = &code_[at],
                                                               .timing = &timing.of(code_[at]),
                                                               .compiled = code_[at].control,
                                                               .is_barrier = code_[at].control.stall > 1,
                                                               .dependencies = dependencies[at]});
            for (Dependency& one : step.dependencies) {
                one.on = last_of_group(one.on);
            }
        }
        std::vector<std::size_t> order(steps.size());
        std::iota(order.begin(), order.end(), 0);
        std::vector<SassInstruction> code;
        for (const FinishedStep& step : with_control_bits(steps, order)) {
            code.emplace_back(parse_instruction(step.text)).control = step.control;
        }
        return code;
    }

private:
    static constexpr int first_sum = 8;
    static constexpr int first_fragment = 72;
    static constexpr int first_fetched = 200;

    /// Accesses end in their order, so neighbours need only the scoreboard of the last.
    [[nodiscard]] std::size_t last_of_group(std::size_t at) const {
        const std::vector<TileRole>& roles = loop_->roles;
        while (roles[at] != TileRole::product && at + 1 < roles.size() && roles[at + 1] == roles[at]) {
            ++at;
        }
        return at;
    }

    /// As ptxas writes it for this GPU. The probe's loops also give its timing.
    std::string opcode_from(const Probe& probe, std::string_view stem, int most_chains) {
        const auto view = [&](int chains) {
            const CompiledLoop& compiled = probes_->loop(probe, chains);
            return LoopView{compiled.code, compiled.iteration};
        };
        parts_.push_back({.loop = view(most_chains), .one_chain = view(1), .many_chains = view(most_chains)});
        for (const SassInstruction& one : view(most_chains).code) {
            if (one.stem() == stem && !one.never_executes()) {
                return one.opcode;
            }
        }
        throw Error(Message::tr("The loop of %1 has no %2").with(probe.id, std::string(stem)));
    }

    void add(TileRole role, const std::string& text, const ControlBits& control = {}) {
        code_.emplace_back(parse_instruction(text)).control = control;
        loop_->roles.push_back(role);
    }

    void fetch() {
        const bool copies = loop_->copies_asynchronously;
        const std::string opcode = copies ? opcode_from(probe_named("cp.async.l2"), "LDGSTS", 2)
                                          : opcode_from(probe_named("ld.global.l2"), "LDG", 8);
        for (int copy = 0; copy < tiling_.copies_per_warp(); ++copy) {
            add(TileRole::fetch, copies ? opcode + " [R0], [R2.64]"
                                        : fmt::format("{} R{}, [R2]", opcode, first_fetched + 4 * copy));
        }
        if (copies) {
            add(TileRole::commit, "LDGDEPBAR", {.stall = 2, .write_scoreboard = 0});
        }
    }

    void await_tile() {
        if (loop_->copies_asynchronously) {
            add(TileRole::wait, fmt::format("DEPBAR.LE SB0, {:#x}", std::max(0, tiling_.buffers - 2)),
                {.stall = 4});
            return;
        }
        const std::string opcode = opcode_from(probe_named("st.shared.b128"), "STS", 1);
        for (int copy = 0; copy < tiling_.copies_per_warp(); ++copy) {
            add(TileRole::store, fmt::format("{} [R0], R{}", opcode, first_fetched + 4 * copy),
                {.read_scoreboard = 0});
        }
    }

    /// Two sets of registers take turns, so that a slice is loaded while the one before is multiplied.
    [[nodiscard]] int fragment(int slice, int load) const {
        return first_fragment + 4 * (slice % 2 * tiling_.loads_per_slice() + load);
    }

    void multiply() {
        const bool has_matrices = tiling_.uses_tensor_cores;
        const std::string load = has_matrices ? opcode_from(probe_named("ldmatrix.x4"), "LDSM", 8)
                                              : opcode_from(probe_named("ld.shared.b128"), "LDS", 8);
        const std::string product = opcode_from(*loop_->product, has_matrices ? "HMMA" : "FFMA", 8);
        for (int slice = 0; slice <= tiling_.slices(); ++slice) {
            for (int at = 0; slice < tiling_.slices() && at < tiling_.loads_per_slice(); ++at) {
                add(TileRole::load, fmt::format("{} R{}, [R1]", load, fragment(slice, at)));
            }
            if (slice > 0) {
                add_products(product, slice - 1);
            }
        }
    }

    void add_products(const std::string& opcode, int slice) {
        const bool has_matrices = tiling_.uses_tensor_cores;
        // A slice is several instructions deep unless one covers it.
        const int columns = tiling_.products_across();
        const int passes = has_matrices ? 16 / loop_->product->matrix()->shape.k : 4;
        for (int pass = 0; pass < passes; ++pass) {
            for (int at = 0; at < tiling_.loads_of_a() * columns; ++at) {
                const int a = fragment(slice, at / columns) + pass * (has_matrices ? 2 : 1);
                const int b =
                    fragment(slice, tiling_.loads_of_a()) + at % columns * (has_matrices ? 2 : 4) + pass;
                add(TileRole::product, fmt::format("{0} R{1}, R{2}, R{3}, R{1}", opcode,
                                                   first_sum + at * (has_matrices ? 4 : 1), a, b));
            }
        }
    }

    TileLoop* loop_;
    StagedTiling tiling_;
    const ProbeSimulator* probes_;
    std::vector<LoopPart> parts_;
    std::vector<SassInstruction> code_;
};

/// The first section fills all buffers but one.
WarpPath tile_warp_path(const TileLoop& loop, int warp, int steps) {
    constexpr std::uint16_t sectors_per_copy = StagedTiling::rows_per_copy * StagedTiling::row_bytes / 32;
    PathSection filling{.repeats = loop.tiling.buffers - 1};
    PathSection looping{.repeats = steps};
    int loads = 0;
    int copies = 0;
    for (std::uint32_t at = 0; const TileRole role : loop.roles) {
        Step step{.instruction = at++, .jumps = role == TileRole::loop_control};
        if (role == TileRole::load) {
            step.wavefronts =
                static_cast<std::uint16_t>(shared_wavefronts(loop.tiling.load_request(warp, loads++)));
        } else if (role == TileRole::fetch || role == TileRole::store) {
            const bool writes = role == TileRole::store || loop.copies_asynchronously;
            step.wavefronts = static_cast<std::uint16_t>(
                writes ? shared_wavefronts(loop.tiling.store_request(warp, copies++))
                       : StagedTiling::rows_per_copy);
            step.sectors = role == TileRole::fetch ? sectors_per_copy : 0;
        }
        looping.steps.push_back(step);
        if (role == TileRole::fetch || role == TileRole::store || role == TileRole::commit) {
            filling.steps.push_back(step);
        }
    }
    return filling.repeats > 0 ? WarpPath{filling, looping} : WarpPath{looping};
}

void limit_tile_buffers(TileLoop& loop, const DeviceInfo& device) {
    if (!loop.copies_asynchronously && loop.tiling.buffers > 2) {
        loop.tiling.buffers = 2;
        loop.why_fewer_buffers = Message::tr("Without cp.async, a third buffer is of no use.");
    }
    const std::optional<int> kib = with_sm_limits(device).shared_kib_per_sm;
    while (loop.tiling.buffers > 1 && kib && loop.tiling.shared_bytes() > *kib * 1024) {
        --loop.tiling.buffers;
        loop.why_fewer_buffers = Message::tr("No more buffers fit in this SM's %1 KiB.").with(*kib);
    }
}

}  // namespace

TileLoop tile_loop(StagedTiling wanted, int steps, const DeviceInfo& device) {
    const ProbeSimulator probes(device);
    TileLoop loop{.tiling = wanted,
                  .product = &tile_product(probes, device.cc),
                  .copies_asynchronously = probe_named("cp.async.l2").is_native_on(device.cc)};
    loop.tiling.uses_tensor_cores = loop.product->on_tensor_cores();
    limit_tile_buffers(loop, device);

    Workload& workload = loop.workload;
    workload.code = TileStepWriter(loop, probes).finished();
    for (int warp = 0; warp < loop.tiling.warps(); ++warp) {
        workload.warps.emplace_back(workload.paths.size());
        workload.paths.push_back(tile_warp_path(loop, warp, steps));
    }
    // The SMs work on a square of tiles, and those of one row or column share what DRAM sends to L2.
    const double from_dram = 1 / std::sqrt(std::max(device.sms, 1));
    for (std::uint32_t at = 0; at < loop.roles.size(); ++at) {
        if (loop.roles[at] == TileRole::fetch) {
            workload.traffic[at] = {1, from_dram, 1, from_dram};
        }
    }
    workload.busy_sms = 1;
    if (!probes.simulator().why_not(workload).empty()) {
        // Nobody knows this SM's share of the bandwidth, so it runs alone.
        workload.busy_sms = 0;
    }
    return loop;
}

}  // namespace warpscope
