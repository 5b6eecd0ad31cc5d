// Lines from a pipe, with a limit on how long to wait.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace warpscope {

class LineReader {
public:
    /// Reads from a copy of the descriptor; by default, the standard input.
    explicit LineReader(int descriptor = 0);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// Empty if no whole line came in time, or the input has ended.
    std::optional<std::string> next(std::chrono::milliseconds patience);
    [[nodiscard]] bool ended() const { return ended_ && pending_.empty(); }

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
    std::string pending_;
    bool ended_ = false;
};

}  // namespace warpscope
