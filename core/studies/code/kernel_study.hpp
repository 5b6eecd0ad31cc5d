// One launch of a user's kernel on one GPU: its estimate and, where it was run, its measurement.
#pragma once

#include "core/model/kernel/analysis.hpp"
#include "core/results/measure/timing_plan.hpp"
#include "core/studies/code/user_kernel.hpp"

namespace warpscope {

struct KernelStudy {
    KernelRef kernel;
    KernelLaunch launch;
    DeviceInfo gpu;
    KernelAnalysis analysis;
    std::optional<MeasuredTime> measured;
};

struct StudyRequest {
    LaunchText launch;
    Choices choices;
    /// In place of the GPU's own.
    std::optional<Megahertz> clock;
};

/// Throws Error if the GPU cannot run the kernel's code or this launch, and where analyze_kernel() does.
KernelStudy study_kernel(const KernelRef& kernel, const StudyRequest& request, const DeviceInfo& gpu,
                         const std::stop_token& stop = {});

/// Why its arguments cannot be made, so that it is estimated only. Empty if it can be measured.
Message why_not_measurable(const KernelStudy& study);

/// Throws that as an Error.
void add_to_plan(TimingPlan& plan, const KernelStudy& study);

}  // namespace warpscope
