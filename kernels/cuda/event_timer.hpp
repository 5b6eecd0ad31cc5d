// Times work on a stream between CUDA events.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include <boost/math/statistics/univariate_statistics.hpp>

#include "core/model/gpu/whole_gpu.hpp"
#include "kernels/cuda/handles.hpp"

namespace warpscope {

/// Queues `work` so many times, each between two events of its own, and returns the median.
inline Microseconds median_between_events(const Stream& stream, int times,
                                          const std::function<void()>& work) {
    std::vector<std::shared_ptr<CUevent_st>> events;
    while (std::ssize(events) < 2 * times) {
        CUevent event = nullptr;
        timing_driver().event_create(&event, CU_EVENT_DEFAULT);
        events.emplace_back(event, timing_driver().event_destroy.pointer);
    }
    for (std::size_t at = 0; at < events.size(); at += 2) {
        timing_driver().event_record(events[at].get(), stream.handle());
        work();
        timing_driver().event_record(events[at + 1].get(), stream.handle());
    }
    driver().synchronize();
    std::vector<double> microseconds;
    for (std::size_t at = 0; at < events.size(); at += 2) {
        float milliseconds = 0;
        timing_driver().elapsed_milliseconds(&milliseconds, events[at].get(), events[at + 1].get());
        microseconds.push_back(1e3 * milliseconds);
    }
    return {boost::math::statistics::median(microseconds)};
}

}  // namespace warpscope
