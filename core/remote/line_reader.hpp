// Lines from a pipe or socket, with a limit on how long to wait.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace warpscope {

class LineReader {
public:
    /// Does not own the descriptor.
    explicit LineReader(int descriptor) : descriptor_(descriptor) {}

    /// Empty if no whole line came in time, or the input has ended.
    std::optional<std::string> next(std::chrono::milliseconds patience);
    [[nodiscard]] bool ended() const { return ended_ && pending_.empty(); }

private:
    int descriptor_;
    std::string pending_;
    bool ended_ = false;
};

}  // namespace warpscope
