// Warp tile: how large a tile must be before shared memory can feed the tensor cores.

#include <cmath>

#include "core/probes/peaks/memory_peak.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/assessment/result_tables.hpp"
#include "core/studies/experiments/probe_rows.hpp"

namespace warpscope {
namespace {

constexpr const char* plain_mma = "mma.m16n8k16.f16.f32";

bool is_fed_wgmma(const Probe& probe) {
    return probe.instruction == "wgmma.ss" && probe.in_suite && probe.peak_key == "f16/f32";
}

/// mma.sync on its own comes first, since its ceiling is the tiles' tensor limit.
std::vector<SweepPlan> tile_sweeps(const ExperimentPlan& /*plan*/, ComputeCapability cc) {
    return sweeps_where(cc, [](const Probe& probe) {
        return probe.id == plain_mma || probe.tile() != nullptr || is_fed_wgmma(probe);
    });
}

std::optional<double> fed_limit(const ProbeRow& row) {
    const Probe& probe = row.probe();
    return value_of(
        shared_memory_limit(probe, probe.tile() != nullptr ? probe.tile()->bytes() : shared_bytes_read(probe),
                            row.assessment.device));
}

/// A real kernel must also write its tiles into shared memory. In a block of two by two warps, each byte is
/// written once and read twice.
double limit_with_filling(const ProbeRow& row) {
    return fed_limit(row).value_or(HUGE_VAL) / 1.5;
}

std::optional<double> registers_of(const ProbeRow& row) {
    const std::optional<ProbeResult>& result = row.assessment.result;
    return result && result->code ? std::optional(result->code->registers) : std::nullopt;
}

Message tile_name(const Probe& probe) {
    return probe.tile() != nullptr ? Message(probe.type_label) : Number{1.0 * probe.matrix()->shape.n};
}

Panel tile_panel(const std::vector<ProbeRow>& rows, std::optional<double> tensor_limit, double highest,
                 int column) {
    const bool has_registers =
        std::ranges::any_of(rows, [](const ProbeRow& row) { return registers_of(row).has_value(); });
    const Message tile_label =
        has_registers ? Message::tr("Warp tile, with the registers per thread") : Message::tr("Warp tile");
    Panel panel{.title = column == 0 ? Message::tr("ldmatrix and mma.sync")
                                     : Message::tr("wgmma, A in shared memory"),
                .x = {.label = column == 0 ? tile_label : "N",
                      .low = -0.5,
                      .high = static_cast<double>(rows.size()) - 0.5},
                .y = {.label = column == 0 ? rows.front().assessment.unit_text() : Message(),
                      .high = 1.2 * highest,
                      .lockable = true},
                .series = {{.style = SeriesStyle::bars, .labels_inside = true},
                           {Message::tr("Shared memory limit"), SeriesStyle::limits, {Hue::orange}}},
                .column = column,
                .width_share = column == 0 ? 1.3 : 1,
                .tags = {column == 0 ? "tiles" : "widths"}};
    for (double x = 0; const ProbeRow& row : rows) {
        const Message registers = registers_of(row) && column == 0
                                      ? Message::tr("%1 regs").with(registers_of(row).value())
                                      : Message();
        panel.x.ticks.emplace(x, lines({tile_name(row.probe()), registers}));
        panel.series[0].marks.push_back(
            {.x = x,
             .y = row.throughput.value_or(0),
             .description =
                 lines({describe(row.assessment),
                        labelled(Message::tr("Shared memory limit"), value_text(fed_limit(row))), registers}),
             .label = row.throughput ? Message(Number{*row.throughput}) : Message(),
             .tags = {row.probe().id}});
        if (fed_limit(row) <= panel.y.high) {
            panel.series[1].marks.push_back({.x = x, .y = fed_limit(row).value_or(0), .width = 0.86});
        }
        ++x;
    }
    if (tensor_limit) {
        // A label on the line would run into those of the bars that reach it.
        panel.rules = {{*tensor_limit, {}, {"peak"}}};
        panel.subtitle = Message::tr("Tensor limit %1").with(*tensor_limit);
    }
    return panel;
}

Analysis analyse_tiles(const Evidence& evidence) {
    const std::vector<ProbeRow> rows = probe_rows(tile_sweeps({}, evidence.device.cc), evidence);
    Analysis analysis{{.columns = {{Message::tr("Probe"), "probe"},
                                   {Message::tr("Measured"), "per_clk_per_sm"},
                                   {Message::tr("Tensor limit"), "tensor_limit_per_clk_per_sm"},
                                   {Message::tr("Shared memory limit"), "shared_memory_limit_per_clk_per_sm"},
                                   {Message::tr("Registers"), "registers"},
                                   {Message::tr("Notes"), "notes"}},
                       .notes = {Message::tr("Throughput is in FMAs per clock per SM.")}}};
    if (rows.empty()) {
        return analysis;
    }
    const std::optional<double> peak = rows.front().assessment.theoretical();
    const std::optional<double> mma_limit = rows.front().throughput ? rows.front().throughput : peak;
    std::array<std::vector<ProbeRow>, 2> groups;
    for (const ProbeRow& row : std::span(rows).subspan(1)) {
        groups.at(row.probe().tile() != nullptr ? 0 : 1).push_back(row);
        analysis.table.rows.push_back({{row.probe().id},
                                       number_cell(row.throughput, 1),
                                       number_cell(row.probe().tile() != nullptr ? mma_limit : peak),
                                       number_cell(fed_limit(row)),
                                       number_cell(registers_of(row)),
                                       notes_cell(row.assessment)});
    }
    const double highest = (groups[1].empty() ? mma_limit : peak).value_or(2048);
    analysis.chart = {
        .panels = {tile_panel(groups[0], mma_limit, highest, 0)}, .least_width = 760, .least_height = 280};
    if (!groups[1].empty()) {
        analysis.chart.panels.push_back(tile_panel(groups[1], peak, highest, 1));
    }
    if (std::ranges::all_of(groups[0], [](const ProbeRow& row) { return row.throughput.has_value(); }) &&
        mma_limit) {
        const auto reached = [](const ProbeRow& row) {
            return std::min(row.throughput.value(), limit_with_filling(row));
        };
        const auto enough = std::ranges::find_if(
            groups[0], [&](const ProbeRow& row) { return reached(row) >= 0.9 * *mma_limit; });
        const ProbeRow& shown = enough != groups[0].end() ? *enough : groups[0].back();
        const Message sentence =
            enough == groups[0].begin() ? Message::tr(
                                              "Even a %1 tile reaches %2% of what mma.sync does alone, so "
                                              "shared memory is not the limit here.")
            : enough != groups[0].end()
                ? Message::tr(
                      "It takes a %1 tile to reach %2% of what mma.sync does alone. Smaller tiles wait for "
                      "shared memory.")
                : Message::tr("The largest tile, %1, reaches only %2% of what mma.sync does alone.");
        analysis.conclusion = {
            enough != groups[0].end() ? "least_tile" : "no_tile_is_enough",
            spaced({sentence.with(shown.probe().type_label, 100 * reached(shown) / *mma_limit),
                    Message::tr("This counts the filling of shared memory by a block of four warps, which "
                                "the bars leave out.")})};
    }
    return analysis;
}

}  // namespace

Experiment warp_tile_experiment() {
    return {.key = "warp_tile",
            .name = "warp-tile",
            .title = Message::tr("Warp tile"),
            .question = Message::tr("How large must my tile be to feed the tensor cores?"),
            .instructions = 0,
            .compares_probes = true,
            .sweeps = tile_sweeps,
            .analyse = analyse_tiles};
}

}  // namespace warpscope
