#include "core/studies/products/product_report.hpp"

#include "core/base/text/reason.hpp"
#include "core/base/text/sizes.hpp"
#include "core/machine/products.hpp"

namespace warpscope {
namespace {

Message product_limit(const MatrixProduct& product, const ProductEstimate& estimate) {
    const auto share_of_time = [&](Microseconds part) {
        return percent_text(100 * std::min(1.0, part / estimate.time), 0);
    };
    const Waves& waves = estimate.waves;
    switch (estimate.limit) {
        case ProductLimit::arithmetic:
            return (estimate.machine->instruction->on_tensor_cores()
                        ? Message::tr("The limit is the tensor cores, which are busy for %1 of the time.")
                        : Message::tr(
                              "The limit is the arithmetic pipes, which are busy for %1 of the time."))
                .with(share_of_time(estimate.arithmetic_time));
        case ProductLimit::power:
            return Message::tr("The limit is the tensor cores, at the %1 MHz that the power limit allows.")
                .with(std::round(estimate.clock.value / 10) * 10);
        case ProductLimit::waves:
            return waves.blocks < waves.sms && waves.busy_sms() < 0.85
                       ? Message::tr(
                             "The limit is the arithmetic of too few SMs: only %1 of the %2 get a tile.")
                             .with(waves.blocks, waves.sms)
                       : Message::tr(
                             "The limit is the arithmetic, of which %1 is lost to partly empty tiles and to "
                             "SMs that idle in the last wave.")
                             .with(percent_text(100 * (1 - estimate.useful_share), 0));
        case ProductLimit::shared_memory:
            return Message::tr("The limit is shared memory, which cannot feed tiles of this size faster.");
        case ProductLimit::l2:
            return Message::tr("The limit is the bandwidth of L2, from which the tiles read %1 MB.")
                .with(rounded(estimate.l2_bytes / 1e6));
        case ProductLimit::dram:
            return Message::tr("The limit is the bandwidth of DRAM, which moves %1 MB.")
                .with(rounded(estimate.dram_bytes / 1e6));
        case ProductLimit::alignment:
            return Message::tr(
                       "The limit is that the rows are not aligned, which rules out the fastest loads. Make "
                       "N and K multiples of %1.")
                .with(128 / std::min(product.type->a->bits, product.type->result_bits));
        case ProductLimit::epilogue:
            return Message::tr("The limit is the writing of the result, since K is short.");
        case ProductLimit::latency:
            return Message::tr("The limit is the latency of memory, which each step along K waits for.");
        case ProductLimit::launch:
            break;
    }
    return Message::tr("The limit is the launch and the first loads, since the product is so small.");
}

}  // namespace

std::vector<std::string> usual_product_gpus() {
    return {"GeForce RTX 3060", "GeForce RTX 4090", "GeForce RTX 5090", "A100 SXM4 80GB", "H100 SXM5"};
}

ProductTile parse_tile(std::string_view text) {
    const std::vector<int> sides = sizes_in(text, largest_tile_side);
    if (sides.size() != 2 || std::ranges::count(sides, 0) > 0) {
        throw Error(
            Message::tr("A tile is two sizes from 1 to %1, such as 128x256.").with(largest_tile_side));
    }
    return {sides[0], sides[1]};
}

ProductOnGpu product_on(const MatrixProduct& product, const DeviceInfo& gpu,
                        std::optional<Megahertz> clock) try {
    const ProductEstimate estimate = estimate_product(product, gpu, clock);
    return {gpu, estimate, product_limit(product, estimate)};
} catch (const Error& error) {
    return {gpu, {}, error.message()};
}

Message product_text(const MatrixProduct& product) {
    return Message::tr("%1 × %2 × %3 in %4").with(product.m, product.n, product.k, product.type->label);
}

Message tera_unit(const ProductType& type) {
    return type.a->is_float() ? "TFLOPS" : "TOPS";
}

Message tile_text(const ProductEstimate& estimate) {
    return listed({std::to_string(estimate.tile.m) + " × " + std::to_string(estimate.tile.n),
                   estimate.split_k > 1 ? Message::tr("K in %1 parts").with(estimate.split_k) : Message()});
}

Table product_table(const MatrixProduct& product, std::span<const ProductOnGpu> gpus) {
    const bool has_measurement =
        std::ranges::any_of(gpus, [](const ProductOnGpu& one) { return one.measured.has_value(); });
    Table table{{{"GPU", "gpu", 190, Alignment::left},
                 {Message::tr("Estimated µs"), "estimated_microseconds", 110},
                 {has_measurement ? Message::tr("Measured µs") : Message(), "measured_microseconds",
                  has_measurement ? 110 : 0},
                 {tera_unit(*product.type), "estimated_tera_ops_fma_as_2", 80},
                 {Message::tr("% of peak"), "estimated_percent_of_peak", 80},
                 {Message::tr("Tile"), "tile", 150, Alignment::left},
                 {Message::tr("Limit"), "limit", 480, Alignment::left}},
                {},
                {spaced({product.is_warm ? Message::tr("The product is repeated on the same data.")
                                         : Message::tr("The matrices start in DRAM."),
                         Message::tr("An FMA counts as two operations.")})}};
    for (const ProductOnGpu& one : gpus) {
        std::vector<TableCell>& row = table.rows.emplace_back(table.columns.size());
        row.front() = {device_name(one.gpu)};
        row[2] = number_cell(value_of(one.measured), 1);
        row.back() = {one.limit};
        if (one.estimate) {
            row[1] = number_cell(one.estimate->time.value, 1);
            row[3] = number_cell(one.estimate->tera_ops, one.estimate->tera_ops < 10 ? 2 : 1);
            row[4] = number_cell(100 * one.estimate->tera_ops / one.estimate->peak_tera_ops, 0);
            row[5] = {tile_text(*one.estimate)};
        }
    }
    return table;
}

TimingPlan plan_to_measure(const MatrixProduct& product, const ProductOnGpu& on) {
    if (!on.estimate || product.type->cublas.empty()) {
        throw Error(on.estimate ? Message::tr("cuBLAS has no plain product in %1, so it is estimated only.")
                                      .with(product.type->label)
                                : on.limit);
    }
    constexpr double replays = 10;
    return {.products = {{product.m, product.n, product.k, product.type->key, product.is_warm}},
            .longest_microseconds = on.estimate->time.value,
            .seconds = replays * input_pairs_for(product.input_bytes()) * on.estimate->time.value / 1e6};
}

}  // namespace warpscope
