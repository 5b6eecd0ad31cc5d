// Roofline: a GPU's measured ceilings, with the estimate of a matrix product under them.

#include <cmath>

#include "core/machine/products.hpp"
#include "core/probes/peaks/work_type.hpp"
#include "core/studies/assessment/result_charts.hpp"
#include "core/studies/experiments/probe_rows.hpp"
#include "core/studies/products/product_charts.hpp"
#include "core/studies/products/product_report.hpp"

namespace warpscope {
namespace {

constexpr std::array usual_gemm{4096, 4096, 4096};
constexpr std::array usual_tile{128, 256};

void check_multiplies(const ExperimentPlan& plan) {
    if (!plan.probe->multiply_add || !plan.probe->in_suite) {
        throw Error(Message::tr("%1 cannot stand for a matrix product: pick a multiply-add of the suite")
                        .with(plan.probe->id));
    }
}

/// The chosen instruction, DRAM, L2, shared memory, and then one instruction for each other type. The tiles
/// of a row or a column read the same lines of L2.
std::vector<SweepPlan> roofline_sweeps(const ExperimentPlan& plan, ComputeCapability cc) {
    std::vector sweeps{default_sweep(*plan.probe)};
    for (const char* id : {"ld.global.dram", "ld.global.l2.same", "ld.shared.b128"}) {
        sweeps.push_back(default_sweep(probe_named(id)));
    }
    for (const SweepPlan& headline : suite_plans(Suite::quick, {.cc = cc})) {
        const Probe& probe = *headline.probe;
        if (headline.probe != plan.probe && (probe.on_tensor_cores() || probe.id == "fma.f32")) {
            sweeps.push_back(default_sweep(probe));
        }
    }
    return sweeps;
}

/// In TFLOPS, TOPS or TB/s.
std::optional<double> ceiling_of(const ProbeRow& row) {
    return row.throughput ? row.assessment.per_second(row.assessment.throughput()) : std::nullopt;
}

std::optional<double> on_paper(const ProbeRow& row) {
    const Assessment paper(row.probe(), row.assessment.device);
    return in_unit(paper.peak.throughput, tera_ops, row.probe(), paper.device,
                   paper.peak.is_per_second || !paper.clock() ? paper.device.max_sm_mhz : paper.clock());
}

/// The type that the instruction computes in, or else the first with inputs as wide.
const ProductType& product_type_of(const Probe& probe) {
    const std::string input =
        probe.input.ends_with("x2") ? probe.input.substr(0, probe.input.size() - 2) : probe.input;
    const int bits = probe.input_type().bits / (input == probe.input ? 1 : 2);
    return *std::ranges::max_element(product_types(), {}, [&](const ProductType& type) {
        const std::vector<ProbeRef>& own =
            std::ranges::find(work_types(), type.work.front(), &WorkType::key)->probes;
        return std::tuple(std::ranges::count(own, probe.id, &ProbeRef::id) > 0,
                          type.is_sparse == probe.is_sparse(), type.a->name == input, type.a->bits == bits,
                          type.a->is_float() == probe.input_type().is_float());
    });
}

/// What the arithmetic, DRAM and L2 each allow, after the time that the model adds to the slowest of them. So
/// the lowest is the estimate.
std::array<double, 3> limits_of(const MatrixProduct& product, const ProductEstimate& estimate) {
    std::array limits{estimate.arithmetic_time.value, estimate.dram_time.value, estimate.l2_time.value};
    const double added = estimate.time.value - std::ranges::max(limits);
    for (double& limit : limits) {
        limit = product.operations() / (limit + added) / 1e6;
    }
    return limits;
}

Chart roofline_chart(const std::vector<ProbeRow>& rows, const MatrixProduct& product,
                     const ProductEstimate& estimate, double best) {
    const double roof = ceiling_of(rows[0]).value_or(estimate.peak_tera_ops);
    std::vector<MemoryRoof> roofs{
        {Message::tr("Shared memory"), ceiling_of(rows[3]).value_or(0), Hue::pink, "shared"},
        {"L2", ceiling_of(rows[2]).value_or(0), Hue::green, "l2"},
        {"DRAM", ceiling_of(rows[1]).value_or(0), Hue::blue, "dram"}};
    std::erase_if(roofs, [](const MemoryRoof& one) { return one.tera_bytes == 0; });
    Panel panel = roofline_panel(product, estimate, best, roof, roofs);
    const double paper = on_paper(rows[0]).value_or(roof);
    if (const std::optional<double> dram = on_paper(rows[1])) {
        const Message name = Message::tr("Datasheet");
        panel.series.push_back(
            {name,
             SeriesStyle::dashed,
             {Hue::text},
             roof_marks(*dram, paper,
                        labelled(name, listed({rounded(paper), spaced({value_text(dram), "TB/s"})}))),
             {"roof", "datasheet"}});
    }
    // The labels step aside for the product's marker.
    const double intensity = product.operations() / estimate.dram_bytes;
    const double label_x =
        panel.x.high / (intensity > panel.x.high / 7 && intensity < panel.x.high / 1.3 ? 16 : 3);
    const Probe& instruction = ceiling_of(rows[0]) ? rows[0].probe() : *estimate.machine->instruction;
    panel.callouts.push_back(
        {label_x, std::max(roof, paper), labelled(instruction.common_name(), Number{roof})});
    // The other types' ceilings, as far as their labels have room.
    for (std::vector taken{roof, paper}; const ProbeRow& row : std::span(rows).subspan(4)) {
        const double top = ceiling_of(row).value_or(0);
        if (top > panel.y.low && std::ranges::none_of(taken, [&](double other) {
                return std::abs(std::log2(top / other)) < 0.6;
            })) {
            taken.push_back(top);
            panel.y.high = std::max(panel.y.high, 1.7 * top);
            panel.series.push_back(
                {{}, SeriesStyle::dotted, {Hue::muted}, {{label_x / 3, top}, {label_x * 3, top}}});
            panel.callouts.push_back({label_x, top,
                                      labelled(row.probe().common_name(), Number{top, top < 10 ? 1 : 0}),
                                      Hue::muted});
        }
    }

    return {.panels = {panel}, .least_width = 720, .least_height = 320};
}

void add_product(Analysis& analysis, const std::vector<ProbeRow>& rows, const Evidence& evidence) {
    const std::vector<int> gemm = evidence.setting("gemm", {usual_gemm.begin(), usual_gemm.end()});
    MatrixProduct product{gemm[0], gemm[1], gemm[2], &product_type_of(rows[0].probe())};
    if (const std::vector<int> tile = evidence.setting("tile", {}); !tile.empty()) {
        product.tile = {tile[0], tile[1]};
    }
    const ProductOnGpu on = product_on(product, evidence.device);
    if (!on.estimate) {
        analysis.chart.notice = on.limit;
        analysis.conclusion = {"no_estimate", on.limit, Tone::warning};
        return;
    }
    const ProductEstimate& estimate = *on.estimate;
    std::array limits = limits_of(product, estimate);
    // A library takes the fastest instruction, which the chosen one need not be.
    const double ceiling = ceiling_of(rows[0]).value_or(estimate.peak_tera_ops);
    const bool is_held_back = ceiling < std::ranges::min(limits);
    limits[0] = std::min(limits[0], ceiling);
    const auto lowest = static_cast<std::size_t>(std::ranges::min_element(limits) - limits.begin());
    const double best = limits.at(lowest);
    for (std::size_t place = 0; place < limits.size(); ++place) {
        analysis.table.rows[place].back() = number_cell(limits.at(place));
    }
    analysis.table.columns.back().title =
        listed({analysis.table.columns.back().title, tera_unit(*product.type)});
    analysis.chart = roofline_chart(rows, product, estimate, best);
    analysis.values = {{"best_tera_ops", best},
                       {"arithmetic_ceiling", ceiling},
                       {"arithmetic_limit", limits[0]},
                       {"dram_limit", limits[1]},
                       {"l2_limit", limits[2]},
                       {"dram_intensity", product.operations() / estimate.dram_bytes},
                       {"l2_intensity", product.operations() / estimate.l2_bytes}};
    const Message sentence =
        is_held_back
            ? Message::tr("%1 is bound by %2, and can reach at most %3 %4.")
                  .with(product_text(product), rows[0].probe().common_name(), rounded(best),
                        tera_unit(*product.type))
            : spaced({Message::tr("%1, in tiles of %2, takes an estimated %3 µs, which is %4 %5.")
                          .with(product_text(product), tile_text(estimate), rounded(estimate.time.value),
                                rounded(best), tera_unit(*product.type)),
                      on.limit});
    analysis.conclusion = {estimate.limit == ProductLimit::launch && !is_held_back
                               ? "launch"
                               : std::array{"arithmetic", "dram", "l2"}.at(lowest),
                           sentence};
}

Analysis analyse_roofline(const Evidence& evidence) {
    Analysis analysis{
        {.columns = {{.title = Message::tr("Ceiling"), .header = "probe", .alignment = Alignment::left},
                     {Message::tr("Measured"), "throughput"},
                     {Message::tr("Datasheet"), "datasheet_throughput"},
                     {Message::tr("Unit"), "unit"},
                     {Message::tr("Estimated limit for this product"), "limit_tera_ops_fma_as_2"}},
         .notes = {Message::tr("TFLOPS and TOPS count an FMA as two operations."),
                   Message::tr("The matrices start in DRAM.")}},
        {.notice = evidence.running ? Message::tr("Measuring…")
                                    : Message::tr("No peak or clock is known to start from.")}};
    if (!evidence.result.probe || evidence.result.probe->family == Family::unknown) {
        return analysis;
    }
    const std::vector<ProbeRow> rows =
        probe_rows(roofline_sweeps({.probe = evidence.result.probe}, evidence.device.cc), evidence);
    for (const ProbeRow& row : rows) {
        analysis.table.rows.push_back({{row.probe().id},
                                       number_cell(ceiling_of(row)),
                                       number_cell(on_paper(row)),
                                       {unit_name(tera_ops, row.probe())},
                                       {}});
    }
    if (ceiling_of(rows[0]) || (!evidence.running && evidence.finished())) {
        add_product(analysis, rows, evidence);
    }
    return analysis;
}

}  // namespace

Experiment roofline_experiment() {
    return {.key = "roofline",
            .name = "roofline",
            .title = Message::tr("Roofline"),
            .question = Message::tr("What limits my matrix product, and how fast can it be?"),
            .parameters = {{"gemm",
                            ParameterType::dimensions,
                            Message::tr("M × N × K"),
                            Message::tr("The size of the product, such as 4096x4096x4096."),
                            largest_product_size,
                            {usual_gemm.begin(), usual_gemm.end()}},
                           {"tile",
                            ParameterType::dimensions,
                            Message::tr("Tile"),
                            Message::tr("A block's part of the result, such as 128x256. Without it, the tile "
                                        "is chosen as a library would."),
                            largest_tile_side,
                            {usual_tile.begin(), usual_tile.end()}}},
            .value_names = {"best_tera_ops", "arithmetic_ceiling", "arithmetic_limit", "dram_limit",
                            "l2_limit", "dram_intensity", "l2_intensity"},
            .check = check_multiplies,
            .sweeps = roofline_sweeps,
            .analyse = analyse_roofline};
}

}  // namespace warpscope
