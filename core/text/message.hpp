// A sentence that is worded once, outside Qt, and that the GUI can still translate and localise.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warpscope {

class Message {
#ifdef LUPDATE_ONLY
    // Files the strings under "Message", without the namespace.
    Q_DECLARE_TR_FUNCTIONS(Message)
#endif
public:
    struct Number {
        double value = 0;
        int decimals = 0;
        friend bool operator==(const Number&, const Number&) = default;
    };
    using NumberFormat = std::function<std::string(Number)>;

    Message() = default;
    /// English text with %1 to %9 for its arguments. Named `tr` so that lupdate extracts it.
    static Message tr(const char* source);
    /// Text that is not ours to translate: a driver's error, a name, a reason read from a file.
    static Message verbatim(std::string text);

    [[nodiscard]] Message arg(std::string text) const;
    [[nodiscard]] Message arg(double value, int decimals = 0) const;

    [[nodiscard]] bool empty() const {
        return source_.empty();
    }
    /// The key to look a translation up by.
    [[nodiscard]] const std::string& source() const {
        return source_;
    }
    /// Fills `pattern`, a translation of source(), in one pass: an argument that holds "%2" stays text.
    [[nodiscard]] std::string fill(std::string_view pattern, const NumberFormat& format) const;
    [[nodiscard]] std::string english() const;

    friend bool operator==(const Message&, const Message&) = default;

private:
    std::string source_;
    std::vector<std::variant<std::string, Number>> arguments_;
};

/// 1361.24 with one decimal is "1,361.2".
std::string english_number(Message::Number number);

/// A failure whose cause a user can act on.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}
    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

}  // namespace warpscope
