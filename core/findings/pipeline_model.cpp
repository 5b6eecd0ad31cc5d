#include "core/findings/pipeline_model.hpp"

#include <algorithm>

#include "core/catalog/catalog.hpp"

namespace warpscope {

Cycles PipelineModel::round(int warps, int chains) const {
    const int on_busiest = (warps / warps_per_instruction + partitions - 1) / partitions;
    return std::max(latency, issue_interval * (on_busiest * chains));
}

PerClkPerSm PipelineModel::rate(int warps, int chains) const {
    return {work_per_instruction * warps / warps_per_instruction * chains / round(warps, chains).value};
}

std::optional<PipelineModel> pipeline_model(const ProbeResult& result, ComputeCapability cc) {
    const Probe* probe = find_probe(result.probe);
    if (probe == nullptr || !(result.latency_cycles > Cycles{0}) ||
        !(result.per_clk_per_sm > PerClkPerSm{0})) {
        return std::nullopt;
    }
    const int partitions = probe->warps_per_instruction() > 1 ? 1 : sub_partitions_of(cc);
    return PipelineModel{
        .latency = result.latency_cycles.value(),
        .issue_interval = {partitions * probe->work_per_instruction() / result.per_clk_per_sm.value().value},
        .partitions = partitions,
        .warps_per_instruction = probe->warps_per_instruction(),
        .work_per_instruction = probe->work_per_instruction()};
}

}  // namespace warpscope
