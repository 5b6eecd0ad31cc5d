#include "core/results/remote/route.hpp"

#include <algorithm>
#include <locale>

#include <boost/algorithm/string.hpp>

#include "core/base/platform/conventions.hpp"
#include "core/base/text/reason.hpp"

namespace warpscope {
namespace {

/// ssh hands its command to a shell that we cannot know: a POSIX one, cmd or PowerShell. They share no way to
/// quote a whole path, but all take quotes around the parts that need them.
std::string for_remote_shell(std::string path) {
    if (std::ranges::any_of(path, boost::is_cntrl(std::locale::classic()) || boost::is_any_of("\""))) {
        throw Error(
            Message::tr("The path of warpscope-cli cannot hold a quotation mark or a control character"));
    }
    // The shell starts in the home folder.
    if (path.starts_with("~/") || path.starts_with("~\\")) {
        path.front() = '.';
    }
    // PowerShell takes a dot before a quote for an operator.
    if (path.starts_with("./") && path.find('/', 2) != std::string::npos) {
        path.erase(0, path.find_first_not_of('/', 1));
    }
    // cmd reads a bare slash in a relative path as the start of an option.
    const bool is_absolute = path.starts_with('/') || path.find(":/") == 1;
    const auto is_plain =
        boost::is_alnum(std::locale::classic()) || boost::is_any_of(is_absolute ? "._-+:/" : "._-+:");
    std::string quoted;
    char quote = 0;
    for (std::size_t at = 0; at <= path.size(); ++at) {
        // A backslash would escape a quote after it, so it is quoted as the next character is.
        const char next = path[std::min(path.find_first_not_of('\\', at), path.size())];
        // Double quotes are the only ones that cmd knows, but they do not stop these four.
        const char needed = next == 0 || is_plain(next) ? '\0' : boost::is_any_of("$`!%")(next) ? '\'' : '"';
        if (needed != quote) {
            quoted += {quote, needed};
            quote = needed;
        }
        quoted += path[at];
    }
    std::erase(quoted, '\0');
    return quoted;
}

/// They win over ~/.ssh/config, and undo what suits a login there but breaks a pipe.
std::vector<std::string> ssh_options() {
    std::vector<std::string> options{
        // Older versions lack some of these. Only the first list counts, so it must cover the user's own.
        "-oIgnoreUnknown=*", "-oRemoteCommand=none", "-oRequestTTY=no", "-oSessionType=default",
        "-oStdinNull=no", "-oForkAfterAuthentication=no", "-oPermitLocalCommand=no",
        // The user's open login may hold the ports already.
        "-oClearAllForwardings=yes", "-oForwardX11=no",
        // Logins that shared our connection would end with it.
        "-oControlMaster=no",
        // The cause of a failure is read from what ssh says.
        "-oLogLevel=INFO"};
    if (!conventions::ssh_asks_on_the_desktop) {
        options.emplace_back("-oBatchMode=yes");
    }
    return options;
}

/// Inside an allocation, srun starts as many tasks as that has, unless it is given a number.
bool lacks_task_count(const std::vector<std::string>& prefix) {
    const auto gives_count = [](const std::string& word) {
        return word.starts_with("-n") || word.starts_with("--ntasks") || word.starts_with("-N") ||
               word.starts_with("--nodes");
    };
    return (prefix.front() == "srun" || prefix.front().ends_with("/srun")) &&
           std::ranges::none_of(prefix, gives_count);
}

/// Not Boost's tokenizer, which lets either quote close the other.
std::vector<std::string> prefix_words(const std::string& prefix) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < prefix.size(); ++at) {
        const char letter = prefix[at];
        if (conventions::backslash_escapes && letter == '\\' && at + 1 < prefix.size()) {
            words.back() += prefix[++at];
        } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else if (quote == 0 && (letter == ' ' || letter == '\t')) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    std::erase(words, "");
    if (quote != 0) {
        throw Error(Message::tr("The command has a %1 that is not closed").with(std::string(1, quote)));
    }
    return words;
}

}  // namespace

std::vector<std::string> route_command(const Route& route) {
    const std::string target = boost::trim_copy(route.target);
    const std::string given_program = boost::trim_copy(route.program);
    const std::string program = given_program.empty() ? Route().program : given_program;
    if (route.kind == RouteKind::child) {
        return {program, "serve"};
    }
    if (route.kind == RouteKind::prefix) {
        std::vector<std::string> command = prefix_words(target);
        if (command.empty()) {
            throw Error(Message::tr("The command is empty: give one such as \"srun -n1 --gpus=1\""));
        }
        if (lacks_task_count(command)) {
            command.insert(command.begin() + 1, "-n1");
        } else if (command.front() == "ssh") {
            const std::vector<std::string> options = ssh_options();
            command.insert(command.begin() + 1, options.begin(), options.end());
        }
        command.insert(command.end(), {program, "serve"});
        return command;
    }
    // ssh may paste the host into a ProxyCommand, so nothing that a shell acts on is let through.
    const auto is_plain = boost::is_alnum(std::locale::classic()) || boost::is_any_of("._-@:/[]%+");
    if (target.empty() || target.starts_with('-') || target.find("@-") != std::string::npos ||
        !std::ranges::all_of(target, is_plain)) {
        throw Error(Message::tr("\"%1\" is not a host: write it as name, user@name or ssh://user@name:port, "
                                "and put options in ~/.ssh/config")
                        .with(target));
    }
    std::vector<std::string> command = ssh_options();
    command.insert(command.begin(), "ssh");
    command.insert(command.end(), {"--", target, for_remote_shell(program) + " serve"});
    return command;
}

}  // namespace warpscope
