#include "core/text/message.hpp"

#include <locale>

#include <fmt/format.h>

namespace warpscope {
namespace {

struct ThousandsCommas : std::numpunct<char> {
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

}  // namespace

Message Message::tr(const char* source) {
    Message message;
    message.source_ = source;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    if (!text.empty()) {
        message.source_ = "%1";
        message.arguments_.emplace_back(std::move(text));
    }
    return message;
}

Message Message::arg(std::string text) const {
    Message message = *this;
    message.arguments_.emplace_back(std::move(text));
    return message;
}

Message Message::arg(double value, int decimals) const {
    Message message = *this;
    message.arguments_.emplace_back(Number{value, decimals});
    return message;
}

std::string Message::fill(std::string_view pattern, const NumberFormat& format) const {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const auto index = marked ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments_.size();
        if (index >= arguments_.size()) {
            text += pattern[at];
            continue;
        }
        const auto* number = std::get_if<Number>(&arguments_[index]);
        text += number != nullptr ? format(*number) : std::get<std::string>(arguments_[index]);
        ++at;
    }
    return text;
}

std::string Message::english() const {
    return fill(source_, english_number);
}

std::string english_number(Message::Number number) {
    static const std::locale commas(std::locale::classic(), new ThousandsCommas);
    return fmt::format(commas, "{:.{}Lf}", number.value, number.decimals);
}

}  // namespace warpscope
