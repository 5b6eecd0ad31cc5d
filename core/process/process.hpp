// Starts another program, with no shell between.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <sys/types.h>
#include <variant>
#include <vector>

namespace warpscope {

struct Redirection {
    /// STDIN_FILENO, STDOUT_FILENO or STDERR_FILENO.
    int stream = 0;
    /// An open descriptor, or a new file to write.
    std::variant<int, std::filesystem::path> target;
};

/// The program leads a process group of its own and has no terminal, so ssh asks for a passphrase through the
/// desktop. The caller waits for it. Throws Error.
pid_t start_process(std::vector<std::string> command, std::initializer_list<Redirection> redirections);

}  // namespace warpscope
