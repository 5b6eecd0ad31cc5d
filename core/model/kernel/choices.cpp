#include "core/model/kernel/choices.hpp"

#include <algorithm>
#include <array>

#include "core/base/text/number_list.hpp"
#include "core/base/text/reason.hpp"
#include "core/base/text/user_text.hpp"
#include "core/sass/scanning.hpp"

namespace warpscope {

void add_choice(Choices& choices, std::string_view text) {
    constexpr int most_iterations = 1'000'000'000;
    std::string_view rest = text;
    const std::string place = normalised(take_until(rest, '='));
    std::string_view digits = place;
    take_prefix(digits, "0x");
    const std::optional<std::uint32_t> address = parsed_integer<std::uint32_t>(digits, 16);
    std::string word = normalised(rest);
    std::erase_if(word, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    constexpr std::array<std::string_view, 7> words{"cached",   "streamed", "scattered", "taken",
                                                    "executed", "nottaken", "skipped"};
    const auto found = std::ranges::find(words, word) - words.begin();
    const std::optional<int> iterations = whole_number_in(normalised(rest), 1, most_iterations);
    if (!address || (found == std::ssize(words) && !iterations)) {
        throw Error(
            Message::tr(
                "\"%1\" is not an address with a choice, such as 0x01a0=taken. The choices are taken, "
                "not-taken, executed, skipped, cached, streamed, scattered, or a number of iterations.")
                .with(std::string(text)));
    }
    Choice& choice = choices[*address];
    if (iterations) {
        choice.iterations = *iterations;
    } else if (found < 3) {
        choice.pattern = static_cast<AddressPattern>(found);
    } else {
        choice.happens = found < 5;
    }
}

Message choice_text(const Choice& choice, bool is_branch) {
    const std::array patterns{Message::tr("contiguous and cached"), Message::tr("contiguous, from DRAM"),
                              Message::tr("scattered")};
    const std::array outcomes{Message::tr("skipped"), Message::tr("executed"), Message::tr("not taken"),
                              Message::tr("taken")};
    return listed({choice.happens ? outcomes.at((is_branch ? 2 : 0) + (*choice.happens ? 1 : 0)) : Message(),
                   choice.iterations ? Message::tr("%1 iterations").with(*choice.iterations) : Message(),
                   choice.pattern ? patterns.at(static_cast<std::size_t>(*choice.pattern)) : Message()});
}

}  // namespace warpscope
