// Scores the estimates of whole launches. Each "// launch:" comment of the files is one launch.
// Usage: launch_benchmark measure FILE.cu... > TIMES.csv         on a GPU
//        launch_benchmark once FILE.cu...                        runs each launch once, for ncu
//        launch_benchmark counters FILE.cu...                    prints the totals that ncu should count
//        launch_benchmark score|list TIMES.csv FILE.cu...        gives the totals, or each launch too

#include <fmt/ranges.h>

#include "core/base/embedded/embedded.hpp"
#include "core/base/platform/files.hpp"
#include "core/machine/products.hpp"
#include "core/studies/code/kernel_study.hpp"
#include "kernels/compile/code_compiler.hpp"
#include "kernels/live_devices.hpp"
#include "tests/benchmark/scores.hpp"

namespace warpscope {
namespace {

using NamedStudies = std::vector<std::pair<std::string, KernelStudy>>;

NamedStudies studies_in(std::span<const std::string> files, const DeviceInfo& gpu) {
    NamedStudies studies;
    for (const std::string& file : files) {
        for (const KernelRef& kernel : compile_code(read_code(file), gpu.cc)) {
            for (const LaunchText& launch : kernel->launches) {
                std::string name =
                    fmt::format("{} {} {} {}", kernel->name, launch.grid, launch.block, launch.shared);
                for (const auto& [key, value] : launch.arguments) {
                    name += fmt::format(" {}={}", key, value);
                }
                studies.emplace_back(name, study_kernel(kernel, {launch}, gpu));
            }
        }
    }
    return studies;
}

void measure_launches(std::span<const std::string> files, bool once) {
    const LiveDevices live = find_live_devices();
    Backend& gpu = live.backends.empty() ? throw Error(live.why_none) : *live.backends.front();
    const NamedStudies studies = studies_in(files, gpu.device());
    TimingPlan plan{.runs_here = once};
    for (const auto& [name, study] : studies) {
        add_to_plan(plan, study);
        if (once) {
            plan.kernels.back().warm_ups = 0;
            plan.kernels.back().launches = 1;
        }
    }
    fmt::print("launch,gpu,microseconds,registers,blocks_per_sm\n");
    for (auto study = studies.begin(); const MeasuredTime& one : gpu.time(plan, {})) {
        fmt::print("\"{}\",{},{:.2f},{},{}\n", (study++)->first, gpu.device().name, one.time.value,
                   one.registers, one.blocks_per_sm);
    }
}

void print_counters(std::span<const std::string> files) {
    fmt::print("launch,global_sectors,shared_wavefronts,l2_bytes,dram_bytes\n");
    for (const auto& [name, study] : studies_in(files, product_named("H100 SXM5"))) {
        std::array<double, 2> totals{};
        for (const EvaluatedAccess& access : study.analysis.run.accesses) {
            totals.at(access.is_shared ? 1 : 0) +=
                access.is_local ? 0
                                : study.launch.grid.count() * access.requests * access.per_request.value();
        }
        fmt::print("\"{}\",{:.0f},{:.0f},{:.0f}\n", name, fmt::join(totals, ","),
                   study.analysis.run.traffic.l2_bytes, study.analysis.run.traffic.dram_bytes);
    }
}

void score_launches(const std::string& times, std::span<const std::string> files, bool names_each) {
    const std::vector<TableRow> rows = parse_table(read_file(times, 1 << 20));
    TimeScore score(names_each);
    int inexact = 0;
    for (const auto& entry : studies_in(files, product_named(rows.at(0).text("gpu")))) {
        const auto& [name, study] = entry;
        const auto row =
            std::ranges::find(rows, name, [](const TableRow& one) { return one.text("launch"); });
        if (row == rows.end()) {
            throw std::runtime_error(fmt::format("{} has no time for {}", times, name));
        }
        score.add(name, study.analysis.time.value().value, row->number("microseconds").value(),
                  study.analysis.limit.english());
        inexact += study.kernel->sass.registers != row->integer("registers") ||
                           study.analysis.run.occupancy.blocks != row->integer("blocks_per_sm")
                       ? 1
                       : 0;
    }
    score.print(rows.at(0).text("gpu"));
    fmt::print("Launches whose registers or occupancy differ from the driver's: {}\n", inexact);
}

}  // namespace
}  // namespace warpscope

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string mode = words.size() < 2 ? "" : words[0];
    if (mode == "measure" || mode == "once") {
        warpscope::measure_launches(std::span(words).subspan(1), mode == "once");
    } else if (mode == "counters") {
        warpscope::print_counters(std::span(words).subspan(1));
    } else if ((mode == "score" || mode == "list") && words.size() > 2) {
        warpscope::score_launches(words[1], std::span(words).subspan(2), mode == "list");
    } else {
        throw std::runtime_error(
            "usage: launch_benchmark measure|once|counters FILE.cu... | score|list TIMES.csv FILE.cu...");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
