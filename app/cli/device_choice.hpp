// Turns --device into one of the machine's GPUs, and --gpu into a listed one.
#pragma once

#include "app/cli/command.hpp"
#include "core/machine/clocks.hpp"
#include "core/machine/products.hpp"

namespace warpscope::cli {

inline LiveDevices find_and_report_devices(const Environment& environment) {
    LiveDevices live = environment.find_devices();
    for (const Message& why : live.backends.empty() ? std::vector<Message>() : live.left_out) {
        environment.err << "warpscope-cli: " << why.english() << '\n';
    }
    return live;
}

/// Says which product it took, where the name leaves that open.
inline const DeviceInfo& chosen_product(const ProductChoice& choice, const Environment& environment) {
    if (choice.product == nullptr) {
        throw Failure(ExitStatus::bad_usage, "--gpu: " + choice.note.english());
    }
    if (!choice.note.empty()) {
        environment.err << "warpscope-cli: " << choice.note.english() << '\n';
    }
    return *choice.product;
}

/// That of --mhz.
inline std::optional<Megahertz> chosen_clock(const Arguments& arguments) {
    const std::optional<int> mhz = arguments.number("mhz", lowest_own_mhz, highest_own_mhz);
    return mhz ? std::optional(Megahertz{1.0 * *mhz}) : std::nullopt;
}

inline void require_a_gpu(const LiveDevices& live) {
    if (live.backends.empty()) {
        throw Failure(ExitStatus::no_gpu, "No usable GPU. " + live.why_none.english());
    }
}

/// An index into live.backends.
inline std::size_t chosen_device(const Arguments& arguments, const LiveDevices& live) {
    // What could be no GPU's number is bad usage even on a machine with none.
    constexpr int highest_possible = 255;
    const int highest = live.backends.empty() ? highest_possible : static_cast<int>(live.backends.size()) - 1;
    const int index = arguments.number("device", 0, highest).value_or(0);
    require_a_gpu(live);
    return index;
}

}  // namespace warpscope::cli
