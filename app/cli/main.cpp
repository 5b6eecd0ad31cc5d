#include <iostream>
#include <unistd.h>
#include <vector>

#include "app/cli/cli.hpp"
#include "app/cli/interrupts.hpp"

int main(int argc, char** argv) {
    using namespace warpscope;
    const std::vector<std::string> words(argv + 1, argv + argc);
    return static_cast<int>(cli::run(words, {.out = std::cout,
                                             .err = std::cerr,
                                             .find_devices = find_live_devices,
                                             .catch_interrupts = cli::stop_on_signals,
                                             .err_is_terminal = isatty(STDERR_FILENO) != 0}));
}
