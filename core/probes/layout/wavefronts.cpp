#include "core/probes/layout/wavefronts.hpp"

#include <algorithm>

namespace warpscope {
namespace {

bool takes_part(const SharedRequest& request, int lane) {
    return (request.lanes >> lane & 1U) != 0;
}

int words_per_lane_of(const SharedRequest& request) {
    return std::clamp(request.bytes / 4, 1, 4);
}

int lanes_per_group(const SharedRequest& request) {
    const auto shares_with = [&](int distance) {
        for (int lane = 0; lane < shared_banks; ++lane) {
            if (takes_part(request, lane) && takes_part(request, lane ^ distance) &&
                request.addresses[lane] != request.addresses[lane ^ distance]) {
                return false;
            }
        }
        return true;
    };
    const bool is_paired =
        request.kind == SharedRequest::Kind::load && request.bytes > 4 && (shares_with(1) || shares_with(2));
    return shared_banks / words_per_lane_of(request) * (is_paired ? 2 : 1);
}

}  // namespace

ServedGroup served_group(const SharedRequest& request, int first_lane) {
    ServedGroup asked;
    const int end = std::min(first_lane + lanes_per_group(request), shared_banks);
    for (int lane = first_lane; lane < end; ++lane) {
        for (int word = 0; word < words_per_lane_of(request) && takes_part(request, lane); ++word) {
            asked.push_back({request.addresses[lane] / 4 + static_cast<std::uint32_t>(word), 0, 1U << lane});
        }
    }
    std::sort(asked.begin(), asked.end(),
              [](const ServedWord& one, const ServedWord& other) { return one.word < other.word; });
    std::array<int, shared_banks> turns{};
    ServedGroup served;
    for (const ServedWord& one : asked) {
        // Lanes share a word that they read, but atomics on one word take turns.
        if (!served.empty() && served.back().word == one.word &&
            request.kind != SharedRequest::Kind::atomic) {
            served.back().lanes |= one.lanes;
        } else {
            served.push_back({one.word, turns[one.word % shared_banks]++, one.lanes});
        }
    }
    return served;
}

int shared_wavefronts(const SharedRequest& request) {
    // A kernel's analysis asks millions of times, so this only counts. An aligned access of several words
    // shares all its banks with another if it shares the first.
    int wavefronts = 0;
    for (int first = 0, size = lanes_per_group(request); first < shared_banks; first += size) {
        std::array<std::uint32_t, shared_banks> words{};
        std::array<std::uint8_t, shared_banks> turns{};
        std::uint32_t* end = words.data();
        for (int lane = first; lane < std::min(first + size, shared_banks); ++lane) {
            const std::uint32_t word = request.addresses[lane] / 4;
            std::uint8_t& of_bank = turns[word % shared_banks];
            if (takes_part(request, lane) &&
                (of_bank == 0 || request.kind == SharedRequest::Kind::atomic ||
                 (end[-1] != word && std::find(words.data(), end, word) == end))) {
                *end++ = word;
                ++of_bank;
            }
        }
        wavefronts += std::ranges::max(turns);
    }
    return wavefronts;
}

}  // namespace warpscope
