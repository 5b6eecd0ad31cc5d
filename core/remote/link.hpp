// A running "warpscope-cli serve" at the end of a route, spoken to over its standard input and output.
#pragma once

#include <functional>

#include "core/platform/process.hpp"
#include "core/remote/protocol.hpp"
#include "core/remote/route.hpp"

namespace warpscope {

class Link {
public:
    /// Starts the command and waits for its greeting. Throws Error with the cause, and after a stop.
    Link(const Route& route, const std::stop_token& stop);

    [[nodiscard]] const Reply& hello() const { return hello_; }

    /// Passes on each reply until the run is done, and returns that last one.
    /// Throws Error if the link is lost, or does not answer a stop; it is then of no further use.
    Reply exchange(const Request& request, const std::function<void(const Reply&)>& on_reply,
                   const std::stop_token& stop);

    /// False if the other side has gone since the last exchange.
    bool is_alive();

private:
    void send(const Request& request);
    /// Waits briefly.
    std::optional<Reply> receive();
    void note(const std::string& line);
    [[nodiscard]] Message why_no_greeting();

    Route route_;
    /// Ending it ends the remote work, whose input closes.
    Process process_;
    /// The end of all that it has said besides replies.
    std::string last_words_;
    Reply hello_;
};

}  // namespace warpscope
