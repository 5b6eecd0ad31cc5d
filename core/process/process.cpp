#include "core/process/process.hpp"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include "core/text/message.hpp"

namespace warpscope {

// Not Boost.Process, whose fork would copy the page tables of a process with a GPU context, and stall its
// launches.
pid_t start_process(std::vector<std::string> command, std::initializer_list<Redirection> redirections) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    int failure = 0;
    for (const auto& [stream, target] : redirections) {
        const auto* file = std::get_if<std::filesystem::path>(&target);
        failure = std::max(
            failure,
            file != nullptr
                ? posix_spawn_file_actions_addopen(&files, stream, file->c_str(), O_WRONLY | O_CREAT, 0600)
                : posix_spawn_file_actions_adddup2(&files, std::get<int>(target), stream));
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    if (failure == 0) {
        failure = posix_spawnp(&child, arguments.front(), &files, &attributes, arguments.data(), environ);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw Error(Message::tr("Cannot start %1: %2")
                        .arg(command.front())
                        .arg(std::generic_category().message(failure)));
    }
    return child;
}

}  // namespace warpscope
