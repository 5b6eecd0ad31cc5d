// The options that send a command's measuring to another machine, and the command that answers there.
#pragma once

#include "app/cli/command.hpp"

namespace warpscope::cli {

Command serve_command();

/// Adds --ssh, --via and --remote-program to a command that uses GPUs.
Command with_remote_options(Command command);
/// `environment`, but finding its devices where those options say.
Environment routed(const Arguments& arguments, const Environment& environment);

}  // namespace warpscope::cli
