#include "app/cli/kernel_output.hpp"

#include "app/cli/output.hpp"
#include "core/base/display/table_text.hpp"
#include "core/studies/code/kernel_report.hpp"

namespace warpscope::cli {
namespace {

boost::json::object kernel_json(const KernelStudy& one) {
    const SassFunction& kernel = one.kernel->sass;
    const KernelRun& run = one.analysis.run;
    const auto line_at = [&](std::size_t place) {
        return kernel.source_lines.at(place) > 0 ? boost::json::value(kernel.source_lines[place])
                                                 : boost::json::value();
    };
    boost::json::array loops;
    for (std::size_t at = 0; at < run.loops.size(); ++at) {
        const EvaluatedLoop& loop = run.loops[at];
        loops.push_back(
            {{"address", kernel.code[loop.header].address},
             {"line", line_at(loop.header)},
             {"instructions", loop.instructions},
             {"iterations", loop.iterations},
             {"cycles_per_iteration", value_or_null(value_of(one.analysis.cycles_per_iteration[at]))}});
    }
    boost::json::array accesses;
    for (const EvaluatedAccess& access : run.accesses) {
        accesses.push_back(
            {{"address", kernel.code[access.instruction].address},
             {"line", line_at(access.instruction)},
             {"opcode", kernel.code[access.instruction].opcode},
             {"requests", access.requests},
             {access.is_shared ? "wavefronts" : "sectors", value_or_null(access.per_request)}});
    }
    boost::json::array costs;
    for (const auto& [line, cost] : line_costs(one)) {
        if (line > 0 && cost.share > 0) {
            costs.push_back({{"line", line}, {"percent_of_cycles", 100 * cost.share}});
        }
    }
    boost::json::array assumptions;
    for (const Message& assumption : run.assumptions) {
        assumptions.emplace_back(assumption.english());
    }
    return {{"name", kernel.name},
            {"source_name", one.kernel->name},
            {"registers", value_or_null(kernel.registers)},
            {"stack_bytes", kernel.stack_bytes},
            {"shared_bytes", kernel.static_shared_bytes + one.launch.dynamic_shared_bytes},
            {"blocks_per_sm", run.occupancy.blocks},
            {"occupancy_percent", run.occupancy.percent()},
            {"occupancy_limit", limiter_text(run.occupancy.limiter).english()},
            {"grid", one.launch.grid.text()},
            {"block", one.launch.block.text()},
            {"mhz", value_or_null(value_of(one.analysis.clock))},
            {"cycles", value_or_null(value_of(one.analysis.cycles))},
            {"microseconds", value_or_null(value_of(one.analysis.time))},
            {"measured_microseconds",
             one.measured ? boost::json::value(one.measured->time.value) : boost::json::value()},
            {"limit", one.analysis.limit.english()},
            {"assumptions", std::move(assumptions)},
            {"lines", std::move(costs)},
            {"loops", std::move(loops)},
            {"accesses", std::move(accesses)}};
}

std::string kernel_text(const KernelStudy& one) {
    constexpr std::size_t most_lines = 10;
    Table facts = side_by_side_table({&one, 1});
    facts.notes.clear();
    std::string text = render(facts, TableFormat::table) + '\n' +
                       render(one.analysis.limit, TableFormat::table) +
                       render(worst_access_sentence(one), TableFormat::table);
    for (const Table& table : {lines_table(one, most_lines), loops_table(one), accesses_table(one)}) {
        text += table.rows.empty() ? "" : '\n' + render(table, TableFormat::table);
    }
    text += one.analysis.run.assumptions.empty() ? "" : "\nAssumptions\n";
    for (const Message& assumption : one.analysis.run.assumptions) {
        text += "- " + render(assumption, TableFormat::table);
    }
    return text;
}

}  // namespace

std::string kernels_text(std::span<const KernelStudy> studies) {
    std::string text;
    for (const KernelStudy& one : studies) {
        text += (text.empty() ? "" : "\n") + kernel_text(one);
    }
    return text;
}

std::string kernels_json(std::span<const KernelStudy> studies) {
    boost::json::array list;
    std::ranges::transform(studies, std::back_inserter(list), kernel_json);
    return json_document(boost::json::object{
        {"origin", "estimated"}, {"gpu", studies.front().gpu.name}, {"kernels", std::move(list)}});
}

}  // namespace warpscope::cli
