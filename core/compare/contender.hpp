// A GPU that takes part in a comparison, and the GPUs whose figures others have published.
#pragma once

#include <span>
#include <string>

#include "core/results/records.hpp"
#include "core/text/message.hpp"

namespace warpscope {

enum class Provenance { live, bundled, file, published, theory };

struct Contender {
    Provenance provenance = Provenance::theory;
    /// Only the device is read for a theory-only GPU. Must outlive the call that it is passed to.
    const ResultSet* results = nullptr;
    /// The file's name, or who published the figures.
    std::string from;
    /// Where published figures can be found.
    std::string citation;
};

/// From resources/tables/published_measurements.csv. Each result's `reason` names the publisher's file.
std::span<const Contender> published_gpus();

/// One word for a bar or a cell: "recorded", "theory", or the publisher's name.
Message origin_word(Provenance provenance, const std::string& from);

}  // namespace warpscope
