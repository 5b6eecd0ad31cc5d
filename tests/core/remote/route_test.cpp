#include "core/remote/route.hpp"

#include <gmock/gmock.h>

#include "core/text/reason.hpp"

namespace warpscope {
namespace {

TEST(Route, TheHostIsOneArgumentAfterTheEndOfSshsOptions) {
    const std::vector<std::string> command =
        route_command({RouteKind::ssh, " me@gpu-1.example\r\n", "~/my tools/warpscope-cli"});
    EXPECT_THAT(std::vector(command.end() - 3, command.end()),
                testing::ElementsAre("--", "me@gpu-1.example", "'./my tools/warpscope-cli' serve"));
}

TEST(Route, WhatIsNoHostIsRefused) {
    for (const char* host : {"", " ", "-oProxyCommand=x", "me@-x", "a b", "a;b", "$(x)", "a\nb"}) {
        EXPECT_THROW(route_command({RouteKind::ssh, host}), Error) << host;
    }
}

TEST(Route, APrefixIsSplitIntoWordsWithNoShell) {
    EXPECT_THAT(route_command({RouteKind::prefix, "  docker exec  -i 'my box' $HOME;", ""}),
                testing::ElementsAre("docker", "exec", "-i", "my box", "$HOME;", "warpscope-cli", "serve"));
    EXPECT_THROW(route_command({RouteKind::prefix, " "}), Error);
}

TEST(Route, AQuoteIsClosedOnlyByItsOwnKind) {
    EXPECT_THAT(route_command({RouteKind::prefix, R"(srun --comment="Bob's run" '' a\ b 'it\'s')", "cli"}),
                testing::ElementsAre("srun", "--comment=Bob's run", "a b", "it's", "cli", "serve"));
    EXPECT_THROW(route_command({RouteKind::prefix, "srun 'open"}), Error);
}

}  // namespace
}  // namespace warpscope
