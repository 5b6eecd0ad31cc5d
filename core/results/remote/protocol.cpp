#include "core/results/remote/protocol.hpp"

#include "core/results/records/described_records.hpp"

namespace warpscope {

BOOST_DESCRIBE_ENUM(RequestKind, ping, stop, sweeps, mixes, sustain, dots, time)
BOOST_DESCRIBE_ENUM(ReplyKind, ping, started, hello, probe_started, point, sweep_finished, probe_finished,
                    mix, sample, done)
BOOST_DESCRIBE_STRUCT(SweepPlan, (),
                      (probe, warps, chains, operands, full_listing, with_clock_run, checks_every_sm,
                       lets_clock_settle))
BOOST_DESCRIBE_STRUCT(MixPlan, (), (arrangement, first, second, ratio, first_warps, second_warps))
BOOST_DESCRIBE_STRUCT(SustainPlan, (), (probe, warps, chains, phase_seconds, phases))
BOOST_DESCRIBE_STRUCT(PlannedArgument, (), (hex, kib_before, kib_after))
BOOST_DESCRIBE_STRUCT(PlannedLaunch, (),
                      (cubin, name, sizes, shared_bytes, arguments, has_zeros, warm_ups, launches))
BOOST_DESCRIBE_STRUCT(PlannedProduct, (), (m, n, k, type, is_warm))
BOOST_DESCRIBE_STRUCT(TimingPlan, (), (cubins, kernels, products, longest_microseconds, seconds, runs_here))
BOOST_DESCRIBE_STRUCT(MeasuredTime, (), (time, launches, registers, blocks_per_sm))
BOOST_DESCRIBE_STRUCT(Request, (), (kind, device, sweeps, mixes, sustain, expected, dot_probe, dots, timing))
BOOST_DESCRIBE_STRUCT(Reply, (),
                      (kind, error, detail, devices, uuids, planned_points, point, result, mix, sample,
                       faulted, dots, times))

namespace {

// The marks differ, so that a terminal's echo of a request is not taken for a reply.
constexpr std::string_view request_mark = "@warpscope-request ";
constexpr std::string_view reply_mark = "@warpscope-reply ";

template <typename Record>
std::string marked_line(std::string_view mark, const Record& record) {
    return std::string(mark) + WARPSCOPE_VERSION " " + json_line(record_json::write(record)) + '\n';
}

template <typename Record>
std::optional<Record> from_marked_line(std::string_view mark, std::string_view line) {
    const std::size_t start = line.find(mark);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    line.remove_prefix(start + mark.size());
    const std::string version(line.substr(0, line.find(' ')));
    if (version != WARPSCOPE_VERSION) {
        throw Error(
            Message::tr(
                "The other side is WarpScope %1 and this is %2: copy the same version of warpscope-cli there")
                .with(version.substr(0, 20), WARPSCOPE_VERSION));
    }
    const std::string name = "the remote link";
    Record record;
    record_json::read(parse_json(line.substr(version.size()), name), record_json::Place(name), record);
    return record;
}

}  // namespace

std::string to_line(const Request& request) {
    return marked_line(request_mark, request);
}

std::string to_line(const Reply& reply) {
    return marked_line(reply_mark, reply);
}

std::optional<Request> request_from(const std::string& line) {
    return from_marked_line<Request>(request_mark, line);
}

std::optional<Reply> reply_from(const std::string& line) {
    return from_marked_line<Reply>(reply_mark, line);
}

}  // namespace warpscope
