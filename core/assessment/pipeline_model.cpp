#include "core/assessment/pipeline_model.hpp"

namespace warpscope {

Cycles PipelineModel::round(int warps, int chains) const {
    const int on_busiest = (warps / warps_per_instruction + partitions - 1) / partitions;
    return std::max(latency, issue_interval * (on_busiest * chains));
}

PerClkPerSm PipelineModel::throughput(int warps, int chains) const {
    return {work_per_instruction * warps / warps_per_instruction * chains / round(warps, chains).value};
}

std::optional<PipelineModel> pipeline_model(const Assessment& assessment) {
    const Probe& probe = *assessment.probe;
    const std::optional<double> latency = assessment.latency();
    const double best = value_of(assessment.throughput()).value_or(0);
    if (!latency || best <= 0 || assessment.has(FlagKind::invalid) ||
        assessment.has(FlagKind::unknown_probe)) {
        return std::nullopt;
    }
    const int partitions = probe.warps_per_instruction > 1 ? 1 : sub_partitions_of(assessment.device.cc);
    return PipelineModel{{*latency},
                         {partitions * probe.work_per_instruction / best},
                         partitions,
                         probe.warps_per_instruction,
                         probe.work_per_instruction};
}

}  // namespace warpscope
