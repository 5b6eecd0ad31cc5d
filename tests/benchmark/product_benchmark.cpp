// Scores the estimates of matrix products. A table has the columns type, m, n, k and warm, and to be scored
// also gpu and microseconds.
// Usage: product_benchmark measure SHAPES.csv > TIMES.csv     on a GPU with cuBLAS
//        product_benchmark score|list TIMES.csv...            gives the totals, or each product too
//        product_benchmark speed                              times an estimate for ten GPUs

#include <chrono>

#include "core/base/embedded/embedded.hpp"
#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/studies/products/product_report.hpp"
#include "kernels/live_devices.hpp"
#include "tests/benchmark/scores.hpp"

namespace warpscope {
namespace {

void measure_products(const std::vector<TableRow>& rows) {
    const LiveDevices live = find_live_devices();
    Backend& gpu = live.backends.empty() ? throw Error(live.why_none) : *live.backends.front();
    TimingPlan plan{.seconds = 10};
    for (const TableRow& row : rows) {
        plan.products.push_back({row.integer("m"), row.integer("n"), row.integer("k"), row.text("type"),
                                 row.text("warm") == "yes"});
    }
    fmt::print("gpu,type,m,n,k,warm,microseconds\n");
    for (auto one = plan.products.begin(); const MeasuredTime& measured : gpu.time(plan, {})) {
        fmt::print("{},{},{},{},{},{},{:.2f}\n", gpu.device().name, one->type, one->m, one->n, one->k,
                   one->is_warm ? "yes" : "no", measured.time.value);
        ++one;
    }
}

void score_products(const std::string& file, bool names_each) {
    std::map<std::string, TimeScore> by_gpu;
    TimeScore all(names_each);
    for (const TableRow& row : parse_table(read_file(file, 1 << 20))) {
        const MatrixProduct product{row.integer("m"), row.integer("n"), row.integer("k"),
                                    &product_type(row.text("type")), row.text("warm") == "yes"};
        const ProductOnGpu on = product_on(product, product_named(row.text("gpu")));
        if (!on.estimate) {
            fmt::print("    No estimate for the {}: {}\n", on.gpu.name, on.limit.english());
            continue;
        }

        for (TimeScore* score : {&all, &by_gpu.try_emplace(on.gpu.name, false).first->second}) {
            score->add(on.gpu.name + ' ' + product_text(product).english(), on.estimate->time.value,
                       row.number("microseconds").value(), on.limit.english());
        }
    }
    for (auto& [name, score] : by_gpu.size() > 1 ? by_gpu : decltype(by_gpu)()) {
        score.print("    " + name);
    }
    all.print(file);
}

void time_ten_gpus() {
    std::vector<const DeviceInfo*> gpus;
    for (const char* name :
         {"1080 Ti", "2080 Ti", "3060", "3090", "4070", "4090", "5090", "A100", "H100", "B200"}) {
        gpus.push_back(&product_named(name));
    }
    for (const char* sizes :
         {"4096x4096x4096", "4096x4096x4097", "16x11008x4096", "300x500x70000", "64x64x64"}) {
        const auto start = std::chrono::steady_clock::now();
        for (const DeviceInfo* gpu : gpus) {
            product_on(parse_product(sizes, product_type("bf16")), *gpu);
        }
        fmt::print(
            "{:<20}{:>8.2f} ms   (target: 16; the first also simulates each GPU's inner loop)\n", sizes,
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
}

}  // namespace
}  // namespace warpscope

int main(int argc, char** argv) try {
    using namespace warpscope;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string mode = words.empty() ? "" : words[0];
    if (mode == "measure" && words.size() == 2) {
        measure_products(parse_table(read_file(words[1], 1 << 20)));
    } else if ((mode == "score" || mode == "list") && words.size() > 1) {
        std::for_each(words.begin() + 1, words.end(),
                      [&](const std::string& file) { score_products(file, mode == "list"); });
    } else if (mode == "speed") {
        time_ten_gpus();
    } else {
        throw std::runtime_error(
            "usage: product_benchmark measure SHAPES.csv | score|list TIMES.csv... | speed");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
