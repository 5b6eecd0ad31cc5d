// What the commands that measure have in common: choosing GPUs, stopping, saving and printing.
#pragma once

#include "app/cli/command.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::cli {

struct Work {
    std::vector<SweepPlan> sweeps;
    std::vector<ExperimentPlan> experiments;
};

/// Does the work on each GPU that --device names.
ExitStatus perform_work(const Arguments& arguments, const Environment& environment,
                        const std::function<Work(const Backend&)>& work_for);

/// Adds --device, --output and the options of the printed report.
std::vector<Option> with_measuring_options(std::vector<Option> options);

}  // namespace warpscope::cli
