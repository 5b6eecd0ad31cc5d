// Measuring a user's kernel: in a child process, only on request, and never past a display's watchdog.

#include <gmock/gmock.h>

#include "core/base/platform/environment.hpp"
#include "tests/faults/cases/fake_machine.hpp"

namespace warpscope {
namespace {

using testing::HasSubstr;

class UserKernelRun : public FakeMachine {
protected:
    void SetUp() override {
        if (nvdisasm == "none" || environment_variable("WARPSCOPE_PTXAS").value_or("none") == "none") {
            GTEST_SKIP() << "It needs ptxas and nvdisasm";
        }
        std::ofstream(scratch.file("count.ptx")) << R"(.version 7.0
.target sm_75
.address_size 64
.entry count(.param .u64 out, .param .u32 n) {
    .reg .b64 at; .reg .b32 left; .reg .f32 x; .reg .pred more;
    ld.param.u64 at, [out];
    ld.param.u32 left, [n];
    ld.global.f32 x, [at];
again:
    mul.f32 x, x, x;
    sub.u32 left, left, 1;
    setp.ne.u32 more, left, 0;
    @more bra again;
    st.global.f32 [at], x;
})";
    }

    [[nodiscard]] Outcome analyze(const std::string& settings, const std::string& options) const {
        return shell(environment("WARPSCOPE_NVDISASM='" + nvdisasm + "' " + settings) +
                     " timeout 60 '" WARPSCOPE_CLI "' analyze count.ptx --grid 1 --block 32 " + options);
    }

    std::string nvdisasm = environment_variable("WARPSCOPE_NVDISASM").value_or("none");
};

TEST_F(UserKernelRun, IsMeasuredOnlyOnRequestAndAFaultOrARefusalLeavesTheEstimate) {
    EXPECT_THAT(analyze("", "--arg n=1000").said, testing::Not(HasSubstr("Measured")));
    EXPECT_EQ(calls_of("cuLaunchKernel"), 0);
    for (const std::string route : {"", " --via env --remote-program '" WARPSCOPE_CLI "'"}) {
        const Outcome measured = analyze("", "--arg n=1000 --measure" + route);
        EXPECT_EQ(measured.status, 0) << measured.said;
        EXPECT_THAT(measured.said, testing::ContainsRegex("Measured time +50.0 µs"));
    }
    for (const auto& [settings, options, cause] :
         {std::tuple("FAKE_FAIL='cuCtxSynchronize 1 700'", "--arg n=1000", "fault"),
          {"", "--arg n=1000000000", "watchdog"},
          {"", "", "need a value: n"},
          {"", "--arg n=10 --arg out=0", "outside the buffers"}}) {
        const Outcome refused = analyze(settings, std::string("--measure ") + options);
        EXPECT_EQ(refused.status, 1) << cause;
        EXPECT_THAT(refused.said, testing::AllOf(HasSubstr(cause), HasSubstr("Estimated time"),
                                                 testing::Not(HasSubstr("Measured time"))));
    }
}

}  // namespace
}  // namespace warpscope
