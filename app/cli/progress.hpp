// Reports a run as it goes, a line for each probe, and keeps what has finished.
#pragma once

#include "app/cli/cli.hpp"

namespace warpscope::cli {

class Progress : public RunObserver {
public:
    Progress(const Environment& environment, const DeviceInfo& device, std::size_t probe_count)
        : environment_(environment), device_(device), probe_count_(probe_count) {}

    /// What is left of a run that ended in an exception.
    [[nodiscard]] const std::vector<ProbeResult>& finished() const { return finished_; }

    void probe_started(const SweepPlan& plan, int planned_points) override;
    void point_measured(const Point& point) override;
    void probe_finished(const ProbeResult& result) override;

private:
    void write_line(const std::string& probe, const std::string& state, bool is_final) const;

    const Environment& environment_;
    const DeviceInfo& device_;
    std::size_t probe_count_;
    std::vector<ProbeResult> finished_;
    std::string running_;
    int planned_points_ = 0;
    int points_ = 0;
};

}  // namespace warpscope::cli
