// Every probe, read from resources/tables/scalar_probes.csv and matrix_probes.csv.
#pragma once

#include <span>
#include <string_view>

#include "core/catalog/probe.hpp"
#include "core/text/message.hpp"

namespace warpscope {

/// In the order that lists show them.
std::span<const Probe> catalog();

/// Ignores letter case and surrounding space. Null for an unknown id.
const Probe* find_probe(std::string_view id);
/// The same, but throws Error, naming the nearest ids.
const Probe& probe_by_id(std::string_view id);

struct Availability {
    bool available = true;
    /// Why not.
    Message reason;
};
Availability availability(const Probe& probe, ComputeCapability cc);

}  // namespace warpscope
