#include "core/studies/animation/instruction_flights.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "core/sass/register_use.hpp"

namespace warpscope {
namespace {

/// For each instruction, the places of its flights among a warp's.
using FlightPlaces = std::vector<std::vector<std::size_t>>;

bool carries_flights(Unit unit) {
    return unit >= Unit::alu && unit <= Unit::lsu && unit != Unit::branch;
}

FlightPlaces add_issued_flights(std::vector<Flight>& flights, const Profile& profile,
                                const Timeline::Warp& warp, Cycle until) {
    FlightPlaces places(profile.workload.code.size());
    for (const IssueEvent& issue : warp.issues) {
        const auto cycle = static_cast<double>(issue.cycle);
        places[issue.instruction].push_back(flights.size());
        flights.push_back({issue.warp, issue.warp % profile.sub_partitions, issue.instruction,
                           Unit::scheduler, cycle, cycle, cycle, cycle});
        if (issue.cycle >= until && profile.workload.code[issue.instruction].opcode != "NOP") {
            break;
        }
    }
    std::vector<std::size_t> seen(places.size());
    for (const ResultEvent& result : warp.results) {
        if (const std::size_t count = seen[result.instruction]++; count < places[result.instruction].size()) {
            flights[places[result.instruction][count]].ready = static_cast<double>(result.cycle);
        }
    }
    return places;
}

/// A pipe takes the issues of one instruction in their order.
void send_flights_down_pipes(Flights& flights, const Profile& profile,
                             const std::vector<FlightPlaces>& places) {
    std::vector<const BusyEvent*> events;
    for (const auto& [place, of_unit] : profile.timeline.units) {
        for (const BusyEvent& event : of_unit) {
            events.insert(events.end(), carries_flights(event.unit) ? 1 : 0, &event);
        }
    }
    std::ranges::stable_sort(events, {}, &BusyEvent::from);
    struct Taken {
        std::size_t count = 0;
        double last_start = -1;
    };
    std::map<std::tuple<int, int, std::uint32_t>, Taken> all_taken;
    for (const BusyEvent* event : events) {
        Taken& taken = all_taken[{event->partition, event->warp, event->instruction}];
        // HFMA2 starts in both FMA pipes at once.
        taken.count += event->from > taken.last_start ? 1 : 0;
        taken.last_start = event->from;
        const std::vector<std::size_t>& issued = places[event->warp][event->instruction];
        if (taken.count > issued.size()) {
            continue;
        }
        Flight& own = flights.by_warp[event->warp][issued[taken.count - 1]];
        const int partition = event->partition == BusyEvent::whole_sm ? own.partition : event->partition;
        Flight& flight = own.pipe == Unit::scheduler && partition == own.partition
                             ? own
                             : flights.by_partition[partition].emplace_back(own);
        // The tables count the latency of HMMA and its like from the end of their time in the pipe.
        const bool ends_later =
            event->unit == Unit::tensor && profile.workload.code[event->instruction].stem() != "DMMA";
        flight.partition = partition;
        flight.pipe = event->unit;
        flight.start = std::max(event->from, flight.issued);
        flight.busy_until = flight.start + event->until - event->from;
        flight.ready =
            std::max(flight.busy_until, flight.ready + (ends_later ? event->until - event->from : 0));
    }
}

void link_flights_by_registers(std::vector<Flight>& flights, const std::vector<RegisterUse>& uses) {
    std::array<Flight*, register_count> writers{};
    const auto for_each_register = [](const std::vector<RegisterRange>& ranges, const auto& visit) {
        for (const RegisterRange& range : ranges) {
            for (int number = range.first; range.file == RegisterFile::general &&
                                           number < std::min(register_count, range.first + range.count);
                 ++number) {
                visit(number);
            }
        }
    };
    for (Flight& flight : flights) {
        for_each_register(uses[flight.instruction].reads, [&](int number) {
            if (Flight* writer = writers.at(number)) {
                // With a fixed latency, the compiler's stall counts say when a result can be used.
                writer->ready = std::max(writer->busy_until, std::min(writer->ready, flight.issued));
                flight.operand = writer->ready > flight.operand_ready ? number : flight.operand;
                flight.operand_ready = std::max(flight.operand_ready, writer->ready);
            }
        });
        for_each_register(uses[flight.instruction].writes, [&](int number) { writers.at(number) = &flight; });
    }
}

}  // namespace

Flights flights_of(const Profile& profile, Cycle until) {
    Flights flights;
    flights.by_partition.resize(profile.sub_partitions);
    std::vector<FlightPlaces> places;
    for (const Timeline::Warp& warp : profile.timeline.warps) {
        places.push_back(add_issued_flights(flights.by_warp.emplace_back(), profile, warp, until));
    }
    send_flights_down_pipes(flights, profile, places);
    std::vector<RegisterUse> uses(profile.workload.code.size());
    std::ranges::transform(profile.workload.code, uses.begin(), register_use);
    for (std::vector<Flight>& of_warp : flights.by_warp) {
        link_flights_by_registers(of_warp, uses);
        for (const Flight& flight : of_warp) {
            flights.by_partition[flight.partition].push_back(flight);
        }
    }
    for (std::vector<Flight>& of_partition : flights.by_partition) {
        std::ranges::stable_sort(of_partition, {}, &Flight::issued);
        for (const Flight& flight : of_partition) {
            flights.longest = std::max(flights.longest, flight.drained() - flight.issued);
        }
    }
    return flights;
}

}  // namespace warpscope
