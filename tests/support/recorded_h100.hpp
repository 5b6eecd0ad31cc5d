// The bundled H100 recording, for tests of what is derived from real results.
#pragma once

#include <algorithm>

#include "core/results/result_file.hpp"

namespace warpscope {

inline const ResultSet& recorded_h100() {
    static const ResultSet set = read_result_file(WARPSCOPE_SOURCE_DIR "/resources/recordings/h100.json");
    return set;
}

inline const ProbeResult& h100_result(const std::string& probe) {
    const std::vector<ProbeResult>& results = recorded_h100().results;
    return results.at(std::ranges::find(results, probe, &ProbeResult::probe) - results.begin());
}

}  // namespace warpscope
