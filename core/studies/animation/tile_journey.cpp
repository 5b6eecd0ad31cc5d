#include "core/studies/animation/tile_journey.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <set>

#include "core/model/probes/probe_simulator.hpp"

namespace warpscope {
namespace {

/// Enough to fill the time that is shown, and to even out the waits in DRAM.
int simulated_tile_steps(const StagedTiling& tiling) {
    return 1024 / tiling.edge;
}

int tile_conflict_degree(const StagedTiling& tiling) {
    int degree = 0;
    for (const ServedWord& word : served_group(tiling.load_request(0, 0), 0)) {
        degree = std::max(degree, word.turn + 1);
    }
    return degree;
}

Message tile_caption(const TileLoop& loop, const DeviceInfo& device) {
    const Message instructions =
        !loop.tiling.uses_tensor_cores
            ? Message::tr("It multiplies FP32 with FFMA, for lack of tensor cores that ldmatrix can feed.")
        : loop.copies_asynchronously ? Message::tr("It multiplies FP16 with cp.async, ldmatrix and mma.sync.")
                                     : Message::tr("It multiplies FP16 with ldmatrix and mma.sync.");
    const Message where =
        loop.workload.busy_sms > 0
            ? Message::tr("A model loop and not your own, simulated for the %1 with one block on each SM.")
            : Message::tr("A model loop and not your own, simulated for the %1 with one block on one SM.");
    return spaced({where.with(device.name), instructions, loop.why_fewer_buffers});
}

AnimationRef make_tile_journey(const AnimationPlan& plan, const DeviceInfo& device) {
    // The choices stand in the order of their enumerations.
    const auto place_of = [&](const std::string& key) {
        const auto& choices =
            std::ranges::find(animation_kind(plan.name).settings, key, &AnimationSetting::key)->choices;
        return std::ranges::find(choices, plan.settings.at(key), &AnimationSetting::Choice::key) -
               choices.begin();
    };
    return std::make_shared<TileJourney>(
        static_cast<TileView>(place_of("view")),
        StagedTiling{plan.number("tile"), static_cast<TileLayout>(place_of("layout")),
                     plan.number("buffers")},
        device);
}

}  // namespace

TileJourney::TileJourney(TileView view, const StagedTiling& wanted, const DeviceInfo& device)
    : view_(view),
      loop_(tile_loop(wanted, simulated_tile_steps(wanted), device)),
      run_(run_tile_loop(loop_, device)),
      ceiling_(ProbeSimulator(device).ceiling(*loop_.product, 8).value),
      shown_(part_to_show()),
      caption_(tile_caption(loop_, device)) {
    std::set<double> cycles{shown_.from, shown_.until};
    for (int cycle = 0; view_ == TileView::banks && cycle < length(); ++cycle) {
        cycles.insert(shown_.from + cycle);
    }
    for (const TileStep& step : run_.steps) {
        cycles.insert({std::round((step.fetching.from + step.fetching.until) / 2), step.multiplying.from,
                       step.multiplying.until});
        for (const TileLoad& load : step.loads) {
            if (view_ != TileView::buffers && load.warp == 0 &&
                load.number % tiling().loads_per_slice() == 0) {
                cycles.insert(load.served.from);
            }
        }
    }
    for (const double cycle : cycles) {
        if (shown_.from <= cycle && cycle <= shown_.until) {
            stops_.push_back(cycle - shown_.from);
        }
    }
}

CycleSpan TileJourney::part_to_show() const {
    if (view_ == TileView::banks) {
        // As long as the worst conflict takes, from where the banks are busiest with loads.
        constexpr int worst_wavefronts = 32;
        const std::vector<TileLoad>& loads = run_.steps.front().loads;
        const double cycles = worst_wavefronts * (loads.front().served.until - loads.front().served.from) /
                              shared_wavefronts(tiling().load_request(loads.front().warp, 0));
        const auto served_from = [&](const TileLoad& first) {
            double served = 0;
            for (const TileLoad& load : loads) {
                served += std::max(0.0, std::min(load.served.until, first.served.from + cycles) -
                                            std::max(load.served.from, first.served.from));
            }
            return served;
        };
        const double from = std::ranges::max_element(loads, {}, served_from)->served.from;
        return {from, from + cycles};
    }
    if (view_ == TileView::buffers) {
        // The same time for any number of buffers, so that a faster loop shows as more steps.
        constexpr double cycles_for_latency = 4000;
        return {0, std::min(run_.steady.until,
                            std::round(4 * tiling().fmas_per_step() / ceiling_ + cycles_for_latency))};
    }
    return {0, run_.steps.at(view_ == TileView::reuse ? 1 : 2).multiplying.until};
}

double TileJourney::pace() const {
    return length() / (view_ == TileView::buffers ? 14 : 24);
}

double TileJourney::cycle_at(double moment) const {
    return shown_.from + std::clamp(moment, 0.0, length() - 0.01);
}

int TileJourney::step_at(double cycle) const {
    return static_cast<int>(
        std::ranges::find_if(run_.steps,
                             [&](const TileStep& step) { return cycle < step.multiplying.until; }) -
        run_.steps.begin());
}

const TileLoad* TileJourney::load_at(double cycle) const {
    const std::vector<TileLoad>& loads = run_.steps.at(step_at(cycle)).loads;
    const auto next =
        std::ranges::upper_bound(loads, cycle, {}, [](const TileLoad& load) { return load.served.from; });
    return next == loads.begin() ? nullptr : &*(next - 1);
}

int TileJourney::loads_done(double cycle) const {
    return static_cast<int>(
        std::ranges::count_if(run_.steps.at(step_at(cycle)).loads, [&](const TileLoad& load) {
            return load.served.from >= shown_.from && load.served.until <= std::floor(cycle) + 1;
        }));
}

Message TileJourney::bank_sentence(double cycle) const {
    const TileLoad* load = load_at(cycle);
    if (load == nullptr || !load->served.holds(cycle)) {
        return Message::tr("The banks have no load to serve in this cycle.");
    }
    const auto wavefronts = tiling().wavefronts_of(load->warp, load->number);
    const auto now = static_cast<int>(load->served.progress(cycle) * static_cast<double>(wavefronts.size()));
    const Message why =
        tiling().layout == TileLayout::plain ? Message::tr(
                                                   "Wavefront %1 of %2: all rows start in the same bank, so "
                                                   "the banks serve one row while the others wait.")
        : tiling().layout == TileLayout::padded ? Message::tr(
                                                      "Wavefront %1 of %2: the padding moves each row four "
                                                      "banks on, so the rows are served together.")
                                                : Message::tr(
                                                      "Wavefront %1 of %2: the swizzle stores each row in "
                                                      "another order, so the rows are served together.");
    return why.with(now + 1, static_cast<int>(wavefronts.size()));
}

Message TileJourney::sentence(double moment) const {
    const double cycle = cycle_at(moment);
    if (view_ == TileView::banks) {
        return bank_sentence(cycle);
    }
    const int step = step_at(cycle);
    if (!run_.steps.at(step).multiplying.holds(cycle)) {
        if (step > 0 && cycle >= run_.steps[step].fetching.until && tiling().buffers > 1) {
            return Message::tr(
                       "The tiles of step %1 are there. The warps pass the barrier, and first ask for those "
                       "of a later step.")
                .with(step + 1);
        }
        return (step == 0 ? Message::tr("The tiles of A and B for step %1 travel from DRAM through L2 into "
                                        "shared memory. Nothing can be multiplied yet.")
                : tiling().buffers == 1 ? Message::tr("The only buffer is being filled for step %1, so the "
                                                      "warps have nothing to multiply.")
                                        : Message::tr("The tiles of step %1 were asked for early, but are "
                                                      "not there yet. The warps wait."))
            .with(step + 1);
    }
    if (view_ == TileView::reuse) {
        return Message::tr(
                   "Step %1: each value of A is used for a whole row of C's tile, and each of B for a whole "
                   "column. It is fetched once and used %2 times.")
            .with(step + 1, tiling().edge);
    }
    if (tiling().buffers > 1 && cycle >= run_.steps.at(step + tiling().buffers - 1).fetching.until) {
        return Message::tr(
                   "The warps multiply the tiles of step %1. Those of step %2 are already waiting in another "
                   "buffer.")
            .with(step + 1, step + 2);
    }
    if (tiling().buffers > 1) {
        return Message::tr(
                   "The warps multiply the tiles of step %1 from one buffer, while another takes those of "
                   "step %2.")
            .with(step + 1, step + tiling().buffers);
    }
    return Message::tr(
               "The warps load fragments from the buffer and multiply step %1. Nothing can be fetched until "
               "they are done with it.")
        .with(step + 1);
}

std::vector<KeyFrame> TileJourney::key_frames() const {
    const auto middle = [](CycleSpan span) { return std::round((span.from + span.until) / 2); };
    const CycleSpan second = run_.steps.at(1).multiplying;
    std::vector<double> moments{std::round(0.7 * run_.steps.front().fetching.until), middle(second)};
    if (view_ == TileView::banks) {
        moments = {0, length()};
    } else if (view_ == TileView::buffers) {
        moments = {std::min(middle(second), length() - 1), length()};
    }
    return {{moments[0], sentence(moments[0])}, {moments[1], sentence(moments[1])}};
}

std::map<std::string, double> TileJourney::values() const {
    const double throughput = tiling().fmas_per_step() / run_.cycles_per_step;
    return {{"throughput", throughput},
            {"percent_of_peak", 100 * throughput / ceiling_},
            {"cycles_per_step", run_.cycles_per_step},
            {"conflict_degree", tile_conflict_degree(tiling())},
            {"wavefronts", shared_wavefronts(tiling().load_request(0, 0))},
            {"fma_per_byte", static_cast<double>(tiling().fmas_per_step()) / tiling().bytes_per_step()},
            {"bytes_per_step", tiling().bytes_per_step()},
            {"shared_kib", tiling().shared_bytes() / 1024.0}};
}

AnimationKind tile_journey_kind() {
    return {"tile",
            Message::tr("A tile's journey"),
            {{"view",
              Message::tr("Show"),
              Message::tr("The stage that is enlarged"),
              "journey",
              {{"journey", Message::tr("The whole journey")},
               {"banks", Message::tr("The banks")},
               {"reuse", Message::tr("Reuse in a tile")},
               {"buffers", Message::tr("Buffers over time")}}},
             {"tile",
              Message::tr("Tile"),
              Message::tr("The part of C that one block computes"),
              "64",
              {{"32", Number{32, 0}}, {"64", Number{64, 0}}, {"128", Number{128, 0}}}},
             {"layout",
              Message::tr("Layout"),
              Message::tr("How a tile's rows are stored in shared memory"),
              "plain",
              {{"plain", Message::tr("Plain")},
               {"padded", Message::tr("Padded")},
               {"swizzled", Message::tr("Swizzled")}}},
             {"buffers",
              Message::tr("Buffers"),
              Message::tr("For how many steps shared memory holds the tiles"),
              "1",
              {},
              1,
              3}},
            {"throughput", "percent_of_peak", "cycles_per_step", "conflict_degree", "wavefronts",
             "fma_per_byte", "bytes_per_step", "shared_kib"},
            make_tile_journey};
}

}  // namespace warpscope
