#include "core/results/result_file.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "core/catalog/catalog.hpp"
#include "core/results/described_records.hpp"
#include "core/results/files.hpp"
#include "core/results/trust.hpp"

namespace warpscope {

namespace {

constexpr std::string_view format_name = "warpscope-results";
constexpr int format_version = 1;

/// Checks and removes "format" and "version", which belong to the file and to no record.
void take_header(boost::json::value& document, const std::string& file_name) {
    boost::json::object* members = document.if_object();
    if (members == nullptr || (*members)["format"] != boost::json::string(format_name)) {
        throw Error(Message::tr("%1 is not a WarpScope result file: it lacks \"format\": \"%2\"")
                        .arg(file_name)
                        .arg(std::string(format_name)));
    }
    const record_json::Place file(file_name);
    int version = 0;
    record_json::read((*members)["version"], file.member("version"), version);
    if (version > format_version) {
        throw Error(Message::tr("%1 is in version %2 of the format, which is newer than this program's "
                                "version %3. Update WarpScope to open it.")
                        .arg(file_name)
                        .arg(version)
                        .arg(format_version));
    }
    file.member("version").expect(version > 0, Message::tr("%1: %2 must be 1 or more, not %3"), version);
    members->erase("format");
    members->erase("version");
}

void spell_as_in_catalog(std::string& id) {
    if (const Probe* probe = find_probe(id)) {
        id = probe->id;
    }
}

void tidy(ProbeResult& result) {
    spell_as_in_catalog(result.probe);
    result.valid = result.valid && !has_failed_check(result);
}

}  // namespace

ResultSet new_result_set(DeviceInfo device) {
    return {.app_version = WARPSCOPE_VERSION,
            .created = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))),
            .device = std::move(device)};
}

std::string to_json(const ResultSet& results) {
    boost::json::object document{{"format", format_name}, {"version", format_version}};
    boost::json::value records = record_json::write(results);
    for (boost::json::key_value_pair& member : records.get_object()) {
        document.emplace(member.key(), std::move(member.value()));
    }
    return json_document(std::move(document));
}

ResultSet from_json(std::string_view json, const std::string& file_name) {
    if (json.size() > result_file_limit_bytes) {
        throw Error(Message::tr("%1 is too large for a result file: the limit is %2 MB")
                        .arg(file_name)
                        .arg(result_file_limit_mib));
    }
    boost::json::value document = parse_json(json, file_name);
    take_header(document, file_name);
    const record_json::Place file(file_name);
    ResultSet set;
    record_json::read(document, file, set);
    for (std::size_t index = 0; ProbeResult & result : set.results) {
        tidy(result);
        if (result.status == Status::measured && !result.per_clk_per_sm) {
            throw Error(file.member("results").element(index).in(
                Message::tr("%1: %2 is marked as measured but has no per_clk_per_sm")));
        }
        ++index;
    }
    for (ExperimentResult& experiment : set.experiments) {
        spell_as_in_catalog(experiment.probe);
        spell_as_in_catalog(experiment.partner);
        std::ranges::for_each(experiment.results, tidy);
    }
    return set;
}

ResultSet read_result_file(const std::filesystem::path& path) {
    return from_json(read_file(path, result_file_limit_bytes + 1), path.string());
}

void write_result_file(const std::filesystem::path& path, const ResultSet& results) {
    replace_file(path, to_json(results));
}

}  // namespace warpscope
