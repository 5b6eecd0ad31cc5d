// warpscope-cli gemm: the time of a matrix product on any GPUs.

#include <boost/algorithm/string/join.hpp>

#include "app/cli/command.hpp"
#include "app/cli/device_choice.hpp"
#include "app/cli/output.hpp"
#include "core/base/text/sizes.hpp"
#include "core/studies/products/product_report.hpp"

namespace warpscope::cli {
namespace {

MatrixProduct product_from(const Arguments& arguments) {
    const ProductType* type = checked_usage(
        "type", [&] { return &product_type(arguments.has("type") ? arguments.word("type") : "bf16"); });
    MatrixProduct product =
        checked_usage("", [&] { return parse_product(boost::join(arguments.operands, " "), *type); });
    product.is_warm = arguments.has("warm");
    product.split_k = arguments.number("split-k", 1, std::min(product.k, largest_tile_side));
    if (arguments.has("tile")) {
        product.tile = checked_usage("tile", [&] { return parse_tile(arguments.word("tile")); });
    }
    return product;
}

boost::json::value product_json(const ProductOnGpu& one) {
    const auto of_estimate = [&](auto value_in) {
        return one.estimate ? boost::json::value(value_in(*one.estimate)) : boost::json::value();
    };
    return {{"gpu", one.gpu.name},
            {"origin", "estimated"},
            {"microseconds", of_estimate([](const ProductEstimate& its) { return its.time.value; })},
            {"tera_ops_fma_as_2", of_estimate([](const ProductEstimate& its) { return its.tera_ops; })},
            {"percent_of_peak",
             of_estimate([](const ProductEstimate& its) { return 100 * its.tera_ops / its.peak_tera_ops; })},
            {"mhz", of_estimate([](const ProductEstimate& its) { return its.clock.value; })},
            {"tile", of_estimate([](const ProductEstimate& its) {
                 return boost::json::array{its.tile.m, its.tile.n};
             })},
            {"split_k", of_estimate([](const ProductEstimate& its) { return its.split_k; })},
            {"waves", of_estimate([](const ProductEstimate& its) { return its.waves.count(); })},
            {"limit", one.limit.english()},
            {"measured_microseconds", value_or_null(value_of(one.measured))}};
}

ExitStatus print_product(const Arguments& arguments, const Environment& environment) {
    const MatrixProduct product = product_from(arguments);
    const std::optional<Megahertz> clock = chosen_clock(arguments);
    const TableFormat format = arguments.table_format();
    std::vector<std::string> names = arguments.all("gpu");
    if (names.empty() && !arguments.has("measure")) {
        names = usual_product_gpus();
    }
    std::vector<ProductOnGpu> gpus;
    gpus.reserve(names.size() + 1);
    for (const std::string& name : names) {
        gpus.push_back(product_on(product, chosen_product(choose_product(name), environment), clock));
    }
    if (arguments.has("measure")) {
        const LiveDevices live = find_and_report_devices(environment);
        Backend& gpu = *live.backends[chosen_device(arguments, live)];
        ProductOnGpu& own = *gpus.insert(gpus.begin(), product_on(product, gpu.device(), clock));
        gpu.open();
        for (const MeasuredTime& measured :
             gpu.time(plan_to_measure(product, own), environment.catch_interrupts())) {
            own.measured = measured.time;
        }
    }
    if (arguments.has("json") || arguments.word("format") == "json") {
        boost::json::array list;
        std::ranges::transform(gpus, std::back_inserter(list), product_json);
        environment.out << json_document(list);
    } else {
        environment.out << (format == TableFormat::csv ? "" : render(product_text(product), format) + '\n')
                        << render(product_table(product, gpus), format);
    }
    return ExitStatus::done;
}

}  // namespace

Command gemm_command() {
    return {
        .name = "gemm",
        .operands = "MxNxK",
        .fewest_operands = 1,
        // The shell splits "4096 x 4096 x 4096".
        .most_operands = 5,
        .summary = "Estimate how long a library's matrix product takes on any GPUs.",
        .options = {{"type", "TYPE",
                     "bf16 (default), f16, tf32, f32, f64, fp8, fp4, int8, w4a16, w8a16 and more."},
                    {"gpu", "NAME", "A listed GPU. May be repeated. By default there are five.", false, true},
                    {"mhz", "CLOCK", "Replaces each GPU's listed clock."},
                    {"warm", "", "Repeated on the same data. Otherwise the matrices start in DRAM."},
                    {"tile", "MxN", "Fixes a block's part of the result."},
                    {"split-k", "N", "Fixes the number of parts of K."},
                    {"measure", "", "Also measure cuBLAS on a GPU."},
                    {"device", "N", "The GPU to measure on (default 0)."},
                    {"format", "FORMAT", "table (default), csv, markdown or json."},
                    {"json", "", "Print JSON."}},
        .example = "16x11008x4096 --type w4a16 --gpu 3060 --gpu 4090",
        .perform = print_product};
}

}  // namespace warpscope::cli
