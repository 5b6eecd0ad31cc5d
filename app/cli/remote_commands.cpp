#include "app/cli/remote_commands.hpp"

#include <algorithm>
#include <csignal>
#include <unistd.h>

#include "core/remote/remote_backend.hpp"
#include "core/remote/server.hpp"

namespace warpscope::cli {
namespace {

ExitStatus serve_requests(const Arguments& /*arguments*/, const Environment& environment) {
    // A lost link then fails a write, and the GPU is released in good order.
    std::signal(SIGPIPE, SIG_IGN);
    const LiveDevices live = environment.find_devices();
    serve(live.backends, live.why_none, STDIN_FILENO, environment.out);
    return ExitStatus::done;
}

}  // namespace

Command serve_command() {
    return {.name = "serve",
            .summary = "Measure for a WarpScope on another machine, which starts this itself.",
            .example = "< /dev/null",
            .perform = serve_requests};
}

Command with_remote_options(Command command) {
    if (command.name == "devices" || std::ranges::count(command.options, "device", &Option::name) > 0) {
        command.options.insert(
            command.options.end(),
            {{"ssh", "HOST", "Use the GPUs of this host, through your ssh."},
             {"via", "COMMAND", "Use the GPUs behind this prefix, such as \"srun --gpus=1\"."},
             {"remote-program", "PATH", "Where warpscope-cli is there, if not on the PATH."}});
    }
    return command;
}

Environment routed(const Arguments& arguments, const Environment& environment) {
    if (arguments.has("ssh") == arguments.has("via")) {
        if (arguments.has("ssh") || arguments.has("remote-program")) {
            throw Failure(ExitStatus::bad_usage, "A remote GPU takes exactly one of --ssh and --via");
        }
        return environment;
    }
    const std::string option = arguments.has("ssh") ? "ssh" : "via";
    Route route{.kind = arguments.has("ssh") ? RouteKind::ssh : RouteKind::prefix,
                .target = arguments.options.at(option)};
    if (arguments.has("remote-program")) {
        route.program = arguments.options.at("remote-program");
    }
    checked_usage(option, [&] { route_command(route); });
    Environment remote = environment;
    remote.find_devices = [route]() -> LiveDevices {
        try {
            LiveDevices found{.backends = connect_remote(route, {})};
            if (const Message why = found.backends.front()->link_trouble(); !why.empty()) {
                found.left_out = {why};
            }
            return found;
        } catch (const Error& error) {
            return {.why_none = error.message()};
        }
    };
    return remote;
}

}  // namespace warpscope::cli
