// How to start warpscope-cli on another machine: by the user's ssh, or behind a command such as srun.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/text/message.hpp"

namespace warpscope {

/// A child runs on this machine, and its target is only a name for messages.
enum class RouteKind { ssh, prefix, child };

struct Route {
    RouteKind kind = RouteKind::ssh;
    /// A host as ssh takes it, or a command prefix with shell-like quoting.
    std::string target;
    /// Its path on the other machine, if it is not on the PATH there.
    std::string program = "warpscope-cli";

    friend bool operator==(const Route&, const Route&) = default;
};

/// Hears what a long wait is for, and an empty message when it is over. It is called on the thread that
/// waits.
using WaitListener = std::function<void(const Message&)>;

/// The arguments to start, with no local shell between. Throws Error for a target that is empty or malformed.
std::vector<std::string> route_command(const Route& route);

}  // namespace warpscope
