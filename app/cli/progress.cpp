#include "app/cli/progress.hpp"

#include <ostream>

#include <fmt/format.h>

#include "core/report/result_report.hpp"

namespace warpscope::cli {

void Progress::probe_started(const SweepPlan& plan, int planned_points) {
    running_ = plan.probe;
    planned_points_ = planned_points;
    points_ = 0;
}

void Progress::point_measured(const Point& /*point*/) {
    if (environment_.err_is_terminal) {
        write_line(running_, fmt::format("point {} of {}", ++points_, planned_points_), false);
    }
}

void Progress::probe_finished(const ProbeResult& result) {
    write_line(result.probe, result_summary(result, device_), true);
    finished_.push_back(result);
}

void Progress::write_line(const std::string& probe, const std::string& state, bool is_final) const {
    constexpr std::string_view erase_line = "\r\033[K";
    environment_.err << fmt::format("{}[{}/{}] {}  {}{}", environment_.err_is_terminal ? erase_line : "",
                                    finished_.size() + 1, probe_count_, probe, state, is_final ? "\n" : "")
                     << std::flush;
}

}  // namespace warpscope::cli
