#include "core/remote/link.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

#include <boost/algorithm/string/trim.hpp>

#include "core/process/process.hpp"

namespace warpscope {
namespace {

using LinkClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// Time to type a passphrase, or for a scheduler to find a node.
constexpr std::chrono::seconds greeting_patience{180};
constexpr std::chrono::seconds stop_patience{1};
constexpr milliseconds poll_interval{10};

}  // namespace

Link::Child::Child(std::vector<std::string> command) {
    // Sockets, since writing to a closed pipe would raise SIGPIPE in the whole program.
    std::array<int, 2> talk_ends{-1, -1};
    std::array<int, 2> error_ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, talk_ends.data());
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, error_ends.data());
    talk = talk_ends[0];
    errors = error_ends[0];
    try {
        id = start_process(
            std::move(command),
            {{STDIN_FILENO, talk_ends[1]}, {STDOUT_FILENO, talk_ends[1]}, {STDERR_FILENO, error_ends[1]}});
    } catch (const Error&) {
        std::ranges::for_each(talk_ends, close);
        std::ranges::for_each(error_ends, close);
        throw;
    }
    close(talk_ends[1]);
    close(error_ends[1]);
}

Link::Child::~Child() {
    finish();
    close(talk);
    close(errors);
}

int Link::Child::finish() {
    if (id == 0) {
        return -1;
    }
    const pid_t child = std::exchange(id, 0);
    shutdown(talk, SHUT_WR);
    int status = 0;
    for (const int next_signal : {SIGTERM, SIGKILL}) {
        for (int waits = 0; waits < 25; ++waits) {
            if (const pid_t ended = waitpid(child, &status, WNOHANG); ended != 0) {
                return ended == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
            }
            std::this_thread::sleep_for(poll_interval);
        }
        kill(-child, next_signal);
    }
    waitpid(child, &status, 0);
    return -1;
}

Link::Link(const Route& route, const std::stop_token& stop)
    : route_(route), child_(route_command(route)), replies_(child_.talk), errors_(child_.errors) {
    const auto deadline = LinkClock::now() + greeting_patience;
    while (hello_.kind != ReplyKind::hello) {
        if (stop.stop_requested()) {
            throw Error(Message::tr("Stopped while waiting for %1").arg(route_.target));
        }
        if (replies_.ended() || LinkClock::now() > deadline) {
            throw Error(why_no_greeting());
        }
        hello_ = receive().value_or(Reply());
    }
}

Message Link::why_no_greeting() {
    constexpr int ssh_failed = 255;
    constexpr int not_found = 127;
    const bool timed_out = !replies_.ended();
    const int status = child_.finish();
    receive();
    const auto said = [&](const char* words) { return last_words_.find(words) != std::string::npos; };
    Message cause = Message::tr("%1 ended without starting warpscope-cli. It said: %2");
    if (timed_out) {
        cause = Message::tr("%1 did not start warpscope-cli in three minutes. It said: %2");
    } else if (status == not_found) {
        cause =
            Message::tr("warpscope-cli was not found on %1: copy it there, and give its path. It said: %2");
    } else if (route_.kind == RouteKind::ssh && status == ssh_failed) {
        cause =
            said("Permission denied")
                ? Message::tr("%1 refused the login: check that plain ssh gets in with your key. It said: %2")
                : Message::tr("ssh could not reach %1. It said: %2");
    }
    return cause.arg(route_.target).arg(last_words_.empty() ? "—" : last_words_);
}

void Link::note(const std::string& line) {
    constexpr std::size_t most_kept = 300;
    last_words_ = boost::trim_copy(last_words_ + ' ' + line);
    last_words_.erase(0, last_words_.size() - std::min(last_words_.size(), most_kept));
}

std::optional<Reply> Link::receive() {
    const std::optional<std::string> line = replies_.next(poll_interval);
    // Bounded, so that a program that floods its errors cannot keep a stop from being seen.
    for (int lines = 0; lines < 1000; ++lines) {
        const std::optional<std::string> error = errors_.next(milliseconds(0));
        if (!error) {
            break;
        }
        note(*error);
    }
    // A last line with no end is half a message.
    const bool cut_short = line && replies_.ended();
    std::optional<Reply> reply = line && !cut_short ? reply_from(*line) : std::nullopt;
    if (line && !reply) {
        note(*line);
    }
    return reply;
}

void Link::send(const Request& request) const {
    // A failure shows as the end of the replies.
    const timeval limit{.tv_sec = longest_silence.count()};
    setsockopt(child_.talk, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
    const std::string line = to_line(request);
    ::send(child_.talk, line.data(), line.size(), MSG_NOSIGNAL);
}

bool Link::is_alive() {
    while (replies_.next(milliseconds(0))) {
    }
    return !replies_.ended();
}

Reply Link::exchange(const Request& request, const std::function<void(const Reply&)>& on_reply,
                     const std::stop_token& stop) {
    last_words_.clear();
    send(request);
    LinkClock::time_point heard = LinkClock::now();
    LinkClock::time_point pinged = heard;
    std::optional<LinkClock::time_point> stopped;
    for (;;) {
        if (const std::optional<Reply> reply = receive()) {
            if (reply->kind == ReplyKind::done) {
                return *reply;
            }
            on_reply(*reply);
            heard = LinkClock::now();
        }
        const auto now = LinkClock::now();
        if (replies_.ended() || now - heard > longest_silence ||
            (stopped && now - *stopped > stop_patience)) {
            throw Error(last_words_.empty() ? Message::tr("The link to %1 was lost").arg(route_.target)
                                            : Message::tr("The link to %1 was lost. It said: %2")
                                                  .arg(route_.target)
                                                  .arg(last_words_));
        }
        if (stop.stop_requested() && !stopped) {
            stopped = now;
            send({.kind = RequestKind::stop});
        } else if (now - pinged >= heartbeat) {
            pinged = now;
            send({.kind = RequestKind::ping});
        }
    }
}

}  // namespace warpscope
