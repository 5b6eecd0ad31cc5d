#include "core/remote/link.hpp"

#include <algorithm>

#include <boost/algorithm/string.hpp>

namespace warpscope {
namespace {

using LinkClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// Time to type a passphrase, or for a scheduler to find a node.
constexpr std::chrono::seconds greeting_patience{180};
constexpr std::chrono::seconds stop_patience{1};
constexpr milliseconds poll_interval{10};

}  // namespace

Link::Link(const Route& route, const std::stop_token& stop) : route_(route), process_(route_command(route)) {
    const auto deadline = LinkClock::now() + greeting_patience;
    while (hello_.kind != ReplyKind::hello) {
        if (stop.stop_requested()) {
            throw Error(Message::tr("Stopped while waiting for %1").with(route_.target));
        }
        if (process_.output().ended() || LinkClock::now() > deadline) {
            throw Error(why_no_greeting());
        }
        hello_ = receive().value_or(Reply());
    }
}

Message Link::why_no_greeting() {
    constexpr int ssh_failed = 255;
    constexpr int not_found = 127;
    const bool timed_out = !process_.output().ended();
    const int status = process_.finish();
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
    return cause.with(route_.target, last_words_.empty() ? "—" : last_words_);
}

void Link::note(const std::string& line) {
    constexpr std::size_t most_kept = 300;
    last_words_ = boost::trim_copy(last_words_ + ' ' + line);
    last_words_.erase(0, last_words_.size() - std::min(last_words_.size(), most_kept));
}

std::optional<Reply> Link::receive() {
    const std::optional<std::string> line = process_.output().next(poll_interval);
    // Bounded, so that a program that floods its errors cannot keep a stop from being seen.
    for (int lines = 0; lines < 1000; ++lines) {
        const std::optional<std::string> error = process_.errors().next(milliseconds(0));
        if (!error) {
            break;
        }
        note(*error);
    }
    // A last line with no end is half a message.
    const bool cut_short = line && process_.output().ended();
    std::optional<Reply> reply = line && !cut_short ? reply_from(*line) : std::nullopt;
    if (line && !reply) {
        note(*line);
    }
    return reply;
}

void Link::send(const Request& request) {
    process_.write(to_line(request), longest_silence);
}

bool Link::is_alive() {
    while (process_.output().next(milliseconds(0))) {
    }
    return !process_.output().ended();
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
        if (process_.output().ended() || now - heard > longest_silence ||
            (stopped && now - *stopped > stop_patience)) {
            throw Error(
                last_words_.empty()
                    ? Message::tr("The link to %1 was lost").with(route_.target)
                    : Message::tr("The link to %1 was lost. It said: %2").with(route_.target, last_words_));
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
