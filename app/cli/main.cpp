#include <iostream>

#include "app/cli/cli.hpp"
#include "core/platform/interrupts.hpp"
#include "kernels/live_devices.hpp"

int main(int argc, char** argv) {
    using namespace warpscope;
    const std::vector<std::string> words(argv + 1, argv + argc);
    return static_cast<int>(cli::run(words, {.out = std::cout,
                                             .err = std::cerr,
                                             .find_devices = find_live_devices,
                                             .catch_interrupts = stop_on_signals,
                                             .err_is_terminal = errors_go_to_terminal()}));
}
