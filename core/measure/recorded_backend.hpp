// Replays a result file as if it were a GPU.
#pragma once

#include "core/measure/backend.hpp"

namespace warpscope {

class RecordedBackend : public Backend {
public:
    explicit RecordedBackend(ResultSet recording);

    [[nodiscard]] const ResultSet& recording() const { return recording_; }

    [[nodiscard]] const DeviceInfo& device() const override { return recording_.device; }
    [[nodiscard]] Origin origin() const override { return Origin::recorded; }
    [[nodiscard]] Availability offers(const Probe& probe) const override;
    /// Gives each probe's result as it was recorded, whatever warps and chains the plan asks for. Of several,
    /// it takes a finished one, then one with the plan's operands, then the latest.
    std::vector<ProbeResult> run(std::span<const SweepPlan> plans, RunObserver& observer,
                                 std::stop_token stop) override;
    [[nodiscard]] std::span<const ExperimentResult> recorded_experiments() const override {
        return recording_.experiments;
    }

private:
    [[nodiscard]] ProbeResult recorded_result(const SweepPlan& plan) const;

    ResultSet recording_;
    /// Places in recording_.results, by probe id.
    std::map<std::string, std::vector<std::size_t>> places_;
};

}  // namespace warpscope
