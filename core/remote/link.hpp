// A running "warpscope-cli serve" at the end of a route, spoken to over its standard input and output.
#pragma once

#include <functional>
#include <stop_token>
#include <sys/types.h>

#include "core/remote/line_reader.hpp"
#include "core/remote/protocol.hpp"
#include "core/remote/route.hpp"
#include "core/text/message.hpp"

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
    /// The process and its two sockets. Ending it ends the remote work, whose input closes.
    struct Child {
        explicit Child(std::vector<std::string> command);
        Child(const Child&) = delete;
        Child& operator=(const Child&) = delete;
        ~Child();
        /// Ends it if it does not end by itself soon. Returns -1 if it had no exit status of its own.
        int finish();

        pid_t id = 0;
        int talk = -1;
        int errors = -1;
    };

    void send(const Request& request) const;
    /// Waits briefly.
    std::optional<Reply> receive();
    void note(const std::string& line);
    [[nodiscard]] Message why_no_greeting();

    Route route_;
    Child child_;
    LineReader replies_;
    LineReader errors_;
    /// The end of all that it has said besides replies.
    std::string last_words_;
    Reply hello_;
};

}  // namespace warpscope
