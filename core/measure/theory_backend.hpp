// A GPU that is not here: it has peaks and measures nothing.
#pragma once

#include "core/measure/backend.hpp"

namespace warpscope {

class TheoryBackend : public Backend {
public:
    explicit TheoryBackend(DeviceInfo device) : device_(std::move(device)) {}

    [[nodiscard]] const DeviceInfo& device() const override { return device_; }
    [[nodiscard]] Origin origin() const override { return Origin::theory; }
    [[nodiscard]] Availability offers(const Probe& probe) const override;
    /// Every result is `unsupported`, with the peak and no points.
    std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                 std::stop_token stop) override;

private:
    DeviceInfo device_;
};

}  // namespace warpscope
