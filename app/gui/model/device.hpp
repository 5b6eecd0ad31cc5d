// One GPU that can be picked, with all that has been measured on it.
#pragma once

#include <memory>

#include <QString>

#include "core/measure/backend.hpp"
#include "core/results/trust.hpp"

namespace warpscope::gui {

/// Stays valid as long as the Workspace.
enum class DeviceId : int {};

using warpscope::supersedes;

struct Device {
    DeviceId id{};
    std::shared_ptr<Backend> backend;
    ResultSet results;
    /// The file that the user opened; empty for any other device.
    QString path;

    [[nodiscard]] const DeviceInfo& info() const { return backend->device(); }
    [[nodiscard]] Origin origin() const { return backend->origin(); }
    /// Null where there is none. Where a file holds several, the last that supersedes the others.
    [[nodiscard]] const ProbeResult* result(std::string_view probe) const {
        const ProbeResult* found = nullptr;
        for (const ProbeResult& one : results.results) {
            if (one.probe == probe && (found == nullptr || supersedes(one, *found))) {
                found = &one;
            }
        }
        return found;
    }
};

}  // namespace warpscope::gui
