#include "core/remote/route.hpp"

#include <algorithm>

#include <boost/algorithm/string.hpp>
#include <boost/tokenizer.hpp>

#include "core/text/message.hpp"

namespace warpscope {
namespace {

/// ssh hands its command to the remote user's shell, which starts in the home folder.
std::string for_remote_shell(std::string path) {
    if (path.starts_with("~/")) {
        path.front() = '.';
    }
    return '\'' + boost::replace_all_copy(path, "'", R"('\'')") + '\'';
}

std::vector<std::string> prefix_words(const std::string& prefix) try {
    const boost::tokenizer<boost::escaped_list_separator<char>> tokens(prefix, {"\\", " \t", "\"'"});
    std::vector<std::string> words(tokens.begin(), tokens.end());
    std::erase(words, "");
    return words;
} catch (const boost::escaped_list_error& error) {
    throw Error(
        Message::tr("The command \"%1\" cannot be split into words: %2").arg(prefix).arg(error.what()));
}

}  // namespace

std::vector<std::string> route_command(const Route& route) {
    const std::string target = boost::trim_copy(route.target);
    const std::string given_program = boost::trim_copy(route.program);
    const std::string program = given_program.empty() ? Route().program : given_program;
    if (route.kind == RouteKind::prefix) {
        std::vector<std::string> command = prefix_words(target);
        if (command.empty()) {
            throw Error(Message::tr("The command is empty: give one such as \"srun --gpus=1\""));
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
                        .arg(target));
    }
    return {"ssh", "-T", "-o", "ConnectTimeout=15", "--", target, for_remote_shell(program) + " serve"};
}

}  // namespace warpscope
