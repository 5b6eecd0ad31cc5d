// Times whole launches in a child process.

#include <condition_variable>
#include <thread>

#include <boost/dll/runtime_symbol_info.hpp>

#include "core/base/platform/process.hpp"
#include "core/results/remote/remote_backend.hpp"
#include "kernels/run/live_backend.hpp"

namespace warpscope {
namespace {

/// warpscope-cli lies beside the window's program. On a server it may have been copied under another name.
std::string command_line_program() {
    const std::filesystem::path own = boost::dll::program_location().native();
    return Path(find_program(Path(own.parent_path() / "warpscope-cli").string()).value_or(own)).string();
}

}  // namespace

std::vector<MeasuredTime> LiveBackend::time(const TimingPlan& plan, const std::stop_token& stop) {
    if (plan.runs_here) {
        gpu_->open();
        return gpu_->time(plan);
    }
    constexpr double spare_seconds = 60;
    const std::chrono::duration<double> patience(spare_seconds + 20 * plan.seconds);
    std::stop_source end;
    const std::stop_callback on_stop(stop, [&] { end.request_stop(); });
    const std::jthread deadline([&](const std::stop_token& is_done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, is_done, patience, [] { return false; });
        end.request_stop();
    });
    const LiveDevices child =
        connect_remote({RouteKind::child, "warpscope-cli", command_line_program()}, end.get_token());
    const auto same = std::ranges::find(child.backends, uuid(), &Backend::uuid);
    if (same == child.backends.end() && !stop.stop_requested()) {
        throw Error(
            Message::tr("The process that runs the code did not find this GPU: %1").with(child.why_none));
    }
    TimingPlan for_child = plan;
    for_child.runs_here = true;
    std::vector<MeasuredTime> times =
        stop.stop_requested() ? std::vector<MeasuredTime>() : (*same)->time(for_child, end.get_token());
    if (times.empty() && !stop.stop_requested()) {
        throw Error(Message::tr("The code was still running after %1 s, so its process was ended.")
                        .with(patience.count()));
    }
    return times;
}

}  // namespace warpscope
