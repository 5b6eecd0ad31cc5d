#include "core/remote/line_reader.hpp"

#include <array>
#include <cerrno>
#include <poll.h>
#include <unistd.h>
#include <utility>

namespace warpscope {

std::optional<std::string> LineReader::next(std::chrono::milliseconds patience) {
    // Far above any message; it bounds what a program that never ends a line can make us hold.
    constexpr std::size_t longest_line = 16 << 20;
    std::size_t end = pending_.find('\n');
    while (end == std::string::npos && !ended_ && pending_.size() < longest_line) {
        pollfd input{.fd = descriptor_, .events = POLLIN};
        if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) {
            return std::nullopt;
        }
        std::array<char, 1 << 16> block{};
        const ssize_t count = read(descriptor_, block.data(), block.size());
        ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        const std::size_t searched = pending_.size();
        pending_.append(block.data(), std::max<ssize_t>(count, 0));
        end = pending_.find('\n', searched);
    }
    if (end == std::string::npos) {
        return pending_.empty() ? std::nullopt : std::optional(std::exchange(pending_, {}));
    }
    std::string line = pending_.substr(0, end);
    pending_.erase(0, end + 1);
    return line;
}

}  // namespace warpscope
