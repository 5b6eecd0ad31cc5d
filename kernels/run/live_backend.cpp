#include "kernels/run/live_backend.hpp"

#include <deque>

#include "kernels/run/sweep.hpp"

namespace warpscope {

void LiveBackend::open() {
    gpu_->open();
    if (!builder_) {
        builder_ = std::make_unique<KernelBuilder>(*gpu_, cache_);
    }
}

std::vector<ProbeResult> LiveBackend::run(std::span<const SweepPlan> plans, RunObserver& observer,
                                          std::stop_token stop) {
    open();
    const Modules modules = plans.size() == 1 ? Modules::one_per_kernel : Modules::one_per_probe;
    std::vector<ProbeResult> results;
    std::deque<Sweep> ahead;
    while (results.size() < plans.size() && !stop.stop_requested() && (results.empty() || !needs_restart())) {
        while (ahead.size() < KernelBuilder::useful_lookahead() &&
               results.size() + ahead.size() < plans.size()) {
            ahead.emplace_back(plans[results.size() + ahead.size()], *gpu_, *builder_, modules, stop);
        }
        results.push_back(ahead.front().run(observer, stop));
        ahead.pop_front();
    }
    return results;
}

}  // namespace warpscope
