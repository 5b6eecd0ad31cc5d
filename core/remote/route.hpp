// How to start warpscope-cli on another machine: by the user's ssh, or behind a command such as srun.
#pragma once

#include <string>
#include <vector>

namespace warpscope {

enum class RouteKind { ssh, prefix };

struct Route {
    RouteKind kind = RouteKind::ssh;
    /// A host as ssh takes it, or a command prefix with shell-like quoting.
    std::string target;
    /// Its path on the other machine, if it is not on the PATH there.
    std::string program = "warpscope-cli";

    friend bool operator==(const Route&, const Route&) = default;
};

/// The arguments to start, with no local shell between. Throws Error for a target that is empty or malformed.
std::vector<std::string> route_command(const Route& route);

}  // namespace warpscope
