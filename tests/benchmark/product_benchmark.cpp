// Scores the estimates of matrix products. A table has the columns type, m, n and k, and once it is measured
// gpu and microseconds. Usage: product_benchmark measure SHAPES.csv > TIMES.csv     on a GPU with cuBLAS

#include "core/base/embedded/embedded.hpp"
#include "core/base/platform/files.hpp"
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

}  // namespace
}  // namespace warpscope

int main(int argc, char** argv) try {
    using namespace warpscope;
    const std::vector<std::string> words(argv + 1, argv + argc);
    measure_products(parse_table(read_file(words.at(1), 1 << 20)));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
