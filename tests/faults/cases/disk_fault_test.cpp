#include "tests/faults/cases/fake_machine.hpp"

namespace warpscope {
namespace {

using testing::HasSubstr;
using DiskFaults = FakeMachine;

TEST_F(DiskFaults, KernelsAreCachedAndACorruptEntryIsCompiledAgain) {
    ASSERT_EQ(cli("").status, 0);
    ASSERT_EQ(shell(command("")).status, 0);
    EXPECT_THAT(read("log"), testing::Not(HasSubstr("cuLinkCreate")));

    // Left unnoticed, this would halve the fake's time and double the rate.
    const Outcome outcome = shell("sed -i 's/512 a trip/256 a trip/' cache/* && " + command(""));
    EXPECT_THAT(read("log"), HasSubstr("cuLinkCreate"));
    EXPECT_EQ(outcome.saved.value().results.at(0).per_clk_per_sm, PerClkPerSm{128});
}

TEST_F(DiskFaults, AHomeThatCannotBeWrittenOnlyCostsTheCache) {
    // Unlike a folder's permissions, a file in its place also stops root.
    EXPECT_EQ(shell("touch home && " + command("WARPSCOPE_CACHE= XDG_CACHE_HOME= HOME=home")).status, 0);
}

TEST_F(DiskFaults, TwoInstancesShareACacheAndAnOutputFile) {
    const Outcome outcome = shell(command("") + " & first=$!; " + command("") + " && wait $first");
    EXPECT_EQ(outcome.status, 0) << outcome.said;
    EXPECT_EQ(outcome.saved.value().results.at(0).per_clk_per_sm, PerClkPerSm{128});
}

TEST_F(DiskFaults, AFullDiskKeepsTheOldFileAndPrintsTheNewResults) {
    const ResultSet before = cli("FAKE_NAME=Before").saved.value();
    // The limit on a file's size fails a write part-way, as a full disk does; it spares the pipe.
    const Outcome outcome =
        shell("(trap '' XFSZ; ulimit -f 1; " + command("FAKE_NAME=After FAKE_LOG=") + " 2>&1) | cat");
    EXPECT_EQ(outcome.saved, before);
    EXPECT_THAT(outcome.said, testing::ContainsRegex("too large.*\"name\": ?\"After\""));
}

TEST_F(DiskFaults, ARunThatMeasuresNothingLeavesAnEarlierFileAlone) {
    const ResultSet before = cli("").saved.value();
    const Outcome outcome = shell(command("FAKE_QUIRK=stuck"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.saved, before);
}

TEST_F(DiskFaults, AKillDuringASaveLeavesTheOldFileWhole) {
    const ResultSet before = cli("FAKE_NAME=Before").saved.value();
    // Here the limit's signal is left to kill the program in the middle of its write.
    const Outcome outcome = shell("(ulimit -c 0; ulimit -f 1; " + command("FAKE_NAME=After FAKE_LOG=") +
                                  " 2>&1; echo status $?) | cat");
    EXPECT_THAT(outcome.said, HasSubstr("status " + std::to_string(128 + SIGXFSZ)));
    EXPECT_EQ(outcome.saved, before);
}

}  // namespace
}  // namespace warpscope
