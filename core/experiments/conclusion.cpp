#include "core/experiments/analysis.hpp"

namespace warpscope {

Message conclusion_of(const ExperimentResult& experiment, const DeviceInfo& device) {
    if (experiment.status == Status::failed || experiment.status == Status::unsupported) {
        return Message::verbatim(experiment.reason);
    }
    switch (experiment.kind) {
        case ExperimentKind::shapes:
            return compare_shapes(experiment, device).conclusion;
        case ExperimentKind::data_types:
            return compare_data_types(experiment, device).conclusion;
        case ExperimentKind::occupancy:
            return find_saturation(experiment, device).conclusion;
        case ExperimentKind::sub_partitions:
            return find_unit_sharing(experiment).conclusion;
        case ExperimentKind::co_issue:
            return find_overlap(experiment).conclusion;
        case ExperimentKind::sustained:
            return sustained_conclusion(experiment, device);
        case ExperimentKind::waterfall:
            break;
    }
    const bool finished = experiment.status == Status::measured && !experiment.results.empty();
    return finished ? build_waterfall(experiment.results.front(), device).conclusion : Message();
}

}  // namespace warpscope
