#include <boost/algorithm/string/replace.hpp>
#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "core/base/platform/files.hpp"
#include "tests/app/cli/cli_fixture.hpp"
#include "tests/support/toolkit.hpp"

namespace warpscope::cli {
namespace {

using testing::HasSubstr;

/// scale(float*, int n) loads a column of shared memory n times.
const char* const column_kernel = R"(
.version 7.8
.target sm_90
.address_size 64
.visible .entry _Z5scalePfi(.param .u64 out, .param .u32 n) {
    .shared .align 4 .b8 tile[32768];
    .reg .b32 i, at, sum, value;
    .reg .b64 to;
    .reg .pred more;
    ld.param.u32 i, [n];
    mov.u32 at, %tid.x;
    mov.u32 sum, tile;
    mad.lo.u32 at, at, 128, sum;
again:
    .pragma "nounroll";
    ld.volatile.shared.u32 value, [at];
    add.u32 sum, sum, value;
    sub.u32 i, i, 1;
    setp.ne.u32 more, i, 0;
    @more bra again;
    ld.param.u64 to, [out];
    st.global.u32 [to], sum;
}
.visible .entry other() { ret; }
)";

class CliAnalyze : public Cli {
public:
    void SetUp() override {
        const auto ptxas = find_ptxas({9, 0});
        if (!ptxas || !has_nvdisasm()) {
            GTEST_SKIP() << "It needs ptxas and nvdisasm.";
        }
        cubin = assemble(*ptxas, column_kernel, "sm_90");
        replace_file(file, cubin);
    }

    Outcome analyze(std::vector<std::string> words) {
        words.insert(words.begin(), {"analyze", file});
        return call(words);
    }

    std::string cubin;
    std::string file = folder.file("kernel.cubin");
};

TEST_F(CliAnalyze, BankConflictsSetTheCyclesOfEachIteration) {
    const auto kernel_at = [&](const char* argument) {
        const Outcome outcome = analyze({"--kernel", "SCALE", "--grid", "1", "--block", "64x2", "--arg",
                                         argument, "--mhz", "1000", "--json"});
        EXPECT_THAT(outcome.err, HasSubstr("estimated on the H100 SXM5"));
        return boost::json::parse(outcome.out).at("kernels").at(0);
    };
    const boost::json::value kernel = kernel_at("1=100");
    const auto number = [&](const char* pointer) { return kernel.at_pointer(pointer).to_number<double>(); };
    EXPECT_EQ(number("/shared_bytes"), 32768);
    EXPECT_EQ(number("/accesses/0/wavefronts"), 32);
    EXPECT_EQ(number("/accesses/1/sectors"), 1);
    // Four warps take 32 wavefronts each.
    EXPECT_NEAR(number("/loops/0/cycles_per_iteration"), 128, 1);
    EXPECT_NEAR(kernel_at("1=200").at("cycles").to_number<double>() - number("/cycles"), 12'800, 128);
    EXPECT_GT(number("/microseconds"), number("/cycles") / 1000) << "The launch itself takes time too.";
    EXPECT_THAT(kernel.at("limit").as_string().c_str(), HasSubstr("bank conflicts"));
}

TEST_F(CliAnalyze, WithNoOptionsItReportsEveryKernelAndWhatItLacks) {
    const Outcome outcome = analyze({});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    for (const char* part : {"scale", "other", "unknown until", "count as data: 1.", "assumed to be 256"}) {
        EXPECT_THAT(outcome.out, HasSubstr(part));
    }
}

TEST_F(CliAnalyze, AnAssumptionSetsTheIterationsOfALoop) {
    const auto loop_with = [&](std::vector<std::string> words) {
        words.insert(words.end(), {"--kernel", "scale", "--json"});
        return boost::json::parse(analyze(words).out).at_pointer("/kernels/0/loops/0");
    };
    const auto address = loop_with({}).at("address").to_number<int>();
    EXPECT_EQ(
        loop_with({"--assume", fmt::format("{:#X} = 50", address)}).at("iterations").to_number<double>(), 50);
    EXPECT_THAT(analyze({"--assume", "0=taken"}).out, HasSubstr("0x0000 has no effect"));
}

TEST_F(CliAnalyze, APtxModuleGivesItsOwnLinesAndNames) {
    file = folder.file("module.ptx");
    replace_file(file, column_kernel);
    const Outcome outcome = analyze({"--kernel", "scale", "--arg", "n=9"});
    EXPECT_THAT(outcome.out, HasSubstr("(line 16) has bank conflicts")) << outcome.err;
    replace_file(file, boost::replace_all_copy(std::string(column_kernel), "sub.u32", "subtract.u32"));
    EXPECT_THAT(analyze({}).err, HasSubstr("module.ptx: line 18: "));
}

TEST_F(CliAnalyze, TritonsFileGivesTheBlockAndTheSharedMemory) {
    replace_file(folder.file("kernel.json"), R"({"name": "other", "num_warps": 2, "shared": 4096})");
    const boost::json::value kernel =
        boost::json::parse(analyze({"--kernel", "other", "--json"}).out).at_pointer("/kernels/0");
    EXPECT_EQ(kernel.at("block"), "64");
    EXPECT_EQ(kernel.at("shared_bytes"), 4096);
}

TEST_F(CliAnalyze, EachMistakeNamesItsCause) {
    for (const auto& [words, cause] : std::vector<std::pair<std::vector<std::string>, const char*>>{

             {{"--assume", "0x80=maybe"}, "not-taken"},
             {{"--block", "16x"}, "not a size"},
             {{"--kernel", "scale", "--block", "64x32"}, "not 2,048"},
             {{"--kernel", "scale", "--arg", "n=5"}, "no parameter \"n\""},
             {{"--arg", "1=5", "--arg", "1=6"}, "twice"},
             {{"--kernel", "scale", "--arg", "2=5"}, "no parameter 2"},
             {{"--kernel", "scale", "--arg", "1=1e10"}, "32 bits"},
             {{"--kernel", "gemm"}, "other"}}) {
        const Outcome outcome = analyze(words);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_THAT(analyze({"--shared", "300000"}).err, HasSubstr("can have 232,448"));
    EXPECT_THAT(analyze({"--gpu", "4090"}).err, HasSubstr("-arch=sm_89"));
    for (const auto& [contents, cause] : {std::pair(cubin.substr(0, cubin.size() / 2), "truncated"),
                                          {column_kernel, "not a cubin"},
                                          {cubin + std::string(16 << 20, ' '), "16 MiB"}}) {
        replace_file(file, contents);
        const Outcome outcome = analyze({});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace warpscope::cli
